import { Skyline } from "../math/skyline.ts";
import { FULL_NEWTON_STEP, LINE_SEARCH_ERROR } from "../model/tolerances.ts";
import { ENTRIES, type ImpulseProblem } from "./impulse-problem.ts";

const NEWTON_STEPS = 100;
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
        samePressing &&= problem.side(c, pressure[c]) === problem.side(c, pressure[c] - relief[c]);
      }
      const length = samePressing ? 1 : this.searchLine(stiffness);
      for (let c = 0; c < count; c++) pressure[c] -= length * relief[c];
      for (let f = 0; f < change.length; f++) change[f] += length * direction[f];

      // A full step is also right when the only springs that switched carry next to nothing.
      if (Math.abs(length - 1) < FULL_NEWTON_STEP) {
        for (let c = 0; c < count; c++) problem.setImpulse(c, problem.bounded(c, pressure[c]));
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
      const extra = problem.bounded(c, pressure[c]) - impulse[c];
      for (let k = 0; k < 3; k++) {
        direction[freedoms[2 * c] + k] += extra * gradient[ENTRIES * c + k];
        direction[freedoms[2 * c + 1] + k] += extra * gradient[ENTRIES * c + 3 + k];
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

/** A disc among its like has at most six contacts. A body with many more would widen the band. */
const HUB_CONTACTS = 12;

/** M + k Σ ∇φ ∇φᵀ over the constraints that press, with the freedoms ordered for a narrow band. */
class PenaltyMatrix {
  private readonly problem: ImpulseProblem;
  /** Each freedom's row, or −1 if it cannot move. */
  private readonly rows: Int32Array;
  private readonly masses: Float64Array;
  private readonly skyline: Skyline;
  private readonly column: Float64Array;

  constructor(problem: ImpulseProblem) {
    const { bodies, inverseMass } = problem;
    this.problem = problem;
    this.rows = new Int32Array(3 * bodies.length + 3).fill(-1);
    const masses: number[] = [];
    for (const body of bandOrder(problem)) {
      for (let freedom = 3 * body; freedom < 3 * body + 3; freedom++) {
        if (inverseMass[freedom] > 0)
          this.rows[freedom] = masses.push(1 / inverseMass[freedom]) - 1;
      }
    }
    this.masses = Float64Array.from(masses);
    this.column = new Float64Array(masses.length);

    const first = Int32Array.from(masses.keys());
    for (let c = 0; c < problem.count; c++) {
      let lowest = Infinity;
      for (let k = 0; k < ENTRIES; k++)
        if (this.row(c, k) >= 0) lowest = Math.min(lowest, this.row(c, k));
      for (let k = 0; k < ENTRIES; k++) {
        const row = this.row(c, k);
        if (row >= 0) first[row] = Math.min(first[row], lowest);
      }
    }
    this.skyline = new Skyline(first);
  }

  /** Constraint c presses where `pressure[c]` is between its bounds. */
  factor(stiffness: number, pressure: Float64Array): void {
    const { gradient, count } = this.problem;
    this.skyline.reset(this.masses);
    for (let c = 0; c < count; c++) {
      if (this.problem.side(c, pressure[c]) !== 0) continue;
      for (let k = 0; k < ENTRIES; k++) {
        const row = this.row(c, k);
        if (row < 0) continue;
        const scaled = stiffness * gradient[ENTRIES * c + k];
        for (let l = 0; l < ENTRIES; l++) {
          const column = this.row(c, l);
          if (column < 0 || column > row) continue;
          this.skyline.add(row, column, scaled * gradient[ENTRIES * c + l]);
        }
      }
    }
    this.skyline.factor(this.masses);
  }

  /** Replaces a momentum, by freedom, with the velocity that the matrix gives it. */
  solve(vector: Float64Array): void {
    const { rows, column } = this;
    for (let f = 0; f < rows.length; f++) if (rows[f] >= 0) column[rows[f]] = vector[f];
    this.skyline.solve(column);
    for (let f = 0; f < rows.length; f++) vector[f] = rows[f] >= 0 ? column[rows[f]] : 0;
  }

  private row(constraint: number, entry: number): number {
    const { freedoms } = this.problem;
    return entry < 3
      ? this.rows[freedoms[2 * constraint] + entry]
      : this.rows[freedoms[2 * constraint + 1] + entry - 3];
  }
}

/** Along the pile's longer side, so that touching bodies get nearby rows; hubs come last. */
function bandOrder({ bodies, freedoms, count }: ImpulseProblem): number[] {
  const contacts = new Int32Array(bodies.length + 1);
  for (let k = 0; k < 2 * count; k++) contacts[freedoms[k] / 3]++;
  const spread = (axis: "x" | "y") => {
    const mean = bodies.reduce((sum, body) => sum + body[axis], 0) / bodies.length;
    return bodies.reduce((sum, body) => sum + Math.abs(body[axis] - mean), 0);
  };
  const axis = spread("x") > spread("y") ? "x" : "y";
  const isHub = (k: number) => Number(contacts[k] > HUB_CONTACTS);
  return [...bodies.keys()].sort(
    (j, k) => isHub(j) - isHub(k) || bodies[j][axis] - bodies[k][axis] || j - k,
  );
}
