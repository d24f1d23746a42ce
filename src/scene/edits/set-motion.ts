import type { Scene } from "../scene.ts";
import type { BodyRef } from "../kinds/index.ts";
import { patchBody, unstick, type BodyPatch } from "./scene-edits.ts";

/** Stuck balls are one body: they take a new velocity together, and come apart if one is moved. */
export function setMotion(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const group = body.kind === "ball" && scene.stuck.find((balls) => balls.includes(body.index));
  if (!group) return patchBody(scene, body, patch);
  if (patch.position) return patchBody(unstick(scene, body.index), body, patch);
  return group.reduce((edited, index) => patchBody(edited, { kind: "ball", index }, patch), scene);
}
