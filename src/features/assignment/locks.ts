import type { Scene } from "../../scene/scene.ts";
import type { Assignment, BodyValue, Lock } from "./assignment.ts";

const SCENE_NAMES: Record<string, string> = {
  restitution: "restitution",
  gravity: "gravity",
  bodies: "which bodies there are",
  world: "the world’s settings",
};

export const LEAVE_FIRST = "Leave the assignment before opening another scene.";
export const NOISY_MID_RUN = "This is a noisy reading. Go back to the start to set a new value.";

/** As it stands in a sentence: "Ball 2’s mass". */
export function lockName(lock: Lock): string {
  const [kind, index, value] = lock.split(".");
  if (kind === "box") return SCENE_NAMES.world;
  return SCENE_NAMES[lock] ?? `${kind === "ball" ? "Ball" : "Die"} ${Number(index) + 1}’s ${value}`;
}

export const lockReason = (lock: Lock): string => `This assignment locks ${lockName(lock)}.`;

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

const BODY_FIELDS: Record<BodyValue, string[]> = {
  mass: ["mass", "masses"],
  size: ["radius", "arm", "tipRadius"],
  position: ["position", "angle"],
  velocity: ["velocity", "spin"],
};

/** The part of a scene that a lock holds still. */
function held(lock: Lock, scene: Scene): unknown {
  const { balls, dice, gas, box } = scene;
  if (lock === "restitution") return [scene.restitution, scene.stick, box?.restitution];
  if (lock === "gravity") return scene.gravity;
  if (lock === "bodies") return [balls.length, dice.length, gas];
  if (lock === "world") {
    const { track, bumper, explosions, method, integrator, step, broadPhase, leafSize } = scene;
    const forces = [...balls, ...dice].flatMap(({ force }) => force ?? []);
    return [
      box,
      gas,
      forces,
      track,
      bumper,
      explosions,
      method,
      integrator,
      step,
      broadPhase,
      leafSize,
    ];
  }
  const [kind, index, value] = lock.split(".");
  const body = new Map(Object.entries((kind === "ball" ? balls : dice)[Number(index)] ?? {}));
  const [, fields] = Object.entries(BODY_FIELDS).find(([name]) => name === value) ?? [];
  return fields?.map((field) => body.get(field));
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
  return lockReason(lock) + (midRun ? advice : "");
}
