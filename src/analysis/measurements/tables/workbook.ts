import { decode } from "../../../scene/scene-file.ts";
import { tablesIn } from "./blocks.ts";
import { splitText, type Grid } from "./delimited.ts";
import { checkShape, checkTables, plainText, type Table } from "./table.ts";
import { walkXml, type Archive } from "./zip-and-xml.ts";

export const WORKBOOK = "xl/workbook.xml";
/** The built-in number formats that show a time of day or a duration. */
const CLOCK_FORMATS = ["18", "19", "20", "21", "22", "32", "33", "45", "46", "47"];
/** In a number format: quoted or escaped text, and a colour, condition or locale in brackets. */
const FORMAT_TEXT = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi;

/** For each cell style, whether it shows hours or seconds. Such a cell holds a number of days. */
function clockStyles(xml: string): boolean[] {
  const clocks = new Set(CLOCK_FORMATS);
  let styles: boolean[] = [];
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === "numFmt" && /[hs]/i.test(attribute("formatCode").replace(FORMAT_TEXT, "")))
        clocks.add(attribute("numFmtId"));
      // The named styles come first, and a cell does not refer to those.
      if (tag === "cellXfs") styles = [];
      if (tag === "xf") styles.push(clocks.has(attribute("numFmtId")));
    },
  });
  return styles;
}

/** A workbook writes a character that XML cannot hold as _x000D_. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let [pieces, phonetic] = ["", false];
  walkXml(xml, {
    open(tag) {
      if (tag === "si") pieces = "";
      if (tag === "rPh") phonetic = true;
    },
    close(tag, text) {
      if (tag === "t" && !phonetic) pieces += text;
      if (tag === "rPh") phonetic = false;
      if (tag === "si") strings.push(pieces);
    },
  });
  return strings;
}

/** "C7" is in column 2. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)![0].split("");
  return letters.reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0) - 1;
}

function gridOf(xml: string, strings: string[], clocks: boolean[]): Grid {
  const rows: string[][] = [];
  let [row, column, width, type, style, value] = [-1, -1, 0, "", 0, ""];
  function cellText(): string {
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return String(value === "1");
    const isClock = clocks[style] && (type === "" || type === "n");
    return isClock ? `${(Number(value) * 86_400).toFixed(6)} s` : value;
  }
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === "row")
        [row, column] = [Math.max(row + 1, Math.floor(Number(attribute("r"))) - 1 || 0), -1];
      if (tag !== "c") return;
      column = Math.max(column + 1, columnOf(attribute("r")));
      [type, style, value] = [attribute("t"), Number(attribute("s")), ""];
    },
    close(tag, text) {
      if (tag === "v" || tag === "t") value += text;
      if (tag !== "c" || value === "" || row < 0) return;
      width = Math.max(width, column + 1);
      checkShape(row + 1, width);
      while (rows.length <= row) rows.push([]);
      while (rows[row].length < column) rows[row].push("");
      rows[row].push(unescaped(cellText()).trim());
    },
  });
  // A CSV that was opened with the wrong delimiter has each line whole in one cell.
  if (width === 1) return splitText(rows.map(([line]) => line ?? "").join("\n"));
  return { rows, pointIsDecimal: true, notes: [] };
}

/** The tables of every visible sheet. */
export function workbookTables(archive: Archive): Table[] {
  const part = (path = "") => decode(archive.read(path));
  // A sheet is looked up by its id, and the other parts by their type.
  const targets = new Map([
    ["sharedStrings", "xl/sharedStrings.xml"],
    ["styles", "xl/styles.xml"],
  ]);
  walkXml(part("xl/_rels/workbook.xml.rels"), {
    open(tag, attribute) {
      if (tag !== "Relationship") return;
      const path = attribute("Target").replace(/^(\.*\/)?(xl\/)?/i, "xl/");
      targets.set(attribute("Id"), path).set(attribute("Type").replace(/.*\//, ""), path);
    },
  });
  const sheets = new Map<string, string>();
  walkXml(part(WORKBOOK), {
    open(tag, attribute) {
      if (tag !== "sheet" || /hidden/i.test(attribute("state"))) return;
      sheets.set(targets.get(attribute("id")) ?? "", plainText(attribute("name")));
    },
  });
  checkTables(sheets.size);
  const strings = sharedStrings(part(targets.get("sharedStrings")));
  const clocks = clockStyles(part(targets.get("styles")));
  return [...sheets].flatMap(([path, sheet]) =>
    tablesIn(gridOf(part(path), strings, clocks)).map((table) => ({
      ...table,
      name: sheets.size > 1 ? [sheet, table.name].filter(Boolean).join(": ") : table.name,
    })),
  );
}
