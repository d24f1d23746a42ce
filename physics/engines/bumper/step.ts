import { checkFriction, tooSudden } from "../../forces/body-forces.ts";
import { chooseStep, shortestStep, worstOf, type Trial } from "../../forces/step-control.ts";
import { norm } from "../../math/functions.ts";
import { copyLedger } from "../../model/ledger.ts";
import {
  BUMPER_STEP_ERROR,
  BUMPER_STEP_LIMIT,
  BUMPER_STEP_PHASE,
  LEAST_SQUASH,
  LimitReached,
  SPEED_LIMIT,
} from "../../model/tolerances.ts";
import { BALL_STRIDE } from "../../model/world.ts";
import { findNeighbours, type BumperScene, type BumperSnapshot } from "./bumpers.ts";
import { Equations } from "./equations.ts";
import { cutAtFirstEvent, Flight } from "./flight.ts";
import { changePhases } from "./phases.ts";

export interface BumperStep {
  flight: Flight;
  end: BumperSnapshot;
}

function topSpeed(balls: Float64Array, count: number): number {
  let speed = 0;
  for (let i = 0; i < BALL_STRIDE * count; i += BALL_STRIDE) {
    speed = Math.max(speed, norm(balls[i + 2], balls[i + 3]));
  }
  return speed;
}

/** A bound on how much any gap changes in the flight. Without walls, a shared drift changes none. */
function travel({ setup, forced }: BumperScene, { origin, state, length }: Flight): number {
  const shared = (states: Float64Array, k: number) => (setup.box ? 0 : states[k]);
  let speed = 0;
  for (const at of [origin, state]) {
    for (let i = 0; i < BALL_STRIDE * setup.masses.length; i += BALL_STRIDE) {
      speed = Math.max(speed, norm(at[i + 2] - shared(at, 2), at[i + 3] - shared(at, 3)));
    }
  }
  const pull = Math.max(0, ...forced.map(({ forces }) => forces.peak));
  return (2 * speed + pull * length) * length;
}

/** The fastest angular frequency among the bumpers that are acting as springs. */
function fastestSpring({ bumpers, compressions }: Equations, balls: Float64Array): number {
  return bumpers.reduce((fastest, bumper, n) => {
    const { squash, stiffness, recovery, mass } = bumper.measure(balls);
    const { force } = compressions[n];
    const slope =
      force >= stiffness * squash ? stiffness : force > recovery * squash ? 0 : recovery;
    return Math.max(fastest, Math.sqrt(slope / mass));
  }, 0);
}

/** Flies as far as the error allows, with no gap changing by more than `reach`. */
function flyAccurately(scene: BumperScene, start: BumperSnapshot, reach: number) {
  const { setup, scales, forced } = scene;
  const { clock, balls } = start;
  const count = setup.masses.length;
  const equations = new Equations(scene, start.compressions);
  const frequency = fastestSpring(equations, balls);
  const longest = Math.min(
    setup.step ?? Math.max(1, clock),
    start.nextStep,
    BUMPER_STEP_PHASE / frequency,
  );
  const stiffest = Math.max(0, ...equations.bumpers.map((b) => Math.sqrt(b.stiffness / b.mass)));
  equations.calming = Math.min(stiffest, 0.5 / longest);
  if (forced.length > 0) {
    for (const { forces } of forced) forces.releaseHolds();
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
      return miss && miss / (BUMPER_STEP_ERROR * scale + rounding);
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
  return { flight, nextStep: next };
}

/** Works out the whole of the step that begins at `start`. Throws `LimitReached`. */
export function takeStep(scene: BumperScene, start: BumperSnapshot): BumperStep {
  const { setup, scales, bumpers } = scene;
  const { clock, balls } = start;
  const speed = topSpeed(balls, setup.masses.length);
  checkLimits(scene, start, speed);

  const { reach, keys } = findNeighbours(scene, balls);
  const near = keys.map((key) => bumpers[key]).filter((one) => one.measure(balls).squash <= 0);

  const { flight, nextStep } = flyAccurately(scene, start, reach);
  cutAtFirstEvent(flight, clock, near);
  const ledger = copyLedger(start.ledger);
  ledger.impactCount += start.impacts.length;
  flight.equations.book(flight.state, ledger);
  const afresh = clock - start.counted > Math.min(1, scales.size / Math.max(speed, scales.speed));
  const end: BumperSnapshot = {
    clock: clock + flight.length,
    balls: flight.state.slice(0, balls.length),
    ledger,
    compressions: flight.equations.carry(flight.state),
    impacts: [],
    readings: [],
    nextStep,
    steps: afresh ? 0 : start.steps + 1,
    counted: afresh ? clock : start.counted,
  };
  return { flight, end: changePhases(scene, end, keys) };
}

const SOFTEN = "Soften the bumpers, or let impacts take no time.";

/** Stops a run that cannot go on from this snapshot. `speed` is that of its fastest ball. */
function checkLimits(scene: BumperScene, snapshot: BumperSnapshot, speed: number): void {
  const { setup, scales, bumpers } = scene;
  if (speed > SPEED_LIMIT) {
    throw new LimitReached("A ball's speed passed the limit of 3e8 m/s, the speed of light.");
  }
  for (const { key, phase } of snapshot.compressions) {
    const bumper = bumpers[key].measure(snapshot.balls);
    if (bumper.squash >= bumper.deepest && phase === "squashing") {
      throw new LimitReached(
        `The bumper between ${bumper.describe()} is too soft: it is squashed as far as a ball's ` +
          `centre. Make it stiffer, or the impact slower.`,
      );
    }
    const typical = Math.max(scales.speed, speed) * Math.sqrt(bumper.mass / bumper.stiffness);
    if (setup.ballForces.size === 0 && scales.speed > 0 && typical < LEAST_SQUASH * scales.extent) {
      throw new LimitReached(
        `The bumper between ${bumper.describe()} is too stiff to follow: it would give by less ` +
          `than ${LEAST_SQUASH} of the scene's size. ${SOFTEN}`,
      );
    }
  }
  if (snapshot.steps > BUMPER_STEP_LIMIT) {
    checkFriction(
      scene.forced.map(({ forces }) => forces),
      snapshot.clock,
    );
    const advice = setup.ballForces.size > 0 ? `Check the forces. ${SOFTEN}` : SOFTEN;
    throw new LimitReached(
      `The motion is too fast to follow: it passed the limit of ` +
        `${BUMPER_STEP_LIMIT.toLocaleString("en")} steps while a ball moves its radius. ${advice}`,
    );
  }
}

/** The step has shrunk to the clock's last digits. `ball` is the one that erred most. */
function stepTooShort({ forced }: BumperScene, ball: number, clock: number): LimitReached {
  const its = forced.find((one) => one.ball === ball);
  if (its) return tooSudden(its.forces, clock);
  return new LimitReached(
    `A touch is too brief for the clock to follow this late in the run. ${SOFTEN}`,
  );
}
