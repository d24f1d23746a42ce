import { expect, test } from "vitest";
import { createSimulation } from "../../app/library.ts";
import { Simulation } from "../../physics/index.ts";
import { forceChart, touchCaveat } from "../../src/analysis/charts/force.ts";
import { formatQuantity } from "../../src/text/quantities.ts";
import { storedEnergyNotice } from "../../src/scene/edits/world-edits.ts";
import { suitableStiffness, withoutBumpers } from "../../src/scene/edits/world-edits.ts";
import { Recorder } from "../../src/run/recorder.ts";
import { extent, largestSize, meanOver } from "../../src/run/trace.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { restartFrom } from "../../src/scene/restart-from.ts";
import { writeSceneFile } from "../../src/scene/scene-file.ts";

// 4000 kg at 3 m/s meets a resting 1000 kg at 0.8 s, so μ = 800 kg and ½ μ v² = 3600 J.
const builtIn = (name) => BUILT_IN_SCENES.find((scene) => scene.name === name).input;
const TRUCK = builtIn("truck-and-car");
const near = (...values) => values.map((value) => expect.closeTo(value, 6));
const alongX = (simulation) => simulation.sample().balls.map(({ velocity }) => velocity[0]);

function runTo(setup, time) {
  const simulation = new Simulation(setup);
  simulation.advanceTo(time);
  return simulation;
}

function record(input) {
  const { scene, setup } = loadScene(input);
  const recorder = new Recorder(setup, scene.duration, []);
  while (!recorder.complete) recorder.work(Infinity);
  return { scene, recording: recorder.read() };
}

function midTouch(input) {
  const { scene, setup } = loadScene(input);
  return loadScene(restartFrom(scene, setup, runTo(setup, 0.87).world(), 0.87));
}

test.each([
  [{ track: false, dice: [{ position: [0, 9] }] }, /remove the dice/],
  [{ box: { size: [20, 4], velocity: [1, 0] } }, /make the box fixed/],
  [{ track: false, box: { size: [20, 4], mass: 1 } }, /make the box fixed/],
  [{ restitution: 0, stick: true }, /cannot stick/],
  [{ method: "fixed-step" }, /exact method/],
  [{ integrator: "euler" }, /choose RK4/],
  [{ track: false, box: { size: [20, 4] }, gas: [{ count: 99 }] }, /at most 100 balls: remove 1,/],
  [{ bumper: { stiffness: 0 } }, /bumper\.stiffness/],
  [{ bumper: {} }, /bumper\.stiffness/],
  [{ balls: [{}, {}] }, /Ball 1 and ball 2 overlap/],
  [{ box: { size: [6, 4] } }, /outside the box/],
])("bumpers are refused with %j", (change, message) => {
  expect(() => loadScene({ ...TRUCK, ...change })).toThrow(message);
});

test("a scene is saved with a bumper only if it has one", () => {
  const saved = (input) => JSON.parse(writeSceneFile(loadScene(input).scene));
  expect(saved(TRUCK)).toMatchObject({ bumper: { stiffness: 200_000 } });
  expect(saved({ bumper: { stiffness: 5 } }).version).toBe(1);
  expect(saved({})).not.toHaveProperty("bumper");
});

test("the library reports the stored energy and a touch's duration", () => {
  const impacts = [];
  const simulation = createSimulation(TRUCK, { onImpact: (impact) => impacts.push(impact) });
  const contactTime = Math.PI * Math.sqrt(800 / 200_000);
  simulation.advanceTo(0.8 + contactTime / 2);
  expect(simulation.sample().stored).toBeCloseTo(3600, 5);
  simulation.advanceTo(2);
  const [t, impulse, duration] = near(0.8 + contactTime, 4800, contactTime);
  expect(impacts).toEqual([{ t, a: "ball:0", b: "ball:1", impulse, duration }]);
});

test.each([1, 0.5, 0])("starting afresh in mid-touch at e = %d changes no outcome", (e) => {
  const { setup } = midTouch({ ...TRUCK, restitution: e });
  expect(alongX(runTo(setup, 1))).toEqual(near(3 - 0.6 * (1 + e), 2.4 * (1 + e)));
});

test("an edit that changes what the bumpers hold says so", () => {
  const { scene, setup } = midTouch(TRUCK);
  const held = 3600 * Math.sin(0.07 * Math.sqrt(250)) ** 2;
  expect(storedEnergyNotice(held, setup)).toBeNull();
  expect(storedEnergyNotice(0, setup)).toMatch(/put energy into/);
  expect(storedEnergyNotice(held, loadScene(withoutBumpers(scene, setup)).setup)).toMatch(
    /took away/,
  );
});

test.each([5e4, 2e5, 2e9])("at %d N/m the charted areas are the changes in momentum", (k) => {
  const run = record({ ...TRUCK, bumper: { stiffness: k } });
  const { series, touches, unit } = forceChart([run], 0);
  expect(touches[0].touch.duration).toBeCloseTo(Math.PI * Math.sqrt(800 / k), 9);
  const span = run.recording.duration;
  const newtons = { kN: 1e3, MN: 1e6 }[unit];
  const areas = series.map(({ trace, factor }) => meanOver(trace, 0, span) * factor * span);
  expect(areas.map((area) => (area * newtons) / 4800)).toEqual(
    [-1, 1].map((share) => expect.closeTo(share, 3)),
  );
  expect(extent(run.recording.totals.stored)[1]).toBeCloseTo(3600, 4);
  expect(largestSize(run.recording.totals.energyError) / 18_000).toBeLessThan(1e-9);
});

test("the chart says when a touch has no end, or its area is not its impulse", () => {
  const caveat = (change) => touchCaveat(record({ ...TRUCK, ...change }).recording.touches[0]);
  expect(caveat({})).toBe("");
  expect(caveat({ duration: 0.9 })).toMatch(/still touching/);
  const balls = TRUCK.balls.with(1, { ...TRUCK.balls[1], position: [0.9, 1.2] });
  expect(caveat({ track: false, balls, bumper: { stiffness: 5e4 } })).toMatch(/turns/);
});

test("in the soft chain the striker rebounds and two balls move off", () => {
  const speeds = alongX(runTo(loadScene(builtIn("soft-chain")).setup, 2.5));
  expect(speeds[0]).toBeLessThan(-0.1);
  expect(speeds.filter((speed) => speed > 0.1)).toHaveLength(2);
});

test("the stiffness first offered keeps the truck and the car apart", () => {
  const stiffness = suitableStiffness(loadScene(TRUCK).setup);
  expect(3 * Math.sqrt(800 / stiffness)).toBeLessThan(0.4);
});

test.each([
  [37_947.3, "N", "37.95 kN"],
  [999.97, "N", "1 kN"],
  [0.19869, "s", "198.7 ms"],
  [2500, "s", "2500 s"],
  [0.75, "N·s", "0.75 N·s"],
  [0, "N", "0 N"],
])("%d %s reads as %s", (value, unit, text) => {
  expect(formatQuantity(value, unit)).toBe(text);
});
