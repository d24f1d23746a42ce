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
