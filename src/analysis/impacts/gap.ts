import {
  contactPoints,
  type Impact,
  type Setup,
  type Vector,
  type World,
  rosterOf,
} from "../../../physics/index.ts";
import { bodyOrWallLabel, reachOf, refOf, bodyRef } from "../../scene/kinds/index.ts";

/** The part of a body that touches: a circle, of no radius on a stick or a wall. */
export interface Feature {
  name: string;
  centre: Vector;
  radius: number;
}

/** What touches what, in the lab frame: the engine's pair of shapes that is nearest the impact. */
export function featuresOf(setup: Setup, world: World, { a, b, x, y }: Impact): Feature[] {
  // A tip wins a tie with the end of its stick, which rounding could otherwise decide.
  const handicap = 1e-9 * reachOf(setup, refOf(setup, a));
  const points = contactPoints(setup, world, a, b);
  const misses = points.map(({ gap, sides, ...point }) => {
    const onStick = sides.some(({ kind }) => kind === "segment");
    return Math.hypot(point.x - x, point.y - y) + Math.abs(gap) + (onStick ? handicap : 0);
  });
  if (points.length === 0) return [];
  return points[misses.indexOf(Math.min(...misses))].sides.map((side, k) => {
    const id = [a, b][k];
    const owner = bodyOrWallLabel(id, rosterOf(setup));
    const names = {
      disc:
        bodyRef(id, rosterOf(setup)).kind === "die" ? `tip ${side.index + 1} of ${owner}` : owner,
      corner: `a corner of ${owner}`,
      face: owner,
      segment: `a stick of ${owner}`,
      side: `a stick of ${owner}`,
      "half-plane": `the ${owner}`,
    };
    return { name: names[side.kind], centre: side.centre, radius: side.radius };
  });
}
