// The jobs of a run. One worker records it, another plays it, and keyframes go straight from the
// first to the second, never through the page.
import {
  copyWorld,
  measureAll,
  type Measures,
  type Setup,
  type Simulation,
  type Keyframe,
  worldBuffers,
  isSolid,
} from "../../physics/index.ts";
import { type ReferenceFrame, LAB } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { type BodyRef, movableCount } from "../scene/kinds/index.ts";
import type { Scene } from "../scene/scene.ts";
import { type Work, type JobContext, moving } from "./jobs.ts";
import { showsLoads } from "./loads.ts";
import { PathPreview } from "./paths.ts";
import { Recorder } from "./recorder.ts";
import {
  buffersOf,
  type Forecast,
  type Recording,
  SMALL_SCENE,
  trackedBodies,
} from "./recording.ts";
import {
  EFFORT,
  startSimulation,
  captureImpact,
  findImpact,
  type ImpactAddress,
  KeyframeStore,
} from "./replay.ts";
import type { Snapshot } from "./snapshot.ts";
import { SpeedSurvey } from "./speeds.ts";

/** Finds the state at any time, by going on or by replaying from a keyframe. */
export class Player {
  readonly setup: Setup;
  readonly keyframes: KeyframeStore;
  private readonly start: Measures;
  private readonly survey: SpeedSurvey;
  private simulation: Simulation;

  constructor(setup: Setup, keyframes: KeyframeStore) {
    this.setup = setup;
    this.keyframes = keyframes;
    this.start = measureAll(setup, setup.start);
    this.survey = new SpeedSurvey(setup);
    this.simulation = startSimulation(setup);
  }

  get time(): number {
    return this.simulation.time;
  }

  /** Returns true at `time` or where the run stops short of it, and false if it gave up before. */
  *approach(time: number, givesUp: () => boolean): Work<boolean> {
    // Restoring a keyframe has a cost of its own, so one that is only just ahead is not worth it.
    if (time < this.time || this.keyframes.countBetween(this.time, time) > 1) {
      this.simulation = startSimulation(this.setup, this.keyframes.latestUpTo(time));
    }
    while (this.simulation.advanceTo(time, { effort: EFFORT }) === "exhausted") {
      if (givesUp()) return false;
      yield;
    }
    return true;
  }

  snapshot(): Snapshot {
    const world = copyWorld(this.simulation.world());
    return {
      world,
      ledger: this.simulation.ledger(),
      totals: measureAll(this.setup, world),
      start: this.start,
      speeds: isSolid(this.setup) ? null : this.survey.of(world),
      touches: this.simulation.touches(),
      loads: showsLoads(this.setup) ? this.simulation.loads() : [],
    };
  }
}

export interface RecordInput {
  scene: Scene;
  frame: ReferenceFrame;
  /** By default every body of a small scene, and none of a gas. */
  tracked?: BodyRef[];
  /** The number of the run, if it is the one on the stage. That one has a preview and keyframes. */
  run?: number;
  /** These two may be updated. The duration can only grow from the scene's. */
  duration?: number;
  suspended?: boolean;
}

export type RecordReport =
  | { forecast: Forecast[] }
  | {
      recording: Recording;
      /** Sent soon for the sake of the forecast; too short to be worth charting. */
      early: boolean;
    };

export interface SnapshotInput {
  time: number;
  /** If `time` is slow to reach, any snapshot later than this will do for now. */
  settleAfter?: number;
}

/** Null if the player is still on its way, and should be asked again. */
export type SnapshotResult = { time: number; snapshot: Snapshot; partway: boolean } | null;

/** The paths are sent this often while they are previewed, and the recorder waits this long. */
const PREVIEW_REPORT_MS = 6;
const PREVIEW_MS = 60;
/**
 * Recordings are sent at doubling intervals between these two, so that a forecast grows. The first
 * goes within the job's first turn, since during a drag it may get no second.
 */
const FIRST_REPORT_MS = 8;
const REPORT_MS = 300;
/** The work between keyframes takes at least this long, and this many times the making of one. */
const KEYFRAME_MS = 15;
const KEYFRAME_ECONOMY = 20;
/** A far seek gives up this often, so that a newer target can take its place. */
const SEEK_MS = 40;

function* sendPreview(preview: PathPreview, { report, now }: JobContext<RecordReport>): Work {
  const limit = now() + PREVIEW_MS;
  while (!preview.complete && now() < limit) {
    const due = now() + PREVIEW_REPORT_MS;
    try {
      for (; !preview.complete && now() < due; yield) preview.work(EFFORT);
    } catch {
      // The recorder will meet the same fault, and report it with the run that led up to it.
      return;
    }
    report({ forecast: preview.read() });
  }
  if (preview.complete) yield "rest";
}

/** It waits when it is complete, since the run may be extended: the page cancels it. */
function* record(
  input: RecordInput,
  context: JobContext<RecordReport>,
  sendKeyframe: (run: number, keyframe: Keyframe) => void,
): Work {
  const { scene, run } = input;
  // Only a pin can be asked for another frame in space, by a plane scene on the stage.
  const frame = isSolid(scene) ? LAB : input.frame;
  const { report, now } = context;
  const begun = now();
  const setup = buildSetup(scene);
  const tracked = input.tracked ?? (scene.gas.length > 0 ? [] : trackedBodies(setup, []));
  const previews = run !== undefined && movableCount(setup) <= SMALL_SCENE;
  const preview = previews ? new PathPreview(setup, scene.duration, tracked, frame) : null;
  if (preview) yield* sendPreview(preview, context);

  const recorder = new Recorder(setup, scene.duration, tracked, frame);
  function send(early: boolean): void {
    const recording = recorder.read();
    // The forecast must not shrink while the recorder catches up.
    if (preview && preview.reached > recording.reached) recording.forecast = preview.read();
    report(moving({ recording, early }, buffersOf(recording)));
  }
  let reportDue = now() + FIRST_REPORT_MS;
  let keyframeDue = now() + KEYFRAME_MS;
  for (;;) {
    if (input.duration && input.duration > recorder.duration) recorder.extendTo(input.duration);
    if (recorder.complete || input.suspended) {
      send(false);
      yield "wait";
      continue;
    }
    try {
      recorder.work(EFFORT);
    } catch (error) {
      send(false);
      throw error;
    }
    if (recorder.complete) continue;
    const time = now();
    if (time >= reportDue) {
      send(time - begun < REPORT_MS);
      reportDue = now() + Math.min(time - begun, REPORT_MS);
    } else if (run !== undefined && time >= keyframeDue) {
      sendKeyframe(run, recorder.simulation.keyframe());
      keyframeDue = now() + Math.max(KEYFRAME_MS, KEYFRAME_ECONOMY * (now() - time));
    }
    yield;
  }
}

/** The table of one worker, whose jobs share its player and its link to the other worker. */
export function createRunJobs() {
  let otherWorker: MessagePort | undefined;
  let loaded: Player | null = null;
  let newest = { run: 0, keyframes: new KeyframeStore() };

  /** Keyframes come from another thread, so those of a run may arrive before its scene. */
  function keyframesOf(run: number): KeyframeStore {
    if (run > newest.run) newest = { run, keyframes: new KeyframeStore() };
    return run === newest.run ? newest.keyframes : new KeyframeStore();
  }

  function player(): Player {
    if (!loaded) throw new Error("There is no scene to play.");
    return loaded;
  }

  return {
    async link({ port }: { port: MessagePort }) {
      otherWorker = port;
      port.addEventListener("message", ({ data }) => keyframesOf(data.run).add(data.keyframe));
      port.start();
    },

    record: (input: RecordInput, context: JobContext<RecordReport>) =>
      record(input, context, (run, keyframe) => otherWorker?.postMessage({ run, keyframe })),

    /** Sets the run that the jobs below are about. */
    async load({ run, scene }: { run: number; scene: Scene }) {
      loaded = null;
      loaded = new Player(buildSetup(scene), keyframesOf(run));
    },

    *snapshot(input: SnapshotInput, { now }: JobContext): Work<SnapshotResult> {
      const { time, settleAfter = Infinity } = input;
      const [playing, deadline] = [player(), now() + SEEK_MS];
      const arrived = yield* playing.approach(time, () => now() > deadline);
      if (!arrived && playing.time <= settleAfter) return null;
      const snapshot = playing.snapshot();
      const result = { time: playing.time, snapshot, partway: !arrived };
      return moving(result, worldBuffers(snapshot.world));
    },

    findImpact: ({ from, to }: { from: number; to: number }) => findImpact(player(), from, to),

    captureImpact: (address: ImpactAddress) => captureImpact(player(), address),
  };
}

export type RunJobs = ReturnType<typeof createRunJobs>;
