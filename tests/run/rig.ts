import { createStore } from "zustand/vanilla";
import { LAB } from "../../src/frames/frame.ts";
import { RunDirector } from "../../src/run/director.ts";
import { PlayerService } from "../../src/run/player-service.ts";
import { RecorderService } from "../../src/run/recorder-service.ts";
import { Recorder } from "../../src/run/recorder.ts";
import { trackedBodies } from "../../src/run/bodies.ts";
import { loadScene } from "../../src/scene/load.ts";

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
  // Each look at this clock takes a millisecond, so slices are the same on any machine.
  let clock = 0;
  const now = () => clock++;
  const requests = [];
  const reports = [];
  let player = new PlayerService(now);
  const recorder = new RecorderService({
    now,
    report: (report) => reports.push(report),
    foretell: (report) => reports.push(report),
    deliver: (delivery) => player.shelve(structuredClone(delivery)),
  });
  let page;
  const director = new RunDirector(
    store.getState,
    store.setState,
    (onReport, onReply, onFailure) => {
      page = { onReport, onReply, onFailure };
      return {
        order: (order) => recorder.take(order),
        request: (request) => requests.push(request),
      };
    },
  );

  const rig = {
    store,
    director,
    playhead: director.playhead,
    requests,
    recorder,
    get state() {
      return store.getState();
    },
    start(input, time = 0) {
      const { scene, setup } = loadScene(input);
      director.start(scene, setup, time);
    },
    deliverReports() {
      for (const report of reports.splice(0)) page.onReport(report);
    },
    recordSlices(count) {
      for (let slice = 0; slice < count && recorder.busy; slice++) recorder.slice();
      rig.deliverReports();
    },
    answerFrames() {
      while (requests.length > 0) page.onReply(player.answer(requests.shift()));
    },
    answerOneFrame: () => page.onReply(player.answer(requests.shift())),
    settle() {
      rig.recordSlices(Infinity);
      rig.answerFrames();
    },
    seek(time) {
      director.playhead.seek(time);
      rig.answerFrames();
      return rig.state.present;
    },
    crash(message) {
      requests.length = 0;
      player = new PlayerService(now);
      page.onFailure(message);
    },
  };
  return rig;
}
