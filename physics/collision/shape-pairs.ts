import { norm, type Vector } from "../math/functions.ts";
import type { Body } from "../model/body.ts";
import { SNUG_FIT } from "../model/tolerances.ts";
import type { Shape, ShapeKind } from "../model/shapes.ts";
import { discMeetsCorner, pointMeetsFace, type Meeting } from "./corners.ts";
import { arcToFace, discToFace, type Gap } from "./faces.ts";

/** How to find the gap between two kinds of shape, and its gradient. */
export interface ShapePair {
  measure(into: Gap, first: Shape, second: Shape): void;
  /** False if other shapes keep these two apart, so that only the overlap check needs the pair. */
  pushes: boolean;
  /** Whether these very shapes can ever touch, for kinds of which only some can. */
  fits?(first: Shape, second: Shape): boolean;
  /** Whether they can push where they now are, for a gap that can close with nothing touching. */
  meets?: (meeting: Meeting, first: Shape, second: Shape, sign: number) => boolean;
}

const ROUND: ShapePair = { measure: discToSegment, pushes: true };
const ON_WALL: ShapePair = { measure: discToHalfPlane, pushes: true };
const ON_CORNER: ShapePair = {
  measure: discToSegment,
  pushes: true,
  fits: (disc) => disc.radius > 0,
  meets: discMeetsCorner,
};
const ON_FACE: ShapePair = {
  measure: discToFace,
  pushes: true,
  // A disc that is too large for a hollow rests on its ends.
  fits: (disc, face) => 1 + disc.radius * face.curvature > SNUG_FIT,
  meets: pointMeetsFace,
};
const ON_ARC: ShapePair = {
  measure: arcToFace,
  pushes: true,
  fits: (arc, face) => arc.curvature > 0 && face.curvature === 0,
  meets: () => true,
};

/** A pair that is listed in neither order never touches first. */
export const SHAPE_PAIRS: Record<ShapeKind, Partial<Record<ShapeKind, ShapePair>>> = {
  // A disc is a segment of no length, with a radius, and a corner is a disc of no radius.
  disc: { disc: ROUND, segment: ROUND, corner: ON_CORNER, face: ON_FACE, "half-plane": ON_WALL },
  corner: { face: ON_FACE, side: ON_FACE, "half-plane": ON_WALL },
  face: { face: ON_ARC, side: ON_ARC },
  segment: { segment: { measure: segmentToSegment, pushes: false } },
  side: {},
  "half-plane": {},
};

function discToSegment(into: Gap, disc: Shape, segment: Shape): void {
  const a = disc.body;
  const b = segment.body;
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
  setContactPoint(into, disc, b, ax, ay);
}

function discToHalfPlane(into: Gap, disc: Shape, plane: Shape): void {
  const a = disc.body;
  const b = plane.body;
  const ax = a.cos * disc.x - a.sin * disc.y;
  const ay = a.sin * disc.x + a.cos * disc.y;
  into.nx = b.cos * plane.ux - b.sin * plane.uy;
  into.ny = b.sin * plane.ux + b.cos * plane.uy;
  into.gap = plane.reach + into.nx * (a.x - b.x + ax) + into.ny * (a.y - b.y + ay) - disc.radius;
  setContactPoint(into, disc, b, ax, ay);
}

/**
 * (ax, ay) leads from a's centre of mass to the disc's centre. The normal passes through that
 * centre, so the lever arms about it are those about the point of contact.
 */
function setContactPoint(into: Gap, disc: Shape, b: Body, ax: number, ay: number): void {
  const a = disc.body;
  const { nx, ny } = into;
  into.apart = into.gap;
  into.armA = ax * ny - ay * nx;
  into.armB = (a.x - b.x + ax) * ny - (a.y - b.y + ay) * nx;
  into.x = a.x + ax - disc.radius * nx;
  into.y = a.y + ay - disc.radius * ny;
}

/** Gives only the gap: minus the least shift that undoes a crossing, or Infinity if there is none. */
function segmentToSegment(into: Gap, first: Shape, second: Shape): void {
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
