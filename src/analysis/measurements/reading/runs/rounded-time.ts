import { fitCurve, positionAt, velocityAt } from "../../fitting/curve.ts";
import { lastDigitOf } from "../../fitting/rounding.ts";
import { median } from "../../fitting/survey.ts";

/** × the last digit. Rounding moves a time by a half, and the fitted line is not exact. */
const MOST_ROUNDING = 0.65;
/** × the step. Rounding finer than this does no harm. */
const HARMLESS = 2e-3;

/**
 * Evenly spaced times, if these are such times rounded; else null. `rows` are their places in the
 * table, which show where a row was left out.
 */
export function unrounded(t: number[], rows: number[]): { t: number[]; rate: number } | null {
  const digit = lastDigitOf(t);
  if (!digit || t.length < 8) return null;
  const steps = t.slice(1).map((time, k) => time - t[k]);
  const usual = median(steps);
  const coarse = usual < 3.5 * digit;
  // A dropped sample, or a short last step, would pass for rounding.
  if (steps.filter((step) => Math.abs(step - usual) > digit / 2).length < 3) return null;
  let count = 0;
  const ticks = coarse ? rows : [0, ...steps.map((step) => (count += Math.round(step / usual)))];
  const line = fitCurve({ t: ticks, values: t }, 1);
  const even = ticks.map((tick) => positionAt(line, tick));
  const worst = even.reduce((most, time, k) => Math.max(most, Math.abs(time - t[k])), 0);
  const step = velocityAt(line, 0);
  const rounded = step > 0 && worst > HARMLESS * step && worst <= MOST_ROUNDING * digit;
  return rounded ? { t: even, rate: 1 / step } : null;
}
