import { beforeAll, expect, test } from "vitest";
import { energyChart } from "../../../src/analysis/charts/energy.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { chartExtent, shown } from "../../../src/analysis/charts/series.ts";
import { removeBody } from "../../../src/scene/edits/scene-edits.ts";
import { analyseKept } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { loadMeasuredPoints } from "../../../src/analysis/measurements/measured-points.ts";
import { overlayOf, placeAt } from "../../../src/analysis/measurements/overlay.ts";
import { keepRun } from "../../../src/analysis/measurements/preview.ts";
import { modelledScene } from "../../../src/analysis/measurements/matching-scene.ts";
import { withMeasurement } from "../../../src/analysis/measurements/edits.ts";
import {
  compareWithModel,
  rootMeanSquare,
} from "../../../src/analysis/measurements/measured-trace.ts";
import { simulatedExample } from "../../../src/analysis/measurements/example.ts";
import { Simulation } from "../../../physics/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { restartFrom } from "../../../src/scene/restart-from.ts";
import { record } from "../../run/rig.ts";
import { carts, dropped, pucks, record as film } from "./experiments.ts";

function modelOf(bodies, duration, masses, noise = 1e-5) {
  const run = film(bodies, { duration, noise });
  // These bodies have no friction, and nor has their model.
  const measurement = { ...keepRun({ run, masses, notes: [] }, "Trial"), friction: false };
  const analysis = analyseKept(measurement);
  return loadScene(modelledScene(measurement, analysis, analysis.impacts[0])).scene;
}

const rmsOf = (scene) => rootMeanSquare(compareWithModel(record(scene)));
beforeAll(() => loadMeasuredPoints([{ measurement: { model: {} } }]));

const pointsOf = ({ measured: { trace }, ...line }) =>
  Array.from({ length: trace.length / 2 }, (_, k) => [trace[2 * k], shown(line, trace[2 * k + 1])]);

const CARTS = modelOf(carts(0.5, { facing: -1 }), 3.2, [0.5, 0.25]);
const impactTime = ({ measurement: { model } }) => model.impacts[0] - model.start;

test.each([
  ["carts with a sensor facing back", carts(0.5, { facing: -1 }), 3.2, [0.5, 0.25]],
  ["pucks", pucks(0.8), 1, [1, 1]],
  ["one bounce below a sensor", [{ x: (t) => 2 - dropped(0.8)(t) }], 1.1, [0.1]],
])("the residuals of %s are the size of the noise", (_, bodies, duration, masses) => {
  const rms = rmsOf(modelOf(bodies, duration, masses, 0.0005));
  expect(rms).toBeGreaterThan(0.0004);
  expect(rms).toBeLessThan(0.0015);
});

test("too high a restitution leaves the struck cart behind its model by Δe·u·m₁/M each second", () => {
  const [, { residuals }] = compareWithModel(record({ ...CARTS, restitution: 0.8 }));
  const [t, residual] = residuals.slice(-2);
  expect(residual).toBeCloseTo(-0.3 * 0.6 * (0.5 / 0.75) * (t - impactTime(CARTS)), 3);
});

test("a restart in mid-run moves the points with the clock", () => {
  const { scene, setup } = loadScene(CARTS);
  const simulation = new Simulation(setup);
  simulation.advanceTo(0.37);
  const later = { ...restartFrom(scene, setup, simulation.world(), 0.37), duration: 1.5 };
  expect(rmsOf(later)).toBeLessThan(1e-4);
  expect(placeAt(overlayOf(later), 0, 0)[0]).toBeCloseTo(later.balls[0].position[0], 4);
});

test("the measured momentum holds through the impact, and the energy falls by ½μ(1 − e²)u²", () => {
  const runs = [record(CARTS)];
  const momenta = pointsOf(momentumChart(runs, [], "x", "bodies").series[0]);
  expect(momenta.length).toBeGreaterThan(20);
  for (const [, p] of momenta) expect(p).toBeCloseTo(0.5 * 0.6, 3);
  const lost = 0.5 * (0.125 / 0.75) * 0.75 * 0.36;
  for (const [t, percent] of pointsOf(energyChart(runs, [], "bodies", true).series[0])) {
    expect(percent).toBeCloseTo(t < impactTime(CARTS) ? 100 : 100 * (1 - lost / 0.09), 0);
  }
});

test("a falling ball's measured energy is level, and e² of that after the bounce", () => {
  const scene = modelOf([{ y: dropped(0.8) }], 1.1, [0.1]);
  const points = pointsOf(energyChart([record(scene)], [], "bodies", false).series[0]);
  const onFloor = 0.1 * 9.8 * scene.balls[0].radius;
  expect(points.length).toBeGreaterThan(10);
  for (const [t, energy] of points) {
    expect(energy - onFloor).toBeCloseTo(0.98 * (t < impactTime(scene) ? 1 : 0.64), 2);
  }
});

test("the axis reaches measured points that the model does not", () => {
  const light = { ...CARTS, balls: CARTS.balls.map((ball) => ({ ...ball, mass: 0.01 })) };
  expect(chartExtent(momentumChart([record(light)], [], "x", "bodies"))[1]).toBeCloseTo(0.3, 2);
});

test("seen from their centre of mass, the measured carts have ½μu² and then e² of that", () => {
  const moving = record(CARTS, [], { kind: "centre of mass" });
  expect(rootMeanSquare(compareWithModel(moving))).toBeLessThan(1e-4);
  const points = pointsOf(energyChart([moving], [], "bodies", false).series[0]);
  expect(points.length).toBeGreaterThan(20);
  for (const [t, energy] of points) {
    expect(energy).toBeCloseTo(0.03 * (t < impactTime(CARTS) ? 1 : 0.25), 3);
  }
});

test("the points lie on their model from a ball's frame and from the box's", () => {
  const ball = modelOf([{ y: dropped(0.8) }], 1.1, [0.1]);
  for (const run of [
    record(CARTS, [], { kind: "ball", index: 1 }),
    record(ball, [], { kind: "box" }),
  ]) {
    expect(rootMeanSquare(compareWithModel(run))).toBeLessThan(1e-3);
  }
});

test("a model's title follows its measurement, unless the user wrote it", () => {
  const other = { ...simulatedExample(), name: "Second file" };
  expect(CARTS.title).toBe("Model of Trial");
  expect(withMeasurement(CARTS, other).title).toBe("Second file");
  expect(withMeasurement(CARTS, undefined).title).toBe("Model of a measurement");
  expect(withMeasurement({ ...CARTS, title: "Mine" }, other).title).toBe("Mine");
});

test("no point is shown for a removed ball, or along an unmeasured axis", () => {
  expect(compareWithModel(record(removeBody(CARTS, { kind: "ball", index: 0 })))).toEqual([]);
  expect(momentumChart([record(CARTS)], [], "y", "bodies").series[0].measured).toBeUndefined();
});

test("the example gives the restitution it was made with, and its model says it is simulated", () => {
  const example = simulatedExample();
  const analysis = analyseKept(example);
  const [{ restitution }] = analysis.impacts;
  expect(Math.abs(restitution.value - 0.8)).toBeLessThan(2 * restitution.uncertainty);
  expect(restitution.uncertainty).toBeLessThan(0.01);
  const { scene } = loadScene(modelledScene(example, analysis, analysis.impacts[0]));
  for (const text of [scene.title, scene.description]) expect(text).toMatch(/simulated/i);
  expect(withMeasurement(scene, undefined)).not.toHaveProperty("description");
});
