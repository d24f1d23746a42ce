import { createStore } from "zustand/vanilla";
import { LAB } from "../../src/frames/frame.ts";
import { RunController } from "../../src/run/controller.ts";
import { setWorkerScript } from "../../src/run/job-worker.ts";
import { Recorder } from "../../src/run/recorder.ts";
import { trackedBodies } from "../../src/run/recording.ts";
import { captureImpact, KeyframeStore } from "../../src/run/replay.ts";
import { createRunJobs, Player } from "../../src/run/run-jobs.ts";
import { loadScene } from "../../src/scene/load.ts";
import { fakeWorkers, finish } from "./fake-workers.ts";

/** 1.5 kg at 1 m/s meets a resting 0.5 kg at t = 0.75 s. */
export function headOn(more = {}) {
  return {
    version: 1,
    duration: 2,
    balls: [
      { position: [-1, 0], velocity: [1, 0], mass: 1.5, radius: 0.125 },
      { position: [0, 0], mass: 0.5, radius: 0.125 },
    ],
    ...more,
  };
}

export function gas(count, more = {}, entry = {}) {
  const balls = { count, radius: 0.02, mass: 1, speed: 2, seed: 7, ...entry };
  return { version: 1, duration: 4, box: { size: [3, 3] }, gas: [balls], ...more };
}

/** A scene's whole run, as the charts are given it. */
export function record(input, selected = [], frame = LAB) {
  const { scene, setup } = loadScene(input);
  const recorder = new Recorder(setup, scene.duration, trackedBodies(setup, selected), frame);
  while (!recorder.complete) recorder.work(1e6);
  return { scene, setup, recording: recorder.read() };
}

export function snapshotAt(setup, time) {
  const player = new Player(setup, new KeyframeStore());
  finish(player.approach(time, () => false));
  return player.snapshot();
}

export function capture(setup, address) {
  return finish(captureImpact({ setup, keyframes: new KeyframeStore() }, address));
}

/** The page's side of a run, wired to workers that take a turn only when the test says. */
export function createRig() {
  const store = createStore(() => ({
    run: 0,
    selected: [],
    speed: 1,
    achievedSpeed: null,
    playing: false,
    recorded: null,
    progress: { state: "computing", reached: 0, reason: "" },
  }));
  const { Script, named } = fakeWorkers(createRunJobs);
  setWorkerScript(Script);
  const controller = new RunController(store.getState, store.setState);

  const rig = {
    store,
    controller,
    playhead: controller.playhead,
    get recorder() {
      return named("recorder");
    },
    get player() {
      return named("player");
    },
    get state() {
      return store.getState();
    },
    start(input, time = 0) {
      const { scene, setup } = loadScene(input);
      controller.start(scene, setup, time);
    },
    recordSlices(count) {
      // The player must be linked before the recorder sends it keyframes.
      if (rig.player.orders.length === 1) rig.player.work();
      rig.recorder.work(count);
      rig.recorder.deliver();
    },
    answerFrames: () => rig.player.settle(),
    answerOneFrame() {
      rig.player.work();
      rig.player.deliver();
    },
    settle() {
      rig.recordSlices(Infinity);
      rig.answerFrames();
    },
    seek(time) {
      controller.playhead.seek(time);
      rig.answerFrames();
      return rig.state.present;
    },
    /** Ends the player, and each of its successors until the page gives up. */
    crash(message) {
      while (rig.state.progress.state !== "failed") {
        rig.recordSlices(Infinity);
        rig.player.crash(message);
      }
    },
  };
  return rig;
}
