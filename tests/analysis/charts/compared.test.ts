import { expect, test } from "vitest";
import {
  needSeparating,
  separated,
  withPresentNamed,
} from "../../../src/analysis/charts/compared.ts";
import { energyChart, peakEnergy, withOneZero } from "../../../src/analysis/charts/energy.ts";
import { chartExtent } from "../../../src/analysis/charts/series.ts";
import { timeAxis } from "../../../src/analysis/charts/time-window.ts";
import { totalsOf } from "../../../src/analysis/charts/totals.ts";
import { headOn, record } from "../../run/rig.ts";

/** A lone 1 kg ball, whose energy is v² / 2. */
const moving = (title, speed, duration = 2) =>
  record({ version: 1, title, duration, balls: [{ velocity: [speed, 0] }] });
const pinned = (run, id, showBodies = false) => ({
  ...run,
  pin: { id, name: `Pin ${id}`, style: id, showBodies },
});
const labels = ({ series }) => series.map(({ label }) => label);

test.each([
  [["Other", 1.5], false],
  [["Other", 3], true],
  [["Slow", 3], false],
  [["Slow", 5], true],
  [["Other", 1, 5], false],
  [["Other", 1, 7], true],
  [["Still", 0], false],
])("beside a ball at 1 m/s for 2 s, %j needs a chart of its own: %s", (other, needed) => {
  expect(needSeparating([moving("Slow", 1), pinned(moving(...other), 1)])).toBe(needed);
});

test("runs that are alike keep the same axes, and the others get their own", () => {
  const runs = [moving("A", 1), pinned(moving("B", 1.2, 3), 1), pinned(moving("C", 10, 10), 2)];
  const chart = energyChart(runs, [], "bodies", false);
  const plots = separated(chart, runs, timeAxis(null, 10));
  expect(plots.map((plot) => labels(plot.chart))).toEqual([["Total"], ["Pin 1"], ["Pin 2"]]);
  expect(plots.map((plot) => chartExtent(plot.chart)[1])).toEqual([0.72, 0.72, 50]);
  expect(plots.map(({ times }) => times.most)).toEqual([3, 3, 10]);

  const zoomed = timeAxis([1, 2], 10);
  expect(separated(chart, runs, zoomed).map(({ times }) => times)).toEqual([
    zoomed,
    zoomed,
    zoomed,
  ]);
});

test("a comparison has one named line for each run, and keeps a ledger whole", () => {
  const falling = record(headOn({ gravity: [0, -1] }));
  const runs = [falling, pinned(record(headOn()), 1), pinned(record(headOn()), 2, true)];
  const chart = withPresentNamed(energyChart(runs, [], "bodies", false), "Falling");
  expect(labels(totalsOf(chart, { comparing: true }))).toEqual(["Falling", "Pin 1", "Pin 2"]);
  expect(labels(totalsOf(chart, { comparing: true, strictly: false })).slice(3)).toEqual([
    "Ball 1",
    "Ball 2",
  ]);
  const ledger = energyChart(runs, [], "ledger", false);
  expect(totalsOf(ledger, { comparing: true })).toBe(ledger);
});

test("runs of one apparatus measure height from one zero, and another keeps its own", () => {
  const falling = (duration, mass = 1) =>
    record({ version: 1, duration, gravity: [0, -10], balls: [{ mass }] });
  const runs = [falling(1), pinned(falling(2), 1), pinned(falling(2, 3), 2)];
  // A ball falls 5 m in one second and 20 m in two.
  const energies = withOneZero(runs).map(peakEnergy);
  expect(energies).toEqual([50, 50, 600].map((joules) => expect.closeTo(joules, 9)));
});
