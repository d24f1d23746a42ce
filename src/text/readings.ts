import { formatNumber, roundToDecimals, roundToFigures } from "./numbers.ts";
import { HIDDEN } from "./quantities.ts";

/** Below this share of its column's largest value, a number is only the engine's rounding. */
const ROUNDING = 1e-12;
/** On a smaller scale than this, numbers are written with an exponent. */
export const TINY = 0.001;

/** A scale is rounded to this many figures, so that noise cannot take 0.1 below 0.1. */
const SCALE_FIGURES = 6;

function decimalsFor(largest: number): number {
  const scale = roundToFigures(largest, SCALE_FIGURES);
  if (scale >= 1000) return 0;
  if (scale >= 0.1 || scale === 0) return 2;
  return scale >= 0.01 ? 3 : 4;
}

/**
 * A value for a table or a label, among others as large as `scale`: two decimals, or the few more
 * that a small scale needs.
 */
export function formatReading(
  reading: number,
  scale: number,
  decimals = decimalsFor(scale),
): string {
  if (Number.isNaN(reading)) return HIDDEN;
  const value = Math.abs(reading) < ROUNDING * scale ? 0 : reading;
  const tiny = scale > 0 && roundToFigures(scale, SCALE_FIGURES) < TINY;
  const rounded = roundToDecimals(value, decimals);
  if (tiny || !(Math.abs(rounded) < 1e6)) return formatNumber(value, decimals > 4 ? decimals : 2);
  return rounded.toFixed(decimals).replace("-", "−");
}

/** Below this share of its largest part, a total is read on the scale of its parts, as about 0. */
const CANCELLED = 1e-3;

function scaleOfTotal(total: number, scale: number): number {
  const size = Math.abs(total);
  return size < CANCELLED * scale ? scale : Math.max(size, Math.min(scale, TINY));
}

/**
 * The sum of values as large as `scale`. Its own size sets its decimals, so that a conserved total
 * reads the same after an impact has changed its parts.
 */
export function formatTotal(total: number, scale: number): string {
  return formatReading(total, scaleOfTotal(total, scale));
}

/** A larger value has no room in its column for a small total's decimals. */
const ROOMY = 10;

/** A term of `total`, with as many decimals as that has, so that the sum can be checked by eye. */
export function formatTerm(value: number, total: number, scale: number): string {
  const finer = Math.abs(value) < ROOMY || Math.abs(value) <= Math.abs(total);
  const least = finer && !Number.isNaN(total) ? scaleOfTotal(total, scale) : scale;
  return formatReading(value, scale, decimalsFor(Math.min(scale, least)));
}

/** As `formatReading`, with up to two more decimals if they show a typed or dragged value exactly. */
export function formatEntry(value: number, scale: number): string {
  const usual = decimalsFor(scale);
  const exact = [usual, usual + 1, usual + 2].find(
    (decimals) => decimals <= 4 && Number(value.toFixed(decimals)) === value,
  );
  return formatReading(value, scale, exact);
}

/** Kept, because `toLocaleString` is too slow for a count that runs on as the scene plays. */
const COUNT = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return COUNT.format(count);
}

const LENGTH_UNITS = [
  [1e3, "km"],
  [0.1, "m", 1],
  [0.01, "cm"],
  [1e-3, "mm"],
  [1e-6, "µm"],
  [1e-9, "nm"],
  [0, "pm", 1e-12],
] as const;

const GROUPED = new Intl.NumberFormat("en");

/** A round length in the unit that suits it: "0.5 m", "2 mm". */
export function formatLength(metres: number): string {
  const [least, unit, size = least] =
    LENGTH_UNITS.find(([from]) => metres >= from) ?? LENGTH_UNITS[1];
  return `${GROUPED.format(roundToFigures(metres / size, 3))} ${unit}`;
}
