import type { Vector } from "../../physics/index.ts";

/** The offset in a path's t, x, y triples of the last point at or before `time`; at least 0. */
export function pointBefore(points: Float64Array, time: number): number {
  let [low, high] = [0, points.length / 3];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (points[3 * middle] <= time) low = middle;
    else high = middle;
  }
  return 3 * low;
}

/** Null outside the part of the run that the path covers. */
export function positionAt(points: Float64Array, time: number): Vector | null {
  const at = pointBefore(points, time);
  if (at + 3 >= points.length || time < points[at]) return null;
  const [t0, x0, y0, t1, x1, y1] = points.subarray(at, at + 6);
  const share = (time - t0) / (t1 - t0);
  return [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
}

/** The z of a path in space, at a time that `positionAt` has a place for. */
export function depthAt(points: Float64Array, z: Float64Array, time: number): number {
  const at = pointBefore(points, time);
  const share = (time - points[at]) / (points[at + 3] - points[at]);
  return z[at / 3] + share * (z[at / 3 + 1] - z[at / 3]);
}

/** A path's velocity jumps if it changes by this share of the speed in one step… */
const JUMP = 0.1;
/** …and by this many times as much as in the step before, which no steady force does. */
const SUDDEN = 5;

/**
 * The time of a path's `nth` corner after `time`, or Infinity. It goes by the path alone, which is
 * known well before the run's list of impacts is.
 */
export function cornerAfter(
  points: Float64Array,
  time: number,
  nth: number,
  z?: Float64Array,
): number {
  let [vx, vy, vz, lastChange] = [NaN, NaN, NaN, Infinity];
  for (let at = Math.max(0, pointBefore(points, time) - 6); at + 3 < points.length; at += 3) {
    const step = points[at + 3] - points[at];
    if (step < 1e-9 * points[at + 3]) continue;
    const ux = (points[at + 4] - points[at + 1]) / step;
    const uy = (points[at + 5] - points[at + 2]) / step;
    const uz = z ? (z[at / 3 + 1] - z[at / 3]) / step : 0;
    const change = Math.hypot(ux - vx, uy - vy, uz - vz);
    const jumps = change > Math.max(JUMP * Math.hypot(vx, vy, vz), SUDDEN * lastChange);
    if (jumps && points[at] > time && --nth === 0) return points[at];
    [vx, vy, vz, lastChange] = [ux, uy, uz, change];
  }
  return Infinity;
}
