import type { Measures, Vector } from "../../physics/index.ts";
import { valueAt, type Trace } from "../run/trace.ts";

/** L − r × P: angular momentum about a point r, from that about the origin. */
export function angularMomentumAbout(
  [x, y]: Vector,
  { angularMomentum, px, py }: Pick<Measures, "angularMomentum" | "px" | "py">,
): number {
  return angularMomentum - (x * py - y * px);
}

/** The same over time. Each trace leaves out its own level stretches, so their times are merged. */
export function traceAbout(pivot: Vector, angular: Trace, x: Trace, y: Trace): Trace {
  const times = new Set<number>();
  for (const trace of [angular, x, y]) {
    for (let at = 0; at < trace.length; at += 2) times.add(trace[at]);
  }
  const about = new Float64Array(2 * times.size);
  Float64Array.from(times)
    .sort()
    .forEach((t, i) => {
      const now = { angularMomentum: valueAt(angular, t), px: valueAt(x, t), py: valueAt(y, t) };
      about[2 * i] = t;
      about[2 * i + 1] = angularMomentumAbout(pivot, now);
    });
  return about;
}
