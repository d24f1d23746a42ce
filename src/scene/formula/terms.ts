import {
  createInput,
  type ForceLaw,
  cos,
  exp,
  log,
  pow,
  sin,
  tan,
} from "../../../physics/index.ts";

/** Part of a formula: a constant, worked out once, or a function of the body's state. */
export type Term = number | ForceLaw;

export const VARIABLES = new Map<string, ForceLaw>([
  ["t", (input) => input.t],
  ["x", (input) => input.x],
  ["y", (input) => input.y],
  ["theta", (input) => input.theta],
  ["vx", (input) => input.vx],
  ["vy", (input) => input.vy],
  ["omega", (input) => input.omega],
]);

export const SOLID_VARIABLES = new Map<string, ForceLaw>([
  ...[...VARIABLES].filter(([name]) => name !== "theta" && name !== "omega"),
  ["z", (input) => input.z],
  ["vz", (input) => input.vz],
  ["omegax", (input) => input.omegaX],
  ["omegay", (input) => input.omegaY],
  ["omegaz", (input) => input.omega],
]);

const BY_NAME = {
  sin,
  cos,
  tan,
  exp,
  log,
  sqrt: Math.sqrt,
  abs: Math.abs,
  sign: Math.sign,
  step: (value: number) => (value >= 0 ? 1 : value < 0 ? 0 : NaN),
};

export type FunctionName = keyof typeof BY_NAME;
export const FUNCTIONS = new Map<string, (value: number) => number>(Object.entries(BY_NAME));

const MOST_FACTORS = 8;

function wholePower(base: number, factors: number): number {
  let product = 1;
  for (let k = 0; k < factors; k++) product *= base;
  return product;
}

export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent) || Math.abs(exponent) > MOST_FACTORS) return pow(base, exponent);
  return exponent < 0 ? 1 / wholePower(base, -exponent) : wholePower(base, exponent);
}

const OPERATIONS = {
  "+": (a, b) => (input) => a(input) + b(input),
  "-": (a, b) => (input) => a(input) - b(input),
  "*": (a, b) => (input) => a(input) * b(input),
  "/": (a, b) => (input) => a(input) / b(input),
  "^": (a, b) => (input) => power(a(input), b(input)),
  min: (a, b) => (input) => Math.min(a(input), b(input)),
  max: (a, b) => (input) => Math.max(a(input), b(input)),
} satisfies Record<string, (a: ForceLaw, b: ForceLaw) => ForceLaw>;

const AT_REST = createInput();

export function asLaw(term: Term): ForceLaw {
  return typeof term === "number" ? () => term : term;
}

export function combine(operation: keyof typeof OPERATIONS, a: Term, b: Term): Term {
  // A coefficient is the commonest case, and this saves it a call.
  if (operation === "*" && typeof a === "number" && typeof b !== "number") {
    return (input) => a * b(input);
  }
  const law = OPERATIONS[operation](asLaw(a), asLaw(b));
  return typeof a === "number" && typeof b === "number" ? law(AT_REST) : law;
}

export function apply(f: (value: number) => number, argument: Term): Term {
  return typeof argument === "number" ? f(argument) : (input) => f(argument(input));
}
