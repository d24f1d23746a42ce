import type { ImpactBody, Impulse } from "../bodies.ts";

/** A chain of equal things, in TeX: a name, a formula, the numbers put in, and the result. */
export type Equation = string[];

/** A sentence of the working, and the equations that it leads to. */
export interface WorkingStep {
  text: string;
  equations: Equation[];
}

export function step(text: string, ...equations: Equation[]): WorkingStep {
  return { text, equations };
}

export const LOST = "K_{\\text{lost}}";

/** The subscripts of an impulse's two bodies: their numbers if they are alike, or else their kinds. */
export function subscripts({ a, b }: Impulse): [string, string] {
  const of = (body: ImpactBody) =>
    a.noun === b.noun ? `_{${body.number}}` : `_{\\text{${body.noun}}}`;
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
