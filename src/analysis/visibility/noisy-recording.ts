import { justAfter, toVector } from "../../../physics/index.ts";
import {
  TICK,
  type Noise,
  errorsOfBody,
  errorsOfCrowd,
  forceFactor,
  NO_ERRORS,
  noisyMotion,
  readBefore,
  sensorFactor,
  withErrors,
  type Errors,
} from "./noise.ts";
import { measureBody, idOf } from "../../scene/kinds/index.ts";
import { type BodyChannel, FORCE_CHANNELS } from "../../run/channels.ts";
import type { ChamberRecord } from "../../run/cylinder.ts";
import { listedCount, readImpacts, withImpulses } from "../../run/impact-list.ts";
import { mapTraces, type BodyRecord, type Recording, SMALL_SCENE } from "../../run/recording.ts";
import type { TouchRecord } from "../../run/touches.ts";
import { valueAt, type Trace } from "../../run/trace.ts";
import type { RunState } from "../../run/run-state.ts";

type NoisyScene = Pick<RunState, "scene" | "setup"> & { noise: Noise };

/** Evenly spaced readings in a whole run. */
const SAMPLES = 100;
/**
 * Impacts times bodies, with the totals counted as four bodies. Later impacts get no readings of
 * their own, which would take too long.
 */
const MOST_IMPACT_READINGS = 4000;

interface Sample {
  /** Where it lies on the time axis. */
  t: number;
  /** When the exact trace is read. The recorder's point after an impact can be a rounding late. */
  exactAt: number;
  /** The instant that seeds its errors. */
  readAt: number;
}

/** The even readings, and one on each side of an impact, which are the inspector's. */
function samplesOf({ impacts, duration, reached }: Recording, impactCount: number): Sample[] {
  const sides = new Map<number, Sample>();
  for (const { t, duration: lasted = 0 } of readImpacts(impacts, 0, impactCount)) {
    const [began, over] = [Math.max(0, t - lasted), justAfter(t)];
    sides.set(began, { t: began, exactAt: began, readAt: readBefore(began) });
    sides.set(over, { t: over, exactAt: justAfter(over), readAt: t });
  }
  const taken = new Set([...sides.keys()].map((t) => Math.round(t / TICK)));
  const even = Array.from({ length: SAMPLES }, (_, i) => (i * duration) / SAMPLES)
    .filter((t) => t < reached && (t === 0 || !taken.has(Math.round(t / TICK))))
    .concat(reached)
    .map((t) => ({ t, exactAt: t, readAt: t }));
  return [...even, ...sides.values()].toSorted((a, b) => a.t - b.t);
}

function sampled(samples: Sample[], exact: Trace, read: (value: number, place: number) => number) {
  const trace = new Float64Array(2 * samples.length);
  samples.forEach(({ t, exactAt }, place) => {
    trace.set([t, read(valueAt(exact, exactAt), place)], 2 * place);
  });
  return trace;
}

/** A body's readings at each sample: the errors of what it carries, and its traces. */
function readRecord(run: NoisyScene, { body, traces }: BodyRecord, samples: Sample[]) {
  const { setup, noise } = run;
  const { mass } = measureBody(setup, setup.start, body);
  const readings = samples.map(({ exactAt, readAt }) => {
    const at = (channel: BodyChannel) => valueAt(traces[channel], exactAt);
    const place = { x: at("x"), y: at("y"), angle: at("angle") };
    const exact = { ...place, vx: at("vx"), vy: at("vy"), spin: at("spin") };
    const read = noisyMotion(run, body, readAt, exact);
    const carried = { mass, px: at("xMomentum"), py: at("yMomentum") };
    return { read, errors: errorsOfBody({ ...exact, ...carried }, read, toVector(setup.gravity)) };
  });
  const noisy = mapTraces(traces, (trace, channel) =>
    sampled(samples, trace, (value, place) => {
      const { read, errors } = readings[place];
      if (channel in FORCE_CHANNELS) {
        return value * sensorFactor(noise, setup, idOf(setup, body), samples[place].readAt);
      }
      const speed = Math.hypot(read.vx, read.vy);
      const motion: Partial<Record<string, number>> = { ...read, speed };
      return motion[channel] ?? value + errorOf(channel, errors);
    }),
  );
  return { record: { body, traces: noisy }, errors: readings.map(({ errors }) => errors) };
}

/** These tell nothing of the bodies' motion, or, like spins, are not measured with noise. */
const EXACT = /Error$|^(impactCount|rotation)$/;
/** The sums over the bodies. Every other channel is a cause that is inferred from them. */
const SUMS = /Momentum$|^(kinetic|labKinetic|translation|potential|energy|jacobi)$/;
/** A cause smaller than this share of its error is only rounding: nothing has acted yet. */
const NIL = 1e-6;

/** A channel has the error of the momentum that it is named after, or else that of the energy. */
function errorOf(channel: string, errors: Errors): number {
  if (EXACT.test(channel)) return 0;
  if (channel.startsWith("x")) return errors.px;
  if (channel.startsWith("y")) return errors.py;
  if (channel.startsWith("angular")) return errors.angularMomentum;
  if (/^(kinetic|labKinetic|translation)$/.test(channel)) return errors.kinetic;
  if (channel === "potential") return errors.potential;
  const energy = errors.kinetic + errors.potential;
  return /^(dissipated|heat|impactLoss|stored)$/.test(channel) ? -energy : energy;
}

function readTouch({ noise, setup }: NoisyScene, touch: TouchRecord): TouchRecord {
  const factor = forceFactor(noise, setup, { ...touch, t: touch.began + touch.duration });
  return {
    ...touch,
    force: touch.force.map((value, at) => (at % 2 === 0 ? value : factor * value)),
    peak: factor * touch.peak,
    area: factor * touch.area,
    impulse: factor * touch.impulse,
  };
}

/** Each rise of this running sum is misread as an impulse is, so its errors average out in a gas. */
function readWallImpulse({ noise, setup }: NoisyScene, exact: Trace): Trace {
  const read = exact.slice();
  for (let at = 2; at < exact.length; at += 2) {
    const rise = exact[at + 1] - exact[at - 1];
    const factor = rise && forceFactor(noise, setup, { t: exact[at], a: -1, b: -1 });
    read[at + 1] = read[at - 1] + factor * rise;
  }
  return read;
}

function readChamber(run: NoisyScene, chamber: ChamberRecord, samples: Sample[]): ChamberRecord {
  const { mass, traces } = chamber;
  const errors = samples.map(({ exactAt, readAt }) => {
    const kinetic = valueAt(traces.kinetic, exactAt);
    return errorsOfCrowd(run.noise, run.setup, readAt, { mass, kinetic }).kinetic;
  });
  const read = (trace: Trace) => sampled(samples, trace, (value, place) => value + errors[place]);
  const impulse = readWallImpulse(run, traces.impulse);
  const [kinetic, work] = [traces.kinetic, traces.work].map(read);
  return { mass, traces: { length: traces.length, impulse, kinetic, work } };
}

/** What noisy sensors would have logged of a run. */
export function noisyRecording(run: NoisyScene, exact: Recording): Recording {
  const { noise, setup } = run;
  const impactCount = Math.min(
    listedCount(exact.impacts),
    Math.floor(MOST_IMPACT_READINGS / (exact.bodies.length + 4)),
  );
  const samples = samplesOf(exact, impactCount);
  const bodies = exact.bodies.map((record) => readRecord(run, record, samples));
  const errors = samples.map(({ exactAt, readAt }, place) => {
    if (exact.bodyCount <= SMALL_SCENE) {
      return bodies.reduce((sum, body) => withErrors(sum, body.errors[place]), NO_ERRORS);
    }
    const kinetic = valueAt(exact.totals.kinetic, exactAt);
    return errorsOfCrowd(noise, setup, readAt, { mass: exact.mass, kinetic });
  });
  const totals = mapTraces(exact.totals, (trace, channel) => {
    if (EXACT.test(channel)) return trace;
    if (channel === "wallImpulse") return readWallImpulse(run, trace);
    const isSum = SUMS.test(channel);
    return sampled(samples, trace, (value, place) => {
      const error = errorOf(channel, errors[place]);
      return isSum || Math.abs(value) > NIL * Math.abs(error) ? value + error : value;
    });
  });
  return {
    ...exact,
    noisy: true,
    thinned: exact.thinned || impactCount < exact.impactCount,
    totals,
    bodies: bodies.map(({ record }) => record),
    tensions: exact.tensions.map(({ joint, trace }) => {
      const id = idOf(setup, { kind: "joint", index: joint });
      const read = (value: number, place: number) =>
        value * sensorFactor(noise, setup, id, samples[place].readAt);
      return { joint, trace: sampled(samples, trace, read) };
    }),
    chambers: exact.chambers.map((chamber) => readChamber(run, chamber, samples)),
    impacts: withImpulses(exact.impacts, (hit) => hit.impulse * forceFactor(noise, setup, hit)),
    touches: exact.touches.map((touch) => readTouch(run, touch)),
  };
}
