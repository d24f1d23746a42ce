import { measureAll, type Setup } from "../../../physics/index.ts";
import { bodyCount, measureBody } from "../../scene/kinds/index.ts";
import { trackedBodies } from "../../run/bodies.ts";

/** The mass of the bodies that carry the motion at the start: the mean, weighted by energy. */
export function typicalMass(setup: Setup): number {
  const bodies = trackedBodies(setup, []).map((body) => measureBody(setup, setup.start, body));
  const energy = bodies.reduce((sum, { kinetic }) => sum + kinetic, 0);
  if (energy > 0) return bodies.reduce((sum, body) => sum + body.mass * body.kinetic, 0) / energy;
  return measureAll(setup, setup.start).mass / Math.max(1, bodyCount(setup)) || 1;
}
