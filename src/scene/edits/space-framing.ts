// The part of space that a picture of a solid scene shows.
import {
  add3,
  norm,
  rotate,
  scale3,
  solidStateOf,
  sub3,
  turnAbout,
  type Setup,
  type SolidState,
  type Vec3,
  type World,
} from "../../../physics/index.ts";
import { allBodies, bodyMass, BOX, reachOf, refOf, type BodyRef } from "../kinds/index.ts";
import type { Path } from "./framing.ts";

/** A body at one instant. */
export interface Solid extends SolidState {
  body: BodyRef;
  /** Null for a ball. */
  size: Vec3 | null;
  reach: number;
}

/** Its edges lie along the world's axes. */
export interface Region {
  centre: Vec3;
  size: Vec3;
}

/** In a box this many times as wide as its radius, a body is a speck. */
const SPECK = 130;
/** Without the box, a picture is at most this many of its largest body's radii wide… */
const WIDEST_IN_RADII = 70;
/** …and at least this many, if a floor or another body gives it somewhere to go. */
const LEAST_IN_RADII = 14;
/** A free box may wander this share of its reach before the picture follows it. */
const SLACK = 0.2;
const SWEEP_STEPS = 16;

export const byAxis = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];

export function solidOf(setup: Setup, world: World, body: BodyRef): Solid {
  const { kind, index } = body;
  const shape = kind === "box" ? setup.box : kind === "block" ? setup.blocks[index] : null;
  const size = shape?.solid?.size ?? null;
  return { ...solidStateOf(world, kind, index), body, size, reach: reachOf(setup, body) };
}

/** Without the box. */
export function solidsOf(setup: Setup, world: World): Solid[] {
  return allBodies(setup).map((body) => solidOf(setup, world, body));
}

/** About its centre. Corner k is on the positive side of each axis whose bit is set in k. */
export function cornersOfSize(size: Vec3): Vec3[] {
  return Array.from({ length: 8 }, (_, k) => byAxis((i) => (((k >> i) & 1) - 0.5) * size[i]));
}

/** In the world. A ball has none. */
export function cornersOf({ size, position, orientation }: Solid): Vec3[] {
  return (size ? cornersOfSize(size) : []).map((at) => add3(position, rotate(orientation, at)));
}

/** Of the bodies that can move, if there are any. A block's is half its longest side. */
function largestRadius(setup: Setup): number {
  const all = solidsOf(setup, setup.start);
  const movable = all.filter(({ body }) => bodyMass(setup, body) < Infinity);
  const radii = (movable.length > 0 ? movable : all).map(({ size, reach }) =>
    size ? Math.max(...size) / 2 : reach,
  );
  return Math.max(0, ...radii);
}

/** A vast box is only the bodies' floor, and is not shown whole. */
export function showsWholeBox(setup: Setup): boolean {
  const largest = largestRadius(setup);
  return setup.box !== null && (largest === 0 || 2 * reachOf(setup, BOX) <= SPECK * largest);
}

function around(points: Vec3[]): Region {
  const low = byAxis((i) => Math.min(...points.map((point) => point[i])));
  const high = byAxis((i) => Math.max(...points.map((point) => point[i])));
  return { centre: scale3(add3(low, high), 0.5), size: sub3(high, low) };
}

function endsOf({ centre, size }: Region): Vec3[] {
  return [-0.5, 0.5].map((way) => add3(centre, scale3(size, way)));
}

function endsAbout(centre: Vec3, reach: number): Vec3[] {
  return endsOf({ centre, size: byAxis(() => 2 * reach) });
}

export function holds(outer: Region, inner: Region): boolean {
  const spare = (i: number) => outer.size[i] - inner.size[i];
  return [0, 1, 2].every((i) => 2 * Math.abs(outer.centre[i] - inner.centre[i]) <= spare(i));
}

function aroundBodies(setup: Setup, world: World): Region {
  return around(solidsOf(setup, world).flatMap((one) => endsAbout(one.position, one.reach)));
}

/** Points about the box's centre that hold it however it turns in the run. */
export function sweptCorners(setup: Setup): Vec3[] {
  const box = solidOf(setup, setup.start, BOX);
  const corners = cornersOf(box).map((corner) => sub3(corner, box.position));
  const free = bodyMass(setup, BOX) < Infinity;
  const axes: Vec3[] = free
    ? [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ]
    : [box.spin];
  if (norm(...axes[0]) === 0) return corners;
  const angles = Array.from({ length: SWEEP_STEPS }, (_, k) => (2 * Math.PI * k) / SWEEP_STEPS);
  const turns = axes.flatMap((axis) => angles.map((angle) => turnAbout(axis, angle)));
  return turns.flatMap((turn) => corners.map((corner) => rotate(turn, corner)));
}

/** The box; or the start and as much of the run, in time order, as leaves the bodies in sight. */
export function homeRegion(setup: Setup, paths: (Path & { z?: Float64Array })[]): Region {
  if (showsWholeBox(setup)) {
    const { position } = solidOf(setup, setup.start, BOX);
    return { centre: position, size: around(sweptCorners(setup)).size };
  }
  const [largest, count] = [largestRadius(setup), allBodies(setup).length];
  if (count === 0) return { centre: [0, 0, 0], size: [2, 1, 2] };
  let region = aroundBodies(setup, setup.start);
  const widest = Math.max(WIDEST_IN_RADII * largest, 1.6 * norm(...region.size));
  const visits = paths
    .filter(({ body }) => body < count)
    .flatMap(({ body, points, z = [] }) => {
      const reach = reachOf(setup, refOf(setup, body));
      return Array.from(z, (depth, k) => {
        const at: Vec3 = [points[3 * k + 1], points[3 * k + 2], depth];
        return { t: points[3 * k], at, reach };
      });
    })
    .sort((a, b) => a.t - b.t);
  for (const { at, reach } of visits) {
    const wider = around([...endsOf(region), ...endsAbout(at, reach)]);
    if (!(norm(...wider.size) <= widest)) break;
    region = wider;
  }
  const least = setup.box || count > 1 ? LEAST_IN_RADII * largest : 0;
  const { centre, size } = region;
  return { centre, size: [Math.max(size[0], least), size[1], Math.max(size[2], least / 2)] };
}

/**
 * What is shown at one instant: `home`, moved as little as follows the box or the bodies, and grown
 * only if they part. It depends on the instant alone, so scrubbing and playing show one picture.
 */
export function regionAt(home: Region, setup: Setup, world: World): Region {
  const follow = (to: Vec3, slack: Vec3) =>
    byAxis((i) => Math.min(to[i] + slack[i], Math.max(to[i] - slack[i], home.centre[i])));
  if (showsWholeBox(setup)) {
    const { position, reach } = solidOf(setup, world, BOX);
    const slack = bodyMass(setup, BOX) < Infinity ? SLACK * reach : 0;
    return { centre: follow(position, [slack, slack, slack]), size: home.size };
  }
  if (allBodies(setup).length === 0) return home;
  const bodies = aroundBodies(setup, world);
  const size = byAxis((i) => Math.max(home.size[i], bodies.size[i]));
  return { centre: follow(bodies.centre, scale3(sub3(size, bodies.size), 0.5)), size };
}

/** A speed and a rate of spin that the scene's bodies may be expected to reach. Neither is 0. */
export function typicalRates(setup: Setup, home: Region, duration: number) {
  const solids = solidsOf(setup, setup.start);
  const width = Math.max(...home.size);
  const falling = Math.sqrt(norm(...setup.gravity) * home.size[1]);
  const walls = setup.box ? (norm(...solidOf(setup, setup.start, BOX).spin) * width) / 2 : 0;
  const speed =
    Math.max(falling / 2, walls / 4, ...solids.map(({ velocity }) => norm(...velocity))) ||
    (2 * width) / duration;
  // A body that meets nothing keeps about the spin that it has. Any other may come to roll.
  const rolling = speed / (largestRadius(setup) || width);
  const given = Math.max(0, ...solids.map(({ spin }) => norm(...spin)));
  const alone = !setup.box && solids.length === 1;
  return { speed, spin: Math.max(given, alone ? 0 : rolling / 2) || rolling };
}
