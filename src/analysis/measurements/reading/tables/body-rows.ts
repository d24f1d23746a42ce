import { readHeader } from "../header.ts";
import { groupBy } from "../plan/layout.ts";
import type { Table } from "../table.ts";
import { folded, IDENTITY, RUN } from "../vocabulary.ts";
import { plainText } from "../wording.ts";

/** A column with fewer rows than this for each of its values does not name bodies. */
const FEWEST_ROWS = 3;
/** Of the rows. More repeated times, or more empty cells, than this are not an accident. */
const MOST_STRAYS = 0.1;

/**
 * A table with a row for each body at each time, as a table for each body. A column names the bodies
 * if its header says so or the times repeat, and no body is then left with a repeated time.
 */
export function splitByBody(table: Table, origin: number): Table[] {
  const { columns, lines } = table;
  const headers = columns.map(({ header, unit }) => readHeader(header, unit));
  const timed = headers.findIndex(({ kind }) => ["time", "duration", "frame"].includes(kind));
  const clock = columns[0].header ? columns[timed]?.cells : columns[0].cells;
  const repeats = (rows: number[]) =>
    rows.filter((row, k) => clock?.[row] && clock[row] === clock[rows[k - 1]]).length;
  const all = [...lines.keys()];
  const interleaved = repeats(all) > MOST_STRAYS * all.length;

  for (const [index, { header, cells }] of columns.entries()) {
    const { kind, holds, unit } = headers[index];
    if (kind !== "other" || holds || unit || RUN.test(folded(header))) continue;
    if (!interleaved && !IDENTITY.test(folded(header))) continue;
    const bodies = [...groupBy(all, (row) => folded(cells[row]).replace(/\p{P}+$/u, "")).values()];
    const blanks = cells.filter((cell) => cell === "").length;
    const isSparse = blanks > MOST_STRAYS * all.length;
    if (isSparse || bodies.length < 2 || bodies.length > all.length / FEWEST_ROWS) continue;
    if (bodies.some((rows) => repeats(rows) > 0)) continue;
    return bodies.map((rows) => {
      const id = cells[rows[0]];
      const group = plainText(/\p{L}{2}/u.test(id) ? id : `${header || "Body"} ${id}`);
      return {
        ...table,
        name: [table.name, group].filter(Boolean).join(": "),
        origin,
        lines: rows.map((row) => lines[row]),
        columns: columns.map((each) => ({ ...each, cells: rows.map((row) => each.cells[row]) })),
      };
    });
  }
  return [table];
}
