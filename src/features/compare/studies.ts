import type { StoreApi } from "zustand";
import { sweepRefusal, twinRefusal } from "../assignment/studies.ts";
import { sweepStyle, TWIN_STYLE, type Pin } from "../../run/pins.ts";
import { recordOrder } from "../../run/pin-order.ts";
import { connect, connectRecorder } from "../../run/workers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import { NO_RESULTS, type ComparisonResults } from "../../run/comparison.ts";
import type { Study, StudyReport } from "./study-service.ts";
import { planSweep } from "./sweep.ts";

/** Edits that follow each other this closely, as in a drag, are studied once. In milliseconds. */
const AT_REST = 120;
/** ComparisonResults are shown together if they all come within this long. */
const GATHERING = 250;

/** All that the results depend on. Which outcome is plotted is not among it. */
function causesOf({ comparison, scene, pins, referenceFrame, assignment }: Lab): unknown[] {
  const { mode, sweep, twinGap } = comparison;
  if (mode === "runs") return [mode];
  const own = mode === "sweep" ? { ...sweep, outcome: null } : [twinGap, pins.map(({ id }) => id)];
  return [mode, scene, assignment, JSON.stringify([own, referenceFrame])];
}

/** Keeps `compared` in step with the scene and the settings, by giving orders to two workers. */
class Studies {
  private readonly store: StoreApi<Lab>;
  private results = NO_RESULTS;
  private frame: Lab["referenceFrame"] | null = null;
  private causes: unknown[] = [];
  /** Numbers the studies. A report with an older number is not taken. */
  private id = 0;
  private beginning: ReturnType<typeof setTimeout> | undefined;
  private showing: ReturnType<typeof setTimeout> | undefined;

  private readonly ask = connect(
    "study",
    ({ data }) => this.receive(data),
    (fault, again) => (again ? this.recover() : this.fail(fault)),
  );

  private readonly order = connectRecorder(
    (report) => {
      if (report.run !== this.id) return;
      const index = Number(report.slot);
      if ("error" in report) return this.receive({ id: this.id, index, error: report.error });
      if (report.early) return;
      const { recording } = report;
      const charted = this.results.charted.map((run) =>
        run.id === -1 - index ? { ...run, recording } : run,
      );
      this.change({ charted });
      if (recording.complete) this.order({ type: "drop", slot: report.slot });
    },
    (fault, again) => (again ? this.recover() : this.fail(fault)),
  );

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
    const charted = lab.referenceFrame === this.frame ? lab.compared.charted : [];
    this.frame = lab.referenceFrame;
    const stale = { ...lab.compared, charted, stale: true };
    this.store.setState({ compared: sameMode ? stale : NO_RESULTS });
    if (lab.comparison.mode === "runs") return;
    this.beginning = setTimeout(() => this.begin(), sameMode ? AT_REST : 0);
  }

  /** Studies the same again. What is on show stays until the new results come. */
  private recover(): void {
    if (this.results.fault) return;
    this.causes = this.causes.slice(0, 1);
    this.consider(this.store.getState());
  }

  private abandon(): void {
    clearTimeout(this.beginning);
    clearTimeout(this.showing);
    this.showing = undefined;
    this.id++;
    if (this.results.of) this.ask({ id: this.id, study: null });
    for (const { id } of this.results.charted) this.order({ type: "drop", slot: String(-1 - id) });
    this.results = NO_RESULTS;
  }

  private begin(): void {
    const lab = this.store.getState();
    const { comparison, scene, pins, referenceFrame: frame } = lab;
    const { mode, sweep, twinGap } = comparison;
    const of = { mode, sweep, twinGap };
    let study: Study;
    if (mode === "twin") {
      const refusal = twinRefusal(lab);
      if (refusal) return this.fail(refusal);
      const pinIds = [null, ...pins.map(({ id }) => id)];
      const twinPairs = pinIds.map((pinId) => ({ pinId, separation: null, error: null }));
      this.change({ of, twinPairs });
      study = { type: "twin", scenes: [scene, ...pins.map((pin) => pin.scene)], gap: twinGap };
    } else {
      const plan = planSweep(scene, sweep);
      if (typeof plan === "string") return this.fail(plan);
      const refusal = sweepRefusal(lab, plan);
      if (refusal) return this.fail(refusal);
      this.change({ of, sweepRuns: plan });
      study = { type: "sweep", scenes: plan.map((run) => run.scene), moment: sweep.moment, frame };
    }
    this.ask({ id: this.id, study });
  }

  private receive({ id, index, ...finding }: StudyReport): void {
    if (id !== this.id) return;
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
    const fresh = { showBodies: false, recording: null, error: null };
    const run: Pin = { id: -1 - index, name, scene, style, ...fresh };
    const { referenceFrame } = this.store.getState();
    this.order(recordOrder(String(index), this.id, scene, referenceFrame));
    this.change({ charted: [...this.results.charted, run] });
  }

  private fail(fault: string): void {
    if (this.store.getState().comparison.mode === "runs") return;
    this.results = { ...NO_RESULTS, fault };
    this.id++;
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
    else this.showing ??= setTimeout(() => this.show(), GATHERING);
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
