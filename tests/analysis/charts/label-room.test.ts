import { expect, test } from "vitest";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { labelRoom } from "../../../src/analysis/charts/plot-area.ts";
import { headOn, record } from "../../run/rig.ts";

/** A label begins this many rem past the end of its line. */
const OFFSET = 0.35;

// The total momentum is 1.5 kg·m/s times the factor. Each width, in rem, is that of the label as
// Chromium lays it out with the lab's style sheet and font.
test.each([
  [1, "Ball 2: −1.50", 5.591],
  [0.2, "Ball 2: −0.300", 6.157],
  [0.05, "Ball 2: −0.0750", 6.723],
  [1e-5, "Ball 2: −1.50e−5", 7.241],
])("with masses × %s the margin just holds “%s”", (factor, _, width) => {
  const balls = headOn().balls.map((ball) => ({ ...ball, mass: ball.mass * factor }));
  const chart = momentumChart([record(headOn({ balls }))], [], "x", "bodies");
  const spare = labelRoom([chart]) - OFFSET - width;
  expect(spare).toBeGreaterThan(0);
  expect(spare).toBeLessThan(0.25);
});
