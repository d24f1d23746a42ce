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

const GROUPED = /^[1-9]\d{0,2}([,.'’\s]\d{3})+$/;

/** The same, where only a whole number makes sense, so that "1,000" and "1.000" are a thousand. */
export function parseCount(text: string): number | null {
  return parseNumber(GROUPED.test(text.trim()) ? text.replaceAll(/\D/g, "") : text);
}

/** "1,250" is 1.25 in some countries and 1250 in others. */
const AMBIGUOUS_COMMA = /^\D*[1-9]\d{0,2},\d{3}\s*$/;

/** As `parseNumber`, for a number that is not shown back as it was read, so that a guess would go unseen. */
export function parseUnambiguous(text: string): number | null {
  return AMBIGUOUS_COMMA.test(text) ? null : parseNumber(text);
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
