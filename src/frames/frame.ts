import type { Setup } from "../../physics/setup.ts";
import type { World } from "../../physics/world.ts";

/** The frame of reference that the class looks from. */
export type ReferenceFrame =
  { kind: "lab" | "centre of mass" | "box" } | { kind: "ball"; index: number };

/** A lab-frame world as it is seen from a frame. */
export function seenFrom(_frame: ReferenceFrame, _setup: Setup, world: World): World {
  return world;
}
