// A grain at rest hops by a hair between the impulses of two steps. It is read as if its loads acted
// steadily instead, on the parabola that has the same two ends.
import { norm } from "../../math/functions.ts";
import { Body } from "../../model/body.ts";
import { orderLoad, type Load } from "../../model/impact.ts";
import { addToLedger, type Ledger } from "../../model/ledger.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import { INVERSE_MASS, LIFT_X, LIFT_Y, RADIUS, VX, VY, X, Y } from "./grains.ts";
import { FIELDS } from "./memory.ts";
import type { Workspace } from "./workspace.ts";

/** A time in the step. A steady lift adds `late` times itself to a velocity, and `bow` times to a place. */
export interface StepTime {
  flown: number;
  late: number;
  bow: number;
}

export function timeInStep(flown: number, step: number): StepTime {
  return { flown, late: flown - step / 2, bow: (flown * (flown - step)) / 2 };
}

/** Writes each member's x and y by its id, and if `stride` is that of a world, its velocity too. */
export function readBalls(space: Workspace, time: StepTime, into: Float64Array, stride: number) {
  const { motion, place, members, count, gx, gy } = space.grains;
  const { ids } = space.flights;
  const { flown, late, bow } = time;
  for (let k = 0; k < count; k++) {
    const at = FIELDS * members[k];
    const to = stride * ids[members[k]];
    const liftX = place[at + LIFT_X];
    const liftY = place[at + LIFT_Y];
    into[to] = place[at + X] + (motion[at + VX] + gx * flown * 0.5) * flown + liftX * bow;
    into[to + 1] = place[at + Y] + (motion[at + VY] + gy * flown * 0.5) * flown + liftY * bow;
    if (stride < BALL_STRIDE) continue;
    into[to + 2] = motion[at + VX] + gx * flown + liftX * late;
    into[to + 3] = motion[at + VY] + gy * flown + liftY * late;
  }
}

/** Takes the ledger of the step's start on to this time. `rates` is what fixed shapes give in a second. */
export function bookStep({ grains }: Workspace, time: StepTime, rates: Ledger, ledger: Ledger) {
  const { motion, place, members, count, gx, gy } = grains;
  const { flown, late, bow } = time;
  grains.bookFall(flown, ledger);
  addToLedger(ledger, rates, late);
  // The work of the loads, in taking each ball from its hop to its steady path.
  let work = 0;
  for (let k = 0; k < count; k++) {
    const at = FIELDS * members[k];
    const [liftX, liftY] = [place[at + LIFT_X], place[at + LIFT_Y]];
    const x = (motion[at + VX] + gx * flown + (liftX * late) / 2) * late - gx * bow;
    const y = (motion[at + VY] + gy * flown + (liftY * late) / 2) * late - gy * bow;
    work += (liftX * x + liftY * y) / motion[at + INVERSE_MASS];
  }
  ledger.dissipated -= work - rates.work * late;
}

/** The box must be where it is at that time. */
export function readLoads(space: Workspace, time: StepTime): Load[] {
  const { fixtures, grains } = space;
  // Pegs stay where they start.
  const balls = space.flights.setup.start.balls.slice();
  const body = new Body(0, 1, Infinity);
  readBalls(space, time, balls, BALL_STRIDE);
  return space.loads.list().map(([first, second, force]) => {
    const [a, b] = [fixtures.idOf(first), fixtures.idOf(second)];
    const radius = grains.motion[FIELDS * first + RADIUS];
    [body.x, body.y] = balls.subarray(BALL_STRIDE * a);
    const { nx, ny } =
      second < grains.ground
        ? { nx: body.x - balls[BALL_STRIDE * b], ny: body.y - balls[BALL_STRIDE * b + 1] }
        : fixtures.measure(second - grains.ground, radius, body);
    const length = norm(nx, ny);
    const [x, y] = [body.x - (radius * nx) / length, body.y - (radius * ny) / length];
    const [fx, fy] = [(force * nx) / length, (force * ny) / length];
    return orderLoad({ kind: "normal", a, b, x, y, fx, fy });
  });
}
