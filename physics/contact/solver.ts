import type { Constraint } from "./constraint.ts";
import { ImpulseProblem } from "./impulse-problem.ts";
import { SpringBalance } from "./newton.ts";
import { Sweeps } from "./sweeps.ts";

/** The least number of sweeps to try; a large problem gets more, as its factoring costs more. */
const SWEEPS = 40;
const POLISHING_SWEEPS = 3;
const BALANCES = 12;

/** Finds the impulses of contacts that act together. */
export class ContactSolver {
  private readonly problem = new ImpulseProblem();
  private readonly sweeps = new Sweeps();
  private factored = 0;

  /**
   * Raises each constraint's φ̇ by at least its `shortfall`, and by exactly that wherever its
   * impulse ends above zero. An `impulse` on entry is one that the bodies have had already, and
   * that may be taken back. Sweeps aim for `tolerance`, and Newton's method takes over if they end
   * above `passable`. Returns the error left in φ̇.
   */
  solve(constraints: readonly Constraint[], tolerance: number, passable = tolerance): number {
    const { problem } = this;
    problem.load(constraints);
    const most = SWEEPS + Math.floor(Math.sqrt(problem.count));
    let residual = this.sweeps.run(problem, most, tolerance);
    if (residual > passable) residual = this.balance(residual, passable);
    problem.store(constraints);
    return residual;
  }

  /** Goes some way towards the same, gently, even where the shortfalls cannot all be met. */
  relax(constraints: readonly Constraint[]): void {
    this.problem.load(constraints);
    for (let sweep = 0; sweep < SWEEPS; sweep++) this.problem.sweep();
    this.problem.store(constraints);
  }

  /** The work done since the last call, in the units of `Advance.effort`. */
  takeEffort(): number {
    const effort = this.sweeps.visits / 40 + this.factored;
    this.sweeps.visits = this.factored = 0;
    return effort;
  }

  private balance(residual: number, tolerance: number): number {
    const { problem } = this;
    let [lightest, heaviest] = [Infinity, 0];
    for (const { mass } of problem.bodies) {
      lightest = Math.min(lightest, mass);
      heaviest = Math.max(heaviest, mass);
    }
    // Soft springs find which contacts press; stiff ones converge, until rounding swamps M.
    const stiffest = Math.min(1e7 * heaviest, 1e13 * lightest);
    const springs = new SpringBalance(problem);
    let stiffness = 1e3 * lightest;
    for (let balance = 0; balance < BALANCES && residual > tolerance; balance++) {
      if (!springs.improve(stiffness)) break;
      const before = residual;
      residual = this.sweeps.run(problem, POLISHING_SWEEPS, tolerance);
      if (stiffness === stiffest && residual > before / 2) break;
      stiffness = Math.min(stiffest, 100 * stiffness);
    }
    this.factored += springs.factorings * problem.count;
    return residual;
  }
}
