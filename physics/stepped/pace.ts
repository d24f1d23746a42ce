import type { Contact } from "../contact/contact.ts";
import { LimitReached } from "../engine.ts";
import { frictionFault, noValue, tooSudden } from "../forces/faults.ts";
import { chooseStep, shortestStep, worstOf } from "../forces/step-control.ts";
import { norm } from "../math.ts";
import { CRAWL_LIMIT, CRAWLING_STEP, FIRST_STEP, SPEED_LIMIT } from "../tolerances.ts";
import type { Integrator } from "./integrator.ts";
import type { Moment, Stride } from "./moment.ts";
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

/** How fast things are happening at one instant. */
export interface Pace {
  /** Bounds on the speed and acceleration of any point, relative to the box or the first body. */
  speed: number;
  acceleration: number;
  /** The longest step in which no contact can be missed. */
  step: number;
  /** The part of the acceleration that is from gravity and loads. */
  pressing: number;
  /** The length on which the step was set. */
  size: number;
}

/** `size` is that of a typical body, or the room that every body has if that is more. */
export function measurePace(rig: Rig, size: number, integrator: Integrator, crowded = false): Pace {
  const reference = rig.bodies[0];
  const { gravity } = rig.setup;
  const { clock } = integrator;
  let speed = 0;
  let spin = 0;
  let pull = 0;
  for (const body of rig.bodies) {
    const turning = Math.abs(body.spin) * body.sweep;
    if (!(norm(body.vx, body.vy) + turning <= SPEED_LIMIT)) throw tooFast(rig, body, clock);
    speed = Math.max(speed, norm(body.vx - reference.vx, body.vy - reference.vy) + turning);
    spin = Math.max(spin, Math.abs(body.spin));
    if (!body.loading) continue;
    const acceleration = integrator.loadAcceleration(body);
    if (!Number.isFinite(acceleration)) throw noValue(rig.nameOf(body), body.loading, clock);
    body.pull = acceleration;
    pull = Math.max(pull, acceleration);
  }
  // Without walls everything falls alike, and gravity presses nothing together.
  const pressing = pull + (rig.box ? norm(gravity[0], gravity[1]) : 0);
  const acceleration = pressing + 2 * spin * speed;
  const step = Math.min(
    (STEP_TRAVEL * size) / speed,
    STEP_TURN / spin,
    rig.parts.length + rig.walls.length > 1
      ? (crowded ? CROWDED_FALL : STEP_FALL) * Math.sqrt(size / pressing)
      : Infinity,
    Math.max(1, clock),
  );
  return { speed, acceleration, step, pressing, size };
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

/** The size on which paths must be nearly straight: the pace's, unless far smaller bodies meet. */
export function bendingSize(near: Contact[], { size }: Pace): number {
  for (const { disc, obstacle } of near) size = Math.min(size, 4 * (disc.size + obstacle.size));
  return size;
}

export function bendingStep(pace: Pace, size: number): number {
  if (size === pace.size) return pace.step;
  return Math.min(pace.step, STEP_FALL * Math.sqrt(size / pace.pressing));
}

/** The longest step for contacts that last between bodies of this size, at this relative speed. */
export function slidingStep(step: number, size: number, speed: number): number {
  const whole = Math.min(step, (STEP_TRAVEL * size) / speed);
  return Math.min(whole, Math.max(whole / 8, (SLIDING_TRAVEL * size) / speed));
}

/** Once unforced bodies have lain still for a while, nothing is left that a long step could miss. */
export function restingStep({ forced }: Rig, { still }: Stride, step: number): number {
  if (still <= STILL_STEPS || forced.length > 0) return step;
  return step * Math.min(LONGEST_REST, still / STILL_STEPS);
}

/** Shortens the step until RK4 follows every force formula closely enough. */
export function accurateStep(
  rig: Rig,
  size: number,
  integrator: Integrator,
  stride: Stride,
  longest: number,
): number {
  const { forced, setup } = rig;
  if (forced.length === 0) return longest;
  const { clock } = integrator;
  const most = Math.min(longest, stride.accurate);
  for (const body of forced) integrator.findHolds(body, most);
  const canCollide = rig.parts.length + rig.walls.length > 1;
  let worst = forced[0];
  const { step, next } = chooseStep(clock, [shortestStep(clock, setup.startTime), most], (step) => {
    const trial = worstOf(
      forced.map((body) => {
        const its = integrator.tryStep(body, step);
        // A force that grows during the step must not bend the path more than one at its start may.
        const bend = (body.loading!.peak * step * step) / (4 * STEP_FALL * STEP_FALL * size);
        if (canCollide) its.error = Math.max(its.error, bend * bend);
        return its;
      }),
    );
    worst = forced[trial.worst];
    return trial;
  });
  if (step === 0) throw tooSudden(rig.nameOf(worst), worst.loading!, clock);
  stride.accurate = next;
  return step;
}

/** Stops a run whose steps have shrunk so far, and for so long, that it would never end. */
export function watchForCrawl(rig: Rig, { clock, stride }: Moment, pace: Pace, step: number): void {
  const { setup, forced } = rig;
  stride.first ||= Math.min(step === setup.step ? step : pace.step, FIRST_STEP * setup.duration);
  const limit = CRAWLING_STEP * stride.first;
  stride.crawled = Math.max(0, stride.crawled + 1 - step / limit);
  if (stride.crawled <= CRAWL_LIMIT) return;
  for (const body of forced) {
    const fault = frictionFault(rig.nameOf(body), body.loading!, clock);
    if (fault) throw fault;
  }
  const names = forced.slice(0, 3).map((body) => rig.nameOf(body));
  const cause =
    names.length > 0
      ? `The force on ${names.join(" or ")} has made the motion too fast to follow`
      : "The motion has become too fast to follow";
  throw new LimitReached(
    `${cause}: the time step stayed below ${limit.toExponential(0)} s, the limit for a run of ` +
      `${setup.duration} s.`,
  );
}

function tooFast(rig: Rig, body: MovingBody, clock: number): LimitReached {
  const name = rig.nameOf(body);
  const lost = Number.isNaN(body.vx + body.vy + body.spin);
  if (lost && body.loading) return noValue(name, body.loading, clock);
  const advice = body.loading ? " Check its force." : "";
  return new LimitReached(
    `The speed of ${name} passed the limit of 3e8 m/s, the speed of light.${advice}`,
  );
}
