import type { Scene } from "../../scene/scene.ts";
import { BODY_VALUES, SCENE_LOCKS, type Assignment } from "./assignment.ts";
import { locksOf } from "./locks.ts";

/** Whether a student can change nothing, which is quicker said than listed. */
export function locksEverything(assignment: Assignment, { balls, dice }: Scene): boolean {
  const held = new Set<string>(locksOf(assignment));
  const whole = (kind: string, bodies: unknown[]) =>
    bodies.every((_, index) => BODY_VALUES.every((value) => held.has(`${kind}.${index}.${value}`)));
  return SCENE_LOCKS.every((lock) => held.has(lock)) && whole("ball", balls) && whole("die", dice);
}
