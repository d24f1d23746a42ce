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
