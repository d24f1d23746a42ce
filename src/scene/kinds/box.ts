import { measureBox, type Vector } from "../../../physics/index.ts";
import { type KindEntry, rigidMotion, type SceneForce } from "./kind.ts";

export interface SceneBox {
  size: Vector;
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  /** Without it, the scene's. */
  restitution?: number;
  /** Without it the box is infinitely heavy. */
  mass?: number;
  /** Without it, a thin frame's. */
  inertia?: number;
  force?: SceneForce;
}

export const WALLED_BOX: KindEntry<{ box?: SceneBox }, SceneBox> = {
  noun: "box",
  plural: "boxes",
  turns: true,
  encloses: true,
  palette: ["#55637a"],
  listed: ({ box }) => (box ? [box] : []),
  color: () => undefined,
  force: (scene) => scene.box?.force,
  count: (setup) => (setup.box ? 1 : 0),
  motion: (world) => rigidMotion(world.box, 0),
  reach: ({ box }) => (box ? Math.hypot(...box.size) / 2 : 0),
  mass: ({ box }) => ({ mass: box?.mass ?? Infinity, inertia: box?.inertia ?? null, centre: null }),
  measure: measureBox,
};
