// A body in a gas comes to a mean energy of ½kT for each way that it can move.
import { type Setup, stateOf } from "../../../physics/index.ts";
import type { Recording } from "../../run/recording.ts";
import { largestSize, meanOver, valueAt } from "../../run/trace.ts";
import { bodyMass, type BodyRef, movableCount } from "../../scene/kinds/index.ts";

/** A body's mean energies since the start, in units of the mean kT. */
export interface Shares {
  body: BodyRef;
  travel: number;
  /** Null for a body that never turns. */
  turning: number | null;
}

/** For the first ball or die that is recorded, in the lab's frame and a box that stands still. */
export function energyInKT(setup: Setup, recording: Recording, time: number): Shares | null {
  const { bodies, totals, frame, reached } = recording;
  const record = bodies.find(({ body }) => body.kind === "ball" || body.kind === "die");
  const to = Math.min(time, reached);
  const { vx, vy, spin } = stateOf(setup.start, "box");
  const still = setup.box?.mass === Infinity && !vx && !vy && !spin;
  if (!record || !still || frame.reference.kind !== "lab" || to <= 0) return null;
  // A body on a joint has fewer ways to move.
  if (setup.joints.length > 0) return null;
  const kT = meanOver(totals.labKinetic, 0, to) / movableCount(setup);
  if (!(kT > 0)) return null;
  const { body, traces } = record;
  const mass = bodyMass(setup, body);
  // Squared at the samples' own times, since a line between two momenta is too short in between.
  const travelling = traces.kinetic.map((value, at, trace) => {
    if (at % 2 === 0) return value;
    const t = trace[at - 1];
    return (valueAt(traces.xMomentum, t) ** 2 + valueAt(traces.yMomentum, t) ** 2) / (2 * mass);
  });
  const [travel, whole] = [travelling, traces.kinetic].map((trace) => meanOver(trace, 0, to) / kT);
  return largestSize(traces.spin) > 0
    ? { body, travel, turning: whole - travel }
    : { body, travel: whole, turning: null };
}
