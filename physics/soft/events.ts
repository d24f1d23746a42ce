import { EVENT_WIDTH } from "../tolerances.ts";
import type { Bumper } from "./bumpers.ts";
import type { Flight } from "./flight.ts";

/** Bisection alone would reach the last bit of a step in 53. */
const SEARCH_STEPS = 120;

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
  const { bumpers, squeezes } = flight.equations;
  // Turning points come first, so that each squash is monotonic in what is left of the step.
  for (const bumper of near) {
    const { squash, rate } = bumper.measure(flight.origin);
    const mayGraze = rate > 0 && squash + 2 * rate * flight.length > 0;
    if (mayGraze) cutWhere(flight, clock, (state) => -bumper.measure(state).rate);
  }
  bumpers.forEach((bumper, n) => {
    const { phase } = squeezes[n];
    const way = phase === "squashing" ? -1 : 1;
    if (phase !== "held") cutWhere(flight, clock, (state) => way * bumper.measure(state).rate);
  });
  for (const bumper of near) cutWhere(flight, clock, (state) => bumper.measure(state).squash);
  for (const bumper of bumpers) {
    cutWhere(flight, clock, (state) => -bumper.measure(state).squash);
    cutWhere(flight, clock, (state) => bumper.measure(state).squash - bumper.deepest);
  }
}
