import type { ImpulseProblem } from "./impulse-problem.ts";

/** A list of numbers with its last value, and the direction in which it has been heading. */
class Heading {
  private last = new Float64Array(0);
  private direction = new Float64Array(0);

  start(values: Float64Array, count: number): void {
    if (this.last.length < count) {
      this.last = new Float64Array(values.length);
      this.direction = new Float64Array(values.length);
    }
    for (let k = 0; k < count; k++) this.last[k] = values[k];
    this.direction.fill(0, 0, count);
  }

  /** Goes on along the old direction by the share `carry`; the whole move is the new direction. */
  extrapolate(values: Float64Array, count: number, carry: number): void {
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
export class Sweeps {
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
