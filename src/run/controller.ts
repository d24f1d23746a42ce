import type { Setup } from "../../physics/index.ts";
import { LAB, type ReferenceFrame, sameFrame } from "../frames/frame.ts";
import { originOf } from "../scene/edits/continuation.ts";
import { ALL_KINDS, type BodyRef, idOf, isInner, KINDS, sameBody } from "../scene/kinds/index.ts";
import { onlyMeasurementDiffers } from "../scene/same-run.ts";
import type { Scene } from "../scene/scene.ts";
import { type JobHandle, JobWorker } from "./job-worker.ts";
import { moving } from "./jobs.ts";
import { showsLoads } from "./loads.ts";
import { Playhead } from "./playhead.ts";
import { type Forecast, type Recording, trackedBodies } from "./recording.ts";
import type { RecordInput, RecordReport, RunJobs } from "./run-jobs.ts";
import type { Progress, ReadRun, RunState, WriteRun } from "./run-state.ts";
import { snapshotSeenFrom, startSnapshot } from "./snapshot.ts";

const BEGUN: Progress = { state: "computing", reached: 0, reason: "" };

/** Whether `next` is `previous` run for longer, so that what has been computed still stands. */
function onlyExtends(previous: Scene, next: Scene): boolean {
  if (next.duration <= previous.duration) return false;
  return JSON.stringify({ ...previous, duration: 0 }) === JSON.stringify({ ...next, duration: 0 });
}

/** Whether a snapshot or a recording of one can stand in for the other's for a moment. */
function sameBodies(a: Setup, b: Setup): boolean {
  return ALL_KINDS.every((kind) => KINDS[kind].count(a) === KINDS[kind].count(b));
}

/** A recording job, and the last recording that it sent. */
interface RecordingJob {
  job: JobHandle<RecordInput>;
  latest: Recording | null;
}

/** Keeps a `RunState` in step with its scene, with one worker that records and one that plays. */
export class RunController {
  readonly playhead: Playhead;
  private readonly get: ReadRun;
  private readonly set: WriteRun;
  private readonly recorder: JobWorker<RunJobs>;
  private readonly player: JobWorker<RunJobs>;
  private linked = false;
  private current: { scene: Scene; setup: Setup } | null = null;
  private frame = LAB;
  private tracked: BodyRef[] = [];
  private main: RecordingJob | null = null;
  /** In a big scene, bodies selected after the run began get a second recording of their own. */
  private followed: RecordingJob | null = null;
  /** Runs from this one on are edits of one scene, so their results can stand in for each other. */
  private alikeSince = 0;
  /** Runs from this one on share the present scene's clock. */
  private sameClockSince = 0;

  constructor(get: ReadRun, set: WriteRun) {
    this.get = get;
    // The player and the playhead know only the lab frame.
    this.set = (change) => {
      const { present, setup = get().setup } = change;
      set(present ? { ...change, present: snapshotSeenFrom(this.frame, setup, present) } : change);
    };
    const onCrash = (message: string, again: boolean) => this.recover(message, again);
    this.recorder = new JobWorker("recorder", { onCrash });
    this.player = new JobWorker("player", { onCrash });
    this.playhead = new Playhead(get, this.set, this.player, (reason) => this.fail(reason));
  }

  /** Makes a scene the present one, and recomputes as little of its run as it can. */
  start(scene: Scene, setup: Setup, time: number, frame = this.frame): void {
    const { recorded, run, progress, time: shownTime } = this.get();
    const targetTime = Math.max(0, Math.min(time, scene.duration));
    const goesOn = progress.state !== "failed" && sameFrame(frame, this.frame);
    const previous = goesOn ? this.current?.scene : undefined;
    if (previous && recorded && onlyMeasurementDiffers(previous, scene)) {
      this.set({ scene, ...(recorded.run === run && { recorded: { ...recorded, scene } }) });
    } else if (previous && onlyExtends(previous, scene)) {
      const { duration } = scene;
      this.set({ scene, setup, progress: { ...progress, state: "computing" }, end: duration });
      this.update({ duration, suspended: false });
    } else return this.restart(scene, setup, targetTime, frame);
    this.current = { scene, setup };
    if (targetTime !== shownTime) this.playhead.seek(targetTime);
  }

  /** Records the same run again from another frame. The player goes on as it was. */
  setFrame(frame: ReferenceFrame): void {
    if (sameFrame(frame, this.frame)) return;
    const { run, scene, setup, present, progress, time } = this.get();
    if (progress.state === "failed") return this.start(scene, setup, time, frame);
    this.frame = frame;
    this.record(run, scene, setup);
    const blank = { recorded: null, forecast: [], progress: BEGUN };
    this.set({ referenceFrame: frame, present, end: scene.duration, ...blank });
  }

  /** Sees that the selected bodies are being recorded, and shows their paths. */
  followSelection(): void {
    if (!this.current) return;
    const { scene, setup } = this.current;
    const { selected, progress } = this.get();
    const tracked = trackedBodies(setup, selected);
    if (tracked.every((body) => this.tracked.some((other) => sameBody(body, other)))) {
      if (this.main?.latest) this.set({ forecast: this.selectedPaths(this.main.latest) });
      return;
    }
    this.tracked = tracked;
    this.followed?.job.cancel();
    const onReport = (report: RecordReport) => {
      if (!("recording" in report)) return;
      followed.latest = report.recording;
      this.showRecording(report.early);
    };
    const input = { scene, frame: this.frame, tracked };
    const job = this.recorder.start("record", input, {
      onReport,
      onError: (why) => this.fail(why),
    });
    const followed = (this.followed = { job, latest: this.followed?.latest ?? null });
    if (progress.state === "cancelled") this.resume();
  }

  /** Stops a long computation. What has been computed can still be played. */
  cancel(): void {
    const { progress, targetTime } = this.get();
    if (progress.state !== "computing") return;
    this.update({ suspended: true });
    this.set({ progress: { ...progress, state: "cancelled" }, end: progress.reached });
    if (targetTime > progress.reached) this.playhead.seek(progress.reached);
  }

  /** Goes on after `cancel`, or tries again after a failure. */
  resume(): void {
    const { progress, scene, setup, time } = this.get();
    if (progress.state === "failed") this.start(scene, setup, time);
    if (progress.state !== "cancelled") return;
    this.update({ suspended: false });
    this.set({ progress: { ...progress, state: "computing" }, end: scene.duration });
  }

  private update(change: Partial<RecordInput>): void {
    this.main?.job.update(change);
    this.followed?.job.update(change);
  }

  private restart(scene: Scene, setup: Setup, time: number, frame: ReferenceFrame): void {
    const [before, previous] = [this.get(), this.current];
    const run = before.run + 1;
    const reframed = !sameFrame(frame, this.frame);
    const alike =
      !reframed && previous?.scene.title === scene.title && sameBodies(previous.setup, setup);
    const standsIn = alike && time > 0 && time === before.time;
    this.current = { scene, setup };
    if (reframed) this.frame = frame;
    if (!alike) this.alikeSince = run;
    if (!previous || originOf(previous.scene)?.elapsed !== originOf(scene)?.elapsed) {
      this.sameClockSince = run;
    }
    if (!standsIn) this.playhead.forget();
    this.playhead.load(run, scene);
    this.record(run, scene, setup);
    this.set({
      scene,
      setup,
      run,
      time,
      targetTime: time,
      end: scene.duration,
      seeking: false,
      progress: BEGUN,
      ...(reframed && { referenceFrame: frame, recorded: null }),
      ...(!alike && { forecast: [] }),
      ...(!standsIn && { present: startSnapshot(setup), presentRun: time === 0 ? run : 0 }),
    });
    if (time > 0 || showsLoads(setup)) this.playhead.request(time);
  }

  private record(run: number, scene: Scene, setup: Setup): void {
    if (!this.linked) {
      const { port1, port2 } = new MessageChannel();
      this.recorder.start("link", moving({ port: port1 }, [port1]));
      this.player.start("link", moving({ port: port2 }, [port2]));
      this.linked = true;
    }
    this.followed?.job.cancel();
    this.followed = null;
    this.main?.job.cancel({ hearLate: true });
    this.tracked = trackedBodies(setup, this.get().selected);
    const { frame, tracked } = this;
    const onReport = (report: RecordReport) => {
      if (run < this.alikeSince || !sameFrame(frame, this.frame)) return;
      if ("forecast" in report) this.set({ forecast: report.forecast });
      else if (main !== this.main) this.showLate(run, report.recording);
      else {
        main.latest = report.recording;
        this.showRecording(report.early);
        this.showProgress(report.recording);
      }
    };
    const onError = (reason: string) => main === this.main && this.fail(reason);
    const job = this.recorder.start(
      "record",
      { run, scene, frame, tracked },
      { onReport, onError },
    );
    const main: RecordingJob = (this.main = { job, latest: null });
  }

  /** During a drag every result is an edit or two behind, and it is still the best there is. */
  private showLate(run: number, recording: Recording): void {
    this.set({ forecast: recording.forecast });
    if (!recording.complete || run < this.sameClockSince) return;
    this.set({ recorded: { run, scene: this.get().scene, recording, streaming: false } });
  }

  private showRecording(early: boolean): void {
    const latest = this.main?.latest;
    if (!latest) return;
    const { run, scene, recorded } = this.get();
    const change: Partial<RunState> = { forecast: this.selectedPaths(latest) };
    // Until a run is worth charting, the one before stands in for it if it was of the same scene.
    if (!early || (recorded?.run ?? 0) < this.alikeSince) {
      const { bodies, complete } = this.followed?.latest ?? latest;
      const streaming = !complete || !latest.complete;
      change.recorded = { run, scene, recording: { ...latest, bodies }, streaming };
    }
    this.set(change);
  }

  private selectedPaths(recording: Recording): Forecast[] {
    const { setup, selected } = this.get();
    const bodies = trackedBodies(setup, selected).filter(isInner);
    const ids = bodies.map((body) => idOf(setup, body));
    return (this.followed?.latest ?? recording).forecast.filter(({ body }) => ids.includes(body));
  }

  private showProgress({ reached, stopped }: Recording): void {
    const { progress, scene, targetTime } = this.get();
    if (progress.state === "failed") return;
    let state: Progress["state"] = progress.state === "cancelled" ? "cancelled" : "computing";
    if (reached >= scene.duration) state = "done";
    if (stopped) state = "stopped";
    const end = state === "computing" ? scene.duration : reached;
    this.set({ progress: { state, reached, reason: stopped?.reason ?? "" }, end });
    if (targetTime > end) this.playhead.seek(end);
  }

  /** A run follows from its scene, so new workers can take it up where the playhead is. */
  private recover(message: string, again: boolean): void {
    // The link between the two cannot be remade with one of them alone.
    this.recorder.end();
    this.player.end();
    this.linked = false;
    this.playhead.abandon();
    const { scene, setup, time, targetTime, progress } = this.get();
    if (!again) return this.fail(message);
    if (progress.state === "failed") return;
    this.restart(scene, setup, time, this.frame);
    if (targetTime !== time) this.playhead.seek(targetTime);
  }

  private fail(reason: string): void {
    const { progress, time } = this.get();
    this.playhead.forget();
    this.set({
      progress: { ...progress, state: "failed", reason },
      end: progress.reached,
      targetTime: time,
      playing: false,
      seeking: false,
    });
  }
}
