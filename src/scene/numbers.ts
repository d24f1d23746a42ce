const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A typed number, with a decimal point or comma and any kind of minus; null if it is not one. */
export function parseNumber(text: string): number | null {
  const plain = text
    .trim()
    .replace(/[−–—]/g, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(",", ".");
  if (!DECIMAL.test(plain)) return null;
  const value = Number(plain);
  // Adding 0 turns −0 into 0.
  return Number.isFinite(value) ? value + 0 : null;
}

/** By number of decimals: below half of this, a value takes exponent form. */
const EXPONENT_BELOW = [0.1, 0.1, 0.01, 0.001];
const EXPONENT_FROM = 1e6;

/** `digits` decimals, in exponent form where fixed form would hide the value or run long. */
export function formatNumber(value: number, digits = 2): string {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === Infinity) return `${sign}∞`;
  const tiny = size > 0 && size < (EXPONENT_BELOW[digits] ?? 0.001) / 2;
  if (tiny || size >= EXPONENT_FROM) {
    return sign + size.toExponential(digits).replace("e+", "e").replace("-", "−");
  }
  const fixed = size.toFixed(digits);
  return Number(fixed) === 0 ? fixed : sign + fixed;
}
