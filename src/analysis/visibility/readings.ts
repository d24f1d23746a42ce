// The stage draws from the exact state, so a number about one body is read through here.
import {
  type Impact,
  zeroMeasures,
  type Measures,
  copyWorld,
  ballVx,
  ballVy,
  setBallVelocity,
  type World,
  toVector,
} from "../../../physics/index.ts";
import {
  motionOf,
  type Motion,
  measureBody,
  type BodyReading,
  type BodyRef,
  movableCount,
} from "../../scene/kinds/index.ts";
import { SMALL_SCENE, trackedBodies } from "../../run/recording.ts";
import { inLab } from "../../run/snapshot.ts";
import { happenedBy, impactAt, listedCount } from "../../run/impact-list.ts";
import type { RunState } from "../../run/run-state.ts";
import {
  errorsOfBody,
  errorsOfCrowd,
  forceFactor,
  noisyMotion,
  readBefore,
  withErrors,
  deviates,
  TICK,
} from "./noise.ts";
import { allHidden, hasMystery, isMassHidden, type Visibility } from "./policy.ts";

/** A scene, and what may be seen of it. */
export type Observed = Pick<Visibility, "hiddenBall" | "noise"> & Pick<RunState, "scene" | "setup">;

export type AtPlayhead = Observed & Pick<RunState, "present" | "time" | "recorded">;

/** The instant that seeds the errors at the playhead. At an impact it is the inspector's. */
function readingTime({ time, recorded }: AtPlayhead): number {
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
  return {
    ...withErrors(exact, errorsOfBody(exact, motion, toVector(lab.setup.gravity))),
    ...motion,
  };
}

/** From an exact `present`. They are the sums of the bodies' readings. */
export function readTotals(lab: AtPlayhead): Measures {
  const { setup, present, noise } = lab;
  if (hasMystery(lab)) return allHidden(present.totals);
  if (!noise) return present.totals;
  if (movableCount(setup) > SMALL_SCENE) {
    const errors = errorsOfCrowd(noise, setup, readingTime(lab), present.totals);
    return withErrors(present.totals, errors);
  }
  return trackedBodies(setup, []).reduce((totals, body) => {
    const exact = measureBody(setup, present.world, body);
    return withErrors(totals, errorsOfBody(exact, readMotion(lab, body), toVector(setup.gravity)));
  }, present.totals);
}

/** The lab's world with an error in every ball's velocity, for the statistics of a gas. */
export function readCrowd({ scene, setup, present, noise, time }: AtPlayhead): World {
  const { world } = inLab(present);
  if (!noise || time < TICK) return world;
  const read = copyWorld(world);
  const draw = deviates(noise.seed, "crowd", time);
  const across = scene.track ? 0 : noise.velocity;
  for (let i = 0; i < setup.masses.length; i++) {
    const vx = ballVx(world, i) + noise.velocity * draw();
    setBallVelocity(read, i, vx, ballVy(world, i) + across * draw());
  }
  return read;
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
