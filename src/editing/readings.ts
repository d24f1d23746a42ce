import { formatNumber } from "../scene/numbers.ts";

/** Below this share of its column's largest value, a number is only the engine's rounding. */
const ROUNDING = 1e-12;
/** On a smaller scale than this, numbers are written with an exponent. */
export const TINY = 0.001;

function decimalsFor(scale: number): number {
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
  const value = Math.abs(reading) < ROUNDING * scale ? 0 : reading;
  const tiny = scale > 0 && scale < TINY;
  if (tiny || !(Math.abs(value) < 1e6)) return formatNumber(value, decimals > 4 ? decimals : 2);
  const fixed = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(fixed) !== 0 ? `−${fixed}` : fixed;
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

/** A round length in the unit that suits it: "0.5 m", "2 mm". */
export function formatLength(metres: number): string {
  const [least, unit, size = least] =
    LENGTH_UNITS.find(([from]) => metres >= from) ?? LENGTH_UNITS[1];
  return `${Number((metres / size).toPrecision(3)).toLocaleString("en")} ${unit}`;
}
