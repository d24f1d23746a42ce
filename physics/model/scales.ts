import { norm } from "../math/functions.ts";
import { everyPart } from "./body-set.ts";
import type { BodyId } from "./impact.ts";
import { joinRamps } from "./ramp-lines.ts";
import type { BlockSetup, Setup } from "./setup.ts";
import { blockReach, isFixed } from "./shapes.ts";
import { CLOSED_GAP, ROUNDING_GAP, STILL_SPEED, WIDEST_CLOSED_GAP } from "./tolerances.ts";
import { ballVx, ballVy, ballX, ballY, type BodyKind, solidStateOf } from "./world.ts";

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

/** From a block's position to its farthest corner. */
export function reachOfBlock({ corners, solid }: BlockSetup): number {
  return solid ? norm(...solid.size) / 2 : blockReach(corners);
}

export function measureScales(setup: Setup, start = setup.start): Scales {
  const { radii, masses, dice, blocks, ramps, box } = setup;
  let extent = 0;
  let speed = 0;
  let lightest = Infinity;

  radii.forEach((radius, i) => {
    extent = Math.max(extent, norm(ballX(start, i), ballY(start, i)) + radius);
    speed = Math.max(speed, norm(ballVx(start, i), ballVy(start, i)));
    lightest = Math.min(lightest, masses[i]);
  });
  const includeRigid = (kind: BodyKind, index: number, reach: number) => {
    const { position, velocity, spin } = solidStateOf(start, kind, index);
    extent = Math.max(extent, norm(...position) + reach);
    speed = Math.max(speed, norm(...velocity) + norm(...spin) * reach);
  };
  if (start.solid) radii.forEach((radius, i) => includeRigid("ball", i, radius));
  dice.forEach(({ arm, tipRadius }, d) => {
    includeRigid("die", d, arm + tipRadius);
  });
  blocks.forEach((block, b) => {
    includeRigid("block", b, reachOfBlock(block));
  });
  for (const { from, to, middle } of joinRamps(ramps)) {
    extent = Math.max(extent, norm(...from), norm(...to), norm(...middle));
  }
  if (box) includeRigid("box", 0, norm(...box.size) / 2);

  speed = Math.max(speed, Math.sqrt(2 * norm(...setup.gravity) * extent));
  for (const { energy } of setup.explosions) {
    speed = Math.max(speed, Math.sqrt((2 * energy) / lightest));
  }
  extent ||= 1;
  const size = typicalSize(setup, everyPart(setup)) ?? extent;
  return {
    extent,
    size,
    speed,
    closedGap: CLOSED_GAP * extent,
    stillSpeed: STILL_SPEED * speed,
  };
}

/** Written out, since V8 takes a spread copy for another type of object. */
export function withSize({ extent, speed, closedGap, stillSpeed }: Scales, size: number): Scales {
  return { extent, size, speed, closedGap, stillSpeed };
}

/** `Scales.size` for some of a scene's parts; undefined if none of them is a movable body. */
export function typicalSize(setup: Setup, ids: BodyId[]): number | undefined {
  const movable = ids.filter((id) => id >= 0 && !isFixed(setup, id));
  const sizes = new Float64Array(movable.length);
  movable.forEach((id, k) => (sizes[k] = sizeOf(setup, id)));
  return sizes.sort()[sizes.length >> 1];
}

function sizeOf({ radii, dice, blocks }: Setup, id: BodyId): number {
  if (id < radii.length) return radii[id];
  if (id < radii.length + dice.length) return dice[id - radii.length].arm / 2;
  const { corners, centre, solid } = blocks[id - radii.length - dice.length];
  if (solid) return norm(...solid.size) / 4;
  return Math.max(...corners.map(([x, y]) => norm(x - centre[0], y - centre[1]))) / 2;
}

/** The widest gap that is only rounding, beside a body of this size at this distance from the origin. */
export function roundingGap(scales: Scales, size: number, distance: number): number {
  return Math.max(Math.min(scales.closedGap, WIDEST_CLOSED_GAP * size), ROUNDING_GAP * distance);
}
