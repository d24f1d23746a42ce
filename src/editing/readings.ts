import { formatNumber } from "../scene/numbers.ts";

/** Below this share of its column's largest value, a number is only the engine's rounding. */
const ROUNDING = 1e-12;

/**
 * A value for a table or a label, among others as large as `scale`. It takes two decimals, or the
 * few more that a small scale needs or that show a typed or dragged value exactly.
 */
export function formatReading(value: number, scale: number, moreDigits = false): string {
  if (Math.abs(value) < ROUNDING * scale) return formatReading(0, scale, moreDigits);
  if (moreDigits) return formatNumber(value, 6);
  if (scale > 0 && scale < 0.001) return formatNumber(value);
  const usual = scale >= 1000 ? 0 : scale >= 0.1 || scale === 0 ? 2 : scale >= 0.01 ? 3 : 4;
  const exact = [usual, usual + 1, usual + 2].find(
    (decimals) => decimals <= 4 && Number(value.toFixed(decimals)) === value,
  );
  if (!(Math.abs(value) < 1e6)) return formatNumber(value);
  const fixed = Math.abs(value).toFixed(exact ?? usual);
  return value < 0 && Number(fixed) !== 0 ? `−${fixed}` : fixed;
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
