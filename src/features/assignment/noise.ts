import type { Vector } from "../../../physics/index.ts";
import { seededRandom } from "../../scene/random.ts";
import type { BodyRef } from "../../store/state.ts";
import type { Noise } from "./assignment.ts";

/** Instants closer than this, in seconds, are one instant however the playhead came to them. */
export const TICK = 1e-6;

/** A standard normal number that depends only on its arguments. Links rely on it never changing. */
export function deviate(seed: number, what: string, time: number): number {
  let stream = 0;
  for (const letter of `${what}@${Math.round(time / TICK)}`) {
    stream = Math.imul(stream ^ letter.charCodeAt(0), 0x01000193);
  }
  const random = seededRandom(seed, stream);
  // Box and Muller's transform.
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

const SIZES = {
  x: "position",
  y: "position",
  vx: "velocity",
  vy: "velocity",
  angle: "angle",
} as const;

/** A body's coordinate as a student reads it. At the start it was set, not measured: it is exact. */
export function noisyReading(
  noise: Noise | null,
  { kind, index }: BodyRef,
  part: keyof typeof SIZES,
  time: number,
  exact: number,
): number {
  if (!noise || time < TICK) return exact;
  return exact + noise[SIZES[part]] * deviate(noise.seed, `${kind}.${index}.${part}`, time);
}

/** The error of a ruler or a protractor. Laid on the same points, to 1 µm, it reads the same. */
export function toolError(
  noise: Noise | null | undefined,
  size: "position" | "angle",
  points: Vector[],
): number {
  if (!noise) return 0;
  const places = points
    .map((point) => point.map((part) => Math.round(part * 1e6)).join())
    .toSorted();
  return noise[size] * deviate(noise.seed, `${size} ${places.join(" ")}`, 0);
}
