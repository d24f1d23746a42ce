import { expect, test } from "vitest";
import {
  formatNumber,
  parseNumber,
  readTyped,
  roundToDecimals,
  roundToFigures,
} from "../../src/text/numbers.ts";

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
])("the count %j is %j", (text, value) => {
  for (const locale of ["en", "de"]) expect(readTyped(text, { whole: true, locale })).toBe(value);
});

test.each([
  ["en", "4,800", 4800],
  ["en", "−1,500.25", -1500.25],
  ["en", "9,81", 9.81],
  ["en", "0,125", 0.125],
  ["en", "1234,567", 1234.567],
  ["en", "1,5000", 1.5],
  ["en", "1.500", 1.5],
  ["en", "1.234,5", 1234.5],
  ["en", "12 000", 12_000],
  ["en-IN", "1,00,000", 100_000],
  ["de", "1,500", 1.5],
  ["de", "1.5", 1.5],
  ["de", "0.125", 0.125],
  ["de", "1.500,25", 1500.25],
  ["de", "1.500.000", 1.5e6],
  ["de-CH", "1’500.5", 1500.5],
  ["fr", "1,500", 1.5],
  ["fr", "1.500", 1.5],
  ["fr", "1\u202f500,5", 1500.5],
])("in the locale %s, %j is %d", (locale, text, value) => {
  expect(readTyped(text, { locale })).toBe(value);
});

test("where a point groups thousands, the lab's own 1.500 is asked about", () => {
  expect(readTyped("1.500", { locale: "de" })).toMatch(/Type 1,500 or 1500\./);
});

test.each([
  ["90°", "°", 90],
  ["90 degrees", "°", 90],
  ["30 deg/s", "°/s", 30],
  ["1,500 kg", "kg", 1500],
  ["2e-3kg", "kg", 0.002],
  ["9,81 m/s^2", "m/s²", 9.81],
  ["3 kg m/s", "kg·m/s", 3],
  ["5%", "%", 5],
])("%j in a field of %s is %d", (text, unit, value) => {
  expect(readTyped(text, { unit, locale: "en" })).toBe(value);
});

test.each(["500 g", "2 Kg m", "1,00,0", "1,500,5", "1 2", "kg", "", "10²", ".1,500"])(
  "%j is refused as a mass",
  (text) => {
    expect(readTyped(text, { unit: "kg", locale: "en" })).toMatch(/^Type a number in kg/);
  },
);

test("rounding noise does not decide a tie", () => {
  for (const noise of [-1e-9, -4e-16, 0, 4e-16, 1e-9]) {
    expect(formatNumber(2.865 + noise)).toBe("2.87");
    expect(formatNumber(-0.125 + noise)).toBe("−0.13");
    expect(formatNumber(0.005 + noise)).toBe("0.01");
    expect(formatNumber((1.125 + noise) * 1e-8)).toBe("1.13e−8");
    expect(roundToFigures((1.365 + noise) * 1e20, 3)).toBe(1.37e20);
    expect(roundToDecimals(0.5 + noise, 0)).toBe(1);
  }
  expect(formatNumber(2.86499)).toBe("2.86");
  expect(roundToFigures(0, 3)).toBe(0);
});
