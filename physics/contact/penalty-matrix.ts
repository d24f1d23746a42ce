import { ROW, type ImpulseProblem } from "./impulse-problem.ts";
import { Skyline } from "./skyline.ts";

/** A disc among its like has at most six contacts. A body with many more would widen the band. */
const HUB_CONTACTS = 12;

/** M + k Σ ∇φ ∇φᵀ over the constraints that press, with the freedoms ordered for a narrow band. */
export class PenaltyMatrix {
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
      for (let k = 0; k < ROW; k++)
        if (this.row(c, k) >= 0) lowest = Math.min(lowest, this.row(c, k));
      for (let k = 0; k < ROW; k++) {
        const row = this.row(c, k);
        if (row >= 0) first[row] = Math.min(first[row], lowest);
      }
    }
    this.skyline = new Skyline(first);
  }

  /** Constraint c presses where `pressure[c]` > 0. */
  factor(stiffness: number, pressure: Float64Array): void {
    const { gradient, count } = this.problem;
    this.skyline.reset(this.masses);
    for (let c = 0; c < count; c++) {
      if (pressure[c] <= 0) continue;
      for (let k = 0; k < ROW; k++) {
        const row = this.row(c, k);
        if (row < 0) continue;
        const scaled = stiffness * gradient[ROW * c + k];
        for (let l = 0; l < ROW; l++) {
          const column = this.row(c, l);
          if (column < 0 || column > row) continue;
          this.skyline.add(row, column, scaled * gradient[ROW * c + l]);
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
