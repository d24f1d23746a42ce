import type { BodyRef } from "../store/state.ts";
import type { Assignment, BodyValue, Lock, Noise } from "./assignment.ts";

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

/** A mystery locks its own mass, and any lock on a body keeps the bodies' numbers as they are. */
export function isLocked({ assignment }: Assigned, lock: Lock): boolean {
  if (!assignment) return false;
  const { locks, mystery } = assignment;
  if (locks.includes(lock)) return true;
  if (lock === "bodies") return mystery !== null || locks.some((other) => other.includes("."));
  return mystery !== null && lock === `ball.${mystery.ball}.mass`;
}
