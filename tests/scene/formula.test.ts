import { expect, test } from "vitest";
import { compileFormula, FormulaError } from "../../src/scene/formula/formula.ts";

const constants = { m: 2, g: 10 };
const state = { t: 0.5, x: 3, y: -2, theta: 0.25, vx: 4, vy: -5, omega: 6 };

function faultIn(formula) {
  try {
    compileFormula(formula, constants);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
  throw new Error(`${formula} was accepted`);
}

test.each([
  ["m*g - 400*y - 40*vy", 1020],
  ["-x^2", -9],
  ["2^3^2", 512],
  ["2^-1", 0.5],
  ["y^3", -8],
  ["x^-2", 1 / 9],
  ["vx^1.5", 8],
  ["1 - x - y", 0],
  ["12/x/y", -2],
  ["2*-x", -6],
  ["-(x + y)*omega", -6],
  ["sin(pi*t) + cos(0) + tan(pi*theta)", 3],
  ["log(exp(x))", 3],
  ["sqrt(vx) + abs(vy) + sign(y)", 6],
  ["min(x, y) + max(x, y, omega)", 4],
  ["step(0) + step(x - 3) + step(y)", 2],
  ["6.67e-11*1E11 + .5", 7.17],
  ["−9,81", -9.81],
  ["2×x − ω·θ + x² + y**2", 17.5],
  ["  ", 0],
])("%s is %d", (formula, value) => {
  expect(compileFormula(formula, constants)(state)).toBeCloseTo(value, 12);
});

test.each([
  ["3*sine(t)", "sine", /did you mean "sin"/],
  ["1 + omgea", "omgea", /did you mean "omega"/],
  ["mg", "mg", /did you mean "m\*g"/],
  ["2x", "x", /operator such as \*/],
  ["x*(1 + y", "(", /never closed/],
  ["x + 1)", ")", /never opened/],
  ["x +", "+", /must follow/],
  ["x * * y", "*", /Expected a number/],
  ["1,250", ",", /point/],
  ["9,81*m", ",", /point/],
  ["sin(1,5)", "sin(1,5)", /one value/],
  ["min(x)", "min(x)", /two or more/],
  ["sin t", "sin", /brackets/],
  ["x + 1/0", "1/0", /no finite value/],
  ["x*sqrt(-1)", "sqrt(-1)", /no finite value/],
  ["x % 2", "%", /not an operator/],
  ["constructor", "constructor", /unknown/],
  ["alert(1)", "alert", /unknown/],
])("%s is marked at %s", (formula, marked, message) => {
  const fault = faultIn(formula);
  expect(formula.slice(fault.start, fault.end)).toBe(marked);
  expect(fault.message).toMatch(message);
});

test("a formula may have 500 characters, however deeply nested, and no more", () => {
  const nested = `${"(".repeat(249)}vx${")".repeat(249)}`;
  expect(compileFormula(nested, constants)(state)).toBe(4);
  expect(faultIn(`-${nested}`).message).toMatch(/500 characters/);
});
