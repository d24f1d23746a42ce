// A change of motion in mid-run makes a continuation: a scene that starts at that instant. The
// start that the user built stays behind it, and takes every edit that is not one of motion.
import { countBalls } from "../kinds/gas.ts";
import type { Scene } from "../scene.ts";
import { shiftMeasurement } from "./clock.ts";
import { patched } from "./scene-edits.ts";

export interface Origin {
  /** The start that the user built. */
  built: Scene;
  /** How far into its run the continuation begins, in seconds. */
  elapsed: number;
}

/** Scenes are never mutated, so whatever holds one, such as undo, holds its origin too. */
const origins = new WeakMap<Scene, Origin>();

/** Undefined unless the scene is a continuation. */
export function originOf(scene: Scene): Origin | undefined {
  return origins.get(scene);
}

export function setOrigin(scene: Scene, origin: Origin | undefined): void {
  if (origin) origins.set(scene, origin);
}

/** The origin of a scene that goes on from `time` seconds into this one's run. */
export function originAt(scene: Scene, time: number): Origin | undefined {
  const origin = originOf(scene);
  if (time === 0) return origin;
  return { built: origin?.built ?? scene, elapsed: (origin?.elapsed ?? 0) + time };
}

/** The built start's explosions that went off before the continuation began. */
export function pastExplosions({ built, elapsed }: Origin): Scene["explosions"] {
  return built.explosions.filter(({ time }) => time < elapsed);
}

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

/**
 * The built start after an edit that took the continuation from `before` to `after`. `edited` is
 * the same edit made to the start, which is right for all but what goes by the clock.
 */
export function carriedBack(origin: Origin, edited: Scene, before: Scene, after: Scene): Scene {
  const { built, elapsed } = origin;
  const renumbers = countBalls(before) !== countBalls(after);
  let { explosions } = renumbers ? edited : built;
  if (!renumbers && differ(before.explosions, after.explosions)) {
    const toCome = after.explosions.map((blast) => ({ ...blast, time: blast.time + elapsed }));
    explosions = [...pastExplosions(origin), ...toCome];
  }
  const measurement = differ(before.measurement, after.measurement)
    ? shiftMeasurement(after, -elapsed - built.startTime)
    : built.measurement;
  return patched(edited, { explosions, measurement });
}
