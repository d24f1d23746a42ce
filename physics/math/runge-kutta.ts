// The Dormand–Prince 5(4) pair. The last row of STAGES is the fifth-order step itself.
const TIMES = [1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1];
const STAGES = [
  [1 / 5],
  [3 / 40, 9 / 40],
  [44 / 45, -56 / 15, 32 / 9],
  [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729],
  [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656],
  [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
];
const ERROR = [71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40];

/** ẏ = f(t, y), for a state of `size` numbers. */
export interface Differential {
  readonly size: number;
  differentiate(t: number, state: Float64Array, slope: Float64Array): void;
}

/** One Runge–Kutta step from a fixed origin, which can be flown again to any length. */
export class RungeKuttaStep<Equations extends Differential> {
  readonly equations: Equations;
  readonly origin: Float64Array;
  /** Where the last flight ended. The equations were last evaluated there. */
  readonly state: Float64Array;
  readonly slopes: Float64Array[];
  length = 0;
  private clock = 0;

  constructor(equations: Equations) {
    const { size } = equations;
    // One buffer for all: making a typed array costs more than a small scene's step.
    const store = new Float64Array((ERROR.length + 2) * size);
    const parts = Array.from({ length: ERROR.length + 2 }, (_, n) =>
      store.subarray(n * size, (n + 1) * size),
    );
    [this.origin, this.state, ...this.slopes] = parts;
    this.equations = equations;
  }

  /** To be called once `origin` holds the state at this time. */
  begin(clock: number): void {
    this.clock = clock;
    this.equations.differentiate(clock, this.origin, this.slopes[0]);
  }

  fly(length: number): Float64Array {
    const { origin, state, slopes } = this;
    const size = state.length;
    this.length = length;
    for (let stage = 0; stage < STAGES.length; stage++) {
      const weights = STAGES[stage];
      for (let k = 0; k < size; k++) state[k] = 0;
      for (let n = 0; n <= stage; n++) {
        const weight = weights[n];
        const slope = slopes[n];
        for (let k = 0; k < size; k++) state[k] += weight * slope[k];
      }
      for (let k = 0; k < size; k++) state[k] = origin[k] + length * state[k];
      this.equations.differentiate(this.clock + TIMES[stage] * length, state, slopes[stage + 1]);
    }
    return state;
  }

  /** The last flight's error in number k of the state. It is that of fourth order, so it is high. */
  errorIn(k: number): number {
    let slope = 0;
    for (let n = 0; n < ERROR.length; n++) slope += ERROR[n] * this.slopes[n][k];
    return Math.abs(slope) * this.length;
  }
}
