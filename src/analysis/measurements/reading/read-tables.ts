import { decode } from "../../../scene/scene-file.ts";
import { checkSize, checkTables, MOST_ROWS, ReadingError, refuseRows } from "./reading-error.ts";
import type { Table } from "./table.ts";
import { isZip, openArchive } from "./tables/archive.ts";
import { tablesIn } from "./tables/blocks.ts";
import { splitByBody } from "./tables/body-rows.ts";
import { splitText } from "./tables/delimited.ts";
import { trackerTable } from "./tables/tracker.ts";
import { WORKBOOK, workbookTables } from "./tables/workbook.ts";
import { plainText, stemOf } from "./wording.ts";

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
