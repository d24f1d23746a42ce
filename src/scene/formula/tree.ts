import type { ForceInput, Switch } from "../../../physics/index.ts";
import { apply, asLaw, combine, type Term } from "./terms.ts";

export type Operator = "+" | "-" | "*" | "/" | "^";

/** A formula as it was written. Each part carries its `term`, which is what the engine runs. */
export type FormulaNode = { term: Term } & (
  | { kind: "number"; value: number }
  | { kind: "name"; name: string }
  | { kind: "negative"; of: FormulaNode }
  | { kind: "operation"; operator: Operator; left: FormulaNode; right: FormulaNode }
  | { kind: "call"; name: string; values: FormulaNode[]; switch?: Switch }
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
  const node = { kind: "call" as const, name, values: [value], term: apply(f, value.term) };
  if ((name !== "step" && name !== "sign") || !namesVelocity(value)) return node;
  const own: Switch = { argument: asLaw(value.term), below: f(-1) };
  const term = (input: ForceInput) => input.held?.get(own) ?? f(own.argument(input));
  return { ...node, term, switch: own };
}

export function extreme(name: "min" | "max", values: FormulaNode[]): FormulaNode {
  const term = values.map((value) => value.term).reduce((a, b) => combine(name, a, b));
  return { kind: "call", name, values, term };
}

export function partsOf(node: FormulaNode): FormulaNode[] {
  if (node.kind === "negative") return [node.of];
  if (node.kind === "operation") return [node.left, node.right];
  return node.kind === "call" ? node.values : [];
}

/** The node and all its parts, at any depth. */
export function nodesIn(node: FormulaNode): FormulaNode[] {
  return [node, ...partsOf(node).flatMap(nodesIn)];
}

/** The variables and constants that a formula names. */
export function namesIn(node: FormulaNode): string[] {
  return nodesIn(node).flatMap((part) => (part.kind === "name" ? part.name : []));
}

export function namesVelocity(node: FormulaNode): boolean {
  return namesIn(node).some((name) => /^(v|omega)/.test(name));
}
