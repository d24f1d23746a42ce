import { SEARCH_STEPS } from "../../math/functions.ts";
import { EVENT_WIDTH } from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import type { Bumper } from "./bumpers.ts";
import type { Equations } from "./equations.ts";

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

/** One Runge–Kutta step from a fixed origin, which can be flown again to any length. */
export class Flight {
  readonly equations: Equations;
  readonly origin: Float64Array;
  /** Where the last flight ended. The equations were last evaluated there. */
  readonly state: Float64Array;
  readonly slopes: Float64Array[];
  length = 0;
  private readonly clock: number;

  constructor(equations: Equations, clock: number, balls: Float64Array) {
    const { size } = equations;
    // One buffer for all: making a typed array costs more than a small scene's step.
    const store = new Float64Array((ERROR.length + 2) * size);
    const parts = Array.from({ length: ERROR.length + 2 }, (_, n) =>
      store.subarray(n * size, (n + 1) * size),
    );
    [this.origin, this.state, ...this.slopes] = parts;
    this.origin.set(balls);
    this.equations = equations;
    this.clock = clock;
    equations.differentiate(clock, this.origin, this.slopes[0]);
  }

  fly(length: number): Float64Array {
    const { origin, state, slopes } = this;
    this.length = length;
    for (let stage = 0; stage < STAGES.length; stage++) {
      const weights = STAGES[stage];
      for (let k = 0; k < state.length; k++) {
        let slope = 0;
        for (let n = 0; n <= stage; n++) slope += weights[n] * slopes[n][k];
        state[k] = origin[k] + length * slope;
      }
      this.equations.differentiate(this.clock + TIMES[stage] * length, state, slopes[stage + 1]);
    }
    return state;
  }

  /** The last flight's error in this ball's velocity, in m/s. */
  error(ball: number): number {
    const [x, y] = [2, 3].map((k) =>
      ERROR.reduce((sum, weight, n) => sum + weight * this.slopes[n][BALL_STRIDE * ball + k], 0),
    );
    return Math.max(Math.abs(x), Math.abs(y)) * this.length;
  }
}

/** Cuts the flight just past the time at which `sign` turns positive, if it has (Illinois method). */
function cutWhere(flight: Flight, clock: number, sign: (state: Float64Array) => number): void {
  let [late, above] = [flight.length, sign(flight.state)];
  if (!(above > 0)) return;
  let [early, below] = [0, sign(flight.origin)];
  const width = Math.max(EVENT_WIDTH * late, 4 * Number.EPSILON * (clock + late));
  for (let n = 0, side = 0; n < SEARCH_STEPS && late - early > 2 * width; n++) {
    const share = below < 0 && n % 8 < 7 ? below / (below - above) : 0.5;
    const guess = Math.min(late - width, Math.max(early + width, early + share * (late - early)));
    const time = clock + guess - clock;
    const value = sign(flight.fly(time));
    if (value > 0) {
      if (side > 0) below /= 2;
      [late, above, side] = [time, value, 1];
    } else {
      if (side < 0) above /= 2;
      [early, below, side] = [time, value, -1];
    }
  }
  if (flight.length !== late) flight.fly(late);
}

/**
 * Ends a flight where a force law first changes: a touch begins, turns round or ends. `near` are
 * the bumpers that are not squashed and could become so.
 */
export function cutAtFirstEvent(flight: Flight, clock: number, near: Bumper[]): void {
  const { bumpers, compressions } = flight.equations;
  // Turning points come first, so that each squash is monotonic in what is left of the step.
  for (const bumper of near) {
    const { squash, rate } = bumper.measure(flight.origin);
    const mayGraze = rate > 0 && squash + 2 * rate * flight.length > 0;
    if (mayGraze) cutWhere(flight, clock, (state) => -bumper.measure(state).rate);
  }
  bumpers.forEach((bumper, n) => {
    const { phase } = compressions[n];
    const way = phase === "squashing" ? -1 : 1;
    if (phase !== "held") cutWhere(flight, clock, (state) => way * bumper.measure(state).rate);
  });
  for (const bumper of near) cutWhere(flight, clock, (state) => bumper.measure(state).squash);
  for (const bumper of bumpers) {
    cutWhere(flight, clock, (state) => -bumper.measure(state).squash);
    cutWhere(flight, clock, (state) => bumper.measure(state).squash - bumper.deepest);
  }
}
