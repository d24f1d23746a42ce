// Gaps to faces. A gap is signed, and is taken to the face's whole line or circle, so it is smooth
// and changes sign however thin the bodies are. The margin says whether the face itself is there.
import type { Shape } from "../model/shapes.ts";
import { DEEPEST_CONTACT } from "../model/tolerances.ts";
import type { Constraint } from "./constraint.ts";

/** What the table of pairs finds out about two shapes. */
export interface Gap extends Pick<Constraint, "gap" | "nx" | "ny" | "armA" | "armB" | "x" | "y"> {
  /** How far the point of contact is inside the nearer end of the face; negative beyond it. */
  margin: number;
  /** The shapes must move at least this far to touch. It changes by no more than they move. */
  apart: number;
}

/** For a disc of this radius: how far it must move at least to touch. It is up to 0 only if it does. */
export function distanceOf({ gap, margin }: Gap, radius: number): number {
  return Math.max(gap < -radius ? -gap : gap, -margin);
}

/** (x, y) is in the frame of the face's body. */
export function marginOf(face: Shape, x: number, y: number): number {
  const start = face.ends[0];
  const end = face.ends[1];
  const fromStart = (x - start.x) * start.nextX + (y - start.y) * start.nextY;
  const fromEnd = (x - end.x) * end.lastX + (y - end.y) * end.lastY;
  const pastHalfTurn = 2 * face.reach * Math.abs(face.curvature) > Math.PI;
  return pastHalfTurn ? Math.max(fromStart, fromEnd) : Math.min(fromStart, fromEnd);
}

/** Sets the lever arms, for a normal that passes through the point (x, y) from the first body. */
function setArms(into: Gap, { body: a }: Shape, { body: b }: Shape, x: number, y: number): void {
  into.armA = x * into.ny - y * into.nx;
  into.armB = (a.x - b.x + x) * into.ny - (a.y - b.y + y) * into.nx;
}

/** A disc, or a corner, which is a disc of no radius. */
export function discToFace(into: Gap, disc: Shape, face: Shape): void {
  const a = disc.body;
  const b = face.body;
  const { ux, uy, curvature } = face;
  // The disc's centre: from a's centre of mass, and then in b's frame.
  const ax = a.cos * disc.x - a.sin * disc.y;
  const ay = a.sin * disc.x + a.cos * disc.y;
  const x = b.cos * (a.x - b.x + ax) + b.sin * (a.y - b.y + ay);
  const y = b.cos * (a.y - b.y + ay) - b.sin * (a.x - b.x + ax);
  let height = (x - face.x) * uy - (y - face.y) * ux;
  let nx = uy;
  let ny = -ux;
  if (curvature !== 0) {
    // Measured from the arc's middle, so that no digits are lost when its centre is far away.
    const along = (x - face.x) * ux + (y - face.y) * uy;
    const across = curvature * along;
    const out = 1 + curvature * height;
    const radii = Math.sqrt(across * across + out * out);
    height = (2 * height + curvature * (along * along + height * height)) / (1 + radii);
    if (radii > 0) {
      nx = (across * ux + out * uy) / radii;
      ny = (across * uy - out * ux) / radii;
    }
  }
  into.nx = b.cos * nx - b.sin * ny;
  into.ny = b.sin * nx + b.cos * ny;
  into.gap = height - disc.radius;
  into.margin = marginOf(face, x, y);
  const beyond = Math.max(0, -into.margin);
  const distance =
    curvature === 0
      ? Math.sqrt(height * height + beyond * beyond)
      : Math.max(Math.abs(height), beyond);
  into.apart = distance - disc.radius - DEEPEST_CONTACT * Math.min(disc.size, face.size);
  into.x = a.x + ax - disc.radius * into.nx;
  into.y = a.y + ay - disc.radius * into.ny;
  setArms(into, disc, face, ax, ay);
}

/** The outside of an arc against a straight face. They touch where their normals are opposed. */
export function arcToFace(into: Gap, arc: Shape, face: Shape): void {
  const a = arc.body;
  const b = face.body;
  const nx = (into.nx = b.cos * face.uy + b.sin * face.ux);
  const ny = (into.ny = b.sin * face.uy - b.cos * face.ux);
  // That point of the arc's circle: in a's frame, from a's centre of mass, and in b's frame.
  const ownX = arc.x - (a.cos * nx + a.sin * ny + arc.uy) / arc.curvature;
  const ownY = arc.y - (a.cos * ny - a.sin * nx - arc.ux) / arc.curvature;
  const ax = a.cos * ownX - a.sin * ownY;
  const ay = a.sin * ownX + a.cos * ownY;
  const x = b.cos * (a.x - b.x + ax) + b.sin * (a.y - b.y + ay);
  const y = b.cos * (a.y - b.y + ay) - b.sin * (a.x - b.x + ax);
  into.gap = (x - face.x) * face.uy - (y - face.y) * face.ux;
  into.margin = Math.min(marginOf(face, x, y), marginOf(arc, ownX, ownY));
  into.x = a.x + ax;
  into.y = a.y + ay;
  setArms(into, arc, face, ax, ay);

  // A slight turn moves that point far, so the distance is bounded from the face's middle.
  const dx = face.x - x - face.uy / arc.curvature;
  const dy = face.y - y + face.ux / arc.curvature;
  const fromCircle = Math.abs(Math.sqrt(dx * dx + dy * dy) - 1 / arc.curvature);
  into.apart = fromCircle - face.reach - DEEPEST_CONTACT * face.size;
}
