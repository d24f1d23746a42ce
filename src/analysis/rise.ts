/** The greatest climb of a path so far, in metres, and where it ended. */
export interface Rise {
  low: number;
  high: number;
  lowX: number;
  highX: number;
}

/** The turning point of the parabola through a path's point and its neighbours, if it is between them. */
function turningHeight(points: Float64Array, at: number): number {
  const y = points[at + 2];
  if (at < 3 || at + 5 >= points.length) return y;
  const [before, after] = [points[at] - points[at - 3], points[at + 3] - points[at]];
  const [into, out] = [(y - points[at - 1]) / before, (points[at + 5] - y) / after];
  // Uneven steps mark an impact, where the path has a corner and no smooth turn.
  if (into * out >= 0 || Math.abs(before - after) > 1e-6 * after) return y;
  return y - (((into + out) / 2) ** 2 * after) / (2 * (out - into));
}

/** `points` are t, x, y triples, and `now` is the one at the playhead. */
export function riseBy(points: Float64Array, now: [t: number, x: number, y: number]): Rise {
  let [low, lowX] = [Infinity, 0];
  let rise = { low: 0, high: 0, lowX: 0, highX: 0 };
  function visit(x: number, y: number) {
    if (y < low) [low, lowX] = [y, x];
    // A later swing that is higher only by rounding does not take the mark away.
    if (y - low > 1.0001 * (rise.high - rise.low)) rise = { low, high: y, lowX, highX: x };
  }
  for (let at = 0; at < points.length && points[at] <= now[0]; at += 3) {
    const passed = points[at + 3] <= now[0];
    visit(points[at + 1], passed ? turningHeight(points, at) : points[at + 2]);
  }
  visit(now[1], now[2]);
  return rise;
}
