import type { BodyRef } from "../../scene/kinds/index.ts";
import type { Assignment, BodyValue, Lock } from "./assignment.ts";
import type { Noise } from "../../analysis/visibility/noise.ts";
import { lockReason, locksOf } from "./locks.ts";

interface Assigned {
  assignment: Assignment | null;
}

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
export const isNoisyNow = ({ noise, time }: { noise: Noise | null; time: number }): boolean =>
  noise !== null && time > 0;
