import { readStored, writeStored } from "../../store/storage.ts";
import type { Assignment } from "../../assignment/assignment.ts";

const KEY = "noise-seed";

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Kept, so that a student's readings outlast a reload. What cannot be read is left as it is. */
function deviceSeed(): number {
  const stored = readStored(KEY);
  const { version, seed }: Record<string, unknown> =
    typeof stored === "object" ? { ...stored } : {};
  if (version === 1 && typeof seed === "number") return seed;
  const fresh = freshSeed();
  if (stored === undefined) writeStored(KEY, { version: 1, seed: fresh });
  return fresh;
}

/** The assignment with this device's own noise, unless the whole class is to share one. */
export function withOwnSeed(assignment: Assignment): Assignment {
  const { noise } = assignment;
  if (!noise || noise.shared) return assignment;
  return { ...assignment, noise: { ...noise, seed: (noise.seed ^ deviceSeed()) >>> 0 } };
}
