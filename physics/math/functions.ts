// JavaScript engines disagree in the last bit of Math.sin and its kin, and chaos magnifies that
// bit. These versions use only + − × ÷ √, so a run is the same in every browser.
import stdlibCos from "@stdlib/math-base-special-cos";
import stdlibExp from "@stdlib/math-base-special-exp";
import stdlibLog from "@stdlib/math-base-special-ln";
import stdlibPow from "@stdlib/math-base-special-pow";
import stdlibSin from "@stdlib/math-base-special-sin";
import stdlibTan from "@stdlib/math-base-special-tan";

// The types are written out, so that the library's declarations name no package.
export const cos: (x: number) => number = stdlibCos;
export const exp: (x: number) => number = stdlibExp;
export const log: (x: number) => number = stdlibLog;
export const pow: (base: number, exponent: number) => number = stdlibPow;
export const sin: (x: number) => number = stdlibSin;
export const tan: (x: number) => number = stdlibTan;

export function norm(...vector: AnyVector): number;
export function norm(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export type Vector = [x: number, y: number];
/** A vector of a scene, which has as many parts as the scene has dimensions. */
export type AnyVector = Vector | [x: number, y: number, z: number];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vector, b: Vector): number => a[0] * b[1] - a[1] * b[0];

/** The bound on every search for a root. Bisection alone would reach the last bit in 53 steps. */
export const SEARCH_STEPS = 120;

/**
 * The time at which gap + rate·t + acceleration·t²/2 falls through zero, or Infinity.
 * Of the root's two forms, each case takes the one in which nothing cancels.
 */
export function timeToClose(gap: number, rate: number, acceleration: number): number {
  const open = gap > 0 ? gap : 0;
  if (acceleration === 0) return rate < 0 ? open / -rate : Infinity;
  const discriminant = rate * rate - 2 * acceleration * open;
  if (rate < 0) return discriminant > 0 ? (2 * open) / (Math.sqrt(discriminant) - rate) : Infinity;
  return acceleration < 0 ? (rate + Math.sqrt(discriminant)) / -acceleration : Infinity;
}
