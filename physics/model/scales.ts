import { norm } from "../math/functions.ts";
import type { BodyState } from "../math/transform.ts";
import { joinRamps } from "./ramp-lines.ts";
import type { Setup } from "./setup.ts";
import { blockReach, isFixed } from "./shapes.ts";
import { CLOSED_GAP, ROUNDING_GAP, STILL_SPEED, WIDEST_CLOSED_GAP } from "./tolerances.ts";
import { ballVx, ballVy, ballX, ballY, stateOf } from "./world.ts";

/** The sizes against which the tolerances are set. They depend on the scene alone. */
export interface Scales {
  /** The largest coordinate of any body or wall at the start, in m. */
  extent: number;
  /** Of a typical movable body: the median of the balls' radii and of half the dice's arms and blocks' reaches. */
  size: number;
  /** The largest speed that a body has at the start, or can get by falling or by an explosion. */
  speed: number;
  closedGap: number;
  stillSpeed: number;
}

export function measureScales(setup: Setup): Scales {
  const { radii, masses, dice, blocks, ramps, box, start } = setup;
  const sizes = new Float64Array(radii.length + dice.length + blocks.length);
  let extent = 0;
  let speed = 0;
  let lightest = Infinity;

  radii.forEach((radius, i) => {
    extent = Math.max(extent, norm(ballX(start, i), ballY(start, i)) + radius);
    speed = Math.max(speed, norm(ballVx(start, i), ballVy(start, i)));
    lightest = Math.min(lightest, masses[i]);
    sizes[i] = radius;
  });
  const includeRigid = ({ x, y, vx, vy, spin }: BodyState, reach: number) => {
    extent = Math.max(extent, norm(x, y) + reach);
    speed = Math.max(speed, norm(vx, vy) + Math.abs(spin) * reach);
  };
  dice.forEach(({ arm, tipRadius }, d) => {
    includeRigid(stateOf(start, "die", d), arm + tipRadius);
    sizes[radii.length + d] = arm / 2;
  });
  blocks.forEach(({ corners, centre }, b) => {
    includeRigid(stateOf(start, "block", b), blockReach(corners));
    const reaches = corners.map(([x, y]) => norm(x - centre[0], y - centre[1]));
    sizes[radii.length + dice.length + b] = Math.max(...reaches) / 2;
  });
  for (const { from, to, middle } of joinRamps(ramps)) {
    extent = Math.max(extent, norm(...from), norm(...to), norm(...middle));
  }
  if (box) includeRigid(stateOf(start, "box"), norm(...box.size) / 2);

  speed = Math.max(speed, Math.sqrt(2 * norm(...setup.gravity) * extent));
  for (const { energy } of setup.explosions) {
    speed = Math.max(speed, Math.sqrt((2 * energy) / lightest));
  }
  extent ||= 1;
  const movable = sizes.filter((_, id) => !isFixed(setup, id));
  const size = movable.length > 0 ? movable.sort()[movable.length >> 1] : extent;
  return {
    extent,
    size,
    speed,
    closedGap: CLOSED_GAP * extent,
    stillSpeed: STILL_SPEED * speed,
  };
}

/** The widest gap that is only rounding, beside a body of this size at this distance from the origin. */
export function roundingGap(scales: Scales, size: number, distance: number): number {
  return Math.max(Math.min(scales.closedGap, WIDEST_CLOSED_GAP * size), ROUNDING_GAP * distance);
}
