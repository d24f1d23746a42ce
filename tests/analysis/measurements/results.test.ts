import { expect, test } from "vitest";
import { withError } from "../../../src/analysis/measurements/results.ts";

test.each([
  [0.80123, 0.0123, "0.801 ± 0.012"],
  [0.5, 1e-6, "0.500000 ± 0.000001"],
  [0.5 - 1e-15, 3e-16, "0.500"],
  [1 / 3, 4e-7, "0.333333"],
  [0.0675, 0, "0.0675"],
  [-1e-17, 0, "0.000"],
  [1000, 0, "1000.000"],
])("%d with an uncertainty of %d reads %s", (value, uncertainty, text) => {
  expect(withError({ value, uncertainty })).toBe(text);
});
