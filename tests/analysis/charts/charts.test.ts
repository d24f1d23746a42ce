import { expect, test } from "vitest";
import { axisUpTo } from "../../../src/text/axis.ts";
import { energyChart, needsShares } from "../../../src/analysis/charts/energy.ts";
import { impactChart } from "../../../src/analysis/charts/impacts.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { chartArea } from "../../../src/analysis/charts/plot-area.ts";
import { shownAt } from "../../../src/analysis/charts/series.ts";
import { tooltipRows } from "../../../src/analysis/charts/readout.ts";
import { otherMethods } from "../../../src/features/compare/other-methods.ts";
import { meanOver } from "../../../src/run/trace.ts";
import { gas, headOn, record } from "../../run/rig.ts";

const pinned = (run, name) => ({ ...run, pin: { name, style: 0, showBodies: false } });

function expectLines(chart, t, expected) {
  expect(chart.series.map(({ label }) => label)).toEqual(Object.keys(expected));
  for (const line of chart.series)
    expect(shownAt(line, t), line.label).toBeCloseTo(expected[line.label], 6);
}

test("each body and the total are charted, and a pinned run by its total", () => {
  const runs = [record(headOn()), pinned(record(headOn({ restitution: 0.5 })), "e = 0.5")];
  expectLines(momentumChart(runs, [], "x", "bodies"), 1, {
    Total: 1.5,
    "Ball 1": 0.75,
    "Ball 2": 0.75,
    "e = 0.5": 1.5,
  });
  expectLines(energyChart(runs, [], "bodies", true), 1, {
    Total: 100,
    "Ball 1": 25,
    "Ball 2": 75,
    "e = 0.5": 81.25,
  });
});

test("a free box is a body, and takes the momentum that a ball of its mass had", () => {
  const run = record({
    version: 1,
    duration: 1.5,
    box: { size: [2, 2], mass: 1 },
    balls: [{ velocity: [1, 0] }],
  });
  expectLines(momentumChart([run], [], "x", "bodies"), 1.5, { Total: 1, "Ball 1": 0, Box: 1 });
});

test("of many bodies only the selected ones get a line", () => {
  const selected = [{ kind: "ball", index: 7 }];
  for (const count of [12, 100]) {
    const { series } = energyChart([record(gas(count), selected)], selected, "bodies", false);
    expect(series.map(({ label }) => label)).toEqual(["Total", "Ball 8"]);
  }
});

test("height is measured from the floor, or in open space from the run's lowest point", () => {
  const drop = {
    version: 1,
    duration: 1,
    gravity: [0, -10],
    balls: [{ position: [0, 1], mass: 2 }],
  };
  const boxed = record({ ...drop, box: { size: [4, 4] } });
  expectLines(energyChart([boxed], [], "bodies", false), 0.5, {
    Total: 60,
    Kinetic: 25,
    Potential: 35,
  });
  expectLines(energyChart([record(drop)], [], "bodies", false), 0.5, {
    Total: 100,
    Kinetic: 25,
    Potential: 75,
  });
});

test("a free box held at its height adds nothing to the potential energy shown", () => {
  const run = record({
    version: 1,
    duration: 0.5,
    gravity: [0, -10],
    box: { size: [8, 8], position: [0, 3], mass: 50, force: { y: "m*g" } },
    balls: [{ position: [0, 2], mass: 2 }],
  });
  // The ball falls 1.25 m in all, and 0.2 m by 0.2 s.
  expectLines(energyChart([run], [], "ledger", false), 0, {
    Total: 25,
    Translation: 0,
    Potential: 25,
  });
});

test("a free box that sinks takes no energy below zero", () => {
  const run = record({
    version: 1,
    duration: 1,
    gravity: [0, -10],
    box: { size: [8, 8], mass: 50 },
    balls: [{ position: [0, 2], mass: 2 }],
  });
  // Both fall 5 m in all, and 1.25 m by 0.5 s.
  expectLines(energyChart([run], [], "ledger", false), 0.5, {
    Total: 2600,
    Translation: 650,
    Potential: 1950,
  });
});

test("unlike scenes of unlike energy need shares, and variants of one scene do not", () => {
  const moving = (title, speed) => record({ version: 1, title, balls: [{ velocity: [speed, 0] }] });
  const beside = (run) => needsShares([moving("Slow", 1), pinned(run, "Pinned")]);
  expect(beside(moving("Fast", 10))).toBe(true);
  expect(beside(moving("Slow", 10))).toBe(false);
  expect(beside(moving("Brisk", 1.5))).toBe(false);
  expect(beside(moving("Still", 0))).toBe(false);
});

test("a run that starts with no energy is shown as a share of its peak, and says so", () => {
  const chart = energyChart(
    [record({ version: 1, duration: 2, balls: [{ force: { x: 1 } }] })],
    [],
    "bodies",
    true,
  );
  expectLines(chart, 1, { Sum: 25 });
  expect(chart.note).toContain("100% is its peak");
  expectLines(energyChart([record({ version: 1, balls: [{}] })], [], "bodies", true), 1, {
    Total: 0,
  });
});

test("the ledgers show a wall's impulse and what a lossy bounce dissipates", () => {
  const run = record({
    version: 1,
    duration: 1,
    restitution: 0.5,
    box: { size: [2, 2] },
    balls: [{ velocity: [2, 0] }],
  });
  const momentum = momentumChart([run], [], "x", "ledger");
  expectLines(momentum, 1, { Total: -1, Walls: -3 });
  expect(momentum.note).toContain("Walls push from outside");
  expectLines(energyChart([run], [], "ledger", false), 1, {
    Sum: 0.5,
    Translation: 0.5,
    Dissipated: 1.5,
  });
});

test("Euler's method gains ½ m g² h t in free fall, where RK4 gains nothing", () => {
  const run = record({ version: 1, duration: 1, gravity: [0, -10], dice: [{}] });
  const euler = otherMethods(run.scene).find(({ label }) => label === "Euler");
  const runs = [run, pinned(record(euler.input), euler.name)];
  expectLines(energyChart(runs, [], "error", false), 1, { "This run": 0, "Euler 10 ms": 0.5 });
});

test("many impacts turn into a rate whose area is their count", () => {
  const run = record(gas(300));
  const { unit, series, stems } = impactChart([run]);
  expect([unit, stems]).toEqual(["per second", undefined]);
  expect(4 * meanOver(series[0].trace, 0, 4)).toBeCloseTo(run.recording.impactCount, 6);
});

test("a huge pinned run does not round this run's values to zero", () => {
  const huge = record({ version: 1, balls: [{ velocity: [100, 0] }] });
  const chart = energyChart([record(headOn()), pinned(huge, "Huge")], [], "bodies", false);
  const area = chartArea(chart, axisUpTo(10), { width: 500, height: 150, rem: 16 });
  expect(tooltipRows(chart, area, 0.5, 1).map(({ value }) => value)).toEqual([
    "0.750",
    "0.750",
    "0.000",
    "5000.0",
  ]);
});

test("a tooltip does not give away what lies beyond the playhead", () => {
  const chart = impactChart([record(headOn())]);
  const area = chartArea(chart, axisUpTo(2), { width: 500, height: 150, rem: 16 });
  expect(tooltipRows(chart, area, 0.75, 0.7)).toEqual([]);
  expect(tooltipRows(chart, area, 0.75, 1)).toMatchObject([{ value: "0.750" }]);
});
