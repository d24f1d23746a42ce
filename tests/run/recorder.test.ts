import { expect, test } from "vitest";
import { justAfter, keyframeBytes, Simulation } from "../../physics/index.ts";
import {
  impactAt,
  listedCount,
  MOST_LISTED,
  nextImpactTime,
  previousImpactTime,
} from "../../src/run/impact-list.ts";
import { KeyframeStore } from "../../src/run/replay.ts";
import { buffersOf } from "../../src/run/recording.ts";
import { valueAt } from "../../src/run/trace.ts";
import { loadScene } from "../../src/scene/load.ts";
import { gas, headOn, record } from "./rig.ts";

// In a run of 3 s the impact falls on the very instant of a sample.
test.each([2.003, 3])("momentum steps vertically at an impact, in a run of %f s", (duration) => {
  const { recording } = record(headOn({ duration }));
  const struck = recording.bodies[1].traces.xMomentum;
  expect(valueAt(struck, 0.75 - 1e-9)).toBe(0);
  expect(valueAt(struck, 0.75 + 1e-9)).toBeCloseTo(0.75, 12);
  expect(recording.reached).toBe(duration);
});

test.each([0, 0.5013])("energy steps vertically at an explosion at %f s", (time) => {
  const balls = [{ position: [-0.1, 0] }, { position: [0.1, 0] }];
  const { totals } = record({ version: 1, balls, explosions: [{ time, energy: 3 }] }).recording;
  expect(valueAt(totals.kinetic, time)).toBe(0);
  expect(valueAt(totals.kinetic, time + 1e-9)).toBeCloseTo(3, 12);
});

test("a followed ball of a gas has a corner where it really was at each of its impacts", () => {
  const { setup, recording } = record(gas(100), [{ kind: "ball", index: 42 }]);
  const [{ body, points }] = recording.forecast;
  expect([body, recording.forecast.length]).toEqual([42, 1]);
  const times = points.filter((_, at) => at % 3 === 0);
  const simulation = new Simulation(setup);
  let corners = 0;
  for (let index = 0; index < listedCount(recording.impacts); index++) {
    const { t, a, b } = impactAt(recording.impacts, index);
    if (a !== 42 && b !== 42) continue;
    simulation.advanceTo(t);
    const at = 3 * times.indexOf(t);
    expect(points[at + 1]).toBeCloseTo(simulation.positions()[84], 9);
    expect(points[at + 2]).toBeCloseTo(simulation.positions()[85], 9);
    corners++;
  }
  expect(corners).toBeGreaterThan(3);
});

test("ten minutes of a gas are recorded in two megabytes, with every impact counted", () => {
  const { setup, recording } = record(gas(100, { duration: 600 }));
  const simulation = new Simulation(setup);
  simulation.advanceTo(600);
  expect(recording.impactCount).toBe(simulation.ledger().impactCount);
  expect(recording.impactCount).toBeGreaterThan(2 * MOST_LISTED);
  expect(buffersOf(recording).reduce((sum, { byteLength }) => sum + byteLength, 0)).toBeLessThan(
    2e6,
  );
});

test("keyframes keep to their budget and stay spread over the run", () => {
  const simulation = new Simulation(loadScene(gas(100)).setup);
  const budget = 10.5 * keyframeBytes(simulation.keyframe());
  const keyframes = new KeyframeStore(budget);
  for (let t = 1; t <= 200; t++) {
    simulation.advanceTo(t);
    keyframes.add(simulation.keyframe());
    expect(keyframes.bytes).toBeLessThanOrEqual(budget);
  }
  for (let t = 1; t <= 200; t++) expect(t - (keyframes.latestUpTo(t)?.time ?? 0)).toBeLessThan(45);
});

test("next and previous impact visit each instant once, however many impacts share it", () => {
  const balls = [
    { position: [0, 0.5], velocity: [1, 0], radius: 0.25 },
    { position: [0, -0.5], velocity: [1, 0], radius: 0.25 },
  ];
  const { impacts } = record({ version: 1, duration: 3, box: { size: [2, 2] }, balls }).recording;
  const [first, second] = [justAfter(0.75), justAfter(2.25)];
  expect([0, first, second].map((t) => nextImpactTime(impacts, t))).toEqual([first, second, null]);
  expect([3, second, first].map((t) => previousImpactTime(impacts, t))).toEqual([
    second,
    first,
    null,
  ]);
});
