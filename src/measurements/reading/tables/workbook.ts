import { checkShape } from "../reading-error.ts";
import type { Table } from "../table.ts";
import { plainText } from "../wording.ts";
import { tablesIn } from "./blocks.ts";
import { splitText, type Grid } from "./delimited.ts";
import { walkXml } from "./xml.ts";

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

function gridOf(xml: string, strings: string[]): Grid {
  const rows: string[][] = [];
  let [row, column, width, type, value] = [-1, -1, 0, "", ""];
  walkXml(xml, {
    open(tag, attribute) {
      if (tag === "row")
        [row, column] = [Math.max(row + 1, Math.floor(Number(attribute("r"))) - 1 || 0), -1];
      if (tag !== "c") return;
      column = Math.max(column + 1, columnOf(attribute("r")));
      [type, value] = [attribute("t"), ""];
    },
    close(tag, text) {
      if (tag === "v" || tag === "t") value += text;
      if (tag !== "c" || value === "" || row < 0) return;
      width = Math.max(width, column + 1);
      checkShape(row + 1, width);
      while (rows.length <= row) rows.push([]);
      while (rows[row].length < column) rows[row].push("");
      const cell =
        type === "s"
          ? (strings[Number(value)] ?? "")
          : type === "b"
            ? String(value === "1")
            : value;
      rows[row].push(cell.trim());
    },
  });
  // A CSV that was opened with the wrong delimiter has each line whole in one cell.
  if (width === 1) return splitText(rows.map(([line]) => line ?? "").join("\n"));
  return { rows, pointIsDecimal: true, notes: [] };
}

/** The tables of every visible sheet. `part` gives the text of a member, or "". */
export function workbookTables(part: (name: string) => string): Table[] {
  const targets = new Map<string, string>();
  walkXml(part("xl/_rels/workbook.xml.rels"), {
    open(tag, attribute) {
      if (tag === "Relationship")
        targets.set(attribute("Id"), attribute("Target").replace(/^(\/?xl\/)?/, "xl/"));
    },
  });
  const sheets = new Map<string, string>();
  walkXml(part("xl/workbook.xml"), {
    open(tag, attribute) {
      if (tag !== "sheet" || /hidden/i.test(attribute("state"))) return;
      sheets.set(targets.get(attribute("id")) ?? "", plainText(attribute("name")));
    },
  });
  const strings = sharedStrings(part("xl/sharedStrings.xml"));
  return [...sheets].flatMap(([path, sheet]) =>
    tablesIn(gridOf(part(path), strings)).map((table) => ({
      ...table,
      name: sheets.size > 1 ? [sheet, table.name].filter(Boolean).join(": ") : table.name,
    })),
  );
}
