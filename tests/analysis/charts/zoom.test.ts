import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTick } from "../../../src/text/quantities.ts";
import { cropChart, cropTrace, resolutionNote } from "../../../src/analysis/charts/crop.ts";
import { impactChart } from "../../../src/analysis/charts/impacts.ts";
import { pickImpact, tooltipRows } from "../../../src/analysis/charts/readout.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { motionChart } from "../../../src/analysis/charts/motion.ts";
import { chartArea } from "../../../src/analysis/charts/plot-area.ts";
import { shownAt } from "../../../src/analysis/charts/series.ts";
import {
  formatInstant,
  timeAxis,
  fitted,
  panned,
  zoomed,
  zoomedOn,
} from "../../../src/analysis/charts/time-window.ts";
import { record } from "../../run/rig.ts";

const SIZE = { width: 500, height: 200, rem: 16 };
const BALL = { kind: "ball", index: 0 };
const areaFor = (chart, window, end) =>
  chartArea(window ? cropChart(chart, window) : chart, timeAxis(window, end), SIZE);

/** Meets a wall at t = 0.5, 1.5, 2.5… */
const shuttle = (duration) => ({
  duration,
  box: { size: [1.5, 1.5] },
  balls: [{ radius: 0.25, velocity: [1, 0] }],
});

test("a zoom holds the instant under the pointer, and zooming back out gives the whole run", () => {
  expect(zoomed(null, 10, 2, 0.4)).toEqual([2, 7]);
  expect(zoomed([2, 7], 10, 0.5, 0.9)).toBeNull();
  expect(zoomedOn(null, 10, 5, 6)).toEqual([5, 7]);
  expect(zoomedOn([0, 4], 10, 2, 6)).toEqual([1, 3]);
});

test("a window stays within the run, also when the run is cut short", () => {
  expect(panned([7, 9], 10, 3)).toEqual([8, 10]);
  expect(panned([7, 9], 10, -30)).toEqual([0, 2]);
  expect(fitted([7, 9], 5)).toEqual([3, 5]);
  expect(fitted([7, 9], 1)).toBeNull();
  expect(fitted([NaN, 1], 5)).toBeNull();
});

test("at any zoom the ticks are distinct, lie in the window and have room", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    between(-9, 9),
    between(0.1, 9),
    between(0, 1),
    (size, depth, at) => {
      const end = 10 ** size;
      const axis = timeAxis(zoomed(null, end, 10 ** depth, at), end, 44);
      const { least, most, ticks } = axis;
      const labels = ticks.map(formatTick);
      const place = (t) => (t - least) / (most - least);
      expect(labels.length).toBeGreaterThan(1);
      for (const [i, label] of labels.entries()) {
        expect(Math.abs(place(Number(label.replaceAll("−", "-"))) - 0.5)).toBeLessThan(0.501);
        if (i > 0)
          expect(44 * (place(ticks[i]) - place(ticks[i - 1]))).toBeGreaterThan(label.length);
      }
      const middle = (least + most) / 2;
      expect(Math.abs(place(Number(formatInstant(middle, axis))) - 0.5)).toBeLessThan(0.02);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 400 });
});

test("a phone's narrow axis still has two ticks, which give its scale", () => {
  expect(timeAxis([1.9609, 2.0391], 5, 20).ticks).toEqual([1.97, 2.03]);
});

test("a cropped line ends on the window's edges and keeps its steps upright", () => {
  const trace = Float64Array.of(0, 0, 2, 4, 2, -4, 4, 0);
  expect([...cropTrace(trace, [1, 3])]).toEqual([1, 2, 2, 4, 2, -4, 3, -2]);
  expect([...cropTrace(trace, [5, 6])]).toEqual([]);
});

test("the value axis fits the window, but a constant stays flat above zero", () => {
  const fall = record({ duration: 10, gravity: [0, -10], balls: [{ velocity: [3, 0] }] });
  const axis = (part, window) =>
    areaFor(momentumChart([fall], [], part, "bodies"), window, 10).yAxis;
  expect(axis("y", [0, 1])).toMatchObject({ least: -10, most: 0 });
  expect(axis("y", [5, 6]).ticks).toEqual([-60, -57.5, -55, -52.5, -50]);
  expect(axis("x", [5, 6])).toMatchObject({ least: 0, most: 3 });
});

test("a zoom past the samples of a curve says so, and one on an exact step does not", () => {
  const falling = [record({ gravity: [0, -10], balls: [{}] })];
  const fall = ["position", "velocity"].map((quantity) => motionChart(falling, BALL, quantity));
  expect(resolutionNote(fall, [1, 4])).toBeNull();
  expect(resolutionNote(fall, [1.001, 1.002])).toMatch(/recorded values/);
  const close = cropChart(fall[0], [1.001, 1.002]);
  const rows = tooltipRows(close, areaFor(fall[0], [1.001, 1.002], 10), 1.0015, 10);
  expect(rows.map(({ value }) => value.startsWith("≈"))).toEqual([false, true]);
  const steps = momentumChart([record(shuttle(2))], [], "x", "bodies");
  expect(resolutionNote([steps], [0.4999, 0.5001])).toBeNull();
});

test("a rate of impacts turns back into stems in a window that holds few", () => {
  const runs = [record(shuttle(500))];
  expect(impactChart(runs).stems).toBeUndefined();
  const times = impactChart(runs, [450, 453]).stems[0].impacts.map(({ t }) => t);
  expect(times).toEqual([450.5, 451.5, 452.5].map((t) => expect.closeTo(t, 9)));
});

test("a click finds the stem or the step under it, once that impact has happened", () => {
  const run = record(shuttle(5));
  function pick(chart, t, now) {
    const area = areaFor(chart, [2, 4], 5);
    return pickImpact(run.recording.impacts, chart, area, [area.x(t), 50], now);
  }
  const [x, y] = ["x", "y"].map((part) => momentumChart([run], [], part, "bodies"));
  expect([pick(impactChart([run]), 2.52, 5), pick(x, 3.48, 5)]).toEqual([2, 3]);
  expect([pick(x, 3, 5), pick(x, 3.5, 3), pick(y, 3.5, 5)]).toEqual([null, null, null]);
});

test("a thrown die's plots are the parabola and a steady turn, in degrees", () => {
  const runs = [record({ gravity: [0, -10], dice: [{ velocity: [2, 5], spin: Math.PI }] })];
  const values = ["position", "velocity", "angle", "spin"]
    .map((quantity) => motionChart(runs, { kind: "die", index: 0 }, quantity))
    .flatMap(({ series }) => series.map((line) => shownAt(line, 3)));
  expect(values).toEqual([6, -30, 2, -25, 540, 180].map((value) => expect.closeTo(value, 6)));
});
