const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A number with a decimal point or comma and any kind of minus; null if it is not one. */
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

/** "1,250" is 1.25 in some countries and 1250 in others. */
const AMBIGUOUS_COMMA = /^\D*[1-9]\d{0,2},\d{3}\s*$/;

/** As `parseNumber`, for a file or a command, which must mean the same in every country. */
export function parseUnambiguous(text: string): number | null {
  return AMBIGUOUS_COMMA.test(text) ? null : parseNumber(text);
}

export interface TypedOptions {
  /** The field's unit, which may follow the number. */
  unit?: string;
  /** Only a whole number makes sense, so that "1,000" and "1.000" are both a thousand. */
  whole?: boolean;
  /** The browser's, unless given. */
  locale?: string;
}

/** The mark that groups thousands in a locale. */
export function groupMark(locale?: string): string | undefined {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).formatToParts(1e6);
  return parts.find((part) => part.type === "group")?.value;
}

/** One spelling for "kg·m/s²", "kg m/s^2" and "kg*m/s2", and one for "°" and "degrees". */
function plainUnit(unit: string): string {
  return unit
    .replace(/deg(rees?)?|[º˚]/i, "°")
    .normalize("NFKC")
    .replaceAll(/[\s·⋅*^]/g, "");
}

function withoutUnit(text: string, unit = ""): string {
  const [, number = text, rest = ""] =
    /^(.*?\d\.?)\s*(?!e[+\-−]?\d)([^\d\s.,'’+\-−].*)$/i.exec(text) ?? [];
  return plainUnit(rest) === plainUnit(unit) ? number : text;
}

/** A sign, digits in groups with one mark between them, and the rest. India groups in twos. */
const GROUPED = /^([+\-−–—]?\s*)([1-9]\d{0,2}([,.'’\s])(?:\d{2,3}\3)*\d{3})(?!\d|\3)(.*)$/;

/**
 * A number as a person typed it, or why it cannot be read. A mark that could either group thousands
 * or start the decimals goes by the locale: "1,500" is 1500 in English and 1.5 in German.
 */
export function readTyped(text: string, options: TypedOptions = {}): number | string {
  const { unit, whole, locale } = options;
  let number = withoutUnit(text.trim(), unit);
  const grouped = GROUPED.exec(number);
  if (grouped) {
    const [, sign, groups, mark, rest] = grouped;
    const joined = sign + groups.replaceAll(mark, "") + rest;
    const couldBeDecimal = !whole && parseNumber(number) !== null;
    const localGrouping = mark === groupMark(locale);
    // The lab writes its own decimals with a point, so "1.500" may have been copied from the screen.
    if (couldBeDecimal && localGrouping && mark === ".") {
      return `“${number}” can be read in two ways. Type ${number.replace(".", ",")} or ${joined}.`;
    }
    if (!couldBeDecimal || localGrouping) number = joined;
  }
  const wanted = unit ? `a number in ${unit}` : "a number";
  return parseNumber(number) ?? `Type ${wanted}, such as 1.5, 9,81 or 2e-3.`;
}

/**
 * Round inputs often give an exact tie, such as 2.865, and the engine's last bits then fall on either
 * side of it. So a value within this share of the last shown digit counts as the tie. It is a power
 * of two, so that round inputs do not land on the new boundary instead.
 */
const TIE = 1 / 8192;

/** `place` is the power of ten of the last shown digit. */
function pastTie(value: number, place: number): number {
  return value + Math.sign(value) * TIE * Number(`1e${place}`);
}

/** Rounds for display. A tie goes away from zero, whatever the rounding noise. */
export function roundToDecimals(value: number, decimals: number): number {
  return Number(pastTie(value, -decimals).toFixed(decimals)) + 0;
}

/** The same, to a number of significant figures. */
export function roundToFigures(value: number, figures: number): number {
  if (!Number.isFinite(value)) return value;
  const power = Number(value.toExponential().split("e")[1]);
  return Number(pastTie(value, power + 1 - figures).toPrecision(figures)) + 0;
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
  // The form is chosen by the rounded value, so that noise cannot choose it either.
  const figures = roundToFigures(size, digits + 1);
  const fixed = roundToDecimals(size, digits);
  const tiny = size > 0 && figures < (EXPONENT_BELOW[digits] ?? 0.001) / 2;
  if (tiny || fixed >= EXPONENT_FROM) {
    return sign + figures.toExponential(digits).replace("e+", "e").replace("-", "−");
  }
  return (fixed === 0 ? "" : sign) + fixed.toFixed(digits);
}
