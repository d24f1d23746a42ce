import type { Constraint } from "../collision/constraint.ts";
import { createNumbers, setAll } from "../math/numbers.ts";
import { LOCKED_RESIDUAL } from "../model/tolerances.ts";
import { ImpulseProblem } from "./impulse-problem.ts";
import { SpringBalance } from "./newton.ts";
import type { RowTable } from "./row-table.ts";
import { TableProblem } from "./table-problem.ts";

/** The least number of sweeps to try; a large problem gets more, as its factoring costs more. */
const SWEEPS = 40;
const POLISHING_SWEEPS = 3;
/** To constraints, in an approximate solve. */
const MOST_VISITS = 30_000_000;
const BALANCES = 12;
const ESTIMATES = 4;

/** Whether a solve with friction has failed outright, and not just in its last digits. */
function isLocked(constraints: readonly Constraint[], residual: number): boolean {
  let asked = -1;
  for (const { normal } of constraints) {
    if (normal)
      asked = Math.max(asked, Math.abs(normal.shortfall) + normal.impulse * normal.mobility());
  }
  return asked >= 0 && residual > LOCKED_RESIDUAL * asked;
}

/** Finds the impulses of contacts that act together. */
export class ContactSolver {
  private readonly problem = new ImpulseProblem();
  private readonly sweeps = new Sweeps();
  private tableProblem: TableProblem | null = null;
  private factored = 0;
  /** Whether the last `solve` could only estimate friction. */
  locked = false;

  /**
   * Raises each constraint's φ̇ by exactly its `shortfall` wherever its impulse ends between its
   * bounds: by more at the least impulse, and by less at the most.
   * An `impulse` on entry is one that the bodies have had already, and
   * that may be taken back. Sweeps aim for `tolerance`, and Newton's method takes over if they end
   * above `passable`. Returns the error left in φ̇.
   */
  solve(constraints: readonly Constraint[], tolerance: number, passable = tolerance): number {
    let residual = this.findImpulses(constraints, tolerance, passable);
    this.locked = residual > passable && isLocked(constraints, residual);
    if (this.locked) residual = this.estimateFriction(constraints, tolerance, passable);
    this.problem.store();
    return residual;
  }

  /** The same for a table's chosen rows. A factoring costs as much as very many of their sweeps. */
  solveChosen(table: RowTable, tolerance: number, passable: number): number {
    const problem = (this.tableProblem ??= new TableProblem());
    problem.loadChosen(table);
    const most = 4 * SWEEPS + (problem.count >> 2);
    const rubs = problem.plain < problem.count;
    let residual = problem.run(tolerance, passable, rubs ? 2 * SWEEPS : most);
    if (rubs && residual > passable) {
      problem.fixFriction();
      residual = problem.run(passable, passable, most);
    }
    if (residual > passable) {
      problem.complete(table);
      residual = this.balance(problem, residual, passable);
    }
    problem.storeChosen(table);
    this.sweeps.visits += problem.visits;
    problem.visits = 0;
    return residual;
  }

  /** The same, but it leaves the bodies as they are, and sets each constraint's `rise`. */
  respond(constraints: readonly Constraint[], tolerance: number, passable = tolerance): number {
    const { problem } = this;
    const residual = this.findImpulses(constraints, tolerance, passable);
    problem.rows.forEach((row, c) => {
      row.impulse = problem.impulse[c];
      row.rise = problem.rate(c, problem.velocityChange);
    });
    return residual;
  }

  /** Goes some way towards the same, gently, even where the shortfalls cannot all be met. */
  relax(constraints: readonly Constraint[]): void {
    this.problem.load(constraints);
    for (let sweep = 0; sweep < SWEEPS; sweep++) this.problem.sweep();
    this.problem.store();
  }

  /** As `solve`, by sweeps alone, for so many constraints that Newton's method would take too long. */
  approximate(constraints: readonly Constraint[], tolerance: number): void {
    const { length } = constraints;
    const most = SWEEPS + Math.floor(Math.min(SWEEPS * Math.sqrt(length), MOST_VISITS / length));
    this.problem.load(constraints);
    this.sweeps.run(this.problem, most, tolerance);
    this.problem.store();
  }

  /** The work done since the last call, in the units of `Advance.effort`. */
  takeEffort(): number {
    const effort = this.sweeps.visits / 40 + this.factored;
    this.sweeps.visits = this.factored = 0;
    return effort;
  }

  private findImpulses(constraints: readonly Constraint[], tolerance: number, passable: number) {
    const { problem } = this;
    problem.load(constraints);
    const most = SWEEPS + Math.floor(Math.sqrt(problem.count));
    const residual = this.sweeps.run(problem, most, tolerance);
    return residual > passable ? this.balance(problem, residual, passable) : residual;
  }

  /**
   * Friction that grows with its own load can lock bodies so that no impulses meet the shortfalls.
   * With its bounds fixed there always are some, so the bounds are taken from the solve before.
   */
  private estimateFriction(
    constraints: readonly Constraint[],
    tolerance: number,
    passable: number,
  ) {
    const { problem } = this;
    const normals = new Map(constraints.flatMap((row) => (row.normal ? [[row, row.normal]] : [])));
    let loads = new Map(constraints.map((row) => [row, row.impulse]));
    let residual = 0;
    for (let estimate = 0; estimate < ESTIMATES; estimate++) {
      for (const [row, normal] of normals) {
        row.normal = null;
        row.most = row.coefficient * loads.get(normal)!;
        row.least = -row.most;
      }
      residual = this.findImpulses(constraints, tolerance, passable);
      loads = new Map(problem.rows.map((row, c) => [row, problem.impulse[c]]));
    }
    for (const [row, normal] of normals) row.normal = normal;
    return residual;
  }

  private balance(problem: ImpulseProblem, residual: number, tolerance: number): number {
    let [lightest, heaviest] = [Infinity, 0];
    for (const { mass } of problem.bodies) {
      lightest = Math.min(lightest, mass);
      heaviest = Math.max(heaviest, mass);
    }
    // Soft springs find which contacts press; stiff ones converge, until rounding swamps M.
    const stiffest = Math.min(1e7 * heaviest, 1e13 * lightest);
    const springs = new SpringBalance(problem);
    let stiffness = 1e3 * lightest;
    // With friction a balance can end worse than it began.
    const rubs = problem.plain < problem.count;
    let best = rubs ? { residual, impulses: problem.impulse.slice(0, problem.count) } : null;
    for (let balance = 0; balance < BALANCES && residual > tolerance; balance++) {
      if (!springs.improve(stiffness)) break;
      const before = residual;
      residual = this.sweeps.run(problem, POLISHING_SWEEPS, tolerance);
      if (best && residual < best.residual) {
        best = { residual, impulses: problem.impulse.slice(0, problem.count) };
      }
      if (stiffness === stiffest && residual > before / 2) break;
      stiffness = Math.min(stiffest, 100 * stiffness);
    }
    this.factored += springs.factorings * problem.count;
    if (!best || best.residual >= residual) return residual;
    best.impulses.forEach((impulse, c) => problem.setImpulse(c, impulse));
    return best.residual;
  }
}

/** A list of numbers with its last value, and the direction in which it has been heading. */
class Heading {
  private last = createNumbers(0);
  private direction = createNumbers(0);

  start(values: number[], count: number): void {
    if (this.last.length < count) {
      this.last = createNumbers(values.length);
      this.direction = createNumbers(values.length);
    }
    for (let k = 0; k < count; k++) this.last[k] = values[k];
    setAll(this.direction, 0, count);
  }

  /** Goes on along the old direction by the share `carry`; the whole move is the new direction. */
  extrapolate(values: number[], count: number, carry: number): void {
    const { last, direction } = this;
    for (let k = 0; k < count; k++) {
      const value = values[k] + carry * direction[k];
      direction[k] = value - last[k];
      values[k] = last[k] = value;
    }
  }
}

/**
 * Gauss–Seidel sweeps with Fletcher–Reeves momentum between them, which restarts whenever a sweep
 * does more than the last. A pile n deep then takes about n sweeps and not n².
 */
class Sweeps {
  private readonly impulses = new Heading();
  private readonly velocities = new Heading();
  /** Constraints visited so far. */
  visits = 0;

  /** Returns the last sweep's largest correction to φ̇. */
  run(problem: ImpulseProblem, most: number, tolerance: number): number {
    const { count, impulse, velocityChange } = problem;
    const freedoms = 3 * problem.bodies.length;
    let lastProgress = 0;
    for (let sweep = 1; ; sweep++) {
      const residual = problem.sweep();
      this.visits += count;
      if (residual <= tolerance || sweep === most) return residual;
      if (sweep === 1) {
        this.impulses.start(impulse, count);
        this.velocities.start(velocityChange, freedoms);
      } else {
        const carry = problem.progress < lastProgress ? problem.progress / lastProgress : 0;
        this.impulses.extrapolate(impulse, count, carry);
        this.velocities.extrapolate(velocityChange, freedoms, carry);
      }
      lastProgress = problem.progress;
    }
  }
}
