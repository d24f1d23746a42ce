import type { StateCreator } from "zustand";
import type { Setup } from "../../physics/index.ts";
import type { Scene } from "../scene/scene.ts";
import type { ReferenceFrame } from "../frames/frame.ts";
import type { Capture, ImpactAddress } from "../run/replay.ts";
import { RunController } from "../run/controller.ts";
import { NO_RUN, type RunState } from "../run/run-state.ts";
import type { Lab } from "./store.ts";

export interface RunControls extends Omit<RunState, "scene" | "setup" | "selected"> {
  /** Makes a scene the present one and recomputes its run, with the playhead at `time`. */
  startRun: (scene: Scene, setup: Setup, time: number, frame?: ReferenceFrame) => void;
  /** Moves the playhead on by this many seconds of the wall clock, times the speed. */
  advance: (seconds: number) => void;
  seek: (time: number) => void;
  play: () => void;
  pause: () => void;
  /** The run is still computed, but the store holds none of its results. */
  conceal: (concealed: boolean) => void;
  setReferenceFrame: (frame: ReferenceFrame) => void;
  setSpeed: (speed: number) => void;
  /** Pauses just after the next impact, or the previous one. */
  seekImpact: (direction: 1 | -1) => void;
  /** Resolves to null if a newer request or run takes its place. */
  captureImpact: (address: ImpactAddress) => Promise<Capture | null>;
  /** Stops a long computation. What has been computed can still be played. */
  cancelRun: () => void;
  /** Goes on after `cancelRun`, or tries again after a failure. */
  resumeRun: () => void;
}

export const createRun: StateCreator<Lab, [], [], RunControls> = (set, get, store) => {
  const controller = new RunController(get, set);
  const playhead = () => (get().concealed ? null : controller.playhead);
  store.subscribe((now, before) => {
    if (now.selected !== before.selected) controller.followSelection();
  });
  return {
    ...NO_RUN,
    conceal(concealed) {
      if (concealed) {
        controller.playhead.pause();
        controller.playhead.seek(0);
      }
      set({ concealed });
    },
    startRun: (scene, setup, time, frame) =>
      controller.start(scene, setup, get().concealed ? 0 : time, frame),
    setReferenceFrame: (frame) => controller.setFrame(frame),
    advance: (seconds) => playhead()?.advance(seconds, get().pauseAtImpacts),
    captureImpact: (address) => playhead()?.captureImpact(address) ?? Promise.resolve(null),
    seek: (time) => playhead()?.seek(time),
    seekImpact: (direction) => playhead()?.seekImpact(direction),
    play: () => playhead()?.play(),
    pause: () => controller.playhead.pause(),
    setSpeed: (speed) => set({ speed }),
    cancelRun: () => controller.cancel(),
    resumeRun: () => controller.resume(),
  };
};
