export interface Column {
  /** Its name in the file, or "". */
  header: string;
  /** What stands over it in a row above the header, such as a track's name. */
  group: string;
  /** From a row of units. */
  unit: string;
  /** As written, one a row; "" where there is none. */
  cells: string[];
  /** In kg, where the file gives the mass of this column's body. */
  mass?: number;
}

/** A block of rows as the file has them, before any column is given a meaning. */
export interface Table {
  /** Its title, data set or sheet, or "". */
  name: string;
  columns: Column[];
  /** Where each row is in the file, counted from 1. */
  lines: number[];
  /** Tables with the same number here were one, which had a row for each body at each time. */
  origin?: number;
  /** Rows or frames a second, where a line above the table gives them. */
  rate?: number;
  /** For positions that have none, where a line above the table gives it. */
  unit?: string;
  /** Whether the format rules out a point between thousands. */
  pointIsDecimal: boolean;
  /** What was assumed or left out in reading it. */
  notes: string[];
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Why a measurement cannot be read, in words for the user. */
export class ReadingError extends Error {
  override name = "ReadingError";
}

const MOST_BYTES = 50 * 1024 * 1024;
export const MOST_ROWS = 1_000_000;
const MOST_COLUMNS = 2000;
/** Titles and headers do not count towards the rows. */
export const MOST_LINES = MOST_ROWS + 1000;
/** What a text file of the largest size can hold. A sparse sheet could claim far more. */
const MOST_CELLS = MOST_BYTES / 2;

export function checkSize(bytes: number, subject = "The file"): void {
  if (bytes > MOST_BYTES) throw new ReadingError(`${subject} is larger than the limit of 50 MB.`);
}

export function checkTables(count: number): void {
  if (count > 500) throw new ReadingError("The file has more than the limit of 500 tables.");
}

export function refuseRows(): never {
  throw new ReadingError("The file has more than the limit of a million rows.");
}

export function checkShape(rows: number, columns: number): void {
  if (rows > MOST_LINES) refuseRows();
  if (columns > MOST_COLUMNS) {
    throw new ReadingError("The file has more than the limit of 2,000 columns.");
  }
  if (rows * columns > MOST_CELLS) {
    throw new ReadingError("The file has more than the limit of 26 million cells.");
  }
}

const LONGEST = 80;
const MOST_LISTED = 6;

/** A file's text on one short line, with nothing that could steer a terminal. */
export function plainText(text: string): string {
  const line = text
    .slice(0, 10 * LONGEST)
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line;
}

export const quoted = (text: string): string => `"${plainText(text)}"`;

/** A file's name without its folder and its ending. */
export const stemOf = (path: string): string => plainText(path.replace(/^.*\/|\.\w+$/g, ""));

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
  const more = items.length - MOST_LISTED;
  const shown = more > 0 ? [...items.slice(0, MOST_LISTED), `${more} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

export function lineList(lines: number[]): string {
  return `${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String))}`;
}
