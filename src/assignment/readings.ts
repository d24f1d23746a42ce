import type { Measures } from "../../physics/measures.ts";
import { bodyCount, motionOf, type Motion } from "../editing/bodies.ts";
import { measureBody, SMALL_SCENE, trackedBodies, type BodyReading } from "../run/bodies.ts";
import type { BodyRef } from "../store/state.ts";
import type { Lab } from "../store/store.ts";
import { noisyReading } from "./noise.ts";
import { hasMystery, isMassHidden, noiseOf } from "./selectors.ts";

type Bench = Pick<Lab, "assignment" | "scene" | "setup" | "present" | "time">;

/** A hidden number is NaN, so that whatever is worked out from it is hidden too. */
const UNKNOWN: Measures = {
  mass: NaN,
  momentX: NaN,
  momentY: NaN,
  inertia: NaN,
  px: NaN,
  py: NaN,
  angularMomentum: NaN,
  kinetic: NaN,
  rotational: NaN,
  potential: NaN,
};

/** A motion as it is read at `time`. A track leaves nothing to measure across it. */
export function noisyMotion(
  lab: Pick<Lab, "assignment" | "scene">,
  body: BodyRef,
  time: number,
  exact: Motion,
): Motion {
  const noise = noiseOf(lab);
  if (!noise) return exact;
  const read = { ...exact };
  for (const part of ["x", "y", "vx", "vy", "angle"] as const) {
    const fixed = part === "angle" ? body.kind === "ball" : lab.scene.track && part.endsWith("y");
    if (!fixed) read[part] = noisyReading(noise, body, part, time, exact[part]);
  }
  return read;
}

export function readMotion(lab: Bench, body: BodyRef): Motion {
  return noisyMotion(lab, body, lab.time, motionOf(lab.present.world, body));
}

/** The p, K and L of a body whose centre of mass is out by as much as its motion is. */
function carried(own: BodyReading, read: Motion): Partial<Measures> {
  const { mass } = own;
  const [momentX, momentY] = [
    own.momentX + mass * (read.x - own.x),
    own.momentY + mass * (read.y - own.y),
  ];
  const [px, py] = [own.px + mass * (read.vx - own.vx), own.py + mass * (read.vy - own.vy)];
  const orbital = (own.momentX * own.py - own.momentY * own.px) / mass;
  return {
    px,
    py,
    kinetic: own.kinetic + (px * px + py * py - own.px * own.px - own.py * own.py) / (2 * mass),
    angularMomentum: own.angularMomentum + (momentX * py - momentY * px) / mass - orbital,
  };
}

/** A body at the playhead as a student reads it. Its p, K and L agree with its noisy velocity. */
export function readBody(lab: Bench, body: BodyRef): BodyReading {
  const own = measureBody(lab.setup, lab.present.world, body);
  if (!lab.assignment) return own;
  const read = readMotion(lab, body);
  return { ...own, ...read, ...(isMassHidden(lab, body) ? UNKNOWN : carried(own, read)) };
}

/** The totals, which are the sums of the rows. A crowd's are exact: nobody adds up its rows. */
export function readTotals(lab: Bench): Measures {
  const { setup, present } = lab;
  if (hasMystery(lab)) return UNKNOWN;
  if (!noiseOf(lab) || bodyCount(setup) > SMALL_SCENE) return present.totals;
  const totals = { ...present.totals };
  for (const body of trackedBodies(setup, [])) {
    const [read, own] = [readBody(lab, body), measureBody(setup, present.world, body)];
    for (const key of ["px", "py", "kinetic", "angularMomentum"] as const) {
      totals[key] += read[key] - own[key];
    }
  }
  return totals;
}
