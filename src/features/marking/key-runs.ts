// Runs a step for its key alone. Most keys are read at an impact or at the end, where a recording is
// exact however few samples it has, so a class's runs need not be recorded as for a chart.
import { copyWorld, type World } from "../../../physics/index.ts";
import { startSeenFrom, type ReferenceFrame } from "../../frames/frame.ts";
import type { Work } from "../../run/jobs.ts";
import { Recorder } from "../../run/recorder.ts";
import { sampleCount, SMALL_SCENE, trackedBodies } from "../../run/recording.ts";
import { EFFORT } from "../../run/replay.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { isInnerId, movableCount } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Question, Step } from "../../store/lesson-plan.ts";
import type { Run } from "../../store/lesson.ts";
import { readExpression, type Term } from "../lessons/format/expressions.ts";
import { firstHit, overAt } from "../lessons/format/findings.ts";
import type { Moment, QuantityName } from "../lessons/format/quantities.ts";

/** How much of a run is read, from the least to the most. */
const EXTENTS = ["first impact", "ends", "stations", "curves"] as const;
export type Extent = (typeof EXTENTS)[number];

const BY_MOMENT: Record<Moment, Extent> = {
  start: "first impact",
  before: "first impact",
  after: "first impact",
  end: "ends",
  change: "ends",
  least: "curves",
  most: "curves",
};

/** Any other quantity goes by its moment, or takes the curves if it has none. */
const BY_QUANTITY: Partial<Record<QuantityName, Extent>> = {
  mass: "first impact",
  restitution: "first impact",
  gravity: "first impact",
  impactTime: "first impact",
  impulse: "first impact",
  partingAngle: "first impact",
  distance: "ends",
  skid: "ends",
  // Heights count from the lowest point of the whole run.
  potential: "curves",
  energy: "curves",
};

const extentOfTerm = ({ name, moment }: Term): Extent =>
  BY_QUANTITY[name] ?? (moment ? BY_MOMENT[moment] : "curves");

/** Null for a sketch. */
function expressionsIn(question: Question): string[] | null {
  if (question.kind === "number") return [question.answer];
  if (question.kind !== "pick") return question.kind === "arrows" ? [] : null;
  const conditions = question.options.flatMap(({ holds }) => (Array.isArray(holds) ? holds : []));
  return conditions.flatMap(({ left, right }) =>
    typeof right === "string" ? [left, right] : left,
  );
}

/** Noise is drawn for each sample, and a moving frame's ledger is summed over them. */
export function extentOf({ question, noise, referenceFrame }: Step): Extent {
  const expressions = expressionsIn(question);
  if (noise || referenceFrame.kind !== "lab") return "curves";
  if (!expressions) return "stations";
  const needs = expressions.flatMap((each) => readExpression(each).terms.map(extentOfTerm));
  return EXTENTS.findLast((extent) => needs.includes(extent)) ?? "first impact";
}

export type KeyRun = Run & { end: World };

/** A multiple of a pad's 40 intervals, so that a sample falls on each station of a sketch. */
const STATION_SAMPLES = 80;
/** A run is looked at for its first impact this many times. */
const LOOKS = 8;
/** Well within the number of impacts that the recorder samples on both sides. */
const MOST_IMPACTS = 1000;

function isPastFirstImpact(run: Run): boolean {
  const hit = firstHit(run);
  // An impact on a wall counts as the first only if no two bodies ever meet.
  return !!hit && isInnerId(run.setup, hit.b) && overAt(hit) < run.recording.reached;
}

export function* recordForKey(scene: Scene, frame: ReferenceFrame, extent: Extent): Work<KeyRun> {
  const setup = buildSetup(scene);
  const isSparse = extent !== "curves" && !scene.bumper && movableCount(setup) <= SMALL_SCENE;
  const looks = isSparse && extent === "first impact" ? LOOKS : 1;
  const tracked = scene.gas.length > 0 ? [] : trackedBodies(setup, []);
  const samples = isSparse ? () => (extent === "stations" ? STATION_SAMPLES : 1) : sampleCount;
  const recorder = new Recorder(setup, scene.duration / looks, tracked, frame, samples);
  for (let look = 1; ; look++) {
    for (; !recorder.complete; yield) recorder.work(EFFORT);
    const run = { setup: startSeenFrom(frame, setup), recording: recorder.read() };
    if (isSparse && run.recording.impactCount > MOST_IMPACTS) {
      return yield* recordForKey(scene, frame, "curves");
    }
    if (look === looks || run.recording.stopped || isPastFirstImpact(run)) {
      return { ...run, end: copyWorld(recorder.simulation.world()) };
    }
    recorder.extendTo((scene.duration * (look + 1)) / looks);
  }
}

/** Enough for one student's steps and pins, beside those that the whole class shares. */
const MOST_KEPT = 64;

/** `kept` holds the latest runs, so that a scene that students or steps share is run once. */
export function* keyRunsOf(step: Step, kept: Map<string, KeyRun>): Work<KeyRun[]> {
  const [extent, frame] = [extentOf(step), step.referenceFrame];
  const runs = [];
  for (const { scene } of [step, ...step.pins]) {
    const name = JSON.stringify([scene, frame, extent]);
    const run = kept.get(name) ?? (yield* recordForKey(scene, frame, extent));
    kept.delete(name);
    kept.set(name, run);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    runs.push(run);
  }
  return runs;
}
