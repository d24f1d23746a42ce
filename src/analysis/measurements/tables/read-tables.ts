import { decode } from "../../../scene/scene-file.ts";
import { tablesIn } from "./blocks.ts";
import { splitText } from "./delimited.ts";
import { readHeader } from "./header.ts";
import {
  checkSize,
  checkTables,
  groupBy,
  MOST_ROWS,
  plainText,
  ReadingError,
  refuseRows,
  stemOf,
  type Table,
} from "./table.ts";
import { trackerTable } from "./tracker.ts";
import { folded, IDENTITY, RUN } from "./vocabulary.ts";
import { WORKBOOK, workbookTables } from "./workbook.ts";
import { isZip, openArchive } from "./zip-and-xml.ts";

/** A column with fewer rows than this for each of its values does not name bodies. */
const FEWEST_ROWS = 3;
/** Of the rows. More repeated times, or more empty cells, than this are not an accident. */
const MOST_STRAYS = 0.1;

/**
 * A table with a row for each body at each time, as a table for each body. A column names the bodies
 * if its header says so or the times repeat, and no body is then left with a repeated time.
 */
function splitByBody(table: Table, origin: number): Table[] {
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

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

const ADVICE = "Export the data as CSV or text in UTF-8, or save them as .xlsx.";
/** phyphox describes the phone in meta/, and macOS adds a shadow of each file. */
const CLUTTER = /(^|\/)(meta\/|__MACOSX\/|\.)/;

function textTables(text: string): Table[] {
  const start = text.slice(0, 2000);
  if (/^\s*</.test(start) && start.includes("tracker.TrackerPanel")) return [trackerTable(text)];
  if (/^\s*(<[?!a-z]|\{)|^%PDF|\0/i.test(start)) {
    throw new ReadingError(`The file is not a table, a workbook or a Tracker file. ${ADVICE}`);
  }
  return tablesIn(splitText(text));
}

/** The tables of several files, named after them. A file that has none is left out with a note. */
function gathered(files: NamedFile[], read: (bytes: Uint8Array) => Table[]): Table[] {
  const refusals: string[] = [];
  const tables = files.flatMap(({ name, bytes }) => {
    try {
      return seriesIn(read(bytes)).map((table) => ({
        ...table,
        name: [stemOf(name), table.name].filter(Boolean).join(": "),
      }));
    } catch (error) {
      if (!(error instanceof ReadingError)) throw error;
      refusals.push(`${plainText(name)}: ${error.message}`);
      return [];
    }
  });
  if (tables.length === 0) throw new ReadingError(refusals[0]);
  for (const { notes } of tables) notes.push(...refusals.map((refusal) => `Left out ${refusal}`));
  return tables;
}

function fileTables(bytes: Uint8Array, encoding?: string): Table[] {
  const asText = (file: Uint8Array) => textTables(decode(file, encoding));
  if (!isZip(bytes)) return asText(bytes);
  const archive = openArchive(bytes);
  if (archive.paths.some((path) => path.toLowerCase() === WORKBOOK)) {
    if (encoding) throw new ReadingError("A workbook has its own encoding, and takes no other.");
    return workbookTables(archive);
  }
  const ending = (pattern: RegExp) =>
    archive.paths.filter((path) => pattern.test(path) && !CLUTTER.test(path));
  const projects = ending(/\.trk$/i);
  const names = projects.length > 0 ? projects : ending(/\.(csv|tsv|txt|dat)$/i);
  if (names.length === 0)
    throw new ReadingError(`The archive holds no CSV, text or Tracker file. ${ADVICE}`);
  checkTables(names.length);
  const members = names.map((name) => ({ name, bytes: archive.read(name) }));
  return gathered(members, asText);
}

/** A lone row of numbers beside a real table is a setting or a result. */
function seriesIn(found: Table[]): Table[] {
  const series = found.filter(({ lines }) => lines.length > 1);
  const tables = series.length > 0 ? series : found.filter(({ lines }) => lines.length > 0);
  if (tables.length === 0) throw new ReadingError("The file holds no rows of numbers.");
  return tables;
}

/** The tables in pasted text, a file or several files. A file's kind is told by what it holds. */
export function readTables(source: string | Uint8Array | NamedFile[], encoding?: string): Table[] {
  checkSize(source.length);
  if (source.length === 0) throw new ReadingError("The file is empty.");
  const found =
    typeof source === "string"
      ? textTables(source)
      : Array.isArray(source)
        ? gathered(source, (bytes) => fileTables(bytes, encoding))
        : fileTables(source, encoding);
  const tables = seriesIn(found).flatMap(splitByBody);
  if (tables.reduce((sum, { lines }) => sum + lines.length, 0) > MOST_ROWS) refuseRows();
  checkTables(tables.length);
  return tables;
}
