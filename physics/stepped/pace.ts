import { LimitReached } from "../engine.ts";
import { norm } from "../math.ts";
import { restingSpeed, type Scales } from "../scales.ts";
import { CRAWL_LIMIT, CRAWLING_STEP, JUMP_ERROR, SPEED_LIMIT, STEP_ERROR } from "../tolerances.ts";
import type { Integrator } from "./integrator.ts";
import type { Stride } from "./moment.ts";
import type { MovingBody } from "./moving-body.ts";
import type { Rig } from "./rig.ts";

// In one step no body moves more than this share of a typical size, or turns more than this angle,
// and the step is this share of the time √(size / acceleration). So a gap has at most one minimum.
const STEP_TRAVEL = 0.4;
const STEP_TURN = 0.02;
const STEP_FALL = 0.04;
const CROWDED_FALL = 0.06;
/** Sliding contacts are stepped to second order only, so they get up to eight times as many steps. */
const SLIDING_TRAVEL = 0.004;
/** After this many steps at rest the step starts to grow, up to this many times its length. */
const STILL_STEPS = 16;
const LONGEST_REST = 8;
/** In s. Under a force a step is no longer than this, or than this share of the time so far. */
export const FORCED_STEP = 0.002;
export const FORCED_SHARE = 1e-4;

/** How fast things are happening at one instant. */
export interface Pace {
  /** Bounds on the speed and acceleration of any point, relative to the box or the first body. */
  speed: number;
  acceleration: number;
  /** The longest step in which no contact can be missed. */
  step: number;
  restingSpeed: number;
  /** The kinetic energy, and what the bodies would gain if pressed along by their own size. */
  energy: number;
}

export function measurePace(
  rig: Rig,
  scales: Scales,
  integrator: Integrator,
  crowded = false,
): Pace {
  const reference = rig.bodies[0];
  const { gravity } = rig.setup;
  let speed = 0;
  let spin = 0;
  let pull = 0;
  let mass = 0;
  let kinetic = 0;
  for (const body of rig.bodies) {
    const turning = Math.abs(body.spin) * body.sweep;
    if (!(norm(body.vx, body.vy) + turning <= SPEED_LIMIT)) throw tooFast(rig, body);
    speed = Math.max(speed, norm(body.vx - reference.vx, body.vy - reference.vy) + turning);
    spin = Math.max(spin, Math.abs(body.spin));
    if (body.inverseMass > 0) {
      mass += body.mass;
      kinetic += body.kineticEnergy();
    }
    if (body.loads.length === 0) continue;
    const acceleration = integrator.loadAcceleration(body);
    if (!Number.isFinite(acceleration)) throw noValue(rig, body);
    pull = Math.max(pull, acceleration);
  }
  // Without walls everything falls alike, and gravity presses nothing together.
  const pressing = pull + (rig.box ? norm(gravity[0], gravity[1]) : 0);
  const acceleration = pressing + 2 * spin * speed;
  const step = Math.min(
    (STEP_TRAVEL * scales.size) / speed,
    STEP_TURN / spin,
    rig.parts.length + rig.walls.length > 1
      ? (crowded ? CROWDED_FALL : STEP_FALL) * Math.sqrt(scales.size / pressing)
      : Infinity,
    Math.max(1, integrator.clock),
  );
  const energy = kinetic + mass * pressing * scales.size;
  return { speed, acceleration, step, energy, restingSpeed: restingSpeed(scales, acceleration) };
}

/** The farthest that any point has flown from the origin, relative to the box or the first body. */
export function farthestTravel({ bodies }: Rig, { origin }: Integrator): number {
  const driftX = bodies[0].x - origin[0];
  const driftY = bodies[0].y - origin[1];
  let farthest = 0;
  for (const { x, y, angle, at, sweep } of bodies) {
    const moved = norm(x - origin[at] - driftX, y - origin[at + 1] - driftY);
    farthest = Math.max(farthest, moved + Math.abs(angle - origin[at + 2]) * sweep);
  }
  return farthest;
}

export function slidingStep({ step, speed }: Pace, scales: Scales): number {
  return Math.min(step, Math.max(step / 8, (SLIDING_TRAVEL * scales.size) / speed));
}

/** Once unforced bodies have lain still for a while, nothing is left that a long step could miss. */
export function restingStep({ forced }: Rig, { still }: Stride, step: number): number {
  if (still <= STILL_STEPS || forced.length > 0) return step;
  return step * Math.min(LONGEST_REST, still / STILL_STEPS);
}

/** Shortens the step until RK4 follows every force formula closely enough. */
export function accurateStep(
  rig: Rig,
  scales: Scales,
  integrator: Integrator,
  stride: Stride,
  longest: number,
): number {
  const { forced, jumps } = rig;
  if (forced.length === 0) return longest;
  const { clock } = integrator;
  const shortest = 4e-15 * Math.max(Math.abs(rig.setup.startTime) + clock, FORCED_STEP);
  const speed = scales.speed + scales.size;
  // A pulse can hide between two slopes, which are up to half a step apart.

  const sampled = Math.max(FORCED_STEP, FORCED_SHARE * clock) / (jumps ? 2 : 1);
  let step = Math.min(longest, stride.accurate, sampled);

  for (;;) {
    step = clock + step - clock;
    let worst = forced[0];
    let error = 0;
    for (const body of forced) {
      const its = integrator.stepError(body, step, scales.size, speed);
      if (its <= error || Number.isNaN(error)) continue;
      worst = body;
      error = its;
    }

    const ratio = error / (STEP_ERROR * stride.leeway);
    // The estimate goes as the step's fourth power.
    const change = 0.85 / Math.sqrt(Math.sqrt(ratio));
    if (ratio <= 1) {
      stride.accurate = step * Math.min(4, change);
      const chatters = jumps && step < FORCED_STEP / 100;
      stride.leeway = Math.min(1e8, Math.max(1, stride.leeway * (chatters ? 1.05 : 0.99)));
      return step;
    }
    step *= change > 0.1 ? change : 0.1;
    if (step >= shortest) continue;
    // Across a jump the error falls only as the step does, and the clock cannot place it any closer.
    if (jumps && error <= JUMP_ERROR) {
      stride.accurate = 4 * shortest;
      return shortest;
    }
    if (!Number.isFinite(error)) throw noValue(rig, worst);
    throw new LimitReached(
      `The force on ${rig.nameOf(worst)} changes too fast to follow: the time step fell below ` +
        `${shortest.toExponential(0)} s. Check its formula for a division by zero.`,
    );
  }
}

/** Stops a run whose steps have shrunk so far, and for so long, that it would never end. */
export function watchForCrawl(rig: Rig, stride: Stride, pace: Pace, step: number): void {
  stride.first ||= Math.min(step === rig.setup.step ? step : pace.step, FORCED_STEP);
  const limit = CRAWLING_STEP * stride.first;
  stride.crawled = step < limit ? stride.crawled + 1 : Math.max(0, stride.crawled - 1);
  if (stride.crawled <= CRAWL_LIMIT) return;
  const forced = rig.forced.map((body) => rig.nameOf(body));
  const cause =
    forced.length > 0
      ? `The force on ${forced.slice(0, 3).join(" or ")} has made the motion too fast to follow`
      : "The motion has become too fast to follow";
  throw new LimitReached(
    `${cause}: the time step stayed below its limit of ${limit.toExponential(0)} s.`,
  );
}

function tooFast(rig: Rig, body: MovingBody): LimitReached {
  if (Number.isNaN(body.vx + body.vy + body.spin)) return noValue(rig, body);
  const advice = body.loads.length > 0 ? " Check its force." : "";
  return new LimitReached(
    `The speed of ${rig.nameOf(body)} passed the limit of 3e8 m/s, the speed of light.${advice}`,
  );
}

function noValue(rig: Rig, body: MovingBody): LimitReached {
  return new LimitReached(
    `The force on ${rig.nameOf(body)} has no finite value here. Check its formula for a division ` +
      `by zero, or the root or logarithm of a negative number.`,
  );
}
