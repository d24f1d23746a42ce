import { expect, test } from "vitest";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { labelRoom, labelWidth } from "../../../src/analysis/charts/plot-area.ts";
import { headOn, record } from "../../run/rig.ts";

test.each([
  [1, "−1.50"],
  [0.2, "−0.300"],
  [0.05, "−0.0750"],
  [1e-5, "−1.50e−5"],
])("with masses × %s the margin holds a momentum of %s", (factor, widest) => {
  const balls = headOn().balls.map((ball) => ({ ...ball, mass: ball.mass * factor }));
  const chart = momentumChart([record(headOn({ balls }))], [], "x", "bodies");
  expect(labelRoom([chart])).toBeCloseTo(labelWidth(`Ball 1: ${widest}`) + 0.4, 12);
});
