import Papa from "papaparse";
import { isMissing, isNumber } from "./cells.ts";
import { checkShape, lineList, MOST_LINES, ReadingError, refuseRows } from "./table.ts";

/** Cells by line, so that a row's index gives its place in the file. */
export interface Grid {
  rows: string[][];
  pointIsDecimal: boolean;
  notes: string[];
}

const SAMPLE_LENGTH = 200_000;
const SAMPLE_LINES = 300;
const COMMA_NUMBER = /([+−-]?\d+),(\d+(?:E[+−-]?\d+)?)/gi;

function splitAt(text: string, delimiter: string): string[][] {
  const parse = (quoteChar: string) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", quoteChar });
  const { data, errors } = parse('"');
  // A stray quote would swallow the lines after it.
  const rows = errors.length > 0 ? parse("\0").data : data;
  for (const row of rows) {
    for (let k = 0; k < row.length; k++) {
      const cell = row[k].trim();
      row[k] = cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).trim() : cell;
    }
  }
  return rows;
}

const startsWithNumber = (row: string[]) => isNumber(row.find(Boolean) ?? "");

function splitAtSpaces(text: string): string[][] {
  const lines = text.split("\n");
  const single = lines.map((line) => line.split(" "));
  const data = single.filter(startsWithNumber);
  // Tracker puts one space after every cell, also an empty one.
  const exact = data.every(
    (row) => row.length === data[0].length && row[0] !== "" && row[1] !== "",
  );
  const filled = (row: string[]) => row.filter(Boolean);
  const width = data.reduce((most, row) => Math.max(most, filled(row).length), 0);
  const aligned =
    exact &&
    data.some((row) => row.findLastIndex(Boolean) + 1 === width && filled(row).length === width);
  return single.map((row, k) => {
    if (startsWithNumber(row)) {
      if (aligned) return row;
      // Nothing shows which cell a short row lacks.
      return filled(row).length === width ? filled(row) : filled(row).slice(0, 1);
    }
    const line = lines[k].replace(/^\s*#/, "").trim();
    const words = line.match(/"[^"]*"|\S+(?: \d\b)?(?: ?[([][^)\]]*[)\]])?/g) ?? [];
    const fitting = [line.split(/ {2,}/), words].find(({ length }) => length === width);
    return fitting?.map((cell) => cell.replace(/^"|"$/g, "")) ?? [lines[k].trim()];
  });
}

function merit(rows: string[][]): number {
  const cells = rows.filter((row) => row.some(isNumber)).flat();
  return cells.reduce((sum, cell) => sum + (isNumber(cell) ? 1 : isMissing(cell) ? 0 : -0.6), 0);
}

function delimiterOf(sample: string): string {
  const numbered = (rows: string[][]) =>
    rows.filter((row) => row.length > 1 && row.some(isNumber)).length;
  const commas = splitAt(sample, ",");
  const spaces = sample.split("\n").map((line) => line.trim().split(/ +/));
  const rival = Math.max(numbered(commas), numbered(spaces));
  // These are never part of a number, so they win wherever they part numbers.
  const sure = ["\t", ";", "|"].find((mark) => numbered(splitAt(sample, mark)) > rival / 2);
  return sure ?? (numbered(spaces) > 0 && merit(spaces) > merit(commas) ? " " : ",");
}

/** Tracker can write commas both between cells and inside numbers. */
function hasSplitNumbers(rows: string[][]): boolean {
  const first = rows.findIndex(
    (row) => row.length > 1 && row.every((cell) => !cell || isNumber(cell)) && row.some(Boolean),
  );
  const cells = rows.slice(first).flat().filter(isNumber);
  if (first < 0 || cells.some((cell) => /[.,]/.test(cell))) return false;
  const names = rows[first - 1]?.filter(Boolean).length ?? 0;
  const doubled = names > 0 && rows[first].filter(Boolean).length === 2 * names;
  return (
    doubled ||
    rows.slice(first).some((row) => row.slice(1).some((cell) => /^(0\d+|\d{4,}E.*)$/i.test(cell)))
  );
}

function rejoined(text: string): string[][] {
  const lines = text.split("\n").map((line, k) => {
    if (!/^[\d,E+−\s-]*$/i.test(line)) return line;
    if (!/\d/.test(line.replace(COMMA_NUMBER, ""))) return line.replace(COMMA_NUMBER, "$1.$2");
    throw new ReadingError(
      `Commas seem to mark both the columns and the decimals, and line ${k + 1} can be split in ` +
        "more than one way. Export the file again with tabs or semicolons.",
    );
  });
  return splitAt(lines.join("\n"), ",");
}

/** Empties each row that has lost or gained a cell, as its numbers may be in the wrong columns. */
function dropMisfits(rows: string[][]): string[] {
  const lines: number[] = [];
  for (let k = 2; k < rows.length; k++) {
    const [row, { length }] = [rows[k], rows[k - 1]];
    // A last line with no line end may have been cut off.
    if (row.length === length || (rows[k + 1] ?? rows[k - 2]).length !== length) continue;
    const shifted = row.length < length || row.slice(length).some(isNumber);
    if (!shifted || !startsWithNumber(row) || !startsWithNumber(rows[k - 1])) continue;
    lines.push(k + 1);
  }
  for (const line of lines) rows[line - 1] = rows[line - 1].slice(0, 1);
  return lines.length > 0
    ? [`The number of cells is wrong on ${lineList(lines)}, so only the first was read.`]
    : [];
}

export function splitText(raw: string): Grid {
  const text = raw
    .replace(/\r\r\n|\r\n?/g, "\n")
    .replace(/^\uFEFF+/, "")
    .replace(/^(```.*|"?sep=.*)$/gm, "");
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    if (++lines > MOST_LINES) refuseRows();
  }
  const sample = text.slice(0, SAMPLE_LENGTH).split("\n", SAMPLE_LINES).join("\n");
  const delimiter = delimiterOf(sample);
  const isSplit = delimiter === "," && hasSplitNumbers(splitAt(sample, ","));
  const rows = isSplit
    ? rejoined(text)
    : delimiter === " "
      ? splitAtSpaces(text)
      : splitAt(text, delimiter);
  checkShape(
    1,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
  );
  const notes = dropMisfits(rows);
  if (isSplit)
    notes.push("Commas mark both columns and decimals here, so they were read in turn as each.");
  return { rows, pointIsDecimal: delimiter === ",", notes };
}
