import type { Constraint } from "./constraint.ts";
import { ImpulseProblem } from "./impulse-problem.ts";
import { SpringBalance } from "./newton.ts";

const SWEEPS = 40;
const POLISHING_SWEEPS = 3;
const BALANCES = 12;

/** Finds the impulses of contacts that act together. */
export class ContactSolver {
  private readonly problem = new ImpulseProblem();
  /** The work done so far, in the units of `Advance.effort`. */
  effort = 0;

  /**
   * Raises each constraint's φ̇ by at least its `shortfall`, and by exactly that wherever its
   * impulse ends above zero. An `impulse` on entry is one that the bodies have had already, and
   * that may be taken back. Returns the error left in φ̇, which exceeds `tolerance` only if every
   * bounded loop ran out.
   */
  solve(constraints: readonly Constraint[], tolerance: number): number {
    const { problem } = this;
    problem.load(constraints);
    let residual = this.sweep(SWEEPS, tolerance);
    if (residual > tolerance) residual = this.balance(residual, tolerance);
    problem.store(constraints);
    return residual;
  }

  /** Goes some way towards the same, gently, even where the shortfalls cannot all be met. */
  relax(constraints: readonly Constraint[]): void {
    this.problem.load(constraints);
    this.sweep(SWEEPS, 0);
    this.problem.store(constraints);
  }

  private sweep(most: number, tolerance: number): number {
    let residual = Infinity;
    for (let sweep = 0; sweep < most && residual > tolerance; sweep++) {
      residual = this.problem.sweep();
      this.effort += this.problem.count / 64;
    }
    return residual;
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
      residual = this.sweep(POLISHING_SWEEPS, tolerance);
      if (stiffness === stiffest && residual > before / 2) break;
      stiffness = Math.min(stiffest, 100 * stiffness);
    }
    this.effort += springs.factorings * problem.count;
    return residual;
  }
}
