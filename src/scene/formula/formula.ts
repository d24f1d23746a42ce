import { type ForceLaw, isSolid } from "../../../physics/index.ts";
import { asLaw, FUNCTIONS, SOLID_VARIABLES, VARIABLES, type Term } from "./terms.ts";
import { FormulaError, tokenize, type Token } from "./tokens.ts";
import { call, extreme, negative, number, operation, type FormulaNode } from "./tree.ts";
import { parseUnambiguous } from "../../text/numbers.ts";
import { quote } from "../fields/scene-error.ts";
import { likelyWord } from "../../text/words.ts";

export { FormulaError };

/** The body's mass and the size of gravity. */
export interface FormulaConstants {
  m: number;
  g: number;
  /** With 3, the variables are those of space. */
  dimensions?: number;
}

const FUNCTION_NAMES = [...FUNCTIONS.keys(), "min", "max"];

/**
 * Recursive descent, so that every fault has its place in the text:
 *   sum = product (± product)*      product = signed ([× ÷] signed)*
 *   signed = ± signed | atom (^ signed)?      atom = number | name | name(sum, …) | (sum)
 */
class Parser {
  private at = 0;
  private readonly tokens: Token[];
  private readonly constants: FormulaConstants;

  constructor(text: string, constants: FormulaConstants) {
    this.tokens = tokenize(text);
    this.constants = constants;
  }

  formula(): FormulaNode {
    if (this.next.kind === "end") return number(0);
    const node = this.sum();
    if (this.at < this.tokens.length - 1) this.rejectNext();
    return node;
  }

  private get next(): Token {
    return this.tokens[this.at];
  }

  private take<Text extends string>(...texts: Text[]): Text | undefined {
    const found = texts.find((text) => text === this.next.text);
    if (found) this.at++;
    return found;
  }

  /** Refuses a constant part, such as 1/0, that runs from `first` to the last token taken. */
  private finite(node: FormulaNode, first: Token): FormulaNode {
    if (typeof node.term !== "number" || Number.isFinite(node.term)) return node;
    const span = { start: first.start, end: this.tokens[this.at - 1].end };
    throw new FormulaError("This part has no finite value", span);
  }

  private sum(): FormulaNode {
    const first = this.next;
    let node = this.product();
    for (let sign; (sign = this.take("+", "-"));) {
      node = this.finite(operation(sign, node, this.product()), first);
    }
    return node;
  }

  private product(): FormulaNode {
    const first = this.next;
    let node = this.signed();
    for (let sign; (sign = this.take("*", "/"));) {
      node = this.finite(operation(sign, node, this.signed()), first);
    }
    return node;
  }

  private signed(): FormulaNode {
    if (this.take("+")) return this.signed();
    if (this.take("-")) return negative(this.signed());
    const first = this.next;
    const base = this.finite(this.atom(), first);
    if (this.take("²")) return this.finite(operation("^", base, number(2)), first);
    if (this.take("³")) return this.finite(operation("^", base, number(3)), first);
    return this.take("^") ? this.finite(operation("^", base, this.signed()), first) : base;
  }

  private atom(): FormulaNode {
    const token = this.next;
    if (token.kind === "end") throw new FormulaError("A value must follow this", token);
    this.at++;
    if (token.kind === "number") return number(Number(token.text));
    if (token.kind === "name") return this.named(token);
    if (token.text !== "(") {
      throw new FormulaError(`Expected a number or a name, not ${quote(token.text)}`, token);
    }
    const inside = this.sum();
    this.close(token);
    return inside;
  }

  private named(token: Token): FormulaNode {
    const name = token.text;
    if (name === "pi") return { kind: "name", name, term: Math.PI };
    if (name === "m" || name === "g") return { kind: "name", name, term: this.constants[name] };
    if (FUNCTION_NAMES.includes(name)) return this.call(token);
    const variables = isSolid(this.constants) ? SOLID_VARIABLES : VARIABLES;
    const variable = variables.get(name);
    if (variable) return { kind: "name", name, term: variable };
    const known = this.next.text === "(" ? FUNCTION_NAMES : [...variables.keys(), "m", "g", "pi"];
    const isProduct = name.length === 2 && known.includes(name[0]) && known.includes(name[1]);
    const likely = isProduct ? `${name[0]}*${name[1]}` : likelyWord(name, known);
    const hint = likely ? `did you mean "${likely}"?` : `use ${known.join(", ")}`;
    throw new FormulaError(`${quote(name)} is unknown: ${hint}`, token);
  }

  private call(token: Token): FormulaNode {
    const name = token.text;
    const opening = this.next;
    if (!this.take("(")) throw new FormulaError(`Write ${name}(…), with brackets`, token);
    const values = [this.sum()];
    while (this.take(",")) values.push(this.sum());
    this.close(opening);
    const span = { start: token.start, end: this.tokens[this.at - 1].end };
    const f = FUNCTIONS.get(name);
    if (!f) {
      if (values.length < 2) throw new FormulaError(`${name} needs two or more values`, span);
      return extreme(name === "min" ? "min" : "max", values);
    }
    if (values.length > 1) {
      throw new FormulaError(`${name} takes one value; write decimals with a point`, span);
    }
    return call(name, f, values[0]);
  }

  private close(opening: Token): void {
    if (this.take(")")) return;
    if (this.next.kind === "end") throw new FormulaError("This bracket is never closed", opening);
    this.rejectNext();
  }

  /** Says why the next token cannot follow a value. */
  private rejectNext(): never {
    const token = this.next;
    if (token.text === ")") throw new FormulaError("This bracket was never opened", token);
    if (token.text === ",") throw new FormulaError("Write decimals with a point: 9.81", token);
    if (token.kind !== "symbol" || token.text === "(") {
      throw new FormulaError(`Put an operator such as * before ${quote(token.text)}`, token);
    }
    throw new FormulaError(`${quote(token.text)} is not an operator: use + - * / ^`, token);
  }
}

/** A formula's value and its tree. An empty formula is 0. Throws FormulaError. */
export function parseFormula(
  text: string,
  constants: FormulaConstants,
): { term: Term; tree: FormulaNode } {
  const parser = new Parser(text, constants);
  const plain = parseUnambiguous(text);
  const tree = plain === null ? parser.formula() : number(plain);
  return { term: tree.term, tree };
}

export function compileFormula(text: string, constants: FormulaConstants): ForceLaw {
  return asLaw(parseFormula(text, constants).term);
}
