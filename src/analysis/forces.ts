// What a scene's force formulas amount to, found by trying them, so that the stage can draw it.
import {
  createInput,
  type Force,
  type ForceInput,
  type ForceLaw,
  type Setup,
  type Vector,
  toVector,
} from "../../physics/index.ts";
import { observerOf, vectorSeenBy } from "../frames/frame.ts";
import type { RunState } from "../run/run-state.ts";
import { inLab } from "../run/snapshot.ts";
import { BOX, bodiesAfterBalls, motionOf, refOf, type BodyRef } from "../scene/kinds/index.ts";

/** A force's parts, each with the coordinate along which it acts. */
const PARTS = [
  ["x", "x"],
  ["y", "y"],
  ["torque", "theta"],
] as const;

/** Seconds at which a formula is tried. They are uneven, so that no wave is zero at all of them. */
const TIMES = [0, 0.137, 0.61, 1.93, 7.31];
/** Metres or radians by which a body is moved to test for Hooke's law. */
const NUDGES = [-1.7, -0.01, 0.3, 2.9];
/** Two stiffnesses that differ by less than this share are the same. */
const SAME = 1e-6;
/** A switch whose argument is nearer to zero than this is being held there by the engine. */
const HELD = 1e-6;

export interface Spring {
  /** N/m, or N·m a radian. */
  stiffness: number;
  /** Where the force is zero when the formula's t is. */
  rest: number;
}

/** One body's applied force, as the springs, shakers and motor that would exert it. */
export interface Rig {
  body: BodyRef;
  force: Force;
  /** Along x, along y, and about the axle. Null for a part that does not obey Hooke's law. */
  springs: (Spring | null)[];
  /** Whether each of those parts also changes with time. */
  shaken: boolean[];
  /** Whether a torque turns it from rest, with no spring to hold it back. */
  motor: boolean;
}

function springOf(law: ForceLaw, coordinate: keyof ForceInput): Spring | null {
  // Every other variable changes along with t, since a stiffness must depend on none of them.
  const at = (t: number, place: number) =>
    law({
      ...createInput(),
      t,
      x: t,
      y: -t,
      theta: t,
      vx: t,
      vy: -t,
      omega: t,
      [coordinate]: place,
    });
  const stiffness = at(0, 0) - at(0, 1);
  const hookean = TIMES.every((t) =>
    NUDGES.every((by) => Math.abs((at(t, 0) - at(t, by)) / by - stiffness) < SAME * stiffness),
  );
  return hookean ? { stiffness, rest: at(0, 0) / stiffness } : null;
}

function rigOf(body: BodyRef, force: Force): Rig {
  const atRest = PARTS.map(([part]) => TIMES.map((t) => force[part]({ ...createInput(), t })));
  const springs = PARTS.map(([part, coordinate]) => springOf(force[part], coordinate));
  const shaken = atRest.map((values) => values.some((value) => value !== values[0]));
  return { body, force, springs, shaken, motor: !springs[2] && atRest[2].some(Boolean) };
}

const rigs = new WeakMap<Setup, Rig[]>();

function findRigs(setup: Setup): Rig[] {
  const forced: [BodyRef, Force | null | undefined][] = [[BOX, setup.box?.force]];
  for (const [id, force] of setup.ballForces) forced.push([refOf(setup, id), force]);
  const rigid = [...setup.dice, ...setup.blocks];
  bodiesAfterBalls(setup).forEach((body, place) => forced.push([body, rigid[place].force]));
  return forced.flatMap(([body, force]) => (force ? [rigOf(body, force)] : []));
}

/** One for each body that has a force. */
export function rigsOf(setup: Setup): Rig[] {
  const found = rigs.get(setup) ?? findRigs(setup);
  rigs.set(setup, found);
  return found;
}

type Watched = Pick<RunState, "setup" | "present" | "time" | "referenceFrame">;

/**
 * A body's applied force and torque at the playhead, along the lab's axes. Null while dry friction
 * holds the body, since its formula alone does not give the force then.
 */
export function pushOn({ setup, present, time }: Watched, { body, force }: Rig): number[] | null {
  const { x, y, angle, vx, vy, spin } = motionOf(inLab(present).world, body);
  const t = setup.startTime + time;
  const input = { ...createInput(), t, x, y, theta: angle, vx, vy, omega: spin };
  if (force.switches.some(({ argument }) => Math.abs(argument(input)) < HELD)) return null;
  const parts = PARTS.map(([part]) => force[part](input));
  return parts.every(Number.isFinite) ? parts : null;
}

/** Gravity along the axes of the frame on show; null if there is none. */
export function gravitySeen({ setup, present, referenceFrame }: Watched): Vector | null {
  if (setup.gravity.every((part) => part === 0)) return null;
  return vectorSeenBy(
    observerOf(referenceFrame, setup, inLab(present).world),
    toVector(setup.gravity),
  );
}
