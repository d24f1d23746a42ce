import { expect, test } from "vitest";
import { justAfter, Simulation } from "../../physics/index.ts";
import { MOST_LISTED } from "../../src/run/impact-list.ts";
import { findImpact, KeyframeStore } from "../../src/run/replay.ts";
import { loadScene } from "../../src/scene/load.ts";
import { finish } from "./fake-workers.ts";
import { createRig, gas, headOn } from "./rig.ts";

const BUSY = gas(800, { duration: 3 });

function impactTimes(input) {
  const simulation = new Simulation(loadScene(input).setup);
  const times = [];
  simulation.onImpact = ({ t }) => times.push(t);
  simulation.advanceTo(input.duration);
  return times;
}

function started(input) {
  const rig = createRig();
  rig.start(input);
  rig.settle();
  return rig;
}

function press(rig, direction) {
  rig.playhead.seekImpact(direction);
  rig.answerFrames();
  return rig.state.time;
}

test("next and previous impact go one at a time, across the end of the list and far past it", () => {
  const times = impactTimes(BUSY);
  expect(times.length).toBeGreaterThan(MOST_LISTED + 1000);
  const rig = started(BUSY);
  for (const first of [MOST_LISTED - 2, times.length - 500]) {
    rig.seek(justAfter(times[first]));
    const visited = [1, 1, 1, -1, -1, -1].map((direction) => press(rig, direction));
    expect(visited).toEqual([1, 2, 3, 2, 1, 0].map((on) => justAfter(times[first + on])));
  }
  const last = justAfter(times.at(-1));
  rig.seek(last);
  expect(press(rig, 1)).toBe(last);
  expect(rig.state.seeking).toBe(false);
});

test("the search for a previous impact goes back through keyframes that have none after them", () => {
  const { setup } = loadScene(headOn());
  const simulation = new Simulation(setup);
  const keyframes = new KeyframeStore();
  for (const time of [0.5, 0.75, 1, 1.5]) {
    simulation.advanceTo(time);
    keyframes.add(simulation.keyframe());
  }
  const found = [2, 0.75].map((from) => finish(findImpact({ setup, keyframes }, from, 0)));
  expect(found).toEqual([justAfter(0.75), null]);
});

test("just after an edit, next impact is that of the new run", () => {
  const rig = started(headOn());
  const faster = headOn();
  faster.balls[0].velocity = [2, 0];
  rig.start(faster);
  expect(press(rig, 1)).toBeCloseTo(0.375, 12);
});

test("scrubbing during a search for an impact wins", () => {
  const rig = started(BUSY);
  rig.seek(2.9);
  rig.playhead.seekImpact(1);
  rig.seek(1);
  expect(rig.state.time).toBe(1);
});

test("what was computed can still be played after the player has died", () => {
  const rig = started(headOn());
  rig.seek(0.25);
  rig.crash("Out of memory");
  expect(rig.seek(0.5).world.balls[0]).toBe(-0.5);
  expect(rig.state.progress.reason).toBe("Out of memory");
});
