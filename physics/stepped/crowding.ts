import { isLossy } from "../setup.ts";
import type { Moment } from "./moment.ts";
import type { Rig } from "./rig.ts";

/** A scene with no more bodies than this is never a crowd, unless it is all but stuck. */
const FEW_BODIES = 24;
/** Contacts between bodies that carry a load. Balls that only lie on the floor are no heap. */
const HEAP_SUPPORTS = 32;
/** In moves of one body, over the last few steps: what cutting the step at each impact may cost. */
const LOSSY_BUDGET = 8_000;
const LAST_RESORT_BUDGET = 1_000_000;

/**
 * Whether impacts have become too many to locate one by one, as in a heap. A crowd takes them at
 * the start of the step in which they fall. An elastic scene with nothing at rest is never one.
 */
export function isCrowded(rig: Rig, { supportKeys, stride }: Moment): boolean {
  const { setup, bodies, shapeCount, walls } = rig;
  const supports = supportKeys.length;
  const lossy = isLossy(setup);
  const cost = stride.burst * (bodies.length + 10 * supports);
  if (lossy && bodies.length > FEW_BODIES) {
    // A key ends in its obstacle's number, and the walls are numbered last.
    const stacked = supportKeys.filter((key) => key % shapeCount < shapeCount - walls.length);
    return stacked.length > HEAP_SUPPORTS || cost > LOSSY_BUDGET;
  }
  return (lossy || supports > 0) && cost > LAST_RESORT_BUDGET;
}
