import fc from "fast-check";
import { expect, test } from "vitest";
import { addingUp } from "../../src/text/sums.ts";

function write(parts: number[], moving: boolean, total = parts.reduce((a, b) => a + b)) {
  const numbers = [total, ...parts].map((value) => ({
    value,
    digits: value.toFixed(2).replace("-", "−"),
  }));
  return addingUp(numbers, [{ total: 0, parts: parts.map((_, k) => k + 1) }], moving);
}

test("parts that already add up, or that are not the total's, are left alone", () => {
  expect(write([1.121, 0.379], false)).toEqual(["1.50", "1.12", "0.38"]);
  expect(write([1.126, 0.376], false, 2)).toEqual(["2.00", "1.13", "0.38"]);
});

test("one more decimal makes a sum come out, and moving numbers get it only if it is exact", () => {
  expect(write([1.125, 0.375], true)).toEqual(["1.500", "1.125", "0.375"]);
  expect(write([1.12623, 0.37714], false)).toEqual(["1.503", "1.126", "0.377"]);
  expect(write([1.12623, 0.37714], true)).toEqual(["1.50", "1.12", "0.38"]);
});

test("equal parts are never written unequally", () => {
  expect(write([1 / 3, 1 / 3, 1 / 3], false)).toEqual(["1.00", "0.33", "0.33", "0.33"]);
});

test("unequal parts add up as written, and each is within one of its last digit", () => {
  const lists = fc.uniqueArray(fc.integer({ min: -9999, max: 9999 }), {
    minLength: 2,
    maxLength: 6,
  });
  const property = fc.property(lists, fc.boolean(), (whole, moving) => {
    const parts = whole.map((count) => count / 1013);
    const [total, ...read] = write(parts, moving).map((text) => Number(text.replace("−", "-")));
    expect(read.reduce((a, b) => a + b)).toBeCloseTo(total, 9);
    read.forEach((value, k) => expect(Math.abs(value - parts[k])).toBeLessThan(0.01));
  });
  fc.assert(property, { seed: 13, numRuns: 300 });
});
