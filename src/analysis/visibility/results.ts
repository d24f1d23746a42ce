// The one place where the policy is applied to a run. The store holds only what comes out of it.
import { idOf } from "../../scene/kinds/index.ts";
import {
  NO_RESULTS,
  type ComparisonResults,
  type SweepReading,
  type SweepRun,
  type TwinPair,
} from "../../run/comparison.ts";
import { FORCE_CHANNELS } from "../../run/channels.ts";
import { withImpulses } from "../../run/impact-list.ts";
import type { Pin } from "../../run/pins.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { mapTraces, type Recording } from "../../run/recording.ts";
import type { RunState } from "../../run/run-state.ts";
import type { Trace } from "../../run/trace.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import { noisyMotion } from "./noise.ts";
import { noisyRecording } from "./noisy-recording.ts";
import {
  allHidden,
  altersNumbers,
  hasMystery,
  isMassHidden,
  type Visibility,
  remembered,
} from "./policy.ts";
import { readPush, readTotals, type AtPlayhead } from "./readings.ts";

/** All that the store holds of any run's outcome. */
export interface Results extends Pick<RunState, "present" | "recorded" | "forecast" | "progress"> {
  pins: Pin[];
  compared: ComparisonResults;
}

export const RESULTS = ["present", "recorded", "forecast", "progress", "pins", "compared"] as const;

type Policy = Pick<Visibility, "hiddenBall" | "noise">;

/** The channels that do not depend on a mass. Every other one is hidden along with it. */
const MASSLESS = new Set(["x", "y", "angle", "vx", "vy", "spin", "speed", "impactCount"]);

function withoutMass(policy: Policy, recording: Recording): Recording {
  const unknown = Float64Array.of(0, NaN, recording.reached, NaN);
  const hide = (trace: Trace, channel: string) => (MASSLESS.has(channel) ? trace : unknown);
  return {
    ...recording,
    totals: mapTraces(recording.totals, hide),
    bodies: recording.bodies.map(({ body, traces }) => ({
      body,
      traces: mapTraces(traces, (trace, channel) =>
        isMassHidden(policy, body) || channel in FORCE_CHANNELS ? hide(trace, channel) : trace,
      ),
    })),
    tensions: recording.tensions.map(({ joint }) => ({ joint, trace: unknown })),
    impacts: withImpulses(recording.impacts, () => NaN),
    touches: [],
    chambers: [],
    mass: NaN,
    weight: NaN,
    datum: { ...recording.datum, potential: NaN },
  };
}

export function visibleRecording(policy: Policy, scene: Scene, exact: Recording): Recording {
  const { hiddenBall, noise } = policy;
  return remembered(exact, [hiddenBall, JSON.stringify(noise)], () => {
    const read = noise ? noisyRecording({ scene, setup: buildSetup(scene), noise }, exact) : exact;
    return hasMystery(policy) ? withoutMass(policy, read) : read;
  });
}

/** The bodies’ places and motions stay exact, since the stage draws them. */
function visiblePresent(lab: AtPlayhead): Snapshot {
  const { present, time } = lab;
  const { world, start, ledger } = present;
  const totals = readTotals(lab);
  const inLab = present.lab && visiblePresent({ ...lab, present: present.lab });
  const { walls, gravity, forces, ...sums } = ledger;
  const sensed = (id: number, exact: number) => readPush(lab, { t: time, a: id, b: id }, exact);
  const tensions = world.tensions.map((tension, index) =>
    sensed(idOf(lab.setup, { kind: "joint", index }), tension),
  );
  return {
    world: tensions.length > 0 ? { ...world, tensions } : world,
    loads: present.loads.map((load) => ({
      ...load,
      fx: sensed(load.a, load.fx),
      fy: sensed(load.a, load.fy),
      torque: load.torque && sensed(load.a, load.torque),
    })),
    totals,
    start: hasMystery(lab) ? allHidden(start) : start,
    ledger: {
      ...allHidden(sums),
      walls: allHidden(walls),
      gravity: allHidden(gravity),
      forces: allHidden(forces),
      impactCount: ledger.impactCount,
    },
    // The player's are exact. Without them, a gas is surveyed from its readings.
    speeds: null,
    touches: present.touches.map((touch) => ({
      ...touch,
      force: readPush(lab, { ...touch, t: time }, touch.force),
    })),
    lab: inLab,
  };
}

/** Each run of a sweep is a trial of its own, with errors of its own. */
function trial({ hiddenBall, noise }: Policy, index: number): Policy {
  return { hiddenBall, noise: noise && { ...noise, seed: noise.seed + index + 1 } };
}

function visibleSweepRun({ noise }: Policy, run: SweepRun): SweepRun {
  if (!run.reading) return run;
  const { t, bodies, impact } = run.reading;
  const observed = { noise, scene: run.scene };
  const [a, b] = (impact?.pair ?? []).map((motion, index) =>
    noisyMotion(observed, { kind: "ball", index }, impact?.t ?? 0, motion),
  );
  const reading: SweepReading = {
    ...run.reading,
    lost: NaN,
    kinetic: NaN,
    energyScale: NaN,
    impact: impact && { ...impact, impulse: NaN, pair: impact.pair && [a, b] },
    bodies: bodies.map(({ body, motion }) => ({
      body,
      motion: noisyMotion(observed, body, t ?? 0, motion),
    })),
  };
  return { ...run, reading };
}

function visiblePin(policy: Policy, pin: Pin): Pin {
  return { ...pin, recording: pin.recording && visibleRecording(policy, pin.scene, pin.recording) };
}

/** A twin starts far closer to its run than noise lets anyone measure, so its gap is withheld. */
function visibleTwin({ noise }: Policy, pair: TwinPair): TwinPair {
  if (!noise) return pair;
  const why = "The gap between a run and its twin is too small to measure through this noise.";
  return { ...pair, separation: null, error: pair.error ?? why };
}

function visibleComparison(policy: Policy, compared: ComparisonResults): ComparisonResults {
  return {
    ...compared,
    twinPairs: compared.twinPairs.map((pair) => visibleTwin(policy, pair)),
    sweepRuns: compared.sweepRuns.map((run, index) => visibleSweepRun(trial(policy, index), run)),
    charted: compared.charted.map((run) => visiblePin(trial(policy, -1 - run.id), run)),
  };
}

const NO_FORECAST: Results["forecast"] = [];

function withoutForces(present: Snapshot): Snapshot {
  const { world, loads, lab } = present;
  if (loads.length + world.tensions.length === 0) return present;
  const tensions = world.tensions.map(() => NaN);
  return { ...present, world: { ...world, tensions }, loads: [], lab: lab && withoutForces(lab) };
}

/** Before a prediction is revealed, even that the run stops early is part of the outcome. */
function withoutOutcome({ progress, pins, scene }: Results & AtPlayhead): Partial<Results> {
  const done = () => ({ state: "done" as const, reached: scene.duration, reason: "" });
  return {
    recorded: null,
    forecast: NO_FORECAST,
    progress: progress.state === "stopped" ? remembered(progress, [], done) : progress,
    pins: remembered(pins, ["concealed"], () => pins.map((pin) => ({ ...pin, recording: null }))),
    compared: NO_RESULTS,
  };
}

/** What may be seen of one exact run, at the playhead and as a whole. */
export function visibleRun(lab: AtPlayhead): Pick<Results, "present" | "recorded"> {
  const { present, recorded, hiddenBall, noise, time, setup } = lab;
  if (!altersNumbers(lab)) return { present, recorded };
  return {
    present: remembered(present, [hiddenBall, noise, time, setup], () => visiblePresent(lab)),
    recorded:
      recorded &&
      remembered(recorded, [hiddenBall, noise], () => ({
        ...recorded,
        recording: visibleRecording(lab, recorded.scene, recorded.recording),
      })),
  };
}

/** What may be seen of exact results. A result keeps its identity for as long as its source does. */
export function visibleResults(lab: Results & AtPlayhead & Visibility): Results {
  const { forecast, progress, pins, compared, hiddenBall, noise } = lab;
  const own = { ...visibleRun(lab), forecast, progress, pins, compared };
  if (lab.concealed) {
    const present = remembered(own.present, ["concealed"], withoutForces);
    return { ...own, ...withoutOutcome(lab), present };
  }
  if (!altersNumbers(lab)) return own;
  return {
    ...own,
    pins: remembered(pins, [hiddenBall, noise], () => pins.map((pin) => visiblePin(lab, pin))),
    compared: remembered(compared, [hiddenBall, noise], () => visibleComparison(lab, compared)),
  };
}
