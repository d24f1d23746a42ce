import { copyLedger } from "../ledger.ts";
import { norm } from "../math.ts";
import { FORCED_SHARE, FORCED_STEP } from "../stepped/pace.ts";
import { JUMP_ERROR, SOFT_STEP_ERROR } from "../tolerances.ts";
import { BALL_STRIDE } from "../world.ts";
import { Equations } from "./equations.ts";
import { cutAtFirstEvent } from "./events.ts";
import { Flight } from "./flight.ts";
import { checkLimits, stepTooShort } from "./limits.ts";
import type { SoftMoment } from "./moment.ts";
import { findNeighbours } from "./neighbours.ts";
import { changePhases, type SoftScene } from "./phases.ts";

/** In one step a moving bumper goes through this angle of its oscillation: 63 steps a touch. */
const STEP_PHASE = 0.05;

export interface SoftStep {
  flight: Flight;
  end: SoftMoment;
}

function topSpeed(balls: Float64Array, count: number): number {
  let speed = 0;
  for (let i = 0; i < BALL_STRIDE * count; i += BALL_STRIDE) {
    speed = Math.max(speed, norm(balls[i + 2], balls[i + 3]));
  }
  return speed;
}

/** A bound on how much any gap changes in the flight. Without walls, a shared drift changes none. */
function travel({ setup }: SoftScene, { origin, state, length }: Flight): number {
  const shared = (states: Float64Array, k: number) => (setup.box ? 0 : states[k]);
  let speed = 0;
  for (const at of [origin, state]) {
    for (let i = 0; i < BALL_STRIDE * setup.masses.length; i += BALL_STRIDE) {
      speed = Math.max(speed, norm(at[i + 2] - shared(at, 2), at[i + 3] - shared(at, 3)));
    }
  }
  return 2 * speed * length;
}

/** The fastest angular frequency among the bumpers that are acting as springs. */
function fastestSpring({ bumpers, squeezes }: Equations, balls: Float64Array): number {
  return bumpers.reduce((fastest, bumper, n) => {
    const { squash, stiffness, recovery, mass } = bumper.measure(balls);
    const { force } = squeezes[n];
    const slope =
      force >= stiffness * squash ? stiffness : force > recovery * squash ? 0 : recovery;
    return Math.max(fastest, Math.sqrt(slope / mass));
  }, 0);
}

/** Flies as far as the error allows, with no gap changing by more than `reach`. */
function flyAccurately(scene: SoftScene, start: SoftMoment, reach: number) {
  const { setup, scales, bumpers } = scene;
  const { clock, balls } = start;
  const count = setup.masses.length;
  const equations = new Equations(setup, bumpers, start.squeezes);
  const frequency = fastestSpring(equations, balls);
  const jumps = [...setup.ballForces.values()].some((force) => force.jumps);
  const sampled = Math.max(FORCED_STEP, FORCED_SHARE * clock) / (jumps ? 2 : 1);
  const forced = setup.ballForces.size > 0;
  const longest = Math.min(setup.step ?? Math.max(1, clock), forced ? sampled : Infinity);
  let length = Math.min(longest, start.stride, STEP_PHASE / frequency);
  const stiffest = Math.max(0, ...equations.bumpers.map((b) => Math.sqrt(b.stiffness / b.mass)));
  equations.calming = Math.min(stiffest, 0.5 / length);
  const flight = new Flight(equations, clock, balls);
  const shortest = 16 * Number.EPSILON * (clock + (forced ? Math.abs(setup.startTime) : 0));
  // A squash is known only to the last bit of a position, and so is the force that it gives.
  const rounding = Number.EPSILON * scales.extent * stiffest;
  const typical = Math.max(scales.speed + (forced ? scales.size : 0), topSpeed(balls, count));

  for (;;) {
    flight.fly(clock + Math.max(length, shortest) - clock);
    const { miss, ball } = flight.error(count);
    const speed = Math.max(typical, topSpeed(flight.state, count));
    const ratio = miss && miss / (SOFT_STEP_ERROR * start.leeway * speed + rounding);
    const room = reach / travel(scene, flight);
    // The error goes as the step's fifth power; a fourth root is near enough, and exact everywhere.
    const change = Math.min(0.85 / Math.sqrt(Math.sqrt(ratio)), 0.9 * room, 5);
    // Across a jump in a force the error falls only as the step does.
    const atJump = jumps && length <= shortest && miss <= JUMP_ERROR * speed;
    if (atJump || (ratio <= 1 && room >= 1 && length >= shortest)) {
      const chatters = jumps && length < Math.min(FORCED_STEP, STEP_PHASE / frequency) / 100;
      const leeway = Math.min(1e8, Math.max(1, start.leeway * (chatters ? 1.05 : 0.99)));
      return { flight, stride: Math.max(length * change, 4 * shortest), leeway };
    }
    if (length <= shortest) throw stepTooShort(scene, ball);
    length *= change > 0.1 ? change : 0.1;
  }
}

/** Works out the whole of the step that begins at `start`. Throws `LimitReached`. */
export function takeStep(scene: SoftScene, start: SoftMoment): SoftStep {
  const { setup, scales, bumpers } = scene;
  const { clock, balls } = start;
  const speed = topSpeed(balls, setup.masses.length);
  checkLimits(scene, start, speed);

  const { reach, keys } = findNeighbours(scene, balls);
  const near = keys.map((key) => bumpers[key]).filter((one) => one.measure(balls).squash <= 0);

  const { flight, stride, leeway } = flyAccurately(scene, start, reach);
  cutAtFirstEvent(flight, clock, near);
  const ledger = copyLedger(start.ledger);
  ledger.impactCount += start.impacts.length;
  flight.equations.book(flight.state, ledger);
  const afresh = clock - start.counted > Math.min(1, scales.size / Math.max(speed, scales.speed));
  const end: SoftMoment = {
    clock: clock + flight.length,
    balls: flight.state.slice(0, balls.length),
    ledger,
    squeezes: flight.equations.carry(flight.state),
    impacts: [],
    readings: [],
    stride,
    leeway,
    steps: afresh ? 0 : start.steps + 1,
    counted: afresh ? clock : start.counted,
  };
  return { flight, end: changePhases(scene, end, keys) };
}
