import { roundToFigures } from "../../text/numbers.ts";
import { numberTex } from "./formula-tex.ts";

/** TeX, with its backslashes as they are typed. */
export const tex = String.raw;

/** Terms that may carry their own minus. Those that are false are left out. */
export function sum(...terms: (string | false | null | undefined)[]): string {
  const kept = terms.filter((term) => typeof term === "string");
  const signed = kept.map((term, i) => (i === 0 || term.startsWith("-") ? term : `+ ${term}`));
  return signed.join(" ") || "0";
}

/** A constant of the scene, to six figures. */
export function given(symbol: string, value: number, unit: string): string {
  return tex`${symbol} = ${numberTex(roundToFigures(value, 6))}\ \mathrm{${unit}}`;
}

export function matrix(...rows: string[][]): string {
  return tex`\begin{bmatrix} ${rows.map((row) => row.join(" & ")).join(tex` \\ `)} \end{bmatrix}`;
}
