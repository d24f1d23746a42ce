import type { Blow } from "./blow.ts";
import type { Party } from "./party.ts";

/** A chain of equal things, in TeX: a name, a formula, the numbers put in, and the result. */
export type Equation = string[];

/** A sentence of the working, and the equations that it leads to. */
export interface Step {
  say: string;
  equations: Equation[];
}

/** Sets a unit such as "kg·m/s" after a number. */
export function unit(name: string): string {
  return `\\ \\mathrm{${name.replaceAll("·", "{\\cdot}")}}`;
}

/** The subscripts of a blow's two bodies: their numbers if they are alike, and otherwise their kinds. */
export function subscripts({ a, b }: Blow): [string, string] {
  const of = (party: Party) =>
    a.kind === b.kind ? `_{${/\d+/.exec(party.label)?.[0]}}` : `_{\\text{${party.kind}}}`;
  return [of(a), of(b)];
}

export function fraction(top: string, bottom: string): string {
  return `\\frac{${top}}{${bottom}}`;
}

/** Each term is braced, so that a long sum wraps only between its terms. */
export function sumOf(terms: string[], sign = "+"): string {
  return terms.map((term) => `{${term}}`).join(` ${sign} `);
}

/** ½ m v² or ½ I ω², from its two numbers. */
export function halfSquare(mass: string, speed: string): string {
  return `\\tfrac12 \\times ${mass} \\times ${speed}^2`;
}
