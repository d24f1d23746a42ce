import { roundToDecimals, roundToFigures } from "./numbers.ts";

/** How NaN is written. A hidden number is NaN, so that whatever is computed from it is hidden too. */
export const HIDDEN = "?";

/** Drops the rounding error in a number's last bits, and the sign of −0. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12)) + 0;
}

function withTrueMinus(text: string): string {
  return text.replace("e+", "e").replaceAll("-", "−");
}

/** As short as the number allows. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  const plain = size === 0 || (size >= 1e-3 && size < 1e5);
  return withTrueMinus(plain ? String(tidy(value)) : tidy(value).toExponential());
}

/** With about three figures of `scale`, so that a live value keeps its width and hides rounding. */
export function formatValue(value: number, scale: number, extraDigits = 0): string {
  if (Number.isNaN(value)) return HIDDEN;
  const size = roundToFigures(scale, 6);
  const magnitude = Math.floor(Math.log10(size) + 1e-9);
  if (magnitude < -3 || magnitude > 5) {
    const negligible = Math.abs(value) < scale * 10 ** (-4 - extraDigits);
    const rounded = roundToFigures(value, 3 + extraDigits);
    return negligible ? "0" : withTrueMinus(rounded.toExponential(2 + extraDigits));
  }
  const decimals = extraDigits + (size >= 0.5 && size < 1 ? 2 : Math.max(0, 2 - magnitude));
  return withTrueMinus(roundToDecimals(value, decimals).toFixed(decimals));
}

/** To so many significant figures, for a value that is read by itself. */
export function formatFigures(value: number, figures: number): string {
  if (Number.isNaN(value)) return HIDDEN;
  const rounded = roundToFigures(value, figures);
  const size = Math.abs(rounded);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e6) return withTrueMinus(rounded.toExponential(figures - 1));
  return withTrueMinus(size >= 10 ** figures ? String(rounded) : rounded.toPrecision(figures));
}

/** As `formatValue`, but a value far below its scale keeps two figures if two decimals can hold them. */
export function formatReadout(value: number, scale: number, extraDigits = 0): string {
  const [size, whole] = [Math.abs(value), scale].map((number) => roundToFigures(number, 6));
  const dwarfed = whole >= 10 && whole < 1e6 && size >= 0.005 && size < (whole < 100 ? 1 : 10);
  if (!dwarfed) return formatValue(value, scale, extraDigits);
  return formatValue(value, size < 1 ? 1 : 10, extraDigits);
}

/** To two figures however small it is: for errors, whose size is the point. */
export function formatSize(value: number): string {
  return formatTick(roundToFigures(value, 2));
}

const PREFIXES = ["p", "n", "µ", "m", "", "k", "M", "G", "T"];

/** The multiple of a unit in which `value` lies between 1 and 1000. */
export function prefixed(
  value: number,
  unit: string,
  most = Infinity,
): [size: number, name: string] {
  const thousands = Math.min(most, Math.floor(Math.log10(roundToFigures(value, 4)) / 3));
  const prefix = PREFIXES[thousands + PREFIXES.indexOf("")];
  return prefix === undefined ? [1, unit] : [1000 ** thousands, prefix + unit];
}

/** To four figures: "37.95 kN", "198.7 ms". */
export function formatQuantity(value: number, unit: string): string {
  // An impulse keeps its plain unit, to be compared with the momenta on the other charts.
  const [size, name] =
    unit === "N·s" ? [1, unit] : prefixed(value, unit, unit === "s" ? 0 : Infinity);
  return `${formatTick(roundToFigures(value / size, 4))} ${name}`;
}
