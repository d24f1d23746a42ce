import { expect, test } from "vitest";
import { justAfter } from "../../../physics/index.ts";
import {
  formatFigures,
  formatReadout,
  formatValue,
  formatQuantity,
} from "../../../src/text/quantities.ts";
import { energyChart } from "../../../src/analysis/charts/energy.ts";
import { impactChart } from "../../../src/analysis/charts/impacts.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { readout } from "../../../src/analysis/charts/readout.ts";
import { sideOfImpact } from "../../../src/run/impact-list.ts";
import { extent } from "../../../src/run/trace.ts";
import { gas, headOn, record } from "../../run/rig.ts";

const pinned = (run) => ({ ...run, pin: { name: "Pin", style: 0, showBodies: false } });
const energyLine = (run) => energyChart([run], [], "bodies", false).series[0];

test("a pin's label is its value at the playhead, and has none after the pin's end", () => {
  const line = energyLine(pinned(record(headOn({ restitution: 0 }))));
  const at = (time) => readout(line, time)?.value;
  expect([0.5, 0.75].map(at)).toEqual([0.75, 0.75]);
  // Another run's impact may be a few bits earlier or later.
  expect([justAfter(0.75 - 1e-15), 2].map(at)).toEqual([0.5625, 0.5625]);
  expect(at(3)).toBeUndefined();
});

test("a value between samples that an impact parts is marked as approximate", () => {
  const exact = (run) => {
    const [line] = momentumChart([pinned(run)], [], "x", "bodies").series;
    return [1.001, 1.501, 1.901].every((time) => readout(line, time).exact);
  };
  expect(exact(record(headOn({ box: { size: [3, 1] } })))).toBe(true);
  expect(exact(record(gas(400, { duration: 2 }, { speed: 10 })))).toBe(false);
});

test("five impacts in five seconds are one a second, beside a gas too", () => {
  const balls = [{ velocity: [1, 0], radius: 0.1 }];
  const few = record({ version: 1, duration: 5, box: { size: [1.2, 1] }, balls });
  const { series } = impactChart([record(gas(200)), pinned(few)]);
  expect(extent(series[1].trace)).toEqual([1, 1]);
});

const touching = [{ position: [-0.1, 0] }, { position: [0.1, 0] }].map((ball) => ({
  ...ball,
  radius: 0.1,
}));

test.each([
  ["an elastic hit", {}, "Total"],
  ["bumpers", { bumper: { stiffness: 500 } }, "Total"],
  ["a lossy hit", { restitution: 0.5 }, "Total"],
  ["a fixed wall", { box: { size: [3, 1] } }, "Total"],
  ["a driven wall", { box: { size: [3, 1], velocity: [-0.2, 0] } }, "Sum"],
  ["a spring", { balls: [{ position: [1, 0], force: { x: "-10*x" } }] }, "Sum"],
  ["an explosion", { balls: touching, explosions: [{ time: 1, energy: 1 }] }, "Sum"],
])("with %s the energy is called Total unless it leaves out work", (_, more, energy) => {
  const run = record(headOn(more));
  expect(energyLine(run).label).toBe(energy);
  expect(momentumChart([run], [], "x", "bodies").series[0].label).toBe("Total");
});

test.each([
  [(value) => formatValue(value, 3), 2.865, "2.87"],
  [(value) => formatValue(value, 1e-6), 1.125e-6, "1.13e−6"],
  [(value) => formatReadout(value, 50), 1, "1.0"],
  [(value) => formatValue(value, value), 0.5, "0.50"],
  [(value) => formatQuantity(value, "N·s"), 1.0625, "1.063 N·s"],
  [(value) => formatFigures(value, 4), 0.0050005, "0.005001"],
])("numerical error does not decide a tie: %#", (format, value, text) => {
  for (const error of [-1e-9, 0, 1e-9]) expect(format(value * (1 + error))).toBe(text);
});

test("a clock that reads the same on both sides of an impact says which it is on", () => {
  const sides = (more, times) => {
    const recorded = { ...record(headOn(more)), run: 1 };
    return times.map((time) => sideOfImpact({ recorded, run: 1, time }, (t) => t.toFixed(2)));
  };
  expect(sides({}, [0.74, 0.748, 0.75, justAfter(0.75), 0.752, 0.76])).toEqual([
    null,
    "before impact",
    "before impact",
    "after impact",
    "after impact",
    null,
  ]);
  expect(sides({ bumper: { stiffness: 1e6 } }, [0.751])).toEqual(["during impact"]);
});
