import { createStore, type StoreApi } from "zustand";
import { exists } from "../../scene/kinds/index.ts";
import { hasFrame, LAB } from "../../frames/frame.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import { createRunSlice } from "../../store/run-slice.ts";
import type { Lab } from "../../store/store.ts";
import { ALL_VISIBLE } from "../../analysis/visibility/policy.ts";
import { visibleRun } from "../../analysis/visibility/results.ts";
import { otherRun } from "./other-run.ts";
import { Lockstep } from "./lockstep.ts";

/** What each stage draws from: the lab, with one run in it at the instant that both show. */
export class StageStores {
  readonly first: StoreApi<Lab>;
  /** Its `seeking` says that it has yet to catch up with the playhead. */
  readonly second: StoreApi<Lab>;
  private readonly lab: StoreApi<Lab>;
  /** The second run, with a director and workers of its own. */
  private readonly other: StoreApi<Lab>;
  private readonly lockstep: Lockstep;
  private scene: Scene | null = null;
  private updating = false;

  constructor(lab: StoreApi<Lab>) {
    this.lab = lab;
    this.first = createStore(() => lab.getState());
    this.second = createStore(() => lab.getState());
    this.other = createStore<Lab>()((...store) => ({
      ...lab.getState(),
      ...ALL_VISIBLE,
      ...createRunSlice(...store),
    }));
    this.lockstep = new Lockstep((time) => this.other.getState().seek(time));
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
      if (this.scene) before.cancelRun();
      this.scene = null;
      return false;
    }
    const setup = scene === this.scene ? before.setup : buildSetup(scene);
    const selected = lab.selected.filter((body) => exists(setup, body));
    const frame = hasFrame(setup, lab.referenceFrame) ? lab.referenceFrame : LAB;
    if (scene === this.scene) before.setReferenceFrame(frame);
    else {
      this.scene = scene;
      before.startRun(scene, setup, lab.time, frame);
      this.other.setState({ sceneEpoch: before.sceneEpoch + 1 });
    }
    if (JSON.stringify(selected) !== JSON.stringify(before.selected)) {
      this.other.setState({ selected });
    }
    return true;
  }

  private pair(lab: Lab): [Lab, Lab] {
    const { instants, paired } = this.lockstep.update(lab, this.other.getState);
    const { scene, selected, sceneEpoch, referenceFrame, ...rest } = this.other.getState();
    const { forecast, recorded, run, presentRun, end, progress } = rest;
    const own = { forecast, recorded, run, presentRun, end, progress };
    const seeking = !paired || (!lab.playing && instants[0].time !== lab.time);
    const unshared = { partition: null, inspected: null, inspection: null, seeking };
    const second = { ...lab, scene, selected, sceneEpoch, referenceFrame, ...own, ...instants[1] };
    return [
      { ...lab, ...instants[0] },
      { ...second, ...unshared, ...visibleRun(second) },
    ];
  }
}
