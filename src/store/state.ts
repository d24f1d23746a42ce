import type { BodyRef } from "../scene/kinds/index.ts";
import type { Ledger, Setup, World } from "../../physics/index.ts";
import type { ReferenceFrame } from "../frames/frame.ts";
import type { Scene } from "../scene/scene.ts";

/** What the teacher is editing. */
export interface SceneState {
  scene: Scene;
  /** `scene` as the engine takes it. Its balls include those of every gas. */
  setup: Setup;
  selected: BodyRef[];
}

/** Every body's state at the playhead. */
export interface Present {
  world: World;
  ledger: Ledger;
}

/** The run of the present scene, and where in it the class is looking. */
export interface RunState {
  /** The playhead, in seconds from the start of the run. */
  time: number;
  /** Always has the bodies of `setup`. Replaced every frame: read it outside React renders. */
  present: Present;
  playing: boolean;
  /** Moves the playhead on by this many seconds of the wall clock, times the speed. */
  advance: (seconds: number) => void;
  seek: (time: number) => void;
  play: () => void;
  pause: () => void;
  /** Makes a scene the present one and recomputes its run, with the playhead at `time`. */
  startRun: (scene: Scene, setup: Setup, time: number, frame?: ReferenceFrame) => void;
}
