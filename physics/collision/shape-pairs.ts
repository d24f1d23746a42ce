import { norm, type Vector } from "../math/functions.ts";
import type { Shape, ShapeKind } from "../model/shapes.ts";
import type { Constraint } from "./constraint.ts";

/** How to find the gap between two kinds of shape, and its gradient. */
export interface ShapePair {
  measure(into: Constraint, first: Shape, second: Shape): void;
  /** False if other shapes keep these two apart, so that only the overlap check needs the pair. */
  pushes: boolean;
}

/** Each pair of kinds is listed once. A pair that is not listed never touches first. */
export const SHAPE_PAIRS: Record<ShapeKind, Partial<Record<ShapeKind, ShapePair>>> = {
  disc: {
    // A disc is a segment of no length, with a radius.
    disc: { measure: discToSegment, pushes: true },
    segment: { measure: discToSegment, pushes: true },
    "half-plane": { measure: discToHalfPlane, pushes: true },
  },
  segment: { segment: { measure: segmentToSegment, pushes: false } },
  "half-plane": {},
};

function discToSegment(into: Constraint, disc: Shape, segment: Shape): void {
  const { a, b } = into;
  // The disc's centre, from a's centre of mass and from b's.
  const ax = a.cos * disc.x - a.sin * disc.y;
  const ay = a.sin * disc.x + a.cos * disc.y;
  const bx = a.x - b.x + ax;
  const by = a.y - b.y + ay;
  const ux = b.cos * segment.ux - b.sin * segment.uy;
  const uy = b.sin * segment.ux + b.cos * segment.uy;
  // The same, from the nearest point of the segment.
  let dx = bx - (b.cos * segment.x - b.sin * segment.y);
  let dy = by - (b.sin * segment.x + b.cos * segment.y);
  if (segment.reach > 0) {
    const along = Math.max(-segment.reach, Math.min(segment.reach, dx * ux + dy * uy));
    dx -= along * ux;
    dy -= along * uy;
  }
  const distance = Math.sqrt(dx * dx + dy * dy);
  // Coincident centres have no line between them: any direction will part them.
  into.nx = distance > 0 ? dx / distance : 1 - ux * ux;
  into.ny = distance > 0 ? dy / distance : ux;
  into.gap = distance - disc.radius - segment.radius;
  setContactPoint(into, disc, ax, ay);
}

function discToHalfPlane(into: Constraint, disc: Shape, plane: Shape): void {
  const { a, b } = into;
  const ax = a.cos * disc.x - a.sin * disc.y;
  const ay = a.sin * disc.x + a.cos * disc.y;
  into.nx = b.cos * plane.ux - b.sin * plane.uy;
  into.ny = b.sin * plane.ux + b.cos * plane.uy;
  into.gap = plane.reach + into.nx * (a.x - b.x + ax) + into.ny * (a.y - b.y + ay) - disc.radius;
  setContactPoint(into, disc, ax, ay);
}

/**
 * (ax, ay) leads from a's centre of mass to the disc's centre. The normal passes through that
 * centre, so the lever arms about it are those about the point of contact.
 */
function setContactPoint(into: Constraint, disc: Shape, ax: number, ay: number): void {
  const { a, b, nx, ny } = into;
  into.armA = ax * ny - ay * nx;
  into.armB = (a.x - b.x + ax) * ny - (a.y - b.y + ay) * nx;
  into.x = a.x + ax - disc.radius * nx;
  into.y = a.y + ay - disc.radius * ny;
}

/** Gives only the gap: minus the least shift that undoes a crossing, or Infinity if there is none. */
function segmentToSegment(into: Constraint, first: Shape, second: Shape): void {
  const [mine, theirs] = [endsOf(first), endsOf(second)];
  const sides = [
    ...theirs.map((end) => leftOf(mine, end)),
    ...mine.map((end) => leftOf(theirs, end)),
  ];
  const crossed = sides[0] * sides[1] < 0 && sides[2] * sides[3] < 0;
  const depth = Math.min(...sides.map(Math.abs)) + Math.max(first.endRadius, second.endRadius);
  into.gap = crossed ? -depth : Infinity;
}

function endsOf({ body, x, y, ux, uy, reach }: Shape): Vector[] {
  return [-reach, reach].map((along) => body.toWorld(x + along * ux, y + along * uy));
}

/** The signed distance of a point to the left of the line through two others. */
function leftOf([[ax, ay], [bx, by]]: Vector[], [x, y]: Vector): number {
  return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / norm(bx - ax, by - ay);
}
