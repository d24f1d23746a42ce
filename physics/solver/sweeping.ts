// For the solver of an island's crowd: the order of its rows, and the momentum between sweeps.

/** The momentum starts again when a sweep's correction is this many times the least so far. */
const OVERSHOOT = 4;

/** Nesterov's momentum, which is not upset by contacts that keep opening and closing. */
export class Momentum {
  /** The share of its last change by which each unknown is taken on before the next sweep. */
  carry = NaN;
  private lag = NaN;
  private sweeps = 0;
  private least = NaN;

  /** After n sweeps the carry will be n / (n + `lag`). */
  start(lag: number): void {
    this.lag = lag;
    this.carry = this.sweeps = 0;
    this.least = Infinity;
  }

  /** Notes a sweep, with its largest correction. */
  follow(residual: number): void {
    if (residual > OVERSHOOT * this.least) {
      this.sweeps = 0;
      this.least = residual;
    }
    this.least = Math.min(this.least, residual);
    this.carry = this.sweeps / (this.sweeps + this.lag);
    this.sweeps++;
  }
}

/** The first of so many colours whose bit is not set in `taken`, or else the last. */
export const firstFreeColour = (taken: number, colours: number): number =>
  Math.min(colours - 1, 31 - Math.clz32(~taken & (taken + 1)));
