import { BOUND, setBound } from "./broad-phase/bounds.ts";
import { visitPairs } from "./broad-phase/pairs.ts";
import { bodyFrame, tipFrame } from "./frames.ts";
import { wallId, type BodyId } from "./impact.ts";
import { norm } from "./math.ts";
import { measureScales } from "./scales.ts";
import type { Setup } from "./setup.ts";
import { STARTING_OVERLAP } from "./tolerances.ts";
import { BALL_STRIDE, RIGID_STRIDE, type World } from "./world.ts";

export interface Overlap {
  a: BodyId;
  /** A wall's id if `a` pokes through that wall, or is beyond it. */
  b: BodyId;
  depth: number;
}

interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** A ball is one circle. A die is its four tips, with sticks from tip 0 to 2 and from 1 to 3. */
function circlesOf(setup: Setup, world: World, id: BodyId): Circle[] {
  const die = id - setup.radii.length;
  if (die < 0) {
    const at = BALL_STRIDE * id;
    return [{ x: world.balls[at], y: world.balls[at + 1], radius: setup.radii[id] }];
  }
  const { arm, tipRadius: radius } = setup.dice[die];
  const centre = bodyFrame(world.dice, RIGID_STRIDE * die);
  return [0, 1, 2, 3].map((tip) => ({ ...tipFrame(centre, tip, arm).g, radius }));
}

function sticksOf(circles: Circle[]): [Circle, Circle][] {
  return circles.slice(2).map((end, k) => [circles[k], end]);
}

/** The signed distance of p to the left of the line from a to b. */
function leftOf([a, b]: [Circle, Circle], p: Circle): number {
  return ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) / norm(b.x - a.x, b.y - a.y);
}

function depthBetween(first: Circle[], second: Circle[]): number {
  let depth = -Infinity;
  for (const p of first) {
    for (const q of second)
      depth = Math.max(depth, p.radius + q.radius - norm(p.x - q.x, p.y - q.y));
    for (const [a, b] of sticksOf(second)) {
      const pastA = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);
      const pastB = (p.x - b.x) * (a.x - b.x) + (p.y - b.y) * (a.y - b.y);
      if (pastA > 0 && pastB > 0) depth = Math.max(depth, p.radius - Math.abs(leftOf([a, b], p)));
    }
  }
  // Two sticks that cross: no motion could have put them so.
  for (const mine of sticksOf(first)) {
    for (const theirs of sticksOf(second)) {
      const sides = [...theirs.map((p) => leftOf(mine, p)), ...mine.map((p) => leftOf(theirs, p))];
      if (sides[0] * sides[1] >= 0 || sides[2] * sides[3] >= 0) continue;
      depth = Math.max(depth, Math.min(...sides.map(Math.abs)) + mine[0].radius);
    }
  }
  return depth;
}

class Enough extends Error {}

/** The first `most` overlaps that are deeper than rounding: walls first, then pairs of bodies. */
export function findOverlaps(setup: Setup, world: World, most: number): Overlap[] {
  const { extent, size } = measureScales({ ...setup, start: world });
  const allowed = Math.max(4e-15 * extent, Math.min(STARTING_OVERLAP * extent, 1e-4 * size));
  const count = setup.radii.length + setup.dice.length;
  const bounds = new Float64Array(BOUND * count);
  const box = bodyFrame(world.box, 0).g;
  const overlaps: Overlap[] = [];
  const note = (a: BodyId, b: BodyId, depth: number) => {
    if (depth > allowed && overlaps.push({ a, b, depth }) >= most) throw new Enough();
  };

  try {
    for (let id = 0; id < count; id++) {
      const circles = circlesOf(setup, world, id);
      const [near, far] = [circles[0], circles[2] ?? circles[0]];
      const reach = norm(far.x - near.x, far.y - near.y) / 2 + near.radius;
      setBound(bounds, id, (near.x + far.x) / 2, (near.y + far.y) / 2, reach);
      for (let wall = 0; setup.box && wall < 4; wall++) {
        const [ux, uy] = wall < 2 ? [box.c, box.s] : [-box.s, box.c];
        const outward = 2 * (wall & 1) - 1;
        let farthest = -Infinity;
        for (const { x, y, radius } of circles) {
          farthest = Math.max(farthest, outward * ((x - box.x) * ux + (y - box.y) * uy) + radius);
        }
        note(id, wallId(wall), farthest - setup.box.size[wall >> 1] / 2);
      }
    }
    visitPairs(bounds, { broadPhase: "auto", leafSize: 16 }, (a, b) => {
      const [first, second] = [circlesOf(setup, world, a), circlesOf(setup, world, b)];
      note(a, b, Math.max(depthBetween(first, second), depthBetween(second, first)));
    });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return overlaps;
}
