import { parseJson } from "../../scene/json.ts";
import { readShelf, shelveAll } from "./shelf.ts";

const FORMAT = "Impact Lab shelf";

/** The whole shelf as a file that Open takes back, in this browser or another. */
export function writeShelfFile(): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, entries: readShelf().entries }, null, 2)}\n`;
}

export function isShelfFile(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  return /"format":\s*"([^"]*)"/.exec(start)?.[1] === FORMAT;
}

/** Adds a file's entries to the shelf, and returns how many were new, or a refusal. */
export function takeShelfFile(bytes: Uint8Array): number | string {
  const { entries, unread } = readShelf(parseJson(new TextDecoder().decode(bytes)));
  if (unread.length > 0) return "This shelf is damaged, or from a newer Impact Lab.";
  return shelveAll(entries);
}
