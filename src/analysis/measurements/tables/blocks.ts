import { isMissing, isNumber, readNumeral } from "./cells.ts";
import type { Grid } from "./delimited.ts";
import { readHeader } from "./header.ts";
import { checkShape, lineList, plainText, type Table } from "./table.ts";
import { isLength, isOtherUnit, isTime, unitSymbol } from "./units.ts";

/** What the lines of text above a block of numbers say about it. */
export interface Heading {
  title: string;
  groups: string[];
  names: string[];
  units: string[];
  rate?: number;
  unit?: string;
}

/** Further above the numbers than this, a line is not their header. */
const REACH = 6;

const RATE =
  /^\W*(?:(?:frame|sampl\w+)[ _]?)?(?:rate|frequency|fps)\b\D*([\d.,]+)(?: ?hz| ?fps)?$/i;
const UNIT = /^\W*(?:(?:length|position)[ _]?)?units?[:= ]+(\S+)$/i;

const filled = (row: string[]) => row.filter(Boolean);

/** How many cells name a time or a position. */
function namedCells(row: string[]): number {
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

/** The value of a line such as "FREQUENCY 50" or "# units: mm". */
function setting(rows: string[][], pattern: RegExp): string | undefined {
  const values = rows.map((row) => pattern.exec(filled(row).join(" ").slice(0, 80))?.[1]);
  return values.findLast(Boolean);
}

const isNamedNumber = (row: string[]) => filled(row).length === 2 && isNumber(filled(row)[1]);

/** Whether a row labels sets of columns. A setting and its values stop short of the last ones. */
function isGroupRow(row: string[], width: number): boolean {
  const { length } = filled(row);
  const hasGaps = !row.slice(0, length).every(Boolean);
  return hasGaps || (length > 1 && length >= width && !isNamedNumber(row));
}

/** `above` has no empty rows. `width` is the number of cells in the first row of numbers. */
function readHeading(above: string[][], width: number): Heading {
  const vernier = above.findLastIndex(([first]) => /^Vernier Format \d/.test(first));
  if (vernier >= 0 && above.length === vernier + 6) {
    const [[title], names, , units] = above.slice(vernier + 2);
    return { title, groups: [], names, units };
  }
  const rows = above.slice(-REACH);
  const unitRow = rows.length > 0 && isUnitRow(rows.at(-1)!) ? rows.pop() : undefined;
  // A header may leave one column without a name, or more if it plainly names others.
  const scores = rows.map((row) => {
    const named = namedCells(row);
    const spans = filled(row).length >= Math.max(width - 1, Math.min(2, width));
    return named > 1 || (spans && !isNamedNumber(row)) ? named + Number(spans) / 2 : 0;
  });
  const best = Math.max(0, ...scores);
  const at = best > 0 ? scores.lastIndexOf(best) : rows.length;
  const names = rows[at] ?? [];
  const over = rows[at - 1] ?? [];
  const below = rows[at + 1] ?? [];
  const isUnderEach = names.every((name, k) => Boolean(name) === Boolean(below[k]));
  const rate = readNumeral(setting(above, RATE) ?? "");
  const title = rows
    .slice(0, at)
    .findLast((row) => filled(row).length === 1 && /^[^#]/.test(row[0]));
  return {
    title: title?.[0] ?? "",
    groups: isGroupRow(over, filled(names).length) ? spread(over, names.length) : [],
    names,
    // A row with a cell under each name gives units, even ones that are not known.
    units: unitRow ?? (isUnderEach ? below : []),
    rate: rate && rate.value > 0 && !rate.ambiguous ? rate.value : undefined,
    unit: setting(above, UNIT),
  };
}

interface Block {
  heading: Heading;
  /** Indices of its rows of numbers, and of text among or after them. */
  data: number[];
  strays: number[];
}

/** A "doubtful" row is data inside a block, and a title or a setting above one. */
function sortOf(row: string[]): "empty" | "data" | "doubtful" | "text" {
  let [numbers, words, gaps] = [0, 0, 0];
  for (const cell of row) {
    if (cell === "") continue;
    if (isNumber(cell)) numbers++;
    else if (isMissing(cell)) gaps++;
    else words++;
  }
  if (numbers === 0) return words > 0 ? "text" : gaps > 0 ? "doubtful" : "empty";
  if (words === 0 || isNumber(row[0])) return "data";
  if (words > 1 && words >= numbers && namedCells(row) > 1) return "text";
  return numbers > 1 ? "data" : "doubtful";
}

function tableOf({ rows, pointIsDecimal, notes }: Grid, { heading, data, strays }: Block): Table {
  const { title, names, groups, units, rate, unit } = heading;
  const width = data.reduce(
    (most, k) => Math.max(most, rows[k].findLastIndex(Boolean) + 1),
    names.findLastIndex(Boolean) + 1,
  );
  checkShape(data.length, width);
  const columns = Array.from({ length: width }, (_, c) => ({
    header: plainText(names[c] ?? ""),
    group: plainText(groups[c] ?? ""),
    unit: plainText(units[c] ?? ""),
    cells: data.map((k) => rows[k][c] ?? ""),
  }));
  const skipped =
    strays.length > 0 ? [`The text on ${lineList(strays.map((k) => k + 1))} was left out.`] : [];
  const lines = data.map((k) => k + 1);
  const name = plainText(title);
  return { name, columns, lines, rate, unit, pointIsDecimal, notes: [...notes, ...skipped] };
}

/** Whether text between rows of numbers heads a new table, and is no remark or repeated header. */
function startsAnew(block: Block, heading: Heading, text: string[][], restarts: boolean): boolean {
  if (text.length === 1 && text[0].join() === block.heading.names.join()) return restarts;
  return namedCells(heading.names) > 0 || new Set(heading.names.filter(Boolean)).size > 1;
}

/** Each block of numbers, with the header above it. */
export function tablesIn(grid: Grid): Table[] {
  const { rows } = grid;
  const blocks: Block[] = [];
  let text: number[] = [];
  for (let k = 0; k < rows.length; k++) {
    const sort = sortOf(rows[k]);
    if (sort === "empty") continue;
    let block = blocks.at(-1);
    const followsHeader = () =>
      text.length > 0 && namedCells(rows[text.at(-1)!]) > 1 && rows[k].some(isNumber);
    if (
      sort === "text" ||
      (sort === "doubtful" && !(block && text.length === 0) && !followsHeader())
    ) {
      text.push(k);
      continue;
    }
    if (!block || text.length > 0) {
      const above = text.map((index) => rows[index]);
      const heading = readHeading(above, rows[k].filter(Boolean).length);
      const time = heading.names.findIndex(
        (name) => readHeader(name.slice(0, 200)).kind === "time",
      );
      const restarts = time >= 0 && rows[k][time] === rows[block?.data[0] ?? k][time];
      if (!block || startsAnew(block, heading, above, restarts))
        blocks.push((block = { heading, data: [], strays: [] }));
      else for (const index of text) block.strays.push(index);
      text = [];
    }
    block.data.push(k);
  }
  const last = blocks.at(-1);
  if (last) last.strays = last.strays.concat(text);
  return blocks.map((block) => tableOf(grid, block));
}
