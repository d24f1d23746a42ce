import type { BodyRef } from "../store/state.ts";
import type { Assignment, BodyValue, Lock, Noise } from "./assignment.ts";
import { lockReason, locksOf } from "./locks.ts";

interface Assigned {
  assignment: Assignment | null;
}

/** What stands for a hidden number. */
export const HIDDEN = "?";

/** While this holds, so is every total, impulse and force hidden. */
export const hasMystery = ({ assignment }: Assigned): boolean => Boolean(assignment?.mystery);

/** Whether this body's mass, momentum, energy and angular momentum are hidden. */
export const isMassHidden = ({ assignment }: Assigned, { kind, index }: BodyRef): boolean =>
  kind === "ball" && index === assignment?.mystery?.ball;

export const noiseOf = ({ assignment }: Assigned): Noise | null => assignment?.noise ?? null;

export const lockOn = ({ kind, index }: BodyRef, value: BodyValue): Lock =>
  `${kind}.${index}.${value}`;

/** The box is part of the world. */
export function isLocked({ assignment }: Assigned, lock: Lock): boolean {
  if (!assignment) return false;
  return locksOf(assignment).includes(lock.startsWith("box") ? "world" : lock);
}

export function whyLocked(lab: Assigned, lock: Lock): string | null {
  return isLocked(lab, lock) ? lockReason(lock) : null;
}

/** Whether what is on show at this time was measured, and so cannot be typed over. */
export const isNoisyNow = (lab: Assigned & { time: number }): boolean =>
  noiseOf(lab) !== null && lab.time > 0;
