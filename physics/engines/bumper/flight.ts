import { SEARCH_STEPS } from "../../math/functions.ts";
import { RungeKuttaStep } from "../../math/runge-kutta.ts";
import { EVENT_WIDTH } from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import type { Bumper } from "./bumpers.ts";
import type { Equations } from "./equations.ts";

/** One step of the balls and their bumpers. */
export class Flight extends RungeKuttaStep<Equations> {
  constructor(equations: Equations, clock: number, balls: Float64Array) {
    super(equations);
    this.origin.set(balls);
    this.begin(clock);
  }

  /** The last flight's error in this ball's velocity, in m/s. */
  error(ball: number): number {
    return Math.max(this.errorIn(BALL_STRIDE * ball + 2), this.errorIn(BALL_STRIDE * ball + 3));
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
