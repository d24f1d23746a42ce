import { norm } from "../math/functions.ts";
import { Skyline, UnsymmetricSkyline } from "../math/skyline.ts";
import { ENTRIES, type ImpulseProblem } from "./impulse-problem.ts";

/** A disc among its like has at most six contacts. A body with many more would widen the band. */
const HUB_CONTACTS = 12;

/** M + k Σ ∇φ ∇φᵀ over the constraints that press, with the freedoms ordered for a narrow band. */
export class PenaltyMatrix {
  private readonly problem: ImpulseProblem;
  /** Each freedom's row, or −1 if it cannot move. */
  private readonly rows: Int32Array;
  private readonly masses: Float64Array;
  private readonly skyline: Skyline | UnsymmetricSkyline;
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
    this.skyline =
      problem.plain < problem.count ? new UnsymmetricSkyline(first) : new Skyline(first);
  }

  /**
   * Constraint c presses where `pressure[c]` is between its bounds. With `coupled`, friction that is
   * on a bound moves with that bound.
   */
  factor(stiffness: number, pressure: number[], coupled: boolean): void {
    const { problem } = this;
    this.skyline.reset(this.masses);
    for (let c = 0; c < problem.count; c++) {
      if (problem.side(c, pressure[c]) === 0) this.addProduct(c, c, stiffness);
      else if (coupled && c >= problem.plain) this.addSliding(c, stiffness, pressure);
    }
    this.skyline.factor(this.masses);
  }

  private addSliding(c: number, stiffness: number, pressure: number[]): void {
    const { problem } = this;
    const [normal, partner, strength] = [
      problem.normal[c],
      problem.partner[c],
      problem.strength[c],
    ];
    if (normal >= 0 && pressure[normal] > 0) {
      this.addProduct(c, normal, stiffness * (Math.sign(pressure[c]) * strength));
    }
    if (partner < 0) return;
    // A resultant of fixed size can only turn: the derivative of `strength` × p / |p|.
    const [mine, other] = [pressure[c], pressure[partner]];
    const size = norm(mine, other);
    const turning = (stiffness * strength * other) / (size * size * size);
    this.addProduct(c, c, turning * other);
    this.addProduct(c, partner, -turning * mine);
  }

  /** Adds `scale` × ∇φ_c ∇φ_dᵀ, for two rows between the same bodies. */
  private addProduct(c: number, d: number, scale: number): void {
    const { gradient, plain, count } = this.problem;
    for (let k = 0; k < ENTRIES; k++) {
      const row = this.row(c, k);
      if (row < 0) continue;
      const scaled = scale * gradient[ENTRIES * c + k];
      for (let l = 0; l < ENTRIES; l++) {
        const column = this.row(d, l);
        if (column < 0 || (column > row && plain === count)) continue;
        this.skyline.add(row, column, scaled * gradient[ENTRIES * d + l]);
      }
    }
  }

  /** Replaces a momentum, by freedom, with the velocity that the matrix gives it. */
  solve(vector: number[]): void {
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
