import { isMissing, isNumber } from "../cells.ts";
import { readHeader } from "../header.ts";
import { checkShape } from "../reading-error.ts";
import type { Table } from "../table.ts";
import { lineList, plainText } from "../wording.ts";
import type { Grid } from "./delimited.ts";
import { namedCells, readHeading, type Heading } from "./heading.ts";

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
