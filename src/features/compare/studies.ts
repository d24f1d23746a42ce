import type { StoreApi } from "zustand";
import { isSolid } from "../../../physics/index.ts";
import { sweepRefusal, twinRefusal } from "./allowed.ts";
import { sweepStyle, TWIN_STYLE, type Pin } from "../../run/pins.ts";
import { type JobHandle, JobWorker } from "../../run/job-worker.ts";
import { recordScene } from "../../run/record-aside.ts";
import type { RunJobs } from "../../run/run-jobs.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import { NO_RESULTS, type ComparisonResults } from "../../run/comparison.ts";
import type { Finding, STUDY_JOBS } from "./study-jobs.ts";
import { planSweep } from "./sweep.ts";

/** Edits that follow each other this closely, as in a drag, are studied once. */
const DEBOUNCE_MS = 120;
/** Results are shown together if they all come within this long. */
const BATCH_MS = 250;

/** All that the results depend on. Which outcome is plotted is not among it. */
function causesOf({ comparison, scene, pins, referenceFrame, assignment }: Lab): unknown[] {
  const { mode, sweep, twinGap } = comparison;
  if (mode === "runs") return [mode];
  const own = mode === "sweep" ? { ...sweep, outcome: null } : [twinGap, pins.map(({ id }) => id)];
  return [mode, scene, assignment, JSON.stringify([own, referenceFrame])];
}

/** Keeps `compared` in step with the scene and the settings. */
class Studies {
  private readonly store: StoreApi<Lab>;
  private results = NO_RESULTS;
  private frame: Lab["referenceFrame"] | null = null;
  private causes: unknown[] = [];
  private jobs: JobHandle[] = [];
  private beginning: ReturnType<typeof setTimeout> | undefined;
  private showing: ReturnType<typeof setTimeout> | undefined;
  private readonly worker = new JobWorker<typeof STUDY_JOBS>("study");
  private readonly recorder = new JobWorker<RunJobs>("recorder");

  constructor(store: StoreApi<Lab>) {
    this.store = store;
  }

  consider(lab: Lab): void {
    const causes = causesOf(lab);
    if (causes.every((cause, i) => cause === this.causes[i])) return;
    const sameMode = causes[0] === this.causes[0];
    this.causes = causes;
    this.abandon();
    // Curves from another frame cannot stand in on the charts, even for a moment.
    const sameFrame = lab.referenceFrame === this.frame;
    this.frame = lab.referenceFrame;
    // An updater is given the exact results. Those in `lab` already have their noise.
    this.store.setState(({ compared }) => {
      const stale = { ...compared, charted: sameFrame ? compared.charted : [], stale: true };
      return { compared: sameMode ? stale : NO_RESULTS };
    });
    if (lab.comparison.mode === "runs") return;
    this.beginning = setTimeout(() => this.begin(), sameMode ? DEBOUNCE_MS : 0);
  }

  private abandon(): void {
    clearTimeout(this.beginning);
    clearTimeout(this.showing);
    this.showing = undefined;
    for (const job of this.jobs.splice(0)) job.cancel();
    this.results = NO_RESULTS;
  }

  private begin(): void {
    const lab = this.store.getState();
    const { comparison, scene, referenceFrame: frame } = lab;
    const pins = lab.pins.filter((pin) => !isSolid(pin.scene));
    const { mode, sweep, twinGap } = comparison;
    const of = { mode, sweep, twinGap };
    const listener = { onReport: this.receive.bind(this), onError: this.fail.bind(this) };
    if (mode === "twin") {
      const refusal = twinRefusal(lab);
      if (refusal) return this.fail(refusal);
      const pinIds = [null, ...pins.map(({ id }) => id)];
      const twinPairs = pinIds.map((pinId) => ({ pinId, separation: null, error: null }));
      this.change({ of, twinPairs });
      const scenes = [scene, ...pins.map((pin) => pin.scene)];
      this.jobs.push(this.worker.start("twin", { scenes, gap: twinGap }, listener));
    } else {
      const plan = planSweep(scene, sweep);
      if (typeof plan === "string") return this.fail(plan);
      const refusal = sweepRefusal(lab, plan);
      if (refusal) return this.fail(refusal);
      this.change({ of, sweepRuns: plan });
      const input = { scenes: plan.map((run) => run.scene), moment: sweep.moment, frame };
      this.jobs.push(this.worker.start("sweep", input, listener));
    }
  }

  private receive({ index, ...finding }: Finding): void {
    const { sweepRuns, twinPairs, of } = this.results;
    if ("twin" in finding) return this.chart(0, "Twin", finding.twin, TWIN_STYLE);
    if (of?.mode === "twin") {
      return this.change({ twinPairs: twinPairs.with(index, { ...twinPairs[index], ...finding }) });
    }
    const run = { ...sweepRuns[index], ...finding };
    if ("reading" in finding) {
      this.chart(index, run.name, run.scene, sweepStyle(index, sweepRuns.length));
    }
    this.change({ sweepRuns: sweepRuns.with(index, run) });
  }

  private chart(index: number, name: string, scene: Scene, style: number): void {
    const id = -1 - index;
    // After a crash the study is begun again, and finds the same runs.
    if (this.results.charted.some((run) => run.id === id)) return;
    const frame = this.store.getState().referenceFrame;
    const job = recordScene(this.recorder, { scene, frame }, (news) => {
      if ("error" in news) return this.receive({ index, ...news });
      const { charted } = this.results;
      this.change({ charted: charted.map((run) => (run.id === id ? { ...run, ...news } : run)) });
    });
    this.jobs.push(job);
    const run: Pin = { id, name, scene, style, showBodies: false, recording: null, error: null };
    this.change({ charted: [...this.results.charted, run] });
  }

  private fail(fault: string): void {
    this.abandon();
    this.results = { ...NO_RESULTS, fault };
    this.show();
  }

  private change(part: Partial<ComparisonResults>): void {
    this.results = { ...this.results, ...part };
    const { sweepRuns, twinPairs, charted } = this.results;
    const whole =
      sweepRuns.every(({ reading, error }) => reading ?? error) &&
      twinPairs.every(({ separation, error }) => error ?? separation?.complete) &&
      charted.every(({ recording }) => recording?.complete);
    if (whole) this.show();
    else this.showing ??= setTimeout(() => this.show(), BATCH_MS);
  }

  private show(): void {
    clearTimeout(this.showing);
    this.showing = undefined;
    this.store.setState({ compared: this.results });
  }
}

export function keepStudying(store: StoreApi<Lab>): void {
  const studies = new Studies(store);
  const watched = ["comparison", "scene", "pins", "referenceFrame", "assignment"] as const;
  store.subscribe((now, before) => {
    if (watched.some((key) => now[key] !== before[key])) studies.consider(store.getState());
  });
  studies.consider(store.getState());
}
