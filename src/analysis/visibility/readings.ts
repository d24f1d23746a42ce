// The stage draws from the exact state, so a number about one body is read through here.
import {
  type Impact,
  zeroMeasures,
  type Measures,
  copyWorld,
  setState,
} from "../../../physics/index.ts";
import {
  bodyCount,
  motionOf,
  type Motion,
  measureBody,
  type BodyReading,
  type BodyRef,
  allBodies,
} from "../../scene/kinds/index.ts";
import { SMALL_SCENE, trackedBodies } from "../../run/bodies.ts";
import { SpeedSurvey, type Speeds } from "../../run/speeds.ts";
import { valueAt } from "../../run/trace.ts";
import { happenedBy, impactAt, listedCount } from "../../run/impact-list.ts";
import type { RunState } from "../../run/run-state.ts";
import {
  errorsOfBody,
  errorsOfCrowd,
  forceFactor,
  noisyMotion,
  readBefore,
  withErrors,
  deviate,
  TICK,
} from "./noise.ts";
import { allHidden, hasMystery, isMassHidden, type Visibility } from "./policy.ts";

/** A scene, and what may be seen of it. */
export type Observed = Pick<Visibility, "hiddenBall" | "noise"> & Pick<RunState, "scene" | "setup">;

export type AtPlayhead = Observed & Pick<RunState, "present" | "time" | "recorded">;

/** The instant that seeds the errors at the playhead. At an impact it is the inspector's. */
export function readingTime({ time, recorded }: AtPlayhead): number {
  const impacts = recorded?.recording.impacts ?? new Float64Array();
  const next = happenedBy(impacts, time);
  if (next === listedCount(impacts)) return time;
  const { t, duration = 0 } = impactAt(impacts, next);
  return t - duration === time ? readBefore(time) : time;
}

export function readMotion(lab: AtPlayhead, body: BodyRef): Motion {
  const exact = motionOf(lab.present.world, body);
  return lab.noise ? noisyMotion(lab, body, readingTime(lab), exact) : exact;
}

/** A body at the playhead as a student reads it. Its p, K and L agree with its noisy velocity. */
export function readBody(lab: AtPlayhead, body: BodyRef): BodyReading {
  const motion = readMotion(lab, body);
  if (isMassHidden(lab, body)) return { ...allHidden(zeroMeasures()), ...motion };
  const exact = measureBody(lab.setup, lab.present.world, body);
  if (!lab.noise) return exact;
  return { ...withErrors(exact, errorsOfBody(exact, motion, lab.setup.gravity)), ...motion };
}

/** From an exact `present`. They are the sums of the bodies' readings. */
export function readTotals(lab: AtPlayhead): Measures {
  const { setup, present, noise } = lab;
  if (hasMystery(lab)) return allHidden(present.totals);
  if (!noise) return present.totals;
  if (bodyCount(setup) > SMALL_SCENE) {
    const errors = errorsOfCrowd(noise, setup, readingTime(lab), present.totals);
    return withErrors(present.totals, errors);
  }
  return trackedBodies(setup, []).reduce((totals, body) => {
    const exact = measureBody(setup, present.world, body);
    return withErrors(totals, errorsOfBody(exact, readMotion(lab, body), setup.gravity));
  }, present.totals);
}

/** The balls' speeds as they are read, from a `present` that is exact and in the lab frame. */
export function readSpeeds(lab: AtPlayhead): Speeds | null {
  const { setup, present, noise } = lab;
  const { speeds, totals } = present;
  if (!speeds) return null;
  if (hasMystery(lab)) return { ...speeds, kT: NaN, maxwell: [] };
  if (!noise) return speeds;
  if (bodyCount(setup) <= SMALL_SCENE) {
    const world = copyWorld(present.world);
    for (const body of allBodies(setup))
      setState(world, body.kind, body.index, readMotion(lab, body));
    return new SpeedSurvey(setup).of(world);
  }
  // A crowd's bars tell no one ball's speed, but the curve would tell the exact temperature. At
  // s² times the temperature, Maxwell's curve is s times as wide and 1/s times as high.
  const stretch = Math.sqrt(Math.max(0, readTotals(lab).kinetic / totals.kinetic)) || 1;
  const curve = Float64Array.from(speeds.maxwell.flatMap((count, point) => [point, count]));
  const maxwell = speeds.maxwell.map((_, point) => valueAt(curve, point / stretch) / stretch);
  return { ...speeds, kT: speeds.kT * stretch ** 2, maxwell };
}

/** The kT of the `count` balls from `first` on, with the error of a mean of that many readings. */
export function readTemperature(lab: AtPlayhead, first: number, count: number, kT: number): number {
  const { noise, setup, time } = lab;
  if (!noise || time < TICK) return kT;
  const spread = noise.velocity * Math.sqrt((2 * setup.masses[first] * kT) / count);
  return Math.abs(kT + spread * deviate(noise.seed, `gas.${first}.kT`, time));
}

/** An impulse or a force between two bodies, as it is read. */
export function readPush(
  lab: Observed,
  push: Pick<Impact, "t" | "a" | "b">,
  exact: number,
): number {
  if (hasMystery(lab)) return NaN;
  return lab.noise ? exact * forceFactor(lab.noise, lab.setup, push) : exact;
}
