import type { Setup } from "../../physics/index.ts";
import { allBodies, bodyCount, BOX, exists, type BodyRef } from "../scene/kinds/index.ts";

/** A scene of up to this many balls and dice has every one recorded. */
export const SMALL_SCENE = 24;

/** The bodies whose own curves are recorded. A free box is a body like any other. */
export function trackedBodies(setup: Setup, selected: readonly BodyRef[]): BodyRef[] {
  const chosen = selected.filter((body) => body.kind !== "box" && exists(setup, body));
  const tracked = bodyCount(setup) <= SMALL_SCENE ? allBodies(setup) : chosen;
  if (setup.box && setup.box.mass < Infinity) tracked.push(BOX);
  return tracked;
}
