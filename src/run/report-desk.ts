import { idOf } from "../scene/kinds/index.ts";
import { LAB, sameFrame } from "../frames/frame.ts";
import { trackedBodies } from "./bodies.ts";
import type { ForecastReport, RecorderReport } from "./messages.ts";
import type { Playhead } from "./playhead.ts";
import type { Recording } from "./recording.ts";
import type { Progress, ReadRun, RunState, WriteRun } from "./run-state.ts";

/** Takes the recorder's reports into the store, leaving out those of another scene or frame. */
export class ReportDesk {
  /** Runs from this one on are edits of one scene, so their results can stand in for each other. */
  alikeSince = 0;
  /** Runs from this one on share the present scene's clock. */
  sameClockSince = 0;
  frame = LAB;
  private readonly get: ReadRun;
  private readonly set: WriteRun;
  private readonly playhead: Playhead;
  private readonly fail: (reason: string) => void;
  /** In a big scene, bodies selected after the run began get a second recording of their own. */
  private followed: Recording | null = null;
  private latest: Recording | null = null;

  constructor(get: ReadRun, set: WriteRun, playhead: Playhead, fail: (reason: string) => void) {
    this.get = get;
    this.set = set;
    this.playhead = playhead;
    this.fail = fail;
  }

  take(report: ForecastReport | RecorderReport): void {
    if ("forecast" in report) this.foresee(report);
    else this.receive(report);
  }

  /** For when a new recording is ordered. */
  clear(): void {
    this.followed = this.latest = null;
  }

  /** Shows the paths of the bodies that are selected now. */
  showForecast(): void {
    if (this.latest) this.set({ forecast: this.forecastOf(this.latest) });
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
      if (recording.complete && report.run >= this.sameClockSince)
        this.set({ recorded: { run: report.run, scene, recording, streaming: false } });
      return;
    }
    if (slot === "run") this.latest = recording;
    else this.followed = recording;
    if (!this.latest) return;

    const change: Partial<RunState> = { forecast: this.forecastOf(this.latest) };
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
    const { progress, scene, targetTime } = this.get();
    if (progress.state === "failed") return;
    let state: Progress["state"] = progress.state === "cancelled" ? "cancelled" : "computing";
    if (reached >= scene.duration) state = "done";
    if (stopped) state = "stopped";
    const end = state === "computing" ? scene.duration : reached;
    this.set({ progress: { state, reached, reason: stopped?.reason ?? "" }, end });
    if (targetTime > end) this.playhead.seek(end);
  }
}
