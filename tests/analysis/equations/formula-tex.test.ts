import fc from "fast-check";
import { renderToString } from "katex";
import { expect, test } from "vitest";
import { formulaTex } from "../../../src/analysis/equations/tex.ts";
import { compileFormula, parseFormula } from "../../../src/scene/formula/formula.ts";
import { evaluate } from "./read-tex.ts";

const constants = { m: 2, g: 10 };
const printed = (text) => formulaTex(parseFormula(text, constants).tree);

test.each([
  ["m*g - 400*y - 40*vy", String.raw`m\,g - 400\,y - 40\,\dot{y}`],
  ["((x)) + (y*t)", String.raw`x + y\,t`],
  ["x - (y - t)", String.raw`x - \left(y - t\right)`],
  ["-x^2", "-x^{2}"],
  ["(-x)^2", String.raw`\left(-x\right)^{2}`],
  ["x^y^t", "x^{y^{t}}"],
  ["(x^y)^t", String.raw`\left(x^{y}\right)^{t}`],
  ["(x+1)/(2*t)", String.raw`\frac{x + 1}{2\,t}`],
  ["2*(1/2)", String.raw`2 \cdot \frac{1}{2}`],
  ["x*-y", String.raw`x\,\left(-y\right)`],
  ["6.67e-11*ω²", String.raw`6.67 \times 10^{-11}\,\dot{\theta}^{2}`],
  ["−9,81", "-9.81"],
])("%s is printed with the brackets that it needs, and no more", (text, tex) => {
  expect(printed(text)).toBe(tex);
});

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.constantFrom(..."t x y theta vx vy omega m g pi 2 3 0.5 2e-7".split(" ")),
    fc
      .tuple(tie("formula"), fc.constantFrom(..."+-*/^".split("")), tie("formula"))
      .map((p) => p.join("")),
    fc
      .tuple(tie("formula"), fc.constantFrom(..."+-*/^".split("")), tie("formula"))
      .map((p) => `(${p.join("")})`),
    tie("formula").map((inside) => `-${inside}`),
    fc
      .tuple(
        fc.constantFrom(..."sin cos tan exp log sqrt abs sign step".split(" ")),
        tie("formula"),
      )
      .map(([name, inside]) => `${name}(${inside})`),
    fc
      .tuple(fc.constantFrom("min", "max"), tie("formula"), tie("formula"))
      .map(([name, a, b]) => `${name}(${a},${b})`),
  ),
}));

test("any formula, read back from its print, has the value that the engine gives it", () => {
  const state = { t: 0.7, x: 1.3, y: 0.4, theta: 0.9, vx: 1.7, vy: -0.6, omega: 1.1 };
  const { t, x, y, theta, vx, vy, omega } = state;
  const rates = { "\\dot{x}": vx, "\\dot{y}": vy, "\\dot{\\theta}": omega };
  const symbols = { ...constants, t, x, y, "\\theta": theta, ...rates };
  const valueOf = (text) => {
    try {
      return compileFormula(text, constants)(state);
    } catch {
      return NaN;
    }
  };
  const property = fc.property(formula, (text) => {
    const value = valueOf(text);
    fc.pre(Math.abs(value) < 1e6);
    const tex = printed(text);
    renderToString(tex, { strict: "error" });
    expect(Math.abs(evaluate(tex, symbols) - value)).toBeLessThan(1e-6 * (1 + Math.abs(value)));
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
