import { apply, combine, type Term } from "./formula-terms.ts";

export type Operator = "+" | "-" | "*" | "/" | "^";

/** A formula as it was written. Each part carries its `term`, which is what the engine runs. */
export type FormulaNode = { term: Term } & (
  | { kind: "number"; value: number }
  | { kind: "name"; name: string }
  | { kind: "negative"; of: FormulaNode }
  | { kind: "operation"; operator: Operator; left: FormulaNode; right: FormulaNode }
  | { kind: "call"; name: string; values: FormulaNode[] }
);

export function negative(of: FormulaNode): FormulaNode {
  return { kind: "negative", of, term: combine("*", -1, of.term) };
}

/** A number in the tree has no sign of its own. */
export function number(value: number): FormulaNode {
  return value < 0 ? negative(number(-value)) : { kind: "number", value, term: value };
}

export function operation(operator: Operator, left: FormulaNode, right: FormulaNode): FormulaNode {
  return {
    kind: "operation",
    operator,
    left,
    right,
    term: combine(operator, left.term, right.term),
  };
}

export function call(name: string, f: (value: number) => number, value: FormulaNode): FormulaNode {
  return { kind: "call", name, values: [value], term: apply(f, value.term) };
}

export function extreme(name: "min" | "max", values: FormulaNode[]): FormulaNode {
  const term = values.map((value) => value.term).reduce((a, b) => combine(name, a, b));
  return { kind: "call", name, values, term };
}

/** The variables and constants that a formula names. */
export function namesIn(node: FormulaNode): string[] {
  if (node.kind === "name") return [node.name];
  if (node.kind === "negative") return namesIn(node.of);
  if (node.kind === "operation") return [node.left, node.right].flatMap(namesIn);
  return node.kind === "call" ? node.values.flatMap(namesIn) : [];
}
