import type { Setup } from "../../physics/index.ts";
import { bodyCount, type BodyRef } from "../scene/kinds/index.ts";
import { LAB, type ReferenceFrame } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import type { Scene } from "../scene/scene.ts";
import { SMALL_SCENE } from "./bodies.ts";
import {
  describeError,
  type ForecastReport,
  type KeyframeDelivery,
  type RecorderOrder,
  type RecorderReport,
} from "./messages.ts";
import { Recorder } from "./recorder.ts";
import { Scout } from "./scout.ts";

/** About a millisecond of the engine's work. */
export const EFFORT = 1000;
/** Orders are read between slices, so this is how long stale work can hold up new work. */
const SLICE_MS = 15;
/** A forecast is sent this often while it is scouted, and the recorder waits for it this long. */
const SCOUT_SLICE_MS = 6;
const SCOUTING_MS = 60;
const REPORT_MS = 300;
/** Work between keyframes is at least this many times the cost of making one. */
const KEYFRAME_ECONOMY = 20;

interface Job {
  run: number;
  scene: Scene;
  tracked: BodyRef[];
  frame: ReferenceFrame;
  duration: number;
  /** Built on the first slice, so that a job replaced before then has cost nothing. */
  setup?: Setup;
  recorder?: Recorder;
  scout?: Scout;
  state: "working" | "suspended" | "finished";
  begunAt: number;
  reportDue: number;
  keyframeDue: number;
}

export interface RecorderHost {
  report: (report: RecorderReport) => void;
  /** Takes the paths of a small scene ahead of its recording. */
  foretell: (report: ForecastReport) => void;
  deliver: (delivery: KeyframeDelivery) => void;
  /** In milliseconds. */
  now: () => number;
}

/** Takes turns among recording jobs. Its host calls `slice` for as long as it is `busy`. */
export class RecorderService {
  private readonly jobs = new Map<string, Job>();
  private readonly host: RecorderHost;

  constructor(host: RecorderHost) {
    this.host = host;
  }

  get busy(): boolean {
    return [...this.jobs.values()].some(({ state }) => state === "working");
  }

  /** Whether the whole forecast has just gone out, and the recorder has yet to begin. */
  get foretold(): boolean {
    const job = this.jobs.get("run");
    return job?.scout?.complete === true && !job.recorder;
  }

  take(order: RecorderOrder): void {
    if (order.type === "record") {
      const { run, scene, tracked, slot, frame = LAB } = order;
      const { duration } = scene;
      const times = { begunAt: this.host.now(), reportDue: 0, keyframeDue: 0 };
      this.jobs.set(slot, { run, scene, tracked, frame, duration, state: "working", ...times });
      return;
    }
    const job = this.jobs.get(order.slot);
    if (!job) return;
    if (order.type === "drop") this.jobs.delete(order.slot);
    if (order.type === "suspend" && job.state === "working") {
      job.state = "suspended";
      this.report(order.slot, job, false);
    }
    if (order.type === "resume" && job.state === "suspended") job.state = "working";
    if (order.type === "extend") {
      job.duration = order.duration;
      job.recorder?.extendTo(order.duration);
      job.state = "working";
    }
  }

  slice(): void {
    for (const [slot, job] of this.jobs) {
      if (job.state !== "working") continue;
      try {
        this.workOn(slot, job);
      } catch (error) {
        this.jobs.delete(slot);
        this.report(slot, job, false);
        this.host.report({ slot, run: job.run, error: describeError(error) });
      }
    }
  }

  /** Returns false once it is the recorder's turn. */
  private scoutAhead(job: Job, setup: Setup): boolean {
    const { now, foretell } = this.host;
    if (bodyCount(setup) > SMALL_SCENE) return false;
    if (job.scout && (job.scout.complete || now() - job.begunAt > SCOUTING_MS)) return false;
    const scout = (job.scout ??= new Scout(setup, job.duration, job.tracked, job.frame));
    const deadline = now() + SCOUT_SLICE_MS;
    try {
      while (!scout.complete && now() < deadline) scout.work(EFFORT);
    } catch {
      // The recorder will meet the same fault, and report it with the run that led up to it.
      return false;
    }
    foretell({ run: job.run, frame: job.frame, reached: scout.reached, forecast: scout.read() });
    return true;
  }

  private workOn(slot: string, job: Job): void {
    const { now } = this.host;
    job.setup ??= buildSetup(job.scene);
    if (slot === "run" && !job.recorder && this.scoutAhead(job, job.setup)) return;
    job.recorder ??= new Recorder(job.setup, job.duration, job.tracked, job.frame);
    const { recorder } = job;
    const deadline = now() + SLICE_MS;
    while (!recorder.complete && now() < deadline) recorder.work(EFFORT);

    if (recorder.complete) job.state = "finished";
    // The first reports come at doubling intervals, so that a forecast grows as it is found.
    const age = now() - job.begunAt;
    if (recorder.complete || now() >= job.reportDue) {
      this.report(slot, job, !recorder.complete && age < REPORT_MS);
      job.reportDue = now() + Math.min(age, REPORT_MS);
    }

    if (slot === "run" && !recorder.complete && now() >= job.keyframeDue) {
      const before = now();
      this.host.deliver({ run: job.run, keyframe: recorder.simulation.keyframe() });
      job.keyframeDue = now() + KEYFRAME_ECONOMY * (now() - before);
    }
  }

  private report(slot: string, job: Job, early: boolean): void {
    if (!job.recorder) return;
    const recording = job.recorder.read();
    // The forecast must not shrink while the recorder catches up.
    if (job.scout && job.scout.reached > recording.reached) recording.forecast = job.scout.read();
    this.host.report({ slot, run: job.run, recording, early });
  }
}
