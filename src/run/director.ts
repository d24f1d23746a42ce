import type { Setup } from "../../physics/setup.ts";
import { idOf, sameBody } from "../editing/bodies.ts";
import { LAB, sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import { presentSeenFrom } from "../frames/present.ts";
import type { Scene } from "../scene/scene.ts";
import type { BodyRef } from "../store/state.ts";
import { trackedBodies } from "./bodies.ts";
import type { ForecastReport, RecorderOrder, RecorderReport } from "./messages.ts";
import { startFrame } from "./player.ts";
import { Playhead } from "./playhead.ts";
import type { Recording } from "./recording.ts";
import type { Progress, ReadRun, RunData, WriteRun } from "./run-data.ts";
import { onlyExtends, sameBodies } from "./scene-change.ts";
import type { connectRun } from "./workers.ts";

const SLOTS = ["run", "follow"];

/** Keeps the store's run in step with its scene, by giving orders to the recorder and the player. */
export class RunDirector {
  readonly playhead: Playhead;
  private readonly get: ReadRun;
  private readonly set: WriteRun;
  private readonly order: (order: RecorderOrder) => void;
  private current: { scene: Scene; setup: Setup } | null = null;
  /** Runs from this one on are edits of one scene, so their results can stand in for each other. */
  private alikeSince = 0;
  private frame = LAB;
  private tracked: BodyRef[] = [];
  /** In a big scene, bodies selected after the run began get a second recording of their own. */
  private followed: Recording | null = null;
  private latest: Recording | null = null;

  constructor(get: ReadRun, set: WriteRun, connect: typeof connectRun) {
    this.get = get;
    // The player and the playhead know only the lab.
    this.set = (change) => {
      const { present, setup = get().setup } = change;
      set(present ? { ...change, present: presentSeenFrom(this.frame, setup, present) } : change);
    };
    const { order, request } = connect(
      (report) => ("forecast" in report ? this.foresee(report) : this.receive(report)),
      (reply) => this.playhead.frames.receive(reply),
      (message) => {
        this.playhead.frames.abandon();
        this.fail(message);
      },
    );
    this.order = order;
    this.playhead = new Playhead(get, this.set, request, (message) => this.fail(message));
  }

  start(scene: Scene, setup: Setup, time: number, frame = this.frame): void {
    const before = this.get();
    const previous = this.current;
    this.current = { scene, setup };
    const wanted = Math.max(0, Math.min(time, scene.duration));
    const sound = before.progress.state !== "failed";
    const reframed = !sameFrame(frame, this.frame);
    if (reframed) this.frame = frame;
    if (previous && sound && !reframed && onlyExtends(previous.scene, scene)) {
      const progress: Progress = { ...before.progress, state: "computing" };
      this.set({ scene, setup, progress, end: scene.duration });
      for (const slot of SLOTS) this.order({ type: "extend", slot, duration: scene.duration });
      if (wanted !== before.time) this.playhead.seek(wanted);
      return;
    }

    const run = before.run + 1;
    const alike =
      !reframed && previous?.scene.title === scene.title && sameBodies(previous.setup, setup);
    const standsIn = alike && wanted > 0 && wanted === before.time;
    if (!alike) this.alikeSince = run;
    if (!standsIn) this.playhead.frames.forget();
    this.playhead.frames.load(run, scene);
    this.record(run, scene, setup);
    this.set({
      scene,
      setup,
      run,
      time: wanted,
      wanted,
      end: scene.duration,
      seeking: false,
      progress: { state: "computing", reached: 0, reason: "" },
      ...(reframed && { referenceFrame: frame, recorded: null }),
      ...(!alike && { forecast: [] }),
      ...(!standsIn && { present: startFrame(setup), presentRun: wanted === 0 ? run : 0 }),
    });
    if (wanted > 0) this.playhead.frames.ask(wanted);
  }

  /** Records the same run again from another frame. The player goes on as it was. */
  watchFrom(frame: ReferenceFrame): void {
    if (sameFrame(frame, this.frame)) return;
    const { run, scene, setup, present, progress, time } = this.get();
    if (progress.state === "failed") return this.start(scene, setup, time, frame);
    this.frame = frame;
    this.record(run, scene, setup);
    this.set({
      referenceFrame: frame,
      present,
      recorded: null,
      forecast: [],
      end: scene.duration,
      progress: { state: "computing", reached: 0, reason: "" },
    });
  }

  /** Sees that the selected bodies are being recorded. */
  follow(): void {
    if (!this.current) return;
    const { scene, setup } = this.current;
    const { selected, run, progress } = this.get();
    const tracked = trackedBodies(setup, selected);
    const known = tracked.every((body) => this.tracked.some((other) => sameBody(body, other)));
    if (!known) {
      this.tracked = tracked;
      this.order({ type: "record", slot: "follow", run, scene, tracked, frame: this.frame });
    }
    if (!known && progress.state === "cancelled") this.resume();
    else if (known && this.latest) this.set({ forecast: this.forecastOf(this.latest) });
  }

  cancel(): void {
    const { progress, wanted } = this.get();
    if (progress.state !== "computing") return;
    for (const slot of SLOTS) this.order({ type: "suspend", slot });
    this.set({ progress: { ...progress, state: "cancelled" }, end: progress.reached });
    if (wanted > progress.reached) this.playhead.seek(progress.reached);
  }

  resume(): void {
    const { progress, scene, setup, time } = this.get();
    if (progress.state === "failed") this.start(scene, setup, time);
    if (progress.state !== "cancelled") return;
    for (const slot of SLOTS) this.order({ type: "resume", slot });
    this.set({ progress: { ...progress, state: "computing" }, end: scene.duration });
  }

  private record(run: number, scene: Scene, setup: Setup): void {
    const tracked = (this.tracked = trackedBodies(setup, this.get().selected));
    this.followed = this.latest = null;
    this.order({ type: "drop", slot: "follow" });
    this.order({ type: "record", slot: "run", run, scene, tracked, frame: this.frame });
  }

  private fail(reason: string): void {
    const { progress, time } = this.get();
    this.playhead.frames.forget();
    const failed: Progress = { ...progress, state: "failed", reason };
    this.set({
      progress: failed,
      end: progress.reached,
      wanted: time,
      playing: false,
      seeking: false,
    });
  }

  private foresee({ run, frame, forecast }: ForecastReport): void {
    if (run >= this.alikeSince && sameFrame(frame, this.frame)) this.set({ forecast });
  }

  private receive(report: RecorderReport): void {
    const { run, scene } = this.get();
    if ("error" in report) {
      if (report.run === run) this.fail(report.error);
      return;
    }
    const { recording, early, slot } = report;
    if (!sameFrame(recording.frame.reference, this.frame)) return;
    if (report.run !== run) {
      // During a drag every result is an edit or two behind, and it is still the best there is.
      if (report.run < this.alikeSince || slot !== "run") return;
      this.set({ forecast: recording.forecast });
      if (recording.complete)
        this.set({ recorded: { run: report.run, scene, recording, streaming: false } });
      return;
    }
    if (slot === "run") this.latest = recording;
    else this.followed = recording;
    if (!this.latest) return;

    const change: Partial<RunData> = { forecast: this.forecastOf(this.latest) };
    // Until a run is worth charting, the one before stands in for it if it was of the same scene.
    if (!early || (this.get().recorded?.run ?? 0) < this.alikeSince) {
      const { bodies, complete } = this.followed ?? this.latest;
      const streaming = !complete || !this.latest.complete;
      change.recorded = { run, scene, recording: { ...this.latest, bodies }, streaming };
    }
    this.set(change);
    if (slot === "run") this.noteProgress(recording);
  }

  private forecastOf(recording: Recording): Recording["forecast"] {
    const { setup, selected } = this.get();
    const ids = trackedBodies(setup, selected)
      .filter(({ kind }) => kind !== "box")
      .map((body) => idOf(setup, body));
    return (this.followed ?? recording).forecast.filter(({ body }) => ids.includes(body));
  }

  private noteProgress({ reached, stopped }: Recording): void {
    const { progress, scene, wanted } = this.get();
    if (progress.state === "failed") return;
    let state: Progress["state"] = progress.state === "cancelled" ? "cancelled" : "computing";
    if (reached >= scene.duration) state = "done";
    if (stopped) state = "stopped";
    const end = state === "computing" ? scene.duration : reached;
    this.set({ progress: { state, reached, reason: stopped?.reason ?? "" }, end });
    if (wanted > end) this.playhead.seek(end);
  }
}
