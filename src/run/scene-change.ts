import type { Setup } from "../../physics/index.ts";
import type { Scene } from "../scene/scene.ts";

/** Whether `next` is `previous` run for longer, so that what has been computed still stands. */
export function onlyExtends(previous: Scene, next: Scene): boolean {
  if (next.duration <= previous.duration) return false;
  return JSON.stringify({ ...previous, duration: 0 }) === JSON.stringify({ ...next, duration: 0 });
}

/** Whether a state or a recording of one can stand in for the other's for a moment. */
export function sameBodies(a: Setup, b: Setup): boolean {
  return (
    a.masses.length === b.masses.length &&
    a.dice.length === b.dice.length &&
    (a.box === null) === (b.box === null)
  );
}
