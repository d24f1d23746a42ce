// The outline of a block: whether it is a convex polygon, and how its mass is spread.
import { cross, dot, norm, type Vector } from "../../../physics/index.ts";
import { LIMITS, RANGES } from "../fields/limits.ts";
import { list, pair, type Reader } from "../fields/readers.ts";
import { refuse } from "../fields/scene-error.ts";

/** A corner that turns by less than this, in radians, lies on a straight side. */
const STRAIGHT = 1e-9;

const minus = (p: Vector, q: Vector): Vector => [p[0] - q[0], p[1] - q[1]];

/** The sine and cosine of the angle through which the outline turns at each corner. */
function turnsAt(corners: Vector[]): { sine: number; cosine: number }[] {
  return corners.map((corner, k) => {
    const into = minus(corner, corners.at(k - 1)!);
    const out = minus(corners[(k + 1) % corners.length], corner);
    const lengths = norm(...into) * norm(...out);
    return { sine: cross(into, out) / lengths, cosine: dot(into, out) / lengths };
  });
}

function sidesCross(corners: Vector[]): boolean {
  const sides = corners.map((corner, k) => [corners.at(k - 1)!, corner]);
  const parts = ([p, q]: Vector[], [r, s]: Vector[]) =>
    cross(minus(q, p), minus(r, p)) * cross(minus(q, p), minus(s, p)) < 0;
  return sides.some((one) => sides.some((other) => parts(one, other) && parts(other, one)));
}

/** Positive if the corners run anticlockwise. */
function doubleArea(corners: Vector[]): number {
  const near = corners.map((corner) => minus(corner, corners[0]));
  return near.reduce((sum, corner, k) => sum + cross(near.at(k - 1)!, corner), 0);
}

/** Corners in order round a convex polygon, either way. */
export const readCorners: Reader<Vector[]> = (value, field) => {
  const corners = list(pair(RANGES.coordinate), LIMITS.corners)(value, field);
  if (corners.length < 3) refuse(field, `must be at least three points, not ${corners.length}`);
  const repeated = corners.find((corner, k) =>
    corners.slice(0, k).some((other) => norm(...minus(corner, other)) < RANGES.length[0]),
  );
  if (repeated) refuse(field, `give the point (${repeated.join(", ")}) twice`);
  const turns = turnsAt(corners);
  if (turns.every(({ sine }) => Math.abs(sine) <= STRAIGHT)) {
    refuse(field, "lie on one line, so the block has no area");
  }
  if (sidesCross(corners))
    refuse(field, "make sides that cross: list them in order round the block");
  const way = Math.sign(doubleArea(corners));
  const dent = turns.findIndex(({ sine, cosine }) => way * sine < (cosine < 0 ? 1 : -1) * STRAIGHT);
  if (dent >= 0) {
    const where = `(${corners[dent].join(", ")})`;
    refuse(field, `must make a convex shape, but it is concave at ${where}`);
  }
  return corners;
};

/** Valid corners, anticlockwise and without those that lie on a straight side. */
export function convexOutline(corners: Vector[]): Vector[] {
  const turns = turnsAt(corners);
  const turning = corners.filter((_, k) => Math.abs(turns[k].sine) > STRAIGHT);
  const copies = turning.map(([x, y]): Vector => [x, y]);
  return doubleArea(copies) > 0 ? copies : copies.reverse();
}

export function rectangle([width, height]: Vector): Vector[] {
  const [x, y] = [width / 2, height / 2];
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
}

/**
 * The centre of a uniform polygon, and I / m about it. It is summed over the triangles that its
 * sides make with the mean of its corners, which keeps a far-off polygon's sums small.
 */
export function spreadOf(corners: Vector[]): { centre: Vector; gyration: number } {
  const [mx, my] = [0, 1].map((k) => corners.reduce((sum, p) => sum + p[k], 0) / corners.length);
  const near = corners.map((corner) => minus(corner, [mx, my]));
  let [weight, x, y, second] = [0, 0, 0, 0];
  near.forEach((q, k) => {
    const p = near.at(k - 1)!;
    const share = cross(p, q);
    weight += share;
    x += (share * (p[0] + q[0])) / 3;
    y += (share * (p[1] + q[1])) / 3;
    second += (share * (dot(p, p) + dot(p, q) + dot(q, q))) / 6;
  });
  const offset: Vector = [x / weight, y / weight];
  // Corners that are given about their centre of mass miss it only by rounding.
  const rounding = 1e-15 * Math.sqrt(Math.abs(weight));
  const [cx, cy] = [mx + offset[0], my + offset[1]].map((at) => (Math.abs(at) < rounding ? 0 : at));
  return {
    centre: [cx, cy],
    gyration: second / weight - dot(offset, offset),
  };
}
