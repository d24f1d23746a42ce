import { bodyIn } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Assignment, type Lock, lockedValue } from "./assignment.ts";

export function namesMissingBody(lock: Lock, scene: Scene): boolean {
  const locked = lockedValue(lock);
  return locked !== null && !bodyIn(scene, locked.body);
}

/** A draft without what it says of bodies that have since been removed. Itself, if there is none. */
export function fitted(draft: Assignment, scene: Scene): Assignment {
  const locks = draft.locks.filter((lock) => !namesMissingBody(lock, scene));
  const mystery = draft.mystery && scene.balls[draft.mystery.ball] ? draft.mystery : null;
  const fits = locks.length === draft.locks.length && mystery === draft.mystery;
  return fits ? draft : { ...draft, locks, mystery };
}
