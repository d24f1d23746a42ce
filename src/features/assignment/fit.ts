import type { Scene } from "../../scene/scene.ts";
import type { Assignment, Lock } from "./assignment.ts";

export function namesMissingBody(lock: Lock, scene: Scene): boolean {
  const [kind, index] = lock.split(".");
  return index !== undefined && !(kind === "ball" ? scene.balls : scene.dice)[Number(index)];
}

/** A draft without what it says of bodies that have since been removed. Itself, if there is none. */
export function fitted(draft: Assignment, scene: Scene): Assignment {
  const locks = draft.locks.filter((lock) => !namesMissingBody(lock, scene));
  const mystery = draft.mystery && scene.balls[draft.mystery.ball] ? draft.mystery : null;
  const fits = locks.length === draft.locks.length && mystery === draft.mystery;
  return fits ? draft : { ...draft, locks, mystery };
}
