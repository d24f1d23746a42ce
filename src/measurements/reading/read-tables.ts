import { decode } from "../../scene/scene-file.ts";
import { checkSize, MOST_ROWS, ReadingError, refuseRows } from "./reading-error.ts";
import type { Table } from "./table.ts";
import { isZip, unpack } from "./tables/archive.ts";
import { tablesIn } from "./tables/blocks.ts";
import { splitText } from "./tables/delimited.ts";
import { trackerTable } from "./tables/tracker.ts";
import { workbookTables } from "./tables/workbook.ts";
import { plainText } from "./wording.ts";

const MOST_TABLES = 500;
const ADVICE = "Export the data as CSV or text, or save them as .xlsx.";
const WORKBOOK_PART =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;
/** phyphox describes the phone in meta/, and macOS adds a shadow of each file. */
const CLUTTER = /(^|\/)(meta\/|__MACOSX\/|\.)/;

function textTables(text: string): Table[] {
  const start = text.slice(0, 2000);
  if (/^\s*</.test(start) && start.includes("tracker.TrackerPanel")) return [trackerTable(text)];
  if (/^\s*(<[?!a-z]|\{\s*")|^%PDF|\0/i.test(start)) {
    throw new ReadingError(`The file is not a table, a workbook or a Tracker file. ${ADVICE}`);
  }
  return tablesIn(splitText(text));
}

function archiveTables(bytes: Uint8Array): Table[] {
  const members = unpack(
    bytes,
    (name) =>
      WORKBOOK_PART.test(name) || (/\.(trk|csv|tsv|txt|dat)$/i.test(name) && !CLUTTER.test(name)),
  );
  const part = (name: string) => decode(members.get(name) ?? new Uint8Array());
  if (members.has("xl/workbook.xml")) return workbookTables(part);
  const projects = [...members.keys()].filter((name) => /\.trk$/i.test(name));
  const names = projects.length > 0 ? projects : [...members.keys()];
  if (names.length === 0)
    throw new ReadingError(`The archive holds no CSV, text or Tracker file. ${ADVICE}`);

  const refusals: ReadingError[] = [];
  const tables = names.flatMap((path) => {
    const file = plainText(path.replace(/^.*\/|\.\w+$/g, ""));
    try {
      return textTables(part(path)).map((table) => ({
        ...table,
        name: [file, table.name].filter(Boolean).join(": "),
      }));
    } catch (error) {
      if (!(error instanceof ReadingError)) throw error;
      refusals.push(new ReadingError(`${plainText(path)}: ${error.message}`));
      return [];
    }
  });
  if (tables.length === 0 && refusals.length > 0) throw refusals[0];
  tables[0]?.notes.push(...refusals.map(({ message }) => `Left out ${message}`));
  return tables;
}

/** The tables in a file's bytes or in pasted text. The kind of file is told by what it holds. */
export function readTables(source: Uint8Array | string): Table[] {
  checkSize(source.length);
  if (source.length === 0) throw new ReadingError("The file is empty.");
  const found =
    typeof source === "string"
      ? textTables(source)
      : isZip(source)
        ? archiveTables(source)
        : textTables(decode(source));
  // A lone row of numbers beside a real table is a setting or a result.
  const series = found.filter(({ lines }) => lines.length > 1);
  const tables = series.length > 0 ? series : found.filter(({ lines }) => lines.length > 0);
  if (tables.length === 0) throw new ReadingError("The file holds no rows of numbers.");
  if (tables.reduce((sum, { lines }) => sum + lines.length, 0) > MOST_ROWS) refuseRows();
  if (tables.length > MOST_TABLES)
    throw new ReadingError(`The file has more than the limit of ${MOST_TABLES} tables.`);
  return tables;
}
