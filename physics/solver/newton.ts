import { createNumbers, setAll } from "../math/numbers.ts";
import { FULL_NEWTON_STEP, LINE_SEARCH_ERROR } from "../model/tolerances.ts";
import { ENTRIES, type ImpulseProblem } from "./impulse-problem.ts";
import { PenaltyMatrix } from "./penalty-matrix.ts";

const NEWTON_STEPS = 100;
/** With friction: plain steps, and then steps with its bounds held, which give only an estimate anyway. */
const COUPLED_STEPS = 8;
const HELD_STEPS = 12;
const LINE_SEARCH_STEPS = 30;

/**
 * The augmented Lagrangian method, for problems that Gauss–Seidel would crawl through: a deep
 * pile, or a heavy body on a light one. Each row becomes a spring of stiffness k, preloaded with
 * its impulse so far, that yields at the row's bounds. Newton's method finds the springs' balance,
 *
 *   M u = Σ (bounded(p) − λ) ∇φ,   with the pressure p = λ + k (lacking − ∇φ·u),
 *
 * which is the minimum of a convex energy in the velocity change u. The bounded pressures there are
 * the improved impulses. M makes the matrix definite, so redundant rows do no harm.
 *
 * Friction's bounds move with the pressures, and then there is no such energy. Plain Newton steps
 * are tried first. If they go round in circles, the bounds are held as they are for one balance.
 */
export class SpringBalance {
  private readonly problem: ImpulseProblem;
  private readonly matrix: PenaltyMatrix;
  /** By constraint: p, and how fast it falls along the direction of search. */
  private readonly pressure: number[];
  private readonly relief: number[];
  /** By freedom. */
  private readonly change: number[];
  private readonly direction: number[];
  factorings = 0;

  constructor(problem: ImpulseProblem) {
    this.problem = problem;
    this.matrix = new PenaltyMatrix(problem);
    this.pressure = createNumbers(problem.count);
    this.relief = createNumbers(problem.count);
    this.change = createNumbers(3 * problem.bodies.length + 3);
    this.direction = createNumbers(this.change.length);
  }

  /** Leaves the impulses alone, and returns false, if no balance is found. */
  improve(stiffness: number): boolean {
    const { problem, pressure, relief, change, direction } = this;
    const { count, plain, impulse } = problem;
    if (plain < count && this.improveCoupled(stiffness)) return true;
    for (let c = plain; c < count; c++) problem.bind(c, impulse);
    this.preload(stiffness);

    for (let step = 0; step < NEWTON_STEPS; step++) {
      this.findDirection(stiffness, false);
      let samePressing = true;
      for (let c = 0; c < count; c++) {
        relief[c] = stiffness * problem.rate(c, direction);
        samePressing &&= problem.side(c, pressure[c]) === problem.side(c, pressure[c] - relief[c]);
      }
      const length = samePressing ? 1 : this.searchLine(stiffness);
      for (let c = 0; c < count; c++) pressure[c] -= length * relief[c];
      for (let f = 0; f < change.length; f++) change[f] += length * direction[f];

      // A full step is also right when the only springs that switched carry next to nothing.
      if (Math.abs(length - 1) < FULL_NEWTON_STEP || (plain < count && step === HELD_STEPS)) {
        for (let c = 0; c < count; c++) problem.setImpulse(c, problem.bounded(c, pressure[c]));
        return true;
      }
    }
    return false;
  }

  private preload(stiffness: number): void {
    const { problem, pressure } = this;
    const { impulse, shortfall, velocityChange } = problem;
    setAll(this.change, 0);
    for (let c = 0; c < problem.count; c++) {
      pressure[c] = impulse[c] + stiffness * (shortfall[c] - problem.rate(c, velocityChange));
    }
  }

  /** The balance is found once a full step leaves every row on the same side of its bounds. */
  private improveCoupled(stiffness: number): boolean {
    const { problem, pressure, change, direction } = this;
    const { count, plain } = problem;
    const sides = new Int8Array(count);
    this.preload(stiffness);
    for (let step = 0; ; step++) {
      let same = step > 0;
      for (let c = 0; c < count; c++) {
        if (c >= plain) problem.bind(c, pressure);
        const side = problem.most[c] > problem.least[c] ? problem.side(c, pressure[c]) : -1;
        same &&= side === sides[c] && Number.isFinite(pressure[c]);
        sides[c] = side;
      }
      if (same) break;
      if (step === COUPLED_STEPS) return false;
      this.findDirection(stiffness, true);
      for (let c = 0; c < count; c++) pressure[c] -= stiffness * problem.rate(c, direction);
      for (let f = 0; f < change.length; f++) change[f] += direction[f];
    }
    for (let c = 0; c < count; c++) problem.setImpulse(c, problem.bounded(c, pressure[c]));
    return true;
  }

  private findDirection(stiffness: number, coupled: boolean): void {
    const { problem, pressure, change, direction } = this;
    const { freedoms, gradient, impulse, inverseMass } = problem;
    for (let f = 0; f < change.length; f++) {
      direction[f] = inverseMass[f] > 0 ? -change[f] / inverseMass[f] : 0;
    }
    for (let c = 0; c < problem.count; c++) {
      const extra = problem.bounded(c, pressure[c]) - impulse[c];
      for (let k = 0; k < 3; k++) {
        direction[freedoms[2 * c] + k] += extra * gradient[ENTRIES * c + k];
        direction[freedoms[2 * c + 1] + k] += extra * gradient[ENTRIES * c + 3 + k];
      }
    }
    this.matrix.factor(stiffness, pressure, coupled);
    this.matrix.solve(direction);
    this.factorings++;
  }

  /** The minimum along the direction, where the slope, piecewise linear and rising, is zero. */
  private searchLine(stiffness: number): number {
    const { problem, pressure, relief, change, direction } = this;
    const { impulse, inverseMass } = problem;
    let inertialSlope = 0;
    let inertialCurvature = 0;
    for (let f = 0; f < change.length; f++) {
      if (inverseMass[f] === 0) continue;
      inertialSlope += (direction[f] * change[f]) / inverseMass[f];
      inertialCurvature += (direction[f] * direction[f]) / inverseMass[f];
    }

    let [low, length, high] = [0, 1, Infinity];
    for (let step = 0; step < LINE_SEARCH_STEPS; step++) {
      let slope = stiffness * (inertialSlope + length * inertialCurvature);
      let curvature = stiffness * inertialCurvature;
      for (let c = 0; c < problem.count; c++) {
        const pressing = problem.bounded(c, pressure[c] - length * relief[c]);
        slope -= relief[c] * (pressing - impulse[c]);
        if (problem.side(c, pressing) === 0) curvature += relief[c] * relief[c];
      }
      const next = length - slope / curvature;
      if (!(Math.abs(next - length) > LINE_SEARCH_ERROR * length)) break;
      if (slope > 0) high = length;
      else low = length;
      length = next > low && next < high ? next : (low + high) / 2;
    }
    return length;
  }
}
