import { chooseStep, shortestStep, worstOf, type Trial } from "../forces/step-control.ts";
import { copyLedger } from "../ledger.ts";
import { norm } from "../math.ts";
import { SOFT_STEP_ERROR } from "../tolerances.ts";
import { BALL_STRIDE } from "../world.ts";
import { Equations } from "./equations.ts";
import { cutAtFirstEvent } from "./events.ts";
import { Flight } from "./flight.ts";
import { checkLimits, stepTooShort } from "./limits.ts";
import type { SoftMoment } from "./moment.ts";
import { findNeighbours } from "./neighbours.ts";
import { changePhases } from "./phases.ts";
import type { SoftScene } from "./scene.ts";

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
function travel({ setup, forced }: SoftScene, { origin, state, length }: Flight): number {
  const shared = (states: Float64Array, k: number) => (setup.box ? 0 : states[k]);
  let speed = 0;
  for (const at of [origin, state]) {
    for (let i = 0; i < BALL_STRIDE * setup.masses.length; i += BALL_STRIDE) {
      speed = Math.max(speed, norm(at[i + 2] - shared(at, 2), at[i + 3] - shared(at, 3)));
    }
  }
  const pull = Math.max(0, ...forced.map(({ loading }) => loading.peak));
  return (2 * speed + pull * length) * length;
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
  const { setup, scales, forced } = scene;
  const { clock, balls } = start;
  const count = setup.masses.length;
  const equations = new Equations(scene, start.squeezes);
  const frequency = fastestSpring(equations, balls);
  const longest = Math.min(setup.step ?? Math.max(1, clock), start.stride, STEP_PHASE / frequency);
  const stiffest = Math.max(0, ...equations.bumpers.map((b) => Math.sqrt(b.stiffness / b.mass)));
  equations.calming = Math.min(stiffest, 0.5 / longest);
  if (forced.length > 0) {
    for (const { loading } of forced) loading.releaseHolds();
    equations.differentiate(clock, balls, new Float64Array(equations.size));
    for (const ball of forced) ball.findHolds(clock, balls, longest);
  }
  const flight = new Flight(equations, clock, balls);
  // A squash is known only to the last bit of a position, and so is the force that it gives.
  const rounding = Number.EPSILON * scales.extent * stiffest;
  const typical = Math.max(scales.speed, topSpeed(balls, count));
  let worst = 0;

  const attempt = (length: number): Trial => {
    for (const ball of forced) ball.startTrial(clock, flight, length);
    flight.fly(length);
    const speed = Math.max(typical, topSpeed(flight.state, count));
    const errorOf = (ball: number, scale: number) => {
      const miss = flight.error(ball);
      return miss && miss / (SOFT_STEP_ERROR * scale + rounding);
    };
    const trials = Array.from(setup.masses, (_, ball) => ({
      error: errorOf(ball, speed),
      unresolved: 0,
    }));
    for (const one of forced) {
      trials[one.ball] = one.judge(clock, flight, (own) => errorOf(one.ball, own));
    }
    const trial = worstOf(trials);
    const overshoot = travel(scene, flight) / reach;
    worst = trial.worst;
    // The error goes as the step's fifth power; a fourth root is near enough, and exact everywhere.
    return {
      ...trial,
      error: Math.max(trial.error, overshoot * overshoot * overshoot * overshoot),
    };
  };
  const shortest = shortestStep(clock, forced.length > 0 ? setup.startTime : 0);
  const { step, next } = chooseStep(clock, [shortest, longest], attempt);
  if (step === 0) throw stepTooShort(scene, worst, clock);
  return { flight, stride: next };
}

/** Works out the whole of the step that begins at `start`. Throws `LimitReached`. */
export function takeStep(scene: SoftScene, start: SoftMoment): SoftStep {
  const { setup, scales, bumpers } = scene;
  const { clock, balls } = start;
  const speed = topSpeed(balls, setup.masses.length);
  checkLimits(scene, start, speed);

  const { reach, keys } = findNeighbours(scene, balls);
  const near = keys.map((key) => bumpers[key]).filter((one) => one.measure(balls).squash <= 0);

  const { flight, stride } = flyAccurately(scene, start, reach);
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
    steps: afresh ? 0 : start.steps + 1,
    counted: afresh ? clock : start.counted,
  };
  return { flight, end: changePhases(scene, end, keys) };
}
