import type { Setup } from "../../../physics/index.ts";
import { reachOf } from "../../../src/scene/kinds/index.ts";
import { meshedBodies } from "../core/level-of-detail.ts";
import type { Viewpoint } from "../core/viewpoint.ts";

/** Layers that lie on the floor, in drawing order. They write no depth, so they cannot flicker. */
export const FLOOR_ORDER = { floor: -4, grid: -3, shadow: -2, lines: -1 };

/** Metres from the plane of motion down to the floor, on which the largest ball rests. */
export function floorDepth(setup: Setup, view: Viewpoint): number {
  const depths = meshedBodies(setup).map(
    (body) => reachOf(setup, body) * (body.kind === "die" ? 0.3 : 1),
  );
  return Math.max(6 / view.scale, setup.radii[0] ?? 0, ...depths);
}
