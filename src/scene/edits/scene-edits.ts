import { bodyId, bodyRef, type AnyVector } from "../../../physics/index.ts";
import type { SceneBox } from "../kinds/box.ts";
import {
  type BodyPatch,
  type BodyRef,
  forcedBodies,
  gasPlaceOf,
  countsIn,
  type ItemPatch,
  type ItemRef,
  ITEMS,
  isInner,
  type SceneItem,
  writtenOf,
  spinOf,
} from "../kinds/index.ts";
import type { Scene } from "../scene.ts";
import { withShift } from "./renumbering.ts";

export function hasForces(scene: Scene): boolean {
  return forcedBodies(scene).length > 0;
}

/** A key that the patch sets to undefined is removed. */
export function patched<Target extends object>(target: Target, patch: Partial<Target>): Target {
  const result = { ...target, ...patch };
  for (const key in patch) if (patch[key] === undefined) delete result[key];
  return result;
}

export function withPart<V extends AnyVector>(vector: V, axis: number, value: number): V {
  return vector.with(axis, value) as V;
}

export function withListed(
  scene: Scene,
  { kind }: Pick<ItemRef, "kind">,
  items: SceneItem[],
): Scene {
  return patched<Scene>(scene, ITEMS[kind].withListed(items));
}

export function patchBody(scene: Scene, body: ItemRef, patch: ItemPatch): Scene {
  const place = gasPlaceOf(scene, body);
  if (!place) {
    const listed = ITEMS[body.kind].listed(scene);
    return withListed(
      scene,
      body,
      listed.map((own, index) => (index === body.index ? patched(own, patch) : own)),
    );
  }
  const gas = scene.gas[place.gas];
  const changed = { ...gas.changed, [place.number]: patched(writtenOf(scene, body) ?? {}, patch) };
  return { ...scene, gas: scene.gas.with(place.gas, { ...gas, changed }) };
}

/** A body's joints go with it. */
export function removeBody(scene: Scene, item: ItemRef): Scene {
  const { kind, index } = item;
  const left = withListed(scene, item, ITEMS[kind].listed(scene).toSpliced(index, 1));
  return withShift(scene, left, { kind, at: index, by: -1 });
}

/** Stuck bodies are one: they take a new velocity together, and come apart if one is moved. */
export function setMotion(scene: Scene, body: BodyRef, patch: BodyPatch): Scene {
  const counts = countsIn(scene);
  const group = isInner(body) && scene.stuck.find((ids) => ids.includes(bodyId(body, counts)));
  if (!group) return patchBody(scene, body, patch);
  if (patch.position || patch.angle !== undefined) {
    const stuck = scene.stuck.filter((other) => other !== group);
    return patchBody({ ...scene, stuck }, body, patch);
  }
  return group.reduce((edited, id) => patchBody(edited, bodyRef(id, counts), patch), scene);
}

/** Sticking means something only at restitution 0, so raising it lets stuck balls go. */
export function withRestitution(scene: Scene, restitution: number): Scene {
  const letGo = scene.restitution === 0 && restitution > 0;
  return { ...scene, restitution, stuck: letGo ? [] : scene.stuck };
}

export type BoxKind = "none" | "fixed" | "driven" | "free";

export function boxKind(box: SceneBox | undefined): BoxKind {
  if (!box) return "none";
  if (box.mass !== undefined) return "free";
  return [...spinOf(box), ...box.velocity].some((part) => part !== 0) ? "driven" : "fixed";
}
