import { isLength, isTime, unitSymbol } from "./units.ts";

export type DecimalMark = "." | ",";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?\d*,\d+(e[+-]?\d+)?$/i;
/** 1,250 and 1.250 are each 1.25 in some countries and 1250 in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$/;
const CLOCK = /^(\d+:)?\d{1,2}:\d\d([.,]\d+)?$/;
const MISSING = /^(|nan|n\/?a|null|none|[-–—?]|#.*[!?a])$/i;
const LONGEST_NUMBER = 64;

export interface Numeral {
  /** With a lone mark taken as the decimal mark. */
  value: number;
  /** The decimal mark that it has or implies. */
  mark: DecimalMark | null;
  /** Whether that mark could as well stand between thousands. */
  ambiguous: boolean;
  /** Typed beside the number. */
  unit: string;
}

function bareNumeral(text: string, unit: string): Numeral | null {
  const comma = text.includes(",");
  if (!(comma ? WITH_COMMA : PLAIN).test(text)) return null;
  const value = Number(comma ? text.replace(",", ".") : text) + 0;
  const mark = comma ? "," : text.includes(".") ? "." : null;
  return Number.isFinite(value) ? { value, mark, ambiguous: AMBIGUOUS.test(text), unit } : null;
}

function groupedNumeral(text: string, unit: string): Numeral | null {
  const [, between, decimal] = GROUPED.exec(text) ?? [];
  if (!between) return null;
  const value = Number(text.replaceAll(between, "").replace(",", "."));
  const mark = decimal === "," || between === "." ? "," : decimal || between === "," ? "." : null;
  return { value, mark, ambiguous: false, unit };
}

function clockNumeral(text: string): Numeral | null {
  if (!CLOCK.test(text)) return null;
  const parts = text.replace(",", ".").split(":");
  const value = parts.reduce((seconds, part) => 60 * seconds + Number(part), 0);
  return { value, mark: null, ambiguous: false, unit: "s" };
}

/** A number as programs, spreadsheets and people write it; null if the cell is not one. */
export function readNumeral(cell: string): Numeral | null {
  if (cell === "" || cell.length > LONGEST_NUMBER) return null;
  const bare = bareNumeral(cell, "");
  if (bare || !/[\d０-９]/.test(cell)) return bare;
  const tidy = cell
    .normalize("NFKC")
    .replace(/\p{Cf}|^'/gu, "")
    .replace(/[−–—‐‑]/g, "-")
    .trim()
    .replace(/^\((.*)\)$|^(.*\d)-$/, "-$1$2")
    .replace(/^([+-]) /, "$1");
  const [, text = tidy, suffix = ""] = /^(.*\d) ?(\p{L}+)$/u.exec(tidy) ?? [];
  const unit = suffix && unitSymbol(suffix);
  if (unit && !isLength(unit) && !isTime(unit)) return null;
  return bareNumeral(text, unit) ?? groupedNumeral(text, unit) ?? clockNumeral(tidy);
}

export const isNumber = (cell: string): boolean => PLAIN.test(cell) || readNumeral(cell) !== null;

/** Empty, or a program's way of saying so. */
export const isMissing = (cell: string): boolean => MISSING.test(cell);

/** The mark that these cells prove, if they prove just one. */
export function provenMark(cells: string[]): DecimalMark | null {
  const marks = new Set<DecimalMark>();
  let proofs = 0;
  for (let row = 0; row < cells.length && proofs < 1000; row++) {
    const numeral = readNumeral(cells[row]);
    if (!numeral?.mark || numeral.ambiguous) continue;
    marks.add(numeral.mark);
    proofs++;
  }
  return marks.size === 1 ? [...marks][0] : null;
}

/** Five decimals or more, so the mark cannot be one between thousands. */
const LONG = /^[-−]?\d{1,3}([.,])\d{5,}(e[-−+]?\d{1,2})?$/i;

/** A long number to four figures, with its own decimal mark. Any other cell stays as it is. */
export function briefCell(cell: string): string {
  const mark = LONG.exec(cell)?.[1];
  if (!mark) return cell;
  const value = Number(cell.replaceAll("−", "-").replace(",", "."));
  return String(Number(value.toPrecision(4))).replace(".", mark);
}
