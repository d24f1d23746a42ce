import { ROW, type ImpulseProblem } from "./impulse-problem.ts";
import { PenaltyMatrix } from "./penalty-matrix.ts";

const NEWTON_STEPS = 100;
const LINE_SEARCH_STEPS = 30;

/**
 * The augmented Lagrangian method, for problems that Gauss–Seidel would crawl through: a deep
 * pile, or a heavy body on a light one. Each contact becomes a one-sided spring of stiffness k,
 * preloaded with its impulse so far. Newton's method finds the springs' balance, which minimises
 *
 *   ½ uᵀ M u + Σ [max(0, p)² / 2k + λ ∇φ·u],   with the pressure p = λ + k (lacking − ∇φ·u),
 *
 * over the velocity change u, and the pressures there are the improved impulses.
 */
export class SpringBalance {
  private readonly problem: ImpulseProblem;
  private readonly matrix: PenaltyMatrix;
  /** By constraint: p, and how fast it falls along the direction of search. */
  private readonly pressure: Float64Array;
  private readonly relief: Float64Array;
  /** By freedom. */
  private readonly change: Float64Array;
  private readonly direction: Float64Array;
  factorings = 0;

  constructor(problem: ImpulseProblem) {
    this.problem = problem;
    this.matrix = new PenaltyMatrix(problem);
    this.pressure = new Float64Array(problem.count);
    this.relief = new Float64Array(problem.count);
    this.change = new Float64Array(3 * problem.bodies.length + 3);
    this.direction = new Float64Array(this.change.length);
  }

  /** Leaves the impulses alone, and returns false, if no balance is found. */
  improve(stiffness: number): boolean {
    const { problem, pressure, relief, change, direction } = this;
    const { count, impulse, shortfall, velocityChange } = problem;
    change.fill(0);
    for (let c = 0; c < count; c++) {
      pressure[c] = impulse[c] + stiffness * (shortfall[c] - problem.rate(c, velocityChange));
    }

    for (let step = 0; step < NEWTON_STEPS; step++) {
      this.findDirection(stiffness);
      let samePressing = true;
      for (let c = 0; c < count; c++) {
        relief[c] = stiffness * problem.rate(c, direction);
        if (pressure[c] > 0 !== pressure[c] > relief[c]) samePressing = false;
      }
      const length = samePressing ? 1 : this.searchLine(stiffness);
      for (let c = 0; c < count; c++) pressure[c] -= length * relief[c];
      for (let f = 0; f < change.length; f++) change[f] += length * direction[f];

      // A full step is also right when the only springs that switched carry next to nothing.
      if (Math.abs(length - 1) < 1e-9) {
        for (let c = 0; c < count; c++) problem.setImpulse(c, Math.max(0, pressure[c]));
        return true;
      }
    }
    return false;
  }

  private findDirection(stiffness: number): void {
    const { problem, pressure, change, direction } = this;
    const { freedoms, gradient, impulse, inverseMass } = problem;
    for (let f = 0; f < change.length; f++) {
      direction[f] = inverseMass[f] > 0 ? -change[f] / inverseMass[f] : 0;
    }
    for (let c = 0; c < problem.count; c++) {
      const extra = Math.max(0, pressure[c]) - impulse[c];
      for (let k = 0; k < 3; k++) {
        direction[freedoms[2 * c] + k] += extra * gradient[ROW * c + k];
        direction[freedoms[2 * c + 1] + k] += extra * gradient[ROW * c + 3 + k];
      }
    }
    this.matrix.factor(stiffness, pressure);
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
        const pressing = Math.max(0, pressure[c] - length * relief[c]);
        slope -= relief[c] * (pressing - impulse[c]);
        if (pressing > 0) curvature += relief[c] * relief[c];
      }
      const next = length - slope / curvature;
      if (!(Math.abs(next - length) > 1e-10 * length)) break;
      if (slope > 0) high = length;
      else low = length;
      length = next > low && next < high ? next : (low + high) / 2;
    }
    return length;
  }
}
