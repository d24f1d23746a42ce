import type { StateCreator } from "zustand";
import { createLedger, zeroMeasures, createWorld } from "../../physics/index.ts";
import { LAB, type ReferenceFrame } from "../frames/frame.ts";
import type { Capture, ImpactAddress } from "../analysis/impacts/capture.ts";
import { RunDirector } from "../run/director.ts";
import type { RunData } from "../run/run-data.ts";
import { connectRun } from "../run/workers.ts";
import type { RunState } from "./state.ts";
import type { Lab } from "./store.ts";

export interface RunSlice extends Omit<RunState, keyof RunData>, RunData {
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

export const createRunSlice: StateCreator<Lab, [], [], RunSlice> = (set, get, store) => {
  const director = new RunDirector(get, set, connectRun);
  const playhead = () => (get().concealed ? null : director.playhead);
  store.subscribe((now, before) => {
    if (now.selected !== before.selected) director.follow();
  });
  return {
    run: 0,
    time: 0,
    targetTime: 0,
    end: 0,
    referenceFrame: LAB,
    present: {
      world: createWorld(0, 0),
      ledger: createLedger(),
      totals: zeroMeasures(),
      start: zeroMeasures(),
      speeds: null,
      touches: [],
    },
    presentRun: 0,
    playing: false,
    speed: 1,
    pace: null,
    seeking: false,
    progress: { state: "computing", reached: 0, reason: "" },
    recorded: null,
    forecast: [],
    conceal(concealed) {
      if (concealed) {
        director.playhead.pause();
        director.playhead.seek(0);
      }
      set({ concealed });
    },
    startRun: (scene, setup, time, frame) =>
      director.start(scene, setup, get().concealed ? 0 : time, frame),
    setReferenceFrame: (frame) => director.watchFrom(frame),
    advance: (seconds) => playhead()?.advance(seconds, get().pauseAtImpacts),
    captureImpact: (address) => playhead()?.frames.capture(address) ?? Promise.resolve(null),
    seek: (time) => playhead()?.seek(time),
    seekImpact: (direction) => playhead()?.seekImpact(direction),
    play: () => playhead()?.play(),
    pause: () => director.playhead.pause(),
    setSpeed: (speed) => set({ speed }),
    cancelRun: () => director.cancel(),
    resumeRun: () => director.resume(),
  };
};
