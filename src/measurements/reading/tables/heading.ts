import { readHeader } from "../header.ts";
import { isLength, isOtherUnit, isTime, unitSymbol } from "../units.ts";

/** What the lines of text above a block of numbers say about it. */
export interface Heading {
  title: string;
  groups: string[];
  names: string[];
  units: string[];
}

/** Further above the numbers than this, a line is not their header. */
const REACH = 6;

const filled = (row: string[]) => row.filter(Boolean);

/** How many cells name a time or a position. */
export function namedCells(row: string[]): number {
  return filled(row).filter((cell) => cell.length < 200 && readHeader(cell).kind !== "other")
    .length;
}

function isUnitRow(row: string[]): boolean {
  const units = filled(row.map((cell) => unitSymbol(cell.slice(0, 40))));
  const known = units.filter((unit) => isLength(unit) || isTime(unit)).length;
  const named = row.some(
    (cell) =>
      ["time", "position"].includes(readHeader(cell.slice(0, 200)).kind) &&
      !isTime(unitSymbol(cell)),
  );
  return known > 0 && !named && 2 * (known + units.filter(isOtherUnit).length) >= units.length;
}

/** A name that stands over several columns is written over the first. */
function spread(row: string[], width: number): string[] {
  let last = "";
  return Array.from({ length: width }, (_, k) => (last = row[k] || last));
}

/** `above` has no empty rows. `width` is the number of cells in the first row of numbers. */
export function readHeading(above: string[][], width: number): Heading {
  const vernier = above.findLastIndex(([first]) => /^Vernier Format \d/.test(first));
  if (vernier >= 0 && above.length === vernier + 6) {
    const [[title], names, , units] = above.slice(vernier + 2);
    return { title, groups: [], names, units };
  }
  const rows = above.slice(-REACH);
  const units = rows.length > 0 && isUnitRow(rows.at(-1)!) ? rows.pop()! : [];
  const scores = rows.map((row) => {
    const wide = filled(row).length >= Math.min(2, width);
    return wide ? namedCells(row) + Number(2 * filled(row).length >= width) / 2 : 0;
  });
  const best = Math.max(0, ...scores);
  const at = best > 0 ? scores.lastIndexOf(best) : rows.length;
  const names = rows[at] ?? [];
  const over = rows[at - 1] ?? [];
  const isGrouped = filled(over).length > 1 || over.findIndex(Boolean) > 0;
  const title = rows
    .slice(0, at)
    .findLast((row) => filled(row).length === 1 && /^[^#]/.test(row[0]));
  return {
    title: title?.[0] ?? "",
    groups: isGrouped ? spread(over, names.length) : [],
    names,
    units,
  };
}
