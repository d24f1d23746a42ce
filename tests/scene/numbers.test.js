import { expect, test } from "vitest";
import { formatNumber, parseCount, parseNumber } from "../../src/scene/numbers.ts";

test.each([
  ["9,81", 9.81],
  ["6.67e-11", 6.67e-11],
  ["6,67E−11", 6.67e-11],
  ["−2", -2],
  [" +.5 ", 0.5],
  ["3.", 3],
  ["-0", 0],
])("typing %j gives %d", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(["", "-", "1,2,3", "1,234.5", "1 2", "0x10", "Infinity", "1e999", "2 kg", "10²", "1½"])(
  "%j is not a number",
  (text) => {
    expect(parseNumber(text)).toBeNull();
  },
);

test.each([
  [1.5, 2, "1.50"],
  [-2, 2, "−2.00"],
  [-0, 2, "0.00"],
  [-0.004, 2, "−4.00e−3"],
  [-0.3, 0, "0"],
  [6.67e-11, 2, "6.67e−11"],
  [2.5e7, 1, "2.5e7"],
  [1234.5678, 3, "1234.568"],
])("%d to %d decimals reads %s", (value, digits, text) => {
  expect(formatNumber(value, digits)).toBe(text);
  expect(parseNumber(text)).not.toBeNull();
});

test.each([
  ["1,000", 1000],
  ["1.000", 1000],
  [" 100 000 ", 100_000],
  ["1,000,000", 1e6],
  ["1e3", 1000],
  ["2,5", 2.5],
  ["1,00,0", null],
])("the count %j is %j", (text, value) => {
  expect(parseCount(text)).toBe(value);
});
