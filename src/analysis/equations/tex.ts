import { roundToFigures } from "../../text/numbers.ts";
import type { FormulaNode } from "../../scene/formula/tree.ts";

/** TeX, with its backslashes as they are typed. */
export const tex = String.raw;

/** A sentence, in which TeX stands between dollar signs, or a row of equations. */
export type Passage = string | string[];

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

/** Only these, and digits, reach the TeX: no character of the user's own text does. */
const SYMBOLS: Record<string, string> = {
  t: "t",
  x: "x",
  y: "y",
  theta: "\\theta",
  vx: "\\dot{x}",
  vy: "\\dot{y}",
  omega: "\\dot{\\theta}",
  m: "m",
  g: "g",
  pi: "\\pi",
};

const FUNCTIONS: Record<string, string> = {
  sin: "\\sin",
  cos: "\\cos",
  tan: "\\tan",
  exp: "\\exp",
  log: "\\ln",
  min: "\\min",
  max: "\\max",
  sign: "\\operatorname{sgn}",
  step: "\\operatorname{step}",
};

/** Every digit of the number, with a power of ten where it is very large or small. */
export function numberTex(value: number): string {
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value + 0);
  const [digits, power] = value.toExponential().split("e");
  return `${digits} \\times 10^{${Number(power)}}`;
}

function bracketed(tex: string): string {
  return `\\left(${tex}\\right)`;
}

function isSum(node: FormulaNode): boolean {
  return node.kind === "operation" && (node.operator === "+" || node.operator === "-");
}

/** What follows a minus or a factor: in brackets if it is a sum or has a sign of its own. */
function operand(node: FormulaNode): string {
  const tex = formulaTex(node);
  return isSum(node) || tex.startsWith("-") ? bracketed(tex) : tex;
}

function product(left: FormulaNode, right: FormulaNode): string {
  const first = isSum(left) ? bracketed(formulaTex(left)) : formulaTex(left);
  const second = operand(right);
  // Side by side, 2 and 3 would read as 23, and 2 and ½ as a mixed number.
  return `${first}${/^(\d|\\frac)/.test(second) ? " \\cdot " : "\\,"}${second}`;
}

function power(base: FormulaNode, exponent: FormulaNode): string {
  const tex = formulaTex(base);
  const bare = base.kind === "name" || /^[\d.]+$/.test(tex);
  return `${bare ? tex : bracketed(tex)}^{${formulaTex(exponent)}}`;
}

function call(name: string, values: FormulaNode[]): string {
  const inside = values.map(formulaTex).join(", ");
  if (name === "sqrt") return `\\sqrt{${inside}}`;
  if (name === "abs") return `\\left\\lvert ${inside}\\right\\rvert `;
  return `${FUNCTIONS[name]}\\!${bracketed(inside)}`;
}

/** A formula as a textbook would print it, with the brackets that its meaning needs. */
export function formulaTex(node: FormulaNode): string {
  if (node.kind === "number") return numberTex(node.value);
  if (node.kind === "name") return SYMBOLS[node.name];
  if (node.kind === "negative") return `-${operand(node.of)}`;
  if (node.kind === "call") return call(node.name, node.values);
  const { operator, left, right } = node;
  if (operator === "*") return product(left, right);
  if (operator === "^") return power(left, right);
  if (operator === "/") return `\\frac{${formulaTex(left)}}{${formulaTex(right)}}`;
  return `${formulaTex(left)} ${operator} ${operand(right)}`;
}
