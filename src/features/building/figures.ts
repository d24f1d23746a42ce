// The plane figures that a piece of apparatus is laid against: convex outlines and ramps' curves.
import { cross, dot, type Vector } from "../../../physics/index.ts";
import { type Curve, pointAt } from "../../scene/edits/curve.ts";
import { along, difference, unitFrom } from "../../analysis/instruments/geometry.ts";
import { distance, rotate } from "../../scene/edits/placement.ts";
import { roundTo } from "../../text/rounding.ts";

export const leftOf = ([x, y]: Vector): Vector => [0 - y, x];
export const scaled = ([x, y]: Vector, by: number): Vector => [x * by + 0, y * by + 0];
export const middleOf = (a: Vector, b: Vector): Vector => scaled(along(a, b), 0.5);

/** Without the last bits that floating point adds, so that −0.9 is saved as −0.9. */
export const tidied = ([x, y]: Vector): Vector => [roundTo(x, 1e-14), roundTo(y, 1e-14)];

/** Radians anticlockwise from one direction to another, the shorter way round. */
export function turnTo(from: Vector, to: Vector): number {
  return Math.atan2(cross(from, to), dot(from, to));
}

/** The first of the items that cost least, if that is no more than `most`. */
export function cheapest<Item>(
  items: Item[],
  cost: (item: Item) => number,
  most = Infinity,
): Item | undefined {
  let [best, least]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const own = cost(item);
    if (own < least && own <= most) [best, least] = [item, own];
  }
  return best;
}

/** The unit tangent, a share of the way along. */
export function tangentAt({ from, to, bend }: Curve, share: number): Vector {
  return rotate(unitFrom(from, to), bend * (share - 0.5));
}

/** The circle of a curve that bends. */
export function circleOf(curve: Curve): { centre: Vector; radius: number } {
  const toLeft = distance(curve.from, curve.to) / (2 * Math.sin(curve.bend / 2));
  return {
    centre: along(curve.from, leftOf(tangentAt(curve, 0)), toLeft),
    radius: Math.abs(toLeft),
  };
}

/** The share of the way along a curve that is level with a point. Beyond an end it leaves 0 to 1. */
export function shareAt(curve: Curve, point: Vector): number {
  const { from, to, bend } = curve;
  const chord = difference(to, from);
  if (bend === 0) return dot(difference(point, from), chord) / dot(chord, chord);
  const { centre } = circleOf(curve);
  return 0.5 + turnTo(difference(pointAt(curve, 0.5), centre), difference(point, centre)) / bend;
}

export function nearestOn(curve: Curve, point: Vector): Vector {
  return pointAt(curve, Math.min(1, Math.max(0, shareAt(curve, point))));
}

/** The nearest point of a curve that is within `magnet` metres. */
export function onCurves(curves: Curve[], point: Vector, magnet: number): Vector | undefined {
  const places = curves.map((curve) => tidied(nearestOn(curve, point)));
  return cheapest(places, (place) => distance(place, point), magnet);
}

/** Each coordinate of a point, moved onto that of one of `others` if it is within `magnet`. */
export function squared(point: Vector, others: Vector[], magnet: number): Vector {
  const [x, y] = point.map((own, axis) => {
    const lines = others.map((other) => other[axis]);
    return cheapest(lines, (line) => Math.abs(line - own), magnet) ?? own;
  });
  return [x, y];
}

/** All that lies within `radius` of a polygon, a segment or a point. The corners run anticlockwise. */
export interface Convex {
  corners: Vector[];
  radius: number;
}

export function sidesOf(corners: Vector[]): Curve[] {
  if (corners.length < 2) return [];
  return corners.map((from, i) => ({ from, to: corners[(i + 1) % corners.length], bend: 0 }));
}

export function outwardOf({ from, to }: Curve): Vector {
  return leftOf(unitFrom(to, from));
}

export function meanOf(points: Vector[]): Vector {
  const sum = points.reduce((total, point) => along(total, point));
  return scaled(sum, 1 / points.length);
}

/** Moving the first of two figures along `normal` widens the gap, which is negative in an overlap. */
export interface Gap {
  gap: number;
  normal: Vector;
}

export function gapAlong(a: Convex, b: Convex, normal: Vector): Gap {
  const low = Math.min(...a.corners.map((corner) => dot(corner, normal)));
  const high = Math.max(...b.corners.map((corner) => dot(corner, normal)));
  return { gap: low - high - a.radius - b.radius, normal };
}

/** Two convex figures are farthest apart across a side, or along a line between two corners. */
export function separation(a: Convex, b: Convex, allowed = (_normal: Vector) => true): Gap {
  const gaps = [
    ...sidesOf(b.corners).map(outwardOf),
    ...sidesOf(a.corners).map((side) => scaled(outwardOf(side), -1)),
    ...a.corners.flatMap((own) => b.corners.map((other) => unitFrom(other, own))),
  ]
    .filter(allowed)
    .map((normal) => gapAlong(a, b, normal));
  return cheapest(gaps, ({ gap }) => -gap) ?? { gap: Infinity, normal: [0, 1] };
}

export const dotAt = (point: Vector): Convex => ({ corners: [point], radius: 0 });

/** The gap to one side of a curve: 1 is its left, and −1 its right. */
export function gapToSide(figure: Convex, curve: Curve, side: number): Gap {
  const middle = meanOf(figure.corners);
  const share = Math.min(1, Math.max(0, shareAt(curve, middle)));
  const normal = scaled(leftOf(tangentAt(curve, share)), side);
  if (curve.bend === 0) {
    const segment = { corners: [curve.from, curve.to], radius: 0 };
    return separation(figure, segment, (way) => dot(way, normal) > -1e-9);
  }
  const over = figure.corners.filter((corner) => Math.abs(shareAt(curve, corner) - 0.5) <= 0.5);
  if (over.length === 0) return separation(figure, dotAt(pointAt(curve, share)));
  const { centre, radius } = circleOf(curve);
  if (side * curve.bend < 0) return separation(figure, { corners: [centre], radius });
  const farthest = Math.max(...over.map((corner) => distance(corner, centre)));
  const inside = { gap: radius - farthest - figure.radius, normal };
  // A side of a block that hangs over an end may rest on that end.
  const overhangs = over.length < figure.corners.length;
  const end = overhangs && separation(figure, dotAt(share < 0.5 ? curve.from : curve.to));
  return end && end.gap < inside.gap ? end : inside;
}

/** 1 if a point is on a curve's left, and otherwise −1. */
export function sideOf(curve: Curve, point: Vector): number {
  const share = Math.min(1, Math.max(0, shareAt(curve, point)));
  return cross(tangentAt(curve, share), difference(point, pointAt(curve, share))) >= 0 ? 1 : -1;
}
