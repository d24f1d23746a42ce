// What rods, pins and sliders ask of the velocities at the start. Each condition is a sum of the
// bodies' vx, vy and spin, with weights, that must be 0.
import {
  type BodyId,
  type JointSetup,
  norm,
  type Setup,
  stateById,
  type Vector,
} from "../../physics/index.ts";
import { pointInWorld } from "./build-joints.ts";
import { bodyMass, refOf } from "./kinds/index.ts";

/** A sum counts as 0 below this share of its terms' sizes. Typed velocities are rounded. */
const TYPED = 1e-3;
/** Likewise, for a weight that elimination has cancelled. */
const CANCELLED = 1e-9;

interface Term {
  body: BodyId;
  part: "vx" | "vy" | "spin";
  weight: number;
}

/** The velocity of a body's point along a direction. The world has none. */
function along(setup: Setup, body: BodyId | null, [px, py]: Vector, [ux, uy]: Vector): Term[] {
  if (body === null) return [];
  const { x, y } = stateById(setup.start, body);
  return [
    { body, part: "vx", weight: ux },
    { body, part: "vy", weight: uy },
    { body, part: "spin", weight: (px - x) * uy - (py - y) * ux },
  ];
}

function conditionsOf(setup: Setup, { kind, a, b, atA, atB, direction }: JointSetup): Term[][] {
  const [p, q] = [pointInWorld(setup.start, a, atA), pointInWorld(setup.start, b, atB)];
  const parting = ([ux, uy]: Vector) => [
    ...along(setup, a, p, [ux, uy]),
    ...along(setup, b, q, [-ux, -uy]),
  ];
  if (kind === "pin") return [parting([1, 0]), parting([0, 1])];
  if (kind === "rod") {
    const length = norm(p[0] - q[0], p[1] - q[1]);
    return [parting([(p[0] - q[0]) / length, (p[1] - q[1]) / length])];
  }
  if (kind !== "slider") return [];
  const [origin, ahead] = [[0, 0] as Vector, direction].map((at) =>
    pointInWorld(setup.start, b, at),
  );
  const [ux, uy] = [ahead[0] - origin[0], ahead[1] - origin[1]];
  const turning: Term[] = [{ body: a, part: "spin", weight: 1 }];
  if (b !== null) turning.push({ body: b, part: "spin", weight: -1 });
  return [parting([-uy, ux]), turning];
}

/** The terms' sum at the start, and the sum of their sizes. */
function sumOf(setup: Setup, terms: Term[]): { sum: number; size: number } {
  const values = terms.map(({ body, part, weight }) => weight * stateById(setup.start, body)[part]);
  return {
    sum: values.reduce((total, value) => total + value, 0),
    size: values.reduce((total, value) => total + Math.abs(value), 0),
  };
}

/** The numbers of the joints that the velocities at the start do not fit. */
export function jerkedJoints(setup: Setup): number[] {
  const speedOf = (body: BodyId | null) => {
    const { vx = 0, vy = 0 } = body === null ? {} : stateById(setup.start, body);
    return norm(vx, vy);
  };
  return setup.joints.flatMap((joint, index) => {
    const sums = conditionsOf(setup, joint).map((terms) => sumOf(setup, terms));
    const speed = speedOf(joint.a) + speedOf(joint.b);
    return sums.some(({ sum, size }) => Math.abs(sum) > TYPED * (size + speed)) ? [index] : [];
  });
}

/** Σ weight × unknown + sum = 0, where `sum` is the part that the infinitely heavy bodies fix. */
interface Equation {
  weights: Map<string, number>;
  sum: number;
  size: number;
  joints: Set<number>;
}

/** Takes the unknown `key` out of an equation, by subtracting a multiple of `pivot`. */
function eliminate(equation: Equation, key: string, pivot: Equation): void {
  const factor = (equation.weights.get(key) ?? 0) / pivot.weights.get(key)!;
  if (factor === 0) return;
  for (const [other, weight] of pivot.weights) {
    const left = (equation.weights.get(other) ?? 0) - factor * weight;
    if (Math.abs(left) <= CANCELLED * Math.abs(factor * weight)) equation.weights.delete(other);
    else equation.weights.set(other, left);
  }
  equation.sum -= factor * pivot.sum;
  equation.size += Math.abs(factor) * pivot.size;
  for (const joint of pivot.joints) equation.joints.add(joint);
}

/**
 * Joints that no velocities can satisfy together, by their numbers. It takes a driven body to make
 * any, since standing still satisfies all the rest. They are found by Gaussian elimination.
 */
export function contradictingJoints(setup: Setup): number[] {
  const isGiven = ({ body }: Term) => bodyMass(setup, refOf(setup, body)) === Infinity;
  const equations = setup.joints.flatMap((joint, index) =>
    conditionsOf(setup, joint).map((terms): Equation => {
      const unknown = terms.filter((term) => !isGiven(term) && Math.abs(term.weight) > CANCELLED);
      const weights = new Map(unknown.map(({ body, part, weight }) => [`${body} ${part}`, weight]));
      return { weights, ...sumOf(setup, terms.filter(isGiven)), joints: new Set([index]) };
    }),
  );
  if (equations.every(({ size }) => size === 0)) return [];
  const pivots: [key: string, Equation][] = [];
  for (const equation of equations) {
    for (const [key, pivot] of pivots) eliminate(equation, key, pivot);
    const [largest] = [...equation.weights].sort((p, q) => Math.abs(q[1]) - Math.abs(p[1]));
    if (largest) pivots.push([largest[0], equation]);
    else if (Math.abs(equation.sum) > TYPED * equation.size) {
      return [...equation.joints].sort((i, j) => i - j);
    }
  }
  return [];
}
