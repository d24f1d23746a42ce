import { exp, log } from "../../../physics/index.ts";
import { formatTick } from "../../text/quantities.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Range, Sweep, SweepRun } from "../../run/comparison.ts";
import { dialOf } from "./parameters.ts";

export const MOST_SWEEP_RUNS = 8;

/** Why a range cannot be swept, or null. */
export function rangeFault({ from, to, count, spacing }: Range): string | null {
  if (!Number.isInteger(count) || count < 2 || count > MOST_SWEEP_RUNS) {
    return `A sweep has from 2 to ${MOST_SWEEP_RUNS} runs.`;
  }
  if (!Number.isFinite(to - from)) return "The ends of the range must be finite.";
  if (from === to) return "The two ends of the range must differ.";
  if (spacing === "ratios" && !(from > 0 && to > 0)) return "Equal ratios need both ends above 0.";
  return null;
}

/** Values between the ends are rounded to what their names show, so that a name is exact. */
export function valuesOf({ from, to, count, spacing }: Range): number[] {
  const exact = Array.from({ length: count }, (_, i) => {
    const share = i / (count - 1);
    if (spacing === "ratios") return exp(log(from) + share * (log(to) - log(from)));
    const value = from + share * (to - from);
    return Math.abs(value) < 1e-12 * Math.abs(to - from) ? 0 : value;
  });
  const isClose = (value: number, i: number) =>
    Math.abs(value - exact[i]) <= Math.abs(exact[i] - exact[i === 0 ? 1 : i - 1]) / 100;
  const rounded = (figures: number) => exact.map((value) => Number(value.toPrecision(figures)));
  const short = rounded(4).every((value, i) => value === rounded(12)[i]);
  const values =
    (short ? [4, 6, 9, 12] : [3, 4, 6, 9, 12]).map(rounded).find((list) => list.every(isClose)) ??
    exact;
  return values.with(0, from).with(count - 1, to);
}

/** The runs of a sweep, yet to be computed, or why there are none. */
export function planSweep(scene: Scene, sweep: Sweep): SweepRun[] | string {
  const dial = dialOf(scene, sweep.parameter);
  if (!dial) return "This scene lacks what was being swept. Choose something else to vary.";
  return (
    rangeFault(sweep) ??
    valuesOf(sweep).map((value) => ({
      value,
      name: `${dial.symbol} = ${formatTick(value)} ${dial.unit}`.trim(),
      scene: dial.set(value),
      reading: null,
      error: null,
    }))
  );
}
