// The pairs that can touch, and the plane that best separates each.
import { add3, cross3, dot3, scale3, sub3, times3, type Vec3 } from "../math/space.ts";
import { type BodyId, wallId } from "../model/impact.ts";
import { materialBetween } from "../model/material.ts";
import type { OwnMaterial, Setup } from "../model/setup.ts";
import { BETTER_AXIS, PARALLEL_EDGES } from "./tolerances.ts";
import { CORNER_SKIN } from "../model/tolerances.ts";
import { addScaled, along, type Body, distance, length3, type Motion, ZERO } from "./body.ts";

/** Two bodies, or a body and a wall. If one is a ball, `a` is. */
export interface Pair extends Required<OwnMaterial> {
  index: number;
  a: Body;
  b: Body;
  /** Which wall of the box `b`, or −1. */
  wall: number;
  /** Of `b`, or of the wall. */
  idB: BodyId;
  /** Of the thinner body. */
  size: number;
  /** Whether it is elastic and smooth. */
  lossless: boolean;
}

/** Fixed things pass through walls and each other. */
export function createPairs(setup: Setup, bodies: Body[]): Pair[] {
  const pairs: Pair[] = [];
  const add = (a: Body, b: Body, wall: number) => {
    const idB = wall < 0 ? b.id : wallId(wall);
    const { restitution, friction, staticFriction, grip } = materialBetween(setup, a.id, idB);
    const size = wall < 0 ? Math.min(a.size, b.size) : a.size;
    const lossless = restitution === 1 && staticFriction === 0;
    const index = pairs.length;
    pairs.push({
      index,
      a,
      b,
      wall,
      idB,
      size,
      lossless,
      restitution,
      friction,
      staticFriction,
      grip,
    });
  };
  for (const a of bodies) {
    for (const b of bodies.slice(a.slot + 1)) {
      if (b.kind !== "box" && (a.movable || b.movable)) add(a, b, -1);
      if (b.kind !== "box" || !setup.box || !a.movable) continue;
      for (let wall = 0; wall < 6; wall++) add(a, b, wall);
    }
  }
  return pairs;
}

export interface Separation {
  /** Negative for an overlap. Between two blocks that are apart it may be less than their distance. */
  gap: number;
  /** From `b` towards `a`. */
  normal: Vec3;
  /** What the normal turns with: 0–2 an axis of `b`, 3–5 one of `a`, 6–14 an edge of each. */
  axis: number;
}

const FACES_OF_A = 3;
const EDGES = 6;
/** The mean of several planes that are approached equally fast, which keeps a symmetric hit so. */
const MIDWAY = -1;

/** A lower bound on the gap, from the spheres around the bodies. */
export function roughGap({ a, b, wall }: Pair, ma: Motion, mb: Motion): number {
  if (wall < 0) return distance(ma.centre, mb.centre) - a.reach - b.reach;
  const axis = mb.axes[wall >> 1];
  const out = dot3(axis, ma.centre) - dot3(axis, mb.position);
  return b.halves[wall >> 1] + (wall % 2 ? -out : out) - a.reach;
}

function reachAlong({ halves, radius }: Body, { axes }: Motion, direction: Vec3): number {
  return (
    radius +
    halves[0] * Math.abs(dot3(axes[0], direction)) +
    halves[1] * Math.abs(dot3(axes[1], direction)) +
    halves[2] * Math.abs(dot3(axes[2], direction))
  );
}

const edgeOfA = (axis: number, ma: Motion) => ma.axes[Math.floor((axis - EDGES) / 3)];
const edgeOfB = (axis: number, mb: Motion) => mb.axes[axis % 3];

/** It may point either way. Between edges its length is the sine of their angle. */
function directionOf(axis: number, ma: Motion, mb: Motion): Vec3 {
  if (axis < EDGES) return axis < FACES_OF_A ? mb.axes[axis] : ma.axes[axis - FACES_OF_A];
  return cross3(edgeOfA(axis, ma), edgeOfB(axis, mb));
}

export function separationOf(pair: Pair, ma: Motion, mb: Motion): Separation {
  const { a, b, wall } = pair;
  const apart = sub3(ma.position, mb.position);
  if (wall >= 0) {
    const axis = wall >> 1;
    const normal = scale3(mb.axes[axis], wall % 2 ? -1 : 1);
    return { gap: b.halves[axis] + dot3(normal, apart) - reachAlong(a, ma, normal), normal, axis };
  }
  if (a.kind === "block") return betweenBlocks(pair, ma, mb, apart);
  const outside = b.kind === "ball" ? apart : along(mb.axes, beyond(times3(mb.axes, apart), b));
  const length = length3(outside);
  const normal = length > 0 ? scale3(outside, 1 / length) : mb.axes[0];
  return { gap: length - a.radius - b.radius, normal, axis: 0 };
}

/** From the nearest point of a block to a point, in the block's own frame. */
function beyond(point: Vec3, { halves }: Body): Vec3 {
  const past = (k: number) => point[k] - Math.max(-halves[k], Math.min(halves[k], point[k]));
  return [past(0), past(1), past(2)];
}

/** By the separating axis theorem: the best of six faces' normals and nine pairs of edges. */
function betweenBlocks(pair: Pair, ma: Motion, mb: Motion, apart: Vec3): Separation {
  const { a, b, size } = pair;
  const gapAlong = (direction: Vec3) =>
    Math.abs(dot3(direction, apart)) - reachAlong(a, ma, direction) - reachAlong(b, mb, direction);
  const separation = (axis: number, gap: number): Separation => {
    const direction = directionOf(axis, ma, mb);
    const by = (dot3(direction, apart) < 0 ? -1 : 1) / length3(direction);
    return { gap, normal: scale3(direction, by), axis };
  };
  let bestAxis = 0;
  let bestGap = -Infinity;
  for (let axis = 0; axis < EDGES + 9; axis++) {
    const direction = directionOf(axis, ma, mb);
    const sine = length3(direction);
    const gap = sine > PARALLEL_EDGES ? gapAlong(direction) / sine : -Infinity;
    if (!(gap > bestGap + BETTER_AXIS * size)) continue;
    bestAxis = axis;
    bestGap = gap;
  }
  const best = separation(bestAxis, bestGap);
  if (bestGap > CORNER_SKIN * size) return best;

  const rivals = [best];
  for (let axis = 0; axis < EDGES; axis++) {
    const gap = gapAlong(directionOf(axis, ma, mb));
    if (gap < bestGap - CORNER_SKIN * size) continue;
    const other = separation(axis, gap);
    if (rivals.every(({ normal }) => dot3(normal, other.normal) < 0.5)) rivals.push(other);
  }
  if (rivals.length === 1) return best;
  // Where edges or corners meet, one plane is enough to keep the blocks apart, so the one that they
  // approach most slowly is taken. A block then slides from one to the next with no snag.
  const velocity = sub3(ma.velocity, mb.velocity);
  const rateOf = ({ normal }: Separation) => dot3(normal, velocity);
  const slowest = rivals.reduce((one, other) => (rateOf(other) > rateOf(one) ? other : one));
  const tied = rivals.filter((one) => rateOf(one) > rateOf(slowest) * (1 + PARALLEL_EDGES));
  if (tied.length < 2) return slowest;
  const sum = tied.reduce((total, { normal }) => add3(total, normal), ZERO);
  const normal = scale3(sum, 1 / length3(sum));
  return { gap: gapAlong(normal), normal, axis: MIDWAY };
}

/** The normal of a separation a little later, when the bodies are at `ma` and `mb`. */
export function normalLater({ axis, normal }: Separation, ma: Motion, mb: Motion): Vec3 {
  if (axis === MIDWAY) return normal;
  const direction = directionOf(axis, ma, mb);
  return scale3(direction, Math.sign(dot3(direction, normal)) / length3(direction));
}

/** The normal between two edges turns the faster, the more nearly parallel they are. */
export function normalLeverage({ axis }: Separation, ma: Motion, mb: Motion): number {
  return axis < EDGES ? 1 : 1 / length3(directionOf(axis, ma, mb));
}

/** The rate at which a separation's normal changes. */
export function normalRate(
  { b }: Pair,
  { normal, axis }: Separation,
  ma: Motion,
  mb: Motion,
): Vec3 {
  if (b.kind === "ball") return ZERO;
  if (axis < EDGES) return cross3(axis < FACES_OF_A ? mb.spin : ma.spin, normal);
  const [p, q] = [edgeOfA(axis, ma), edgeOfB(axis, mb)];
  const rate = add3(cross3(cross3(ma.spin, p), q), cross3(p, cross3(mb.spin, q)));
  return scale3(addScaled(rate, normal, -dot3(rate, normal)), 1 / dot3(cross3(p, q), normal));
}
