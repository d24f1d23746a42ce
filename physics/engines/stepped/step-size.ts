import type { Contact } from "../../collision/contact.ts";
import { checkFriction, noValue, tooSudden } from "../../forces/body-forces.ts";
import { chooseStep, shortestStep, worstOf } from "../../forces/step-control.ts";
import { norm } from "../../math/functions.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import { spokenName } from "../../model/impact.ts";
import { TABLE_GRAVITY, type Setup } from "../../model/setup.ts";
import {
  CRAWL_LIMIT,
  CRAWLING_STEP,
  CROWDED_FALL,
  FACE_TURN,
  FIRST_STEP,
  LimitReached,
  LONGEST_FIRST_STEP,
  MOST_FACE_TURN,
  SLIDING_TRAVEL,
  SLIDING_TURN,
  SLIGHT_LOAD,
  SPEED_LIMIT,
  STEP_FALL,
  STEP_TRAVEL,
  STEP_TURN,
} from "../../model/tolerances.ts";
import type { BodyIntegrator } from "./integrator.ts";
import type { StepHistory } from "./snapshot.ts";

/** After this many steps at rest the step starts to grow, up to this many times its length. */
const STILL_STEPS = 16;
const LONGEST_REST = 8;

/** How fast things are happening at one instant. */
export interface MotionBounds {
  /** Bounds on the speed and acceleration of any point, relative to the box or the first body. */
  speed: number;
  acceleration: number;
  /** The longest step in which no contact can be missed. */
  step: number;
  /** The part of the acceleration that is from gravity and forces. */
  pressing: number;
  /** The length on which the step was set. */
  size: number;
}

/** `size` is that of a typical body, or the room that every body has if it is `clear`. */
export function measureMotion(
  bodySet: BodySet,
  size: number,
  integrator: BodyIntegrator,
  crowded = false,
  clear = false,
): MotionBounds {
  const reference = bodySet.bodies[0];
  const { gravity, tableFriction } = bodySet.setup;
  const { clock } = integrator;
  let speed = 0;
  let spin = 0;
  let pull = 0;
  for (const body of bodySet.bodies) {
    const turning = Math.abs(body.spin) * body.turningRadius;
    if (!(norm(body.vx, body.vy) + turning <= SPEED_LIMIT))
      throw tooFast(bodySet, integrator, body);
    speed = Math.max(speed, norm(body.vx - reference.vx, body.vy - reference.vy) + turning);
    if (body.turningRadius > 0) spin = Math.max(spin, Math.abs(body.spin));
    const forces = integrator.forcesOn(body);
    if (!forces) continue;
    const acceleration = integrator.pullOf(forces);
    if (!Number.isFinite(acceleration)) throw noValue(forces, clock);
    body.pull = acceleration;
    pull = Math.max(pull, acceleration);
  }
  pull = Math.max(pull, integrator.joints.measure());
  pull += tableFriction * TABLE_GRAVITY;
  // With nothing to stand on, everything falls alike, and gravity presses nothing together.
  const pressing = pull + (bodySet.supported ? norm(gravity[0], gravity[1]) : 0);
  const acceleration = pressing + 2 * spin * speed;
  // Unforced flight is exact, so turning matters only where a gap could close.
  const isClear =
    clear && pull === 0 && integrator.forced.length + integrator.joints.rows.length === 0;
  const step = Math.min(
    (STEP_TRAVEL * size) / speed,
    isClear ? Infinity : STEP_TURN / spin,
    bodySet.canCollide || tableFriction > 0
      ? (crowded ? CROWDED_FALL : STEP_FALL) * Math.sqrt(size / pressing)
      : Infinity,
    Math.max(1, clock),
  );
  return { speed, acceleration, step, pressing, size };
}

/** The farthest that any point has flown from the origin, relative to the box or the first body. */
export function farthestTravel({ bodies }: BodySet, { origin }: BodyIntegrator): number {
  const driftX = bodies[0].x - origin[0];
  const driftY = bodies[0].y - origin[1];
  let farthest = 0;
  for (const { x, y, angle, at, turningRadius } of bodies) {
    const moved = norm(x - origin[at] - driftX, y - origin[at + 1] - driftY);
    farthest = Math.max(farthest, moved + Math.abs(angle - origin[at + 2]) * turningRadius);
  }
  return farthest;
}

/**
 * The size on which paths must be nearly straight: the step's own, unless far smaller bodies meet.
 * `leastSpan` is the least sum of radii among a crowd's pairs of balls.
 */
export function bendingSize(near: Contact[], motion: MotionBounds, leastSpan: number): number {
  let size = Math.min(motion.size, 4 * leastSpan);
  for (const { first, second } of near) size = Math.min(size, 4 * (first.size + second.size));
  return size;
}

export function bendingStep(motion: MotionBounds, size: number): number {
  if (size === motion.size) return motion.step;
  return Math.min(motion.step, STEP_FALL * Math.sqrt(size / motion.pressing));
}

/** The longest step for resting contacts between bodies of this size, at this relative speed. */
export function slidingStep(step: number, size: number, speed: number): number {
  const whole = Math.min(step, (STEP_TRAVEL * size) / speed);
  return Math.min(whole, Math.max(whole / 8, (SLIDING_TRAVEL * size) / speed));
}

/** A lone body that only the table acts on slows steadily, so a step of any length is exact. */
export function skidsStraight(
  { contacts, joints, bodies }: { contacts: Contact[]; joints: Contact[]; bodies: Body[] },
  { gravity }: Setup,
): boolean {
  return contacts.length + joints.length + bodies[0].forces.length === 0 && norm(...gravity) === 0;
}

/** The table's friction turns with a body's path, so the path may turn only a little in a step. */
export function tableStep({
  size,
  speed,
  restingSpeed,
  acceleration,
}: Record<"size" | "speed" | "restingSpeed" | "acceleration", number>): number {
  const falling = STEP_FALL * Math.sqrt(size / acceleration);
  if (speed <= restingSpeed) return falling;
  return Math.max(falling / 4, (SLIDING_TURN * speed) / acceleration);
}

/** Tied bodies that touch without pressing, as in a cradle, move by their joints alone. */
export function onlyTouches(
  {
    contacts,
    joints,
    acceleration,
  }: { contacts: Contact[]; joints: Contact[]; acceleration: number },
  { tableFriction }: Setup,
): boolean {
  const presses = (contact: Contact) =>
    contact.force * contact.mobility() > SLIGHT_LOAD * acceleration;
  return joints.length > 0 && tableFriction === 0 && !contacts.some(presses);
}

/** A step that will do if the island's contacts are all on flat faces, and 0 if they are not. */
export function flatStep(
  { contacts, bodies }: { contacts: Contact[]; bodies: Body[] },
  { joints }: Setup,
): number {
  if (joints.length > 0 || contacts.length === 0) return 0;
  let spin = 0;
  for (const { a, b, first, second, curvature, onWall, staticFriction } of contacts) {
    const glides = a.turningRadius === 0 && b.inverseMass === 0 && b.spin === 0;
    const onFlatWall = onWall && (glides || staticFriction > 0);
    const onFace = first.kind === "corner" || second.kind === "face" || onFlatWall;
    const flat = curvature === 0 && onFace;
    if (!flat || a.forces.length + b.forces.length > 0) return 0;
    if (a.turningRadius > 0) spin = Math.max(spin, Math.abs(a.spin));
    spin = Math.max(spin, Math.abs(b.spin));
  }
  return Math.min(MOST_FACE_TURN, FACE_TURN * bodies.length) / spin;
}

/** The longest step for contacts that slide round a curve. */
export function curvingStep({ speed, curvature }: { speed: number; curvature: number }): number {
  return SLIDING_TURN / (speed * curvature);
}

/** Once unforced bodies have lain still for a while, nothing is left that a long step could miss. */
export function restingStep(
  { forced }: BodyIntegrator,
  { still }: StepHistory,
  step: number,
): number {
  if (still <= STILL_STEPS || forced.length > 0) return step;
  return step * Math.min(LONGEST_REST, still / STILL_STEPS);
}

/** Shortens the step until the flight follows every force formula, and every linkage, closely enough. */
export function accurateStep(
  bodySet: BodySet,
  size: number,
  integrator: BodyIntegrator,
  history: StepHistory,
  longest: number,
): number {
  const { forcedAlone: forced, joints, clock } = integrator;
  const { linkages } = joints;
  if (forced.length + linkages.length === 0) return longest;
  for (const linkage of linkages) longest = Math.min(longest, linkage.longestStep());
  const most = Math.min(longest, clock > 0 ? history.accurate : LONGEST_FIRST_STEP);
  for (const { body } of forced) integrator.findHolds(body, most);
  for (const linkage of linkages) linkage.findHolds(integrator, most);
  let worst = 0;
  const shortest = shortestStep(clock, bodySet.setup.startTime);
  const { step, next } = chooseStep(clock, [shortest, most], (step) => {
    const trial = worstOf([
      ...forced.map((forces) => {
        const its = integrator.tryStep(forces.body, step);
        // A force that grows during the step must not bend the path more than one at its start may.
        const bend = (forces.peak * step * step) / (4 * STEP_FALL * STEP_FALL * size);
        if (bodySet.canCollide) its.error = Math.max(its.error, bend * bend);
        return its;
      }),
      ...linkages.map((linkage) => linkage.tryStep(integrator, step)),
    ]);
    worst = trial.worst;
    return trial;
  });
  if (step === 0 && worst >= forced.length) throw linkages[worst - forced.length].failure(clock);
  if (step === 0) throw tooSudden(forced[worst], clock);
  history.accurate = next;
  return step;
}

/** Stops a run whose steps have shrunk so far, and for so long, that it would never end. */
export function watchForCrawl(
  { setup }: BodySet,
  { forced, clock }: BodyIntegrator,
  history: StepHistory,
  motion: MotionBounds,
  step: number,
): void {
  history.first ||= Math.min(step === setup.step ? step : motion.step, FIRST_STEP * setup.duration);
  const limit = CRAWLING_STEP * history.first;
  history.crawled = Math.max(0, history.crawled + 1 - step / limit);
  if (history.crawled <= CRAWL_LIMIT) return;
  checkFriction(forced, clock);
  const names = forced.slice(0, 3).map(({ name }) => name);
  const cause =
    names.length > 0
      ? `The force on ${names.join(" or ")} has made the motion too fast to follow`
      : "The motion has become too fast to follow";
  throw new LimitReached(
    `${cause}: the time step stayed below ${limit.toExponential(0)} s, the limit for a run of ` +
      `${setup.duration} s.`,
  );
}

function tooFast({ setup }: BodySet, integrator: BodyIntegrator, body: Body): LimitReached {
  const name = spokenName(body.id, setup);
  const forces = integrator.forcesOn(body);
  const lost = Number.isNaN(body.vx + body.vy + body.spin);
  if (lost && forces) return noValue(forces, integrator.clock);
  const advice = forces ? " Check its force." : "";
  return new LimitReached(
    `The speed of ${name} passed the limit of 3e8 m/s, the speed of light.${advice}`,
  );
}
