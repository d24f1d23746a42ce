import type { Setup } from "../../physics/index.ts";
import { sameBody, type BodyRef } from "../scene/kinds/index.ts";
import { originOf } from "../scene/edits/continuation.ts";
import { sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import { snapshotSeenFrom, startSnapshot } from "./snapshot.ts";
import { onlyMeasurementDiffers } from "../scene/same-run.ts";
import type { Scene } from "../scene/scene.ts";
import { trackedBodies } from "./bodies.ts";
import type { RecorderOrder } from "./messages.ts";
import { Playhead } from "./playhead.ts";
import { ReportDesk } from "./report-desk.ts";
import type { Progress, ReadRun, WriteRun } from "./run-state.ts";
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
  private readonly desk: ReportDesk;
  private tracked: BodyRef[] = [];

  constructor(get: ReadRun, set: WriteRun, connect: typeof connectRun) {
    this.get = get;
    // The player and the playhead know only the lab.
    this.set = (change) => {
      const { present, setup = get().setup } = change;
      set(
        present
          ? { ...change, present: snapshotSeenFrom(this.desk.frame, setup, present) }
          : change,
      );
    };
    const { order, request } = connect(
      (report) => this.desk.take(report),
      (reply) => this.playhead.frames.receive(reply),
      (message, again) => {
        this.playhead.frames.abandon();
        if (again) this.recover();
        else this.fail(message);
      },
    );
    this.order = order;
    const fail = (reason: string) => this.fail(reason);
    this.playhead = new Playhead(get, this.set, request, fail);
    this.desk = new ReportDesk(get, this.set, this.playhead, fail);
  }

  start(scene: Scene, setup: Setup, time: number, frame = this.desk.frame, afresh = false): void {
    const before = this.get();
    const previous = this.current;
    this.current = { scene, setup };
    const targetTime = Math.max(0, Math.min(time, scene.duration));
    const sound = !afresh && before.progress.state !== "failed";
    const reframed = !sameFrame(frame, this.desk.frame);
    if (reframed) this.desk.frame = frame;
    const goesOn = previous && sound && !reframed;
    if (goesOn && before.recorded && onlyMeasurementDiffers(previous.scene, scene)) {
      const { recorded, run } = before;
      this.set({ scene, ...(recorded?.run === run && { recorded: { ...recorded, scene } }) });
      if (targetTime !== before.time) this.playhead.seek(targetTime);
      return;
    }
    if (goesOn && onlyExtends(previous.scene, scene)) {
      const progress: Progress = { ...before.progress, state: "computing" };
      this.set({ scene, setup, progress, end: scene.duration });
      for (const slot of SLOTS) this.order({ type: "extend", slot, duration: scene.duration });
      if (targetTime !== before.time) this.playhead.seek(targetTime);
      return;
    }

    const run = before.run + 1;
    const alike =
      !reframed && previous?.scene.title === scene.title && sameBodies(previous.setup, setup);
    const standsIn = alike && targetTime > 0 && targetTime === before.time;
    if (!alike) this.desk.alikeSince = run;
    if (!previous || originOf(previous.scene)?.elapsed !== originOf(scene)?.elapsed) {
      this.desk.sameClockSince = run;
    }
    if (!standsIn) this.playhead.frames.forget();
    this.playhead.frames.load(run, scene);
    this.record(run, scene, setup);
    this.set({
      scene,
      setup,
      run,
      time: targetTime,
      targetTime,
      end: scene.duration,
      seeking: false,
      progress: { state: "computing", reached: 0, reason: "" },
      ...(reframed && { referenceFrame: frame, recorded: null }),
      ...(!alike && { forecast: [] }),
      ...(!standsIn && { present: startSnapshot(setup), presentRun: targetTime === 0 ? run : 0 }),
    });
    if (targetTime > 0) this.playhead.frames.ask(targetTime);
  }

  /** Records the same run again from another frame. The player goes on as it was. */
  watchFrom(frame: ReferenceFrame): void {
    if (sameFrame(frame, this.desk.frame)) return;
    const { run, scene, setup, present, progress, time } = this.get();
    if (progress.state === "failed") return this.start(scene, setup, time, frame);
    this.desk.frame = frame;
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
      this.order({ type: "record", slot: "follow", run, scene, tracked, frame: this.desk.frame });
    }
    if (!known && progress.state === "cancelled") this.resume();
    else if (known) this.desk.showForecast();
  }

  cancel(): void {
    const { progress, targetTime } = this.get();
    if (progress.state !== "computing") return;
    for (const slot of SLOTS) this.order({ type: "suspend", slot });
    this.set({ progress: { ...progress, state: "cancelled" }, end: progress.reached });
    if (targetTime > progress.reached) this.playhead.seek(progress.reached);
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
    this.desk.clear();
    this.order({ type: "drop", slot: "follow" });
    this.order({ type: "record", slot: "run", run, scene, tracked, frame: this.desk.frame });
  }

  /** A run follows from its scene, so new workers can take it up where the playhead is. */
  private recover(): void {
    const { scene, setup, time, targetTime, progress } = this.get();
    if (progress.state === "failed") return;
    this.start(scene, setup, time, this.desk.frame, true);
    if (targetTime !== time) this.playhead.seek(targetTime);
  }

  private fail(reason: string): void {
    const { progress, time } = this.get();
    this.playhead.frames.forget();
    const failed: Progress = { ...progress, state: "failed", reason };
    this.set({
      progress: failed,
      end: progress.reached,
      targetTime: time,
      playing: false,
      seeking: false,
    });
  }
}
