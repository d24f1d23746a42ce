import { expect, test } from "vitest";
import {
  formatEntry,
  formatLength,
  formatReading,
  formatTerm,
  formatTotal,
} from "../../src/text/readings.ts";
import { dragStep, niceBelow, roundTo } from "../../src/text/rounding.ts";
import { parseNumber } from "../../src/text/numbers.ts";

test("every dragged value reads back as the number that is stored", () => {
  for (const perPixel of [1.1e-3, 0.009, 0.02, 0.2, 7]) {
    for (let pixels = -400; pixels <= 400; pixels++) {
      const stored = roundTo(pixels * perPixel, dragStep(perPixel));
      expect(parseNumber(formatEntry(stored, 100 * perPixel))).toBe(stored);
    }
  }
});

test("nothing reads as minus zero", () => {
  expect(formatReading(-0.001, 1)).toBe("0.00");
  expect(formatReading(-1e-17, 1, 6)).toBe("0.000000");
  expect(roundTo(-0.001, 0.01)).toBe(0);
});

test("a scene of millimetres or molecules keeps its figures", () => {
  expect(formatReading(0.00234, 0.004)).toBe("0.0023");
  expect(formatReading(4.65e-26, 4.65e-26)).toBe("4.65e−26");
});

test("a scale bar is a round length in a fitting unit", () => {
  const bars = [0.0026, 0.07, 0.99, 1, 3400].map((most) => formatLength(niceBelow(most)));
  expect(bars).toEqual(["2 mm", "5 cm", "0.5 m", "1 m", "2 km"]);
});

test("a conserved total reads the same, whatever its parts and their rounding noise", () => {
  expect(formatTotal(1.5 * 1.91, 2.865)).toBe("2.87");
  expect(formatTotal(2.865 + 4e-16, 1.7)).toBe("2.87");
  // Momenta of 0.2 and −0.154 stick, and are then 0.023 each.
  expect([formatTotal(0.046, 0.2), formatTotal(0.046, 0.023)]).toEqual(["0.046", "0.046"]);
  expect([formatTotal(12.5, 1500), formatTotal(12.5, 6.25)]).toEqual(["12.50", "12.50"]);
  expect(formatTotal(-3e-16, 1.5)).toBe("0.00");
});

test("a term has the decimals of its total, unless it is too long for them", () => {
  expect([formatTerm(0.075, 0.075, 0.15), formatTotal(0.075, 0.15)]).toEqual(["0.075", "0.075"]);
  expect([0.2, -0.154].map((term) => formatTerm(term, 0.046, 0.2))).toEqual(["0.200", "−0.154"]);
  expect(formatTerm(12.5, 12.5, 1500)).toBe("12.50");
  expect(formatTerm(1500, 12.5, 1500)).toBe("1500");
  expect([-3e-16, NaN].map((total) => formatTerm(1.5, total, 1.5))).toEqual(["1.50", "1.50"]);
});
