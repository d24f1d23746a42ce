import type { Contact } from "../../collision/contact.ts";
import { JointRow } from "../../collision/joint-row.ts";
import { norm } from "../../math/functions.ts";
import type { BodySet } from "../../model/body-set.ts";
import { Body } from "../../model/body.ts";
import { roundingGap, type Scales } from "../../model/scales.ts";
import { TABLE_GRAVITY } from "../../model/setup.ts";
import {
  CROWDED_OVERLAP_SLOP,
  OVERLAP_SLOP,
  RESTING_HEIGHT,
  STILL_SPEED,
  UNLOADED_SPEED,
} from "../../model/tolerances.ts";
import type { MotionBounds } from "./step-size.ts";

/** Movable bodies that contacts join, directly or through each other. A fixed body joins nothing. */
export interface Island {
  /** In the order in which they were given. */
  contacts: Contact[];
  bodies: Body[];
}

/** The body that stands for this one's island. The way there is halved as it is walked. */
function rootOf(body: Body): Body {
  while (body.parent !== body) body = body.parent = body.parent!.parent!;
  return body;
}

/** Sorts contacts into islands, by union–find. */
export function findIslands(contacts: readonly Contact[]): Island[] {
  if (contacts.length === 0) return [];
  const bodies: Body[] = [];
  const enter = (body: Body) => {
    if (body.parent) return rootOf(body);
    bodies.push(body);
    return (body.parent = body);
  };
  for (const { a, b } of contacts) {
    const root = enter(a);
    if (b.inverseMass > 0) enter(b).parent = root;
  }

  const islands = new Map<Body, Island>();
  for (const body of bodies) {
    const root = rootOf(body);
    const island = islands.get(root);
    if (island) island.bodies.push(body);
    else islands.set(root, { contacts: [], bodies: [body] });
  }
  for (const contact of contacts) {
    islands.get(rootOf(contact.a))!.contacts.push(contact);
  }
  for (const body of bodies) body.parent = null;
  return [...islands.values()];
}

export function touchesJam({ a, b }: Contact): boolean {
  return a.jammed || b.jammed;
}

/** An island with its own tolerances, which owe nothing to the bodies that it does not touch. */
export interface MeasuredIsland extends Island {
  /** The rows of its joints, which are not among its `contacts`. */
  joints: JointRow[];
  /** Of its smallest body. */
  size: number;
  /** Bounds on the speed and acceleration of its points, relative to each other and the walls. */
  speed: number;
  acceleration: number;
  /** The greatest of its contacts'. */
  curvature: number;
  /** Its kinetic energy, and what its bodies would gain if pressed along by `size`. */
  energy: number;
  /** A contact that parts more slowly rests. One that carries a load and closes so does not bounce. */
  restingSpeed: number;
  /** The same for a contact that carries no load: a slower approach is the solver's own error. */
  stillSpeed: number;
  /** By how much rounding can move a gap. */
  rounding: number;
  /** Overlap beyond this is eased out. */
  slop: number;
}

/** A crowd's bounces that last under a few steps are beyond its resolution, and so they rest. */
export function crowdedRestingSpeed({
  acceleration,
  speed,
  step,
}: Pick<MotionBounds, "acceleration" | "speed" | "step">): number {
  return Math.max(2 * acceleration * step, speed / 1000);
}

/** Sets each contact's own tolerances. Where nothing accelerates, no bounce comes back to rest. */
export function setGaps(contacts: Contact[], scales: Scales, motion: MotionBounds): void {
  for (const contact of contacts) {
    const { a, b, size, curvature } = contact;
    const acceleration = motion.acceleration + curvature * motion.speed * motion.speed;
    const height = acceleration > 0 ? RESTING_HEIGHT : 0;
    const distance = Math.abs(a.x) + Math.abs(a.y) + Math.abs(b.x) + Math.abs(b.y);
    contact.closedGap = roundingGap(scales, size, distance);
    contact.restingGap = Math.max(contact.closedGap, height * size);
    if (!contact.pair.meets) continue;
    const falling = Math.sqrt(2 * motion.acceleration * contact.restingGap);
    contact.slowSpeed = Math.max(scales.stillSpeed, falling);
    if (contact.second.kink > 0) contact.seamSpeed = contact.seamBump(motion.pressing);
  }
}

/** A table holds up every body, so each that touches nothing else is an island too, unless it lies idle. */
export function aloneOnTable({ bodies, setup }: BodySet, islands: Island[]): Island[] {
  const joined = new Set(islands.flatMap((island) => island.bodies));
  const tilted = norm(...setup.gravity) > 0;
  const isIdle = ({ vx, vy, spin, forces }: Body) =>
    vx === 0 && vy === 0 && spin === 0 && forces.length === 0 && !tilted;
  return bodies
    .filter((body) => body.inverseMass > 0 && !joined.has(body) && !isIdle(body))
    .map((body) => ({ contacts: [], bodies: [body] }));
}

const TABLE = new Body(Infinity, Infinity, Infinity);

/** A ball's spin moves none of its outline. */
function turningRate({ spin, turningRadius }: Body): number {
  return turningRadius > 0 ? Math.abs(spin) : 0;
}

export function measureIsland(island: Island, bodySet: BodySet, scales: Scales): MeasuredIsland {
  const { contacts, bodies } = island;
  let [size, rounding, height] = [Infinity, 0, Infinity];
  let curvature = 0;
  // The box, or else a fixed body, that it touches.
  let support: Body | null = null;
  for (const contact of contacts) {
    size = Math.min(size, contact.size);
    rounding = Math.max(rounding, contact.closedGap);
    height = Math.min(height, contact.restingGap);
    curvature = Math.max(curvature, contact.curvature);
    if (contact.onWall || (!support && contact.b.inverseMass === 0)) support = contact.b;
  }
  if (contacts.length === 0) {
    size = bodies[0].size;
    rounding = roundingGap(scales, size, Math.abs(bodies[0].x) + Math.abs(bodies[0].y));
    height = RESTING_HEIGHT * size;
  }
  const table = bodySet.setup.tableFriction * TABLE_GRAVITY;
  if (table > 0) support ??= TABLE;
  // With no support everything falls alike, and gravity presses nothing together.
  const gravity = support ? norm(...bodySet.setup.gravity) + table : 0;
  const reference = support ?? bodies[0];
  let spin = turningRate(reference);
  let speed = spin * reference.turningRadius;
  let pull = 0;
  let energy = 0;
  let fastest = 0;
  for (const body of bodies) {
    // Jammed balls have no `Contact` with each other.
    if (body.jammed && body.size < size && body.turningRadius === 0) size = body.size;
    const turning = Math.abs(body.spin) * body.turningRadius;
    speed = Math.max(speed, norm(body.vx - reference.vx, body.vy - reference.vy) + turning);
    fastest = Math.max(fastest, norm(body.vx, body.vy) + turning);
    spin = Math.max(spin, turningRate(body));
    pull = Math.max(pull, body.pull);
    energy += body.kineticEnergy() + body.mass * (body.pull + gravity) * size;
  }
  for (const { b } of contacts) {
    if (b.inverseMass > 0 || b === reference) continue;
    const turning = Math.abs(b.spin) * b.turningRadius;
    speed = Math.max(speed, norm(b.vx - reference.vx, b.vy - reference.vy) + turning);
    spin = Math.max(spin, turningRate(b));
  }
  const acceleration = pull + gravity + 2 * spin * speed + curvature * speed * speed;
  const still = Math.max(scales.stillSpeed, STILL_SPEED * fastest);
  const restingSpeed = Math.max(still, Math.sqrt(2 * acceleration * Math.max(height, rounding)));
  const stillSpeed = Math.max(still, UNLOADED_SPEED * restingSpeed);
  const slop = Math.max(rounding, OVERLAP_SLOP * size);
  const joints =
    bodySet.setup.joints.length > 0 ? contacts.filter((one) => one instanceof JointRow) : [];
  return {
    contacts: joints.length > 0 ? contacts.filter((one) => !(one instanceof JointRow)) : contacts,
    joints,
    bodies,
    size,
    speed,
    acceleration,
    curvature,
    energy,
    restingSpeed,
    stillSpeed,
    rounding,
    slop,
  };
}

/** Whether only the crowd could be moved by it. */
export function isWithinJam({ a, b }: Contact): boolean {
  return a.jammed && (b.jammed || b.inverseMass === 0);
}

/** Makes one crowd of the jammed bodies, the contacts within them, and the islands that hold any. */
export function measureCrowd(
  within: Island,
  islands: Island[],
  bodySet: BodySet,
  scales: Scales,
  motion: MotionBounds,
): MeasuredIsland {
  const whole = {
    contacts: within.contacts.concat(...islands.map(({ contacts }) => contacts)),
    bodies: within.bodies.concat(
      ...islands.map(({ bodies }) => bodies.filter((body) => !body.jammed)),
    ),
  };
  const crowd = measureIsland(whole, bodySet, scales);
  crowd.restingSpeed = crowd.stillSpeed = Math.max(crowd.restingSpeed, crowdedRestingSpeed(motion));
  crowd.slop = Math.max(crowd.rounding, CROWDED_OVERLAP_SLOP * crowd.size);
  return crowd;
}
