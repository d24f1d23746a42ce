import fc from "fast-check";
import { expect, test } from "vitest";
import { axisUpTo, tickPower, valueAxis } from "../../src/text/axis.ts";
import { formatReadout, formatTick, formatValue } from "../../src/text/quantities.ts";

test("25 ± 1e-13 is drawn on an axis from 0 to 25 or a little more", () => {
  const { least, most } = valueAxis(25 - 1e-13, 25 + 1e-13, 0);
  expect(least).toBe(0);
  expect(most).toBeGreaterThanOrEqual(25);
  expect(most).toBeLessThanOrEqual(30);
});

test("zeros, and rounding about zero, lie flat in the middle of a labelled axis", () => {
  expect(valueAxis(0, 0, 0).ticks).toEqual([-1, 0, 1]);
  expect(valueAxis(0, Number.MIN_VALUE, 0).ticks).toEqual([-1, 0, 1]);
  expect(valueAxis(-2e-16, 3e-16, 1.5e-9).ticks).toEqual([-1, 0, 1]);
});

test("at any scale an axis holds its values, with a few short and distinct ticks", () => {
  const share = fc.integer({ min: 0, max: 10_000 }).map((n) => n / 1000);
  fc.assert(
    fc.property(share, share, fc.integer({ min: -30, max: 30 }), (below, above, power) => {
      const [least, most] = [-below * 10 ** power, above * 10 ** power];
      const axis = valueAxis(least, most, 0);
      const slack = 1e-6 * (most - least);
      expect(axis.least).toBeLessThanOrEqual(least + slack);
      expect(axis.most).toBeGreaterThanOrEqual(most - slack);
      const labels = axis.ticks.map((tick) => formatTick(tick / 10 ** tickPower(axis)));
      expect(labels).toContain("0");
      expect(new Set(labels).size).toBe(labels.length);
      expect(labels.length).toBeGreaterThanOrEqual(2);
      expect(labels.length).toBeLessThanOrEqual(6);
      expect(Math.max(...labels.map((label) => label.length))).toBeLessThanOrEqual(5);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("time ticks are round", () => {
  expect(axisUpTo(0.6).ticks).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]);
});

test.each([
  [-1e-17, 1.5, "0.00"],
  [-0.916, 1.5, "−0.92"],
  [1234.5, 2000, "1235"],
  [4.14e-21, 5e-21, "4.14e−21"],
  [-1e-37, 5e-21, "0"],
])("%d on an axis up to %d reads %s", (value, scale, text) => {
  expect(formatValue(value, scale)).toBe(text);
});

test.each([
  [0.7, 135, "0.70"],
  [-7.26, 135, "−7.3"],
  [0.016, 20, "0.02"],
  [7.26, 20, "7.3"],
  [1e-13, 135, "0"],
  [0.016, 4, "0.02"],
])("%d beside %d is read out as %s", (value, scale, text) => {
  expect(formatReadout(value, scale)).toBe(text);
});
