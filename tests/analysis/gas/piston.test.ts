import { expect, test } from "vitest";
import {
  adiabaticEnergy,
  describePiston,
  pressurePoints,
  readChamber,
} from "../../../src/analysis/gas/piston.ts";
import { gasConditions } from "../../../src/analysis/gas/pressure.ts";
import { visibleRecording } from "../../../src/analysis/visibility/results.ts";
import { PIECES } from "../../../src/features/building/pieces.ts";
import { dialsOf, keyOf } from "../../../src/features/parameters/dials.ts";
import { slidersOf } from "../../../src/features/parameters/sliders.ts";
import { findCylinder } from "../../../src/run/cylinder.ts";
import { meanOver, valueAt } from "../../../src/run/trace.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { gas, record } from "../../run/rig.ts";
import { inputOf } from "../../scene/play.ts";

const PATIENCE = { timeout: 60_000 };

function run(input) {
  const { scene, setup, recording } = record({ version: 2, ...input });
  const piston = describePiston(setup, findCylinder(setup), false);
  const chambers = piston.charges.map((charge, k) => ({
    charge,
    traces: recording.chambers[k].traces,
    points: pressurePoints(charge, recording.chambers[k], recording),
    end: readChamber(charge, recording.chambers[k], scene.duration),
  }));
  return { scene, recording, piston, chambers };
}

const henderson = (packing) => (1 + packing ** 2 / 8) / (1 - packing) ** 2;

/** dE = −Z E dA / A, in small steps. */
function slowEnergy(energy, covered, from, to) {
  const step = (to - from) / 10_000;
  for (let k = 0.5; k < 10_000; k++) {
    const area = from + k * step;
    energy *= Math.exp((-henderson(covered / area) * step) / area);
  }
  return energy;
}

function meanPressure(points, since) {
  const late = points.filter(({ from }) => from >= since);
  const sum = (of) => late.reduce((total, point) => total + of(point) * (point.to - point.from), 0);
  return sum(({ measured }) => measured) / sum(() => 1);
}

const ONE_BALL = {
  duration: 2,
  box: { size: [4, 2] },
  balls: [{ position: [-0.6, 0], velocity: [1, 0], radius: 0.1, mass: 3 }],
  blocks: [{ size: [0.2, 2], position: [1.1, 0], velocity: [-0.5, 0], fixed: true }],
};

test("a ball that meets a driven lid gains twice its speed, by the lid's work", () => {
  const { scene, recording, chambers } = run(ONE_BALL);
  expect(chambers[0].end).toMatchObject({
    area: expect.closeTo(4, 9),
    work: expect.closeTo(4.5, 9),
    kT: expect.closeTo(6, 9),
  });
  expect(valueAt(chambers[0].traces.impulse, 2)).toBeCloseTo(9, 9);
  expect(visibleRecording({ hiddenBall: 0, noise: null }, scene, recording).chambers).toEqual([]);
});

test.each([
  ["leaves a gap for a ball", { size: [0.2, 1.5] }],
  ["is tilted", { angle: 0.1, size: [0.2, 2.2] }],
  ["moves sideways", { velocity: [0, 1] }],
  ["is free to turn", { fixed: undefined, size: [0.2, 1.99] }],
])("a block that %s is no lid, and its box is given no pressure", (_, change) => {
  const blocks = [{ ...ONE_BALL.blocks[0], ...change }];
  const { setup } = loadScene({ version: 2, ...ONE_BALL, blocks });
  expect(findCylinder(setup)).toBeNull();
  expect(gasConditions(setup, false)).toMatchObject({ packing: null, lawsApply: false });
});

test("the adiabat of dense discs is the integral of their pressure", () => {
  const energy = adiabaticEnergy({ area: 10, covered: 2, kinetic: 7 }, 4);
  expect(energy / slowEnergy(7, 2, 10, 4)).toBeCloseTo(1, 6);
});

test("slow compression follows the adiabat, and the work is the gain in energy", PATIENCE, () => {
  const [{ end, points }] = run(inputOf("slow-compression")).chambers;
  const covered = 500 * Math.PI * 0.025 ** 2;
  expect(end.area).toBeCloseTo(15.2, 9);
  expect(end.work / (500 * end.kT - 160)).toBeCloseTo(1, 9);
  expect(Math.abs((500 * end.kT) / slowEnergy(160, covered, 30.4, 15.2) - 1)).toBeLessThan(0.02);
  expect(points.length).toBeGreaterThan(8);
  for (const { area, measured, uncertainty } of points) {
    const law = (slowEnergy(160, covered, 30.4, area) / area) * henderson(covered / area);
    expect(Math.abs(measured - law)).toBeLessThan(3 * uncertainty);
  }
});

test("no stop of the slider takes the driven lid near the far wall", () => {
  const { scene } = loadScene(inputOf("slow-compression"));
  const [{ key, stops }] = slidersOf(scene, dialsOf(scene)).shown;
  const { usual } = dialsOf(scene).find(({ parameter }) => keyOf(parameter) === key);
  expect(key).toBe("speed block 0");
  expect(7.6 - 19 * Math.max(usual.to, ...stops)).toBeGreaterThan(1);
});

test("a free expansion doubles the area at the same temperature", PATIENCE, () => {
  const [{ end, charge }] = run({ ...inputOf("free-expansion"), duration: 4 }).chambers;
  expect(end.area / charge.area).toBeGreaterThan(1.95);
  expect(Math.abs(end.kT / ((0.01 * 2.5 ** 2) / 2) - 1)).toBeLessThan(0.01);
});

test("a heavy lid is borne by the gas, whose work lifts it", PATIENCE, () => {
  const { chambers, piston } = run(inputOf("heavy-lid"));
  const [{ points, traces }] = chambers;
  expect(piston.lawsApply).toBe(true);
  // The mean over all heights bears the lid and half the gas.
  expect(Math.abs(meanPressure(points, 0) / (((40 + 1.2) * 1.6) / 4) - 1)).toBeLessThan(0.08);
  // The lid is all but still at its lowest.
  const times = Array.from({ length: 500 }, (_, k) => k / 100);
  const lengthAt = (t) => valueAt(traces.length, t);
  const lowest = times.reduce((a, b) => (lengthAt(b) < lengthAt(a) ? b : a));
  expect(valueAt(traces.work, lowest) / (40 * 1.6 * (4 - lengthAt(lowest)))).toBeCloseTo(1, 2);
});

test("a loose wall evens the pressures before the temperatures", PATIENCE, () => {
  const [hot, cold] = run(inputOf("loose-wall")).chambers;
  expect(hot.end.area + cold.end.area).toBeCloseTo(31.2, 9);
  expect(Math.abs(meanPressure(hot.points, 8) / meanPressure(cold.points, 8) - 1)).toBeLessThan(
    0.08,
  );
  const [hotter, colder] = [hot, cold].map(({ traces }) => meanOver(traces.kinetic, 15, 20));
  expect(hotter).toBeGreaterThan(1.3 * colder);
});

test.each([
  [{ restitution: 0.9 }, "elastic"],
  [{ gravity: [0, -20] }, "thins"],
  [{ friction: 0.2 }, "smooth"],
])("with %j the curves are withheld", (change, words) => {
  const { setup } = loadScene({ ...inputOf("heavy-lid"), ...change });
  expect(describePiston(setup, findCylinder(setup), false)).toMatchObject({
    lawsApply: false,
    workKnown: false,
    caveat: expect.stringContaining(words),
  });
});

test.each([
  [[0, 0], 0],
  [[0, -9.81], 1],
])("the palette's piston divides a gas under gravity %j", (gravity, axis) => {
  const { scene } = loadScene(gas(200, { gravity }));
  const added = PIECES.piston.add(scene, { unit: 0.1, magnet: 0, selected: [] });
  const cylinder = findCylinder(loadScene(added).setup);
  expect([cylinder.axis, cylinder.chambers.length]).toEqual([axis, 2]);
});
