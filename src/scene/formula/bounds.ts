// Interval arithmetic on a formula's tree. An integrator only samples a force, so it would step over
// a short pulse and misread a fast wave. The tree tells where such things can lie.
import { type InputRange, cos, exp, log, sin, tan } from "../../../physics/index.ts";
import { power, type FunctionName } from "./terms.ts";
import { partsOf, type FormulaNode, type Operator } from "./tree.ts";

/** All that a part of a formula can be during a step, and how much of that samples could miss. */
interface Bounds {
  low: number;
  high: number;
  unresolved: number;
}

/** Samples resolve a wave over this many radians, and growth or decay by this factor. */
const WIDEST_PHASE = 1;
const WIDEST_FACTOR = 4;
/** Up to this exponent a power is as tame as a polynomial. */
const TAME_EXPONENT = 8;

const UNBOUNDED: Bounds = { low: -Infinity, high: Infinity, unresolved: Infinity };

function largest({ low, high }: Bounds): number {
  return Math.max(-low, high);
}

/** A factor of exactly 0 switches off even what has no bound. */
function times(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a * b;
}

/** A function's bounds, from its extremes. It inherits the argument's unresolved share. */
function image(of: Bounds, a: number, b: number, c = b): Bounds {
  const low = Math.min(a, b, c);
  const high = Math.max(a, b, c);
  if (of.unresolved === 0 || low === high) return { low, high, unresolved: 0 };
  const width = of.high - of.low;
  return {
    low,
    high,
    unresolved: (high - low) * (of.unresolved < width ? of.unresolved / width : 1),
  };
}

/** Bounds within which samples can tell nothing. */
function anywhere(low: number, high: number): Bounds {
  return { low, high, unresolved: high - low };
}

function monotonic(of: Bounds, f: (value: number) => number): Bounds {
  return image(of, f(of.low), f(of.high));
}

/** For a function of one sign that can rise from nothing and fall back within a step. */
function peaked(bounds: Bounds): Bounds {
  const { low, high } = bounds;
  const steep = largest(bounds) > WIDEST_FACTOR * Math.min(Math.abs(low), Math.abs(high));
  return steep ? anywhere(low, high) : bounds;
}

function notNegative({ low, high, unresolved }: Bounds): Bounds {
  return { low: Math.max(0, low), high: Math.max(0, high), unresolved };
}

function negated({ low, high, unresolved }: Bounds): Bounds {
  return { low: -high, high: -low, unresolved };
}

function sum(a: Bounds, b: Bounds): Bounds {
  return { low: a.low + b.low, high: a.high + b.high, unresolved: a.unresolved + b.unresolved };
}

function product(a: Bounds, b: Bounds): Bounds {
  const p = times(a.low, b.low);
  const q = times(a.low, b.high);
  const r = times(a.high, b.low);
  const s = times(a.high, b.high);
  const unresolved = times(a.unresolved, largest(b)) + times(b.unresolved, largest(a));
  return { low: Math.min(p, q, r, s), high: Math.max(p, q, r, s), unresolved };
}

function reciprocal(of: Bounds): Bounds {
  if (of.low <= 0 && of.high >= 0) return UNBOUNDED;
  return peaked(monotonic(of, (value) => 1 / value));
}

function raised(base: Bounds, exponent: Bounds): Bounds {
  const n = exponent.low;
  if (n !== exponent.high) return exponential(product(exponent, monotonic(notNegative(base), log)));
  if (n < 0) return reciprocal(raised(base, negated(exponent)));
  const of = Number.isInteger(n) ? base : notNegative(base);
  const nearestZero = Math.max(of.low, Math.min(of.high, 0));
  const bounds = image(of, power(of.low, n), power(of.high, n), power(nearestZero, n));
  return n > TAME_EXPONENT ? peaked(bounds) : bounds;
}

function exponential(of: Bounds): Bounds {
  return peaked(monotonic(of, exp));
}

/** Which half turn the angle is in, counted from `start`. */
function halfTurn(angle: number, start: number): number {
  return Math.floor((angle - start) / Math.PI);
}

/** `crest` is an angle at which the wave is 1. */
function wave(of: Bounds, f: (angle: number) => number, crest: number): Bounds {
  if (!(of.high - of.low <= WIDEST_PHASE)) return anywhere(-1, 1);
  const last = halfTurn(of.high, crest);
  if (halfTurn(of.low, crest) === last) return monotonic(of, f);
  return image(of, f(of.low), f(of.high), last % 2 === 0 ? 1 : -1);
}

function tangent(of: Bounds): Bounds {
  const onePiece = halfTurn(of.low, Math.PI / 2) === halfTurn(of.high, Math.PI / 2);
  return onePiece ? monotonic(of, tan) : UNBOUNDED;
}

function greater(a: Bounds, b: Bounds): Bounds {
  if (a.low >= b.high) return a;
  if (b.low >= a.high) return b;
  return anywhere(Math.max(a.low, b.low), Math.max(a.high, b.high));
}

function absolute(of: Bounds): Bounds {
  if (of.low < 0 && of.high > 0) return anywhere(0, largest(of));
  return of.low < 0 ? negated(of) : of;
}

const OPERATIONS: Record<Operator | "min" | "max", (a: Bounds, b: Bounds) => Bounds> = {
  "+": sum,
  "-": (a, b) => sum(a, negated(b)),
  "*": product,
  "/": (a, b) => product(a, reciprocal(b)),
  "^": raised,
  max: greater,
  min: (a, b) => negated(greater(negated(a), negated(b))),
};

const CALLS: Record<FunctionName, (of: Bounds) => Bounds> = {
  sin: (of) => wave(of, sin, Math.PI / 2),
  cos: (of) => wave(of, cos, 0),
  tan: tangent,
  exp: exponential,
  log: (of) => monotonic(notNegative(of), log),
  sqrt: (of) => monotonic(notNegative(of), Math.sqrt),
  abs: absolute,
  sign: ({ low, high }) => anywhere(Math.sign(low), Math.sign(high)),
  step: ({ low, high }) => anywhere(+(low >= 0), +(high >= 0)),
};

type BoundsLaw = (range: InputRange) => Bounds;

function joined(operator: keyof typeof OPERATIONS, parts: BoundsLaw[]): BoundsLaw {
  const operation = OPERATIONS[operator];
  return parts.reduce((a, b) => (range) => operation(a(range), b(range)));
}

/** Compiles the formula to its bounds over a range of inputs. */
export function boundsOf(node: FormulaNode): BoundsLaw {
  if (typeof node.term === "number") {
    const constant = { low: node.term, high: node.term, unresolved: 0 };
    return () => constant;
  }
  const { term } = node;
  const parts = partsOf(node).map(boundsOf);
  const [of] = parts;
  if (node.kind === "negative") return (range) => negated(of(range));
  if (node.kind === "operation") return joined(node.operator, parts);
  if (node.kind !== "call") {
    return ({ low, high }) => ({ low: term(low), high: term(high), unresolved: 0 });
  }
  if (node.name === "min" || node.name === "max") return joined(node.name, parts);
  const f = CALLS[node.name as FunctionName];
  const own = node.switch;
  if (!own) return (range) => f(of(range));
  return (range) => (range.low.held?.has(own) ? image(of(range), own.below, 1) : f(of(range)));
}

export function isPolynomial(node: FormulaNode): boolean {
  if (typeof node.term === "number") return true;
  if (node.kind === "call") return false;
  if (node.kind === "operation" && (node.operator === "/" || node.operator === "^")) {
    const { term } = node.right;
    if (typeof term !== "number") return false;
    const tame = Number.isInteger(term) && term >= 0 && term <= TAME_EXPONENT;
    if (node.operator === "^" && !tame) return false;
  }
  return partsOf(node).every(isPolynomial);
}
