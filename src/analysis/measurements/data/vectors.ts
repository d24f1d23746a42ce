import { dot, type Vector } from "../../../../physics/index.ts";

export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1]];
export const size = (a: Vector): number => Math.hypot(a[0], a[1]);

export function unit(a: Vector): Vector {
  const length = size(a);
  return length > 0 ? [a[0] / length, a[1] / length] : [1, 0];
}

/** In degrees, from 0 to 180. */
export function angleBetween(a: Vector, b: Vector): number {
  return (Math.acos(Math.max(-1, Math.min(1, dot(unit(a), unit(b))))) * 180) / Math.PI;
}
