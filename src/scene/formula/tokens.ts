import { LIMITS } from "../fields/limits.ts";

/** A fault in a formula, in its characters from `start` up to, but not including, `end`. */
export class FormulaError extends Error {
  override name = "FormulaError";
  readonly start: number;
  readonly end: number;

  constructor(message: string, { start, end }: { start: number; end: number }) {
    super(message);
    this.start = start;
    this.end = end;
  }
}

export interface Token {
  kind: "number" | "name" | "symbol" | "end";
  text: string;
  start: number;
  end: number;
}

/** What a word processor or another language writes for our own symbols and names. */
const SPELLINGS = new Map([
  ["−", "-"],
  ["–", "-"],
  ["×", "*"],
  ["·", "*"],
  ["⋅", "*"],
  ["÷", "/"],
  ["**", "^"],
  ["π", "pi"],
  ["θ", "theta"],
  ["ω", "omega"],
  ["ln", "log"],
]);

const TOKEN = /((?:\d+\.?\d*|\.\d+)(?:e[-+−]?\d+)?)|([a-z_]\w*|[πθω])|\*\*|\S/giu;

/** The formula's tokens, closed by an `end` token that points at the last of them. */
export function tokenize(formula: string): Token[] {
  if (formula.length > LIMITS.formulaLength) {
    const excess = { start: LIMITS.formulaLength, end: formula.length };
    throw new FormulaError(`A formula may have at most ${LIMITS.formulaLength} characters`, excess);
  }
  const tokens: Token[] = [];
  for (const { 0: text, 1: number, 2: name, index } of formula.matchAll(TOKEN)) {
    tokens.push({
      kind: number ? "number" : name ? "name" : "symbol",
      text: SPELLINGS.get(text) ?? text.replace("−", "-"),
      start: index,
      end: index + text.length,
    });
  }
  return [...tokens, { start: 0, end: 0, ...tokens.at(-1), kind: "end", text: "" }];
}
