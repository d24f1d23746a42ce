// Vectors and rotations in three dimensions. Each function returns a new array.
import { type AnyVector, cos, norm, sin, type Vector } from "./functions.ts";

export type Vec3 = [x: number, y: number, z: number];
/** A unit quaternion, which turns a body's own frame into the world's. */
export type Quat = [x: number, y: number, z: number, w: number];
/** By rows. */
export type Mat3 = [Vec3, Vec3, Vec3];

/** A body's pose and velocity in space. All are in the world frame, and of its geometric centre. */
export interface SolidState {
  position: Vec3;
  velocity: Vec3;
  orientation: Quat;
  spin: Vec3;
}

export const toVec3 = (v: AnyVector): Vec3 => [v[0], v[1], v[2] ?? 0];
/** Drops any z, so it is for what only the plane has. */
export const toVector = (v: AnyVector): Vector => [v[0], v[1]];
export const add3 = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub3 = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale3 = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const dot3 = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const times3 = (m: Mat3, v: Vec3): Vec3 => [dot3(m[0], v), dot3(m[1], v), dot3(m[2], v)];

export function cross3(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** From a body's own frame into the world's. */
export function rotate([x, y, z, w]: Quat, v: Vec3): Vec3 {
  const twice = scale3(cross3([x, y, z], v), 2);
  return add3(v, add3(scale3(twice, w), cross3([x, y, z], twice)));
}

/** From the world's frame into a body's own. */
export function unrotate([x, y, z, w]: Quat, v: Vec3): Vec3 {
  return rotate([-x, -y, -z, w], v);
}

/** A body's own x, y and z axes, in the world's frame. */
export function axesOf(q: Quat): Mat3 {
  const x = q[0];
  const y = q[1];
  const z = q[2];
  const w = q[3];
  return [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
}

/** The turn `q` followed by the turn `p`, both about the world's axes. */
export function multiplyQuats([a, b, c, d]: Quat, [x, y, z, w]: Quat): Quat {
  return [
    d * x + a * w + b * z - c * y,
    d * y + b * w + c * x - a * z,
    d * z + c * w + a * y - b * x,
    d * w - a * x - b * y - c * z,
  ];
}

/** The same turn, of length 1 and with w ≥ 0. One that is so to within rounding keeps its bits. */
export function unitQuat([x, y, z, w]: Quat): Quat {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  const by = (w < 0 ? -1 : 1) * (Math.abs(length - 1) > 4 * Number.EPSILON ? length : 1);
  // Adding 0 turns −0 into 0.
  return [x / by + 0, y / by + 0, z / by + 0, w / by + 0];
}

/** By the right-hand rule. The axis may have any length but 0. */
export function turnAbout(axis: Vec3, angle: number): Quat {
  return [...scale3(axis, sin(angle / 2) / norm(...axis)), cos(angle / 2)];
}
