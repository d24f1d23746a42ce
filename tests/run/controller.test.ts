import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { secondsToPlay, steppedTime } from "../../src/run/clock.ts";
import { listedCount } from "../../src/run/impact-list.ts";
import { valueAt } from "../../src/run/trace.ts";
import { loadScene } from "../../src/scene/load.ts";
import { createRig, gas, headOn } from "./rig.ts";

const DIE = {
  version: 1,
  duration: 6,
  gravity: [0, -9.81],
  box: { size: [3, 3], spin: 1 },
  dice: [{ position: [0.2, 0.1], angle: 0.3 }],
};

function started(input) {
  const rig = createRig();
  rig.start(input);
  rig.settle();
  return rig;
}

function worldAt(input, time) {
  const simulation = new Simulation(loadScene(input).setup);
  simulation.advanceTo(time);
  return simulation.world();
}

test("scrubbing back through a perfectly inelastic impact returns the earlier state exactly", () => {
  const rig = started(headOn({ restitution: 0 }));
  const before = rig.seek(0.5);
  expect(rig.seek(1.5).ledger.dissipated).toBeCloseTo(0.1875, 12);
  expect(rig.seek(0.5)).toEqual(before);
});

test.each([
  ["a gas", gas(300)],
  ["a die in a spinning box", DIE],
])("scrubbing about in %s gives the bits of one unbroken run", (_, input) => {
  const rig = started(input);
  for (const time of [3.9, 0.31, 2.5, 2.499, 3.2]) {
    expect(rig.seek(time).world).toEqual(worldAt(input, time));
  }
});

test.each([30, 60, 144])("playing at %i Hz ends on the bits of one unbroken run", (rate) => {
  const rig = started(DIE);
  rig.playhead.play();
  let frames = 0;
  for (; rig.state.playing; frames++) {
    rig.playhead.advance(1 / rate);
    rig.answerFrames();
  }
  expect(Math.abs(frames - 6 * rate)).toBeLessThanOrEqual(1);
  expect(rig.state.present.world).toEqual(worldAt(DIE, 6));
});

test("a gap of ten minutes between frames plays nothing", () => {
  expect([secondsToPlay(600), secondsToPlay(0.02)]).toEqual([0, 0.02]);
});

test("steps land on round times in both directions", () => {
  const { scene } = loadScene(headOn());
  const steps = [
    steppedTime(scene, 0.29, 1),
    steppedTime(scene, 0.29, -1),
    steppedTime(scene, 0.294, -1),
  ];
  expect(steps).toEqual([0.3, 0.28, 0.29]);
});

test("an edit at the start shows at once, and a frame asked for before it never does", () => {
  const rig = started(headOn());
  const { recorded } = rig.state;
  rig.playhead.seek(1);
  rig.start(headOn({ restitution: 0.5 }));
  expect(rig.state.present.world).toBe(rig.state.setup.start);
  expect(rig.state.recorded).toBe(recorded);
  rig.settle();
  expect([rig.state.time, rig.state.present.totals.kinetic]).toEqual([0, 0.75]);
});

test("a change of restitution keeps the playhead and replaces the outcome", () => {
  const rig = started(headOn());
  rig.seek(1.5);
  rig.start(headOn({ restitution: 0.5 }), 1.5);
  rig.settle();
  const { time, present, recorded } = rig.state;
  expect(time).toBe(1.5);
  expect(present.totals.kinetic).toBeCloseTo(0.75 - 0.140625, 12);
  expect(valueAt(recorded.recording.totals.kinetic, 2)).toBeCloseTo(0.75 - 0.140625, 12);
});

test("a late result of another scene is never shown", () => {
  const rig = createRig();
  rig.start(headOn());
  rig.recorder.work();
  rig.start(DIE, 1);
  rig.recorder.deliver();
  expect([rig.state.recorded, rig.state.forecast]).toEqual([null, []]);
  expect(rig.state.present.world.dice).toHaveLength(6);
});

test("a slow player gets one request at a time, and the clock slips and says so", () => {
  const rig = started(headOn({ duration: 100 }));
  rig.playhead.play();
  for (let frame = 0; frame < 200; frame++) rig.playhead.advance(1 / 60);
  expect(rig.player.orders.filter(({ start }) => start === "snapshot")).toHaveLength(1);
  expect(rig.state.targetTime).toBeCloseTo(0.5, 9);
  expect(rig.state.achievedSpeed).toBe(0);
  rig.playhead.pause();
  rig.answerFrames();
  expect(rig.state.time).toBe(0);
});

test("a run too heavy to keep up with shows frames on the way, and ends on the same bits", () => {
  const input = gas(2000, { duration: 1 });
  const rig = createRig();
  rig.start(input);
  rig.playhead.play();
  rig.playhead.advance(1);
  rig.answerOneFrame();
  expect(rig.state.time).toBeGreaterThan(0);
  expect(rig.state.time).toBeLessThan(1);
  expect(rig.state.playing).toBe(true);
  rig.answerFrames();
  expect([rig.state.time, rig.state.playing]).toEqual([1, false]);
  expect(rig.state.present.world).toEqual(worldAt(input, 1));
});

test("extending a run keeps its number and its impacts, and goes on with the same bits", () => {
  const rig = started(DIE);
  const { run, recorded } = rig.state;
  rig.seek(6);
  rig.start({ ...DIE, duration: 12 }, 6);
  rig.settle();
  const { impacts, reached } = rig.state.recorded.recording;
  expect([rig.state.run, reached, rig.state.end]).toEqual([run, 12, 12]);
  expect(impacts.length).toBeGreaterThan(recorded.recording.impacts.length);
  expect(impacts.slice(0, recorded.recording.impacts.length)).toEqual(recorded.recording.impacts);
  expect(rig.seek(12).world).toEqual(worldAt(DIE, 12));
});

test("a cancelled run keeps what it has, and can be resumed", () => {
  const rig = createRig();
  rig.start(gas(300));
  rig.recordSlices(10);
  rig.controller.cancel();
  rig.settle();
  const { progress, end, recorded } = rig.state;
  expect(progress.state).toBe("cancelled");
  expect(end).toBeGreaterThan(0);
  expect(end).toBeLessThan(4);
  expect(recorded.recording.reached).toBe(end);
  rig.seek(4);
  expect(rig.state.time).toBe(end);
  rig.controller.resume();
  rig.settle();
  expect([rig.state.progress.state, rig.state.end]).toEqual(["done", 4]);
});

test("a very long run shows what it has before its first sample falls due", () => {
  const rig = createRig();
  rig.start(gas(300, { duration: 1e6 }));
  rig.recordSlices(1);
  const { reached, impactCount, impacts } = rig.state.recorded.recording;
  expect(reached).toBeGreaterThan(0);
  expect(impactCount).toBe(listedCount(impacts));
  expect(impactCount).toBeGreaterThan(0);
});

test("a run that meets a limit gives its reason, and plays up to there", () => {
  const rig = started({ version: 1, duration: 3, balls: [{ force: { x: "1/(1-t)^2" } }] });
  const { progress } = rig.state;
  expect(progress.state).toBe("stopped");
  expect(progress.reason).not.toBe("");
  expect(progress.reached).toBeCloseTo(1, 2);
  // v = 1/(1 − t) − 1.
  expect(rig.seek(0.5).world.balls[2]).toBeCloseTo(1, 6);
  rig.playhead.play();
  rig.seek(3);
  expect([rig.state.time, rig.state.playing]).toEqual([progress.reached, false]);
});

test("selecting a ball of a gas records it without losing the totals", () => {
  const rig = started(gas(100));
  const { totals } = rig.state.recorded.recording;
  rig.store.setState({ selected: [{ kind: "ball", index: 5 }] });
  rig.controller.followSelection();
  rig.settle();
  expect(rig.state.forecast.map(({ body }) => body)).toEqual([5]);
  expect(rig.state.recorded.recording.bodies[0].body.index).toBe(5);
  expect(rig.state.recorded.recording.totals).toBe(totals);
});

test("a worker's death is reported, and the run can be tried again", () => {
  const rig = started(headOn());
  rig.playhead.play();
  rig.playhead.advance(0.1);
  rig.crash("Out of memory");
  expect(rig.state).toMatchObject({
    playing: false,
    progress: { state: "failed", reason: "Out of memory" },
  });
  rig.controller.resume();
  rig.settle();
  expect(rig.seek(1).ledger.impactCount).toBe(1);
});
