import type { Noise } from "../analysis/visibility/noise.ts";
import { ALL_KINDS, bodyIn, type BodyRef, type Kind } from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";

export const BODY_VALUES = ["mass", "size", "position", "velocity"] as const;
/** A die's position includes its angle, and its velocity its spin. */
export type BodyValue = (typeof BODY_VALUES)[number];

/** "bodies" is adding and removing them; "world" is every setting that no other lock names. */
export const SCENE_LOCKS = ["restitution", "gravity", "bodies", "world"] as const;

export type Lock = (typeof SCENE_LOCKS)[number] | `${Kind}.${number}.${BodyValue}`;

/** Which value of which body a lock holds. Null for one of `SCENE_LOCKS`. */
export function lockedValue(lock: Lock): { body: BodyRef; value: BodyValue } | null {
  const parts = lock.split(".");
  const kind = ALL_KINDS.find((name) => name === parts[0]);
  const value = BODY_VALUES.find((name) => name === parts[2]);
  return kind && value ? { body: { kind, index: Number(parts[1]) }, value } : null;
}

export interface Mystery {
  /** The index of a listed ball. */
  ball: number;
  /** How far off an accepted answer may be, as a fraction of the mass. */
  tolerance: number;
}

/** What a teacher sets on top of a scene. It is plain JSON, and is never mutated. */
export interface Assignment {
  version: 1;
  question: string;
  locks: Lock[];
  mystery: Mystery | null;
  noise: Noise | null;
}

export const BLANK_ASSIGNMENT: Assignment = {
  version: 1,
  question: "",
  locks: [],
  mystery: null,
  noise: null,
};

export const LONGEST_QUESTION = 1000;
export const MOST_NOISE = { position: 1, velocity: 1, angle: Math.PI / 6 };
export const TOLERANCES = { least: 0.001, most: 0.5 };

function namesMissingBody(lock: Lock, scene: Scene): boolean {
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
