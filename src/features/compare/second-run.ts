import { createStore, type StoreApi } from "zustand";
import { shownName } from "../../analysis/charts/pin-names.ts";
import { visibleRun } from "../../analysis/visibility/results.ts";
import { hasFrame, LAB } from "../../frames/frame.ts";
import type { Comparison, ComparisonResults } from "../../run/comparison.ts";
import { RunController } from "../../run/controller.ts";
import { sweepStyle, TWIN_STYLE, type Pin } from "../../run/pins.ts";
import { type RunState, NO_RUN } from "../../run/run-state.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { exists } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";

export interface OtherRun {
  name: string;
  /** Its place in PIN_STYLES. */
  style: number;
  /** Null while it is being made, or if it cannot be, and then `trouble` says why. */
  scene: Scene | null;
  trouble: string | null;
}

export function otherRun(lab: {
  comparison: Comparison;
  compared: ComparisonResults;
  pins: Pin[];
  scene: Scene;
  concealed: boolean;
  hiddenBall: Lab["hiddenBall"];
}): OtherRun | null {
  const { beside, sweep } = lab.comparison;
  const { sweepRuns, twinPairs, charted, fault, of } = lab.compared;
  if (!beside || lab.concealed) return null;
  if (beside.kind === "pin") {
    const pin = lab.pins.find(({ id }) => id === beside.id);
    if (!pin) return null;
    const { style, scene, error } = pin;
    return { name: shownName(pin, lab), style, scene, trouble: error };
  }
  if (beside.kind === "twin") {
    const scene = (of?.mode === "twin" && charted.at(0)?.scene) || null;
    return { name: "Twin", style: TWIN_STYLE, scene, trouble: twinPairs.at(0)?.error ?? fault };
  }
  const run = sweepRuns.at(beside.index);
  return {
    name: run?.name ?? "Sweep",
    style: sweepStyle(beside.index, sweep.count),
    scene: run?.reading ? run.scene : null,
    trouble: run?.error ?? fault,
  };
}

/** One run's bodies at one time. */
export type Instant = Pick<RunState, "time" | "present" | "setup">;

function instantOf({ time, present, setup }: RunState): Instant {
  return { time, present, setup };
}

function hasArrived({ time, targetTime, run, presentRun, progress }: RunState): boolean {
  return progress.state === "failed" || (presentRun === run && time === targetTime);
}

/**
 * Pairs the snapshots of two runs. Each has its own worker, so the leader's snapshot is held back until
 * the follower has one for the very same time, or for its own end if that comes sooner.
 */
export class Lockstep {
  private readonly seek: (time: number) => void;
  private asked: Instant | null = null;
  private shown: [leader: Instant, follower: Instant] | null = null;

  constructor(seek: (time: number) => void) {
    this.seek = seek;
  }

  /** Call whenever either run changes. `paired` is false while the follower has nothing to show. */
  update(
    leader: RunState,
    readFollower: () => RunState,
  ): { instants: [Instant, Instant]; paired: boolean } {
    const settle = () => {
      if (!this.asked || !hasArrived(readFollower())) return;
      this.shown = [this.asked, instantOf(readFollower())];
      this.asked = null;
    };
    settle();
    const isDue = Math.min(leader.time, readFollower().end) === readFollower().targetTime;
    if (isDue) this.asked = instantOf(leader);
    // In play a slow follower must be left to finish a snapshot, or it would never show one.
    else if (!this.asked || !leader.playing) {
      this.asked = instantOf(leader);
      this.seek(leader.time);
    }
    settle();

    const follower = readFollower();
    // After an edit, what was on show is of another scene.
    if (this.shown?.[0].setup === leader.setup && this.shown[1].setup === follower.setup) {
      return { instants: this.shown, paired: true };
    }
    return { instants: [instantOf(leader), instantOf(follower)], paired: false };
  }
}

/** What each stage draws from: the lab, with one run in it at the instant that both show. */
export class StageStores {
  readonly first: StoreApi<Lab>;
  /** Its `seeking` says that it has yet to catch up with the playhead. */
  readonly second: StoreApi<Lab>;
  private readonly lab: StoreApi<Lab>;
  /** The second run. Its results are exact, so they pass through `visibleRun` to be shown. */
  private readonly other: StoreApi<RunState>;
  private readonly controller: RunController;
  private readonly lockstep: Lockstep;
  private scene: Scene | null = null;
  private sceneEpoch = 0;
  private updating = false;

  constructor(lab: StoreApi<Lab>) {
    this.lab = lab;
    this.first = createStore(() => lab.getState());
    this.second = createStore(() => lab.getState());
    const { scene, setup } = lab.getState();
    this.other = createStore<RunState>(() => ({ ...NO_RUN, scene, setup, selected: [] }));
    this.controller = new RunController(this.other.getState, this.other.setState);
    this.lockstep = new Lockstep((time) => this.controller.playhead.seek(time));
  }

  /** Returns the function that stops following. */
  follow(): () => void {
    const stops = [this.lab, this.other].map((store) => store.subscribe(() => this.update()));
    this.update();
    return () => stops.forEach((stop) => stop());
  }

  private update(): void {
    if (this.updating) return;
    const lab = this.lab.getState();
    this.updating = true;
    let views: [first: Lab, second?: Lab];
    try {
      views = this.load(lab) ? this.pair(lab) : [lab];
    } finally {
      this.updating = false;
    }
    if (views[1]) this.second.setState(views[1], true);
    this.first.setState(views[0], true);
  }

  /** Starts the run that belongs on the second stage. Returns whether there is one. */
  private load(lab: Lab): boolean {
    const scene = otherRun(lab)?.scene ?? null;
    const before = this.other.getState();
    if (!scene) {
      if (this.scene) this.controller.cancel();
      this.scene = null;
      return false;
    }
    const setup = scene === this.scene ? before.setup : buildSetup(scene);
    const selected = lab.selected.filter((body) => exists(setup, body));
    const frame = hasFrame(setup, lab.referenceFrame) ? lab.referenceFrame : LAB;
    if (scene === this.scene) this.controller.setFrame(frame);
    else {
      this.scene = scene;
      this.sceneEpoch++;
      this.controller.start(scene, setup, lab.time, frame);
      // This very run may have been cancelled part way, when the stage was last closed.
      this.controller.resume();
    }
    if (JSON.stringify(selected) !== JSON.stringify(before.selected)) {
      this.other.setState({ selected });
      this.controller.followSelection();
    }
    return true;
  }

  private pair(lab: Lab): [Lab, Lab] {
    const { instants, paired } = this.lockstep.update(lab, this.other.getState);
    const { scene, selected, referenceFrame, ...rest } = this.other.getState();
    const { forecast, recorded, run, presentRun, end, progress } = rest;
    const own = { forecast, recorded, run, presentRun, end, progress, sceneEpoch: this.sceneEpoch };
    const seeking = !paired || (!lab.playing && instants[0].time !== lab.time);
    const unshared = { partition: null, inspected: null, inspection: null, seeking };
    const second = { ...lab, scene, selected, referenceFrame, ...own, ...instants[1] };
    return [
      { ...lab, ...instants[0] },
      { ...second, ...unshared, ...visibleRun(second) },
    ];
  }
}
