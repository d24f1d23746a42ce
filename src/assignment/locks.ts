import type { Noise } from "../analysis/visibility/noise.ts";
import type { FieldTable } from "../scene/fields/field.ts";
import {
  countsIn,
  ITEM_KINDS,
  ITEMS,
  bodyIn,
  bodyLabel,
  INNER_KINDS,
  isInner,
  KINDS,
  listedBodies,
  type BodyRef,
} from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";
import { SCENE_FIELDS } from "../scene/schema.ts";
import {
  BODY_VALUES,
  lockedValue,
  SCENE_LOCKS,
  type Assignment,
  type BodyValue,
  type Lock,
} from "./assignment.ts";

const SCENE_NAMES: Record<string, string> = {
  restitution: "restitution",
  gravity: "gravity",
  bodies: "which bodies there are",
  world: "the world’s settings",
};

export const ONLY_IN_THE_PLANE =
  "Lessons, assignments and predictions take only scenes in two dimensions.";
export const LEAVE_FIRST = "Leave the assignment before opening another scene.";
export const NOISY_MID_RUN = "This is a noisy reading. Go back to the start to set a new value.";

/** As it stands in a sentence: "Ball 2’s mass". */
export function lockName(lock: Lock, scene?: Scene): string {
  const locked = lockedValue(lock);
  if (!locked) return SCENE_NAMES[lock];
  return isInner(locked.body)
    ? `${bodyLabel(locked.body, scene)}’s ${locked.value}`
    : SCENE_NAMES.world;
}

export const lockReason = (lock: Lock, scene?: Scene): string =>
  `This assignment locks ${lockName(lock, scene)}.`;

/**
 * The teacher's locks and those that they imply. A body's lock goes by its number, which must not
 * shift. The world's defaults, such as a new box's mass, are worked out from the masses.
 */
export function locksOf({ locks, mystery }: Assignment): Lock[] {
  const all = new Set(locks);
  if (mystery) all.add(`ball.${mystery.ball}.mass`).add("world");
  return [...all].some((lock) => lock.includes("."))
    ? [...new Set<Lock>(["bodies", ...all])]
    : [...all];
}

/** Whether a student can change nothing, which is quicker said than listed. */
export function locksEverything(assignment: Assignment, scene: Scene): boolean {
  const locks = new Set(locksOf(assignment));
  const allBodies = listedBodies(scene, INNER_KINDS).every(([{ kind, index }]) =>
    BODY_VALUES.every((value) => locks.has(`${kind}.${index}.${value}`)),
  );
  return allBodies && SCENE_LOCKS.every((lock) => locks.has(lock));
}

/** What these records give for the fields that a lock holds. A field that names no lock is the world's. */
function valuesUnder(lock: string, fields: FieldTable, records: readonly object[]): unknown[] {
  const keys = Object.keys(fields).filter((key) => (fields[key].lock ?? "world") === lock);
  return records.flatMap((record) =>
    keys.map((key) => [key, Reflect.get(record, key)]).filter(([, value]) => value !== undefined),
  );
}

/** The part of a scene that a lock holds still. */
function held(lock: Lock, scene: Scene): unknown {
  const locked = lockedValue(lock);
  if (locked) {
    const body = bodyIn(scene, locked.body);
    return body && valuesUnder(locked.value, KINDS[locked.body.kind].fields, [body]);
  }
  if (lock === "bodies") return [countsIn(scene), scene.gas];
  const ofBodies = ITEM_KINDS.map((kind) =>
    valuesUnder(lock, ITEMS[kind].fields, ITEMS[kind].listed(scene)),
  );
  return [valuesUnder(lock, SCENE_FIELDS, [scene]), ofBodies];
}

/** The first lock that going from one scene to the other would break. */
export function brokenLock(
  assignment: Assignment | null,
  from: Scene,
  to: Scene,
): Lock | undefined {
  const differs = (lock: Lock) =>
    JSON.stringify(held(lock, from)) !== JSON.stringify(held(lock, to));
  return assignment ? locksOf(assignment).find(differs) : undefined;
}

/** Why an assignment forbids a change, or null. `midRun` is for one that moves the start. */
export function refusalOf(
  assignment: Assignment | null,
  from: Scene,
  to: Scene,
  midRun = false,
): string | null {
  const lock = brokenLock(assignment, from, to);
  // The new start would show every exact value.
  if (midRun && assignment?.noise) return NOISY_MID_RUN;
  if (!lock) return null;
  const advice = " An edit mid-run moves every body’s start, so go back to the start first.";
  return lockReason(lock, from) + (midRun ? advice : "");
}

interface Assigned {
  assignment: Assignment | null;
  scene?: Scene;
}

export const lockOn = ({ kind, index }: BodyRef, value: BodyValue): Lock =>
  `${kind}.${index}.${value}`;

/** The box is part of the world. */
export function isLocked({ assignment }: Assigned, lock: Lock): boolean {
  if (!assignment) return false;
  return locksOf(assignment).includes(lock.startsWith("box") ? "world" : lock);
}

export function whyLocked(lab: Assigned, lock: Lock): string | null {
  return isLocked(lab, lock) ? lockReason(lock, lab.scene) : null;
}

/** Whether what is on show at this time was measured, and so cannot be typed over. */
export const isNoisyNow = ({ noise, time }: { noise: Noise | null; time: number }): boolean =>
  noise !== null && time > 0;
