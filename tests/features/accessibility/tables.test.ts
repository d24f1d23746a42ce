import { expect, test } from "vitest";
import { measuredTable } from "../../../src/features/accessibility/tables/measured-table.ts";
import { speedTable, twinTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import { timeTable } from "../../../src/features/accessibility/tables/time-table.ts";
import { axisUpTo } from "../../../src/text/axis.ts";
import { cropChart } from "../../../src/analysis/charts/crop.ts";
import { forceChart } from "../../../src/analysis/charts/force.ts";
import { impactChart } from "../../../src/analysis/charts/impacts.ts";
import { lineTags } from "../../../src/analysis/charts/labels.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { chartArea } from "../../../src/analysis/charts/plot-area.ts";
import { timeAxis } from "../../../src/analysis/charts/time-window.ts";
import { SpeedSurvey } from "../../../src/run/speeds.ts";
import { gas, headOn, record } from "../../run/rig.ts";

const SIZE = { width: 500, height: 150, rem: 16 };
const run = record(headOn());
const momentum = (runs) => momentumChart(runs, [], "x", "bodies");
const tableOf = (chart, now, times = axisUpTo(2), own = run) =>
  timeTable(chart, chartArea(chart, times, SIZE), own.recording, now);

test("momentum has a row on each side of an impact, and the total is the same in both", () => {
  const { columns, rows, wholeAt } = tableOf(momentum([run]), 2);
  expect(columns.join()).toBe("Time (s),Total (kg·m/s),Ball 1 (kg·m/s),Ball 2 (kg·m/s),Impact");
  expect(rows.filter(([t]) => t === "0.750")).toEqual([
    ["0.750", "1.500", "1.500", "0.000", "Before: Ball 1 and Ball 2"],
    ["0.750", "1.500", "0.750", "0.750", "After: Ball 1 and Ball 2"],
  ]);
  expect(rows).toHaveLength(23);
  expect(wholeAt).toBeUndefined();
});

test("this run's rows stop at the playhead, and a pinned run's go on", () => {
  const early = tableOf(momentum([run]), 0.62);
  expect(early.rows.at(-1)).toEqual(["0.620", "1.500", "1.500", "0.000"]);
  expect(early.wholeAt).toBe(2);
  const other = record(headOn({ restitution: 0 }));
  const pin = { name: "e = 0", style: 0, recording: other.recording };
  const { rows } = tableOf(momentum([run, { ...other, pin }]), 0.62);
  expect(rows.at(-1)).toEqual(["2.000", "", "", "", "1.500", ""]);
  expect(tableOf(impactChart([run]), 0.62).rows).toEqual([]);
  expect(tableOf(impactChart([run]), 1).rows).toEqual([["0.750", "0.750", "Ball 1 and Ball 2"]]);
});

test("a magnified chart's table covers only its window", () => {
  const { rows } = tableOf(cropChart(momentum([run]), [1, 1.2]), 2, timeAxis([1, 1.2], 2));
  expect([rows[0][0], rows.at(-1)[0]].map(Number)).toEqual([1, 1.2]);
});

test("measured points are listed beside their line, up to the playhead", () => {
  const chart = momentum([run]);
  chart.series[1].measured = { trace: Float64Array.of(0.5, 1.48, 1, 0.77, 1.5, 0.74) };
  expect(measuredTable(chart, chartArea(chart, axisUpTo(2), SIZE), 1.2).rows).toEqual([
    ["0.500", "1.480", "1.500", "Ball 1"],
    ["1.000", "0.770", "0.750", "Ball 1"],
  ]);
});

test("a gas's table stays short, and says why", () => {
  const crowd = record(gas(200, { duration: 2 }));
  const { rows, notes } = tableOf(momentum([crowd]), 2, axisUpTo(2), crowd);
  expect(rows).toHaveLength(21);
  expect(notes[0]).toMatch(/too many impacts/);
});

test("a bumper's force peaks at v√(kμ) after a quarter period, equal and opposite", () => {
  const run = record(headOn({ bumper: { stiffness: 600 } }));
  const chart = forceChart([run], 0);
  const area = chartArea(chart, timeAxis([0.7, 0.9], 2), SIZE);
  const rowsAt = (now) => timeTable(chart, area, run.recording, now).rows;
  const [t, ...forces] = rowsAt(2).find((row) => row[3] === "Peak");
  // They meet at 0.75 s, and μ = 0.375 kg, so ω = 40 rad/s.
  expect(1000 * (Number(t) - 0.75)).toBeCloseTo((1000 * Math.PI) / 80, 0);
  expect(forces).toEqual(["−15.00", "15.00", "Peak"]);
  expect(rowsAt(0.76).map((row) => row[3])).not.toContain("Peak");
});

test("the histogram's rows count every ball, beside the Maxwell distribution", () => {
  const { setup } = record(gas(500, { duration: 0.01 }));
  const speeds = new SpeedSurvey(setup).of(setup.start);
  const { rows } = speedTable(speeds, true);
  expect(rows.reduce((sum, row) => sum + Number(row[1]), 0)).toBe(500);
  const [v, { kT, binWidth }] = [4.5 * speeds.binWidth, speeds];
  const expected = ((500 * binWidth * v) / kT) * Math.exp((-v * v) / (2 * kT));
  expect(Number(rows[4][2])).toBeCloseTo(expected, 0);
});

test("an exponential separation is read along its log axis", () => {
  const { rows } = twinTable([{ name: "This run", trace: Float64Array.of(0, 1e-9, 2, 1e-5) }], 4);
  expect(rows.find(([t]) => t === "1")).toEqual(["1", "1.000e−7"]);
  expect(rows.at(-1)).toEqual(["4", ""]);
});

test("each body's line carries its number, at its own height", () => {
  const chart = momentum([run]);
  const area = chartArea(chart, axisUpTo(2), SIZE);
  const [first, second] = lineTags(chart.series, area);
  expect([first.text, first.y, second.text, second.y]).toEqual(["1", area.y(1.5), "2", area.y(0)]);
});
