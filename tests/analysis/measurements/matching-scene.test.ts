import { expect, test } from "vitest";
import { toScene } from "../../../src/analysis/measurements/overlay.ts";
import { analyseRun } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { matchingScene } from "../../../src/analysis/measurements/matching-scene.ts";
import { createSimulation } from "../../../src/api/create-simulation.ts";
import { carts, dropped, motion, pucks, record } from "./experiments.ts";

test.each([
  ["carts", carts(0.5), 3.2, 2],
  ["carts that stick, with a sensor facing back", carts(0, { facing: -1 }), 3.2, 2],
  ["pucks", pucks(0.8), 1, 0.9],
  ["a thrown ball", [{ x: (t) => 0.4 * t, y: dropped(0.8) }], 2.4, 2.2],
  ["a ball below a sensor", [{ x: (t) => 2 - dropped(0.8)(t) }], 2.4, 2.2],
  ["a cart on a slope with a bumper at its foot", [{ x: dropped(0.7, 0.5) }], 6, 5.5],
  [
    "a cart and an end stop",
    [
      {
        x: motion(
          [
            [1.01, -0.5],
            [9, 0.3],
          ],
          3,
        ),
      },
    ],
    2,
    1.8,
  ],
])("the model of %s retraces the measured motion", (_, bodies, duration, covered) => {
  const analysis = analyseRun(record(bodies, { duration, noise: 0 }));
  const { scene, alignment } = matchingScene(analysis, analysis.impacts[0]);
  expect(scene.duration).toBeGreaterThan(covered);
  const simulation = createSimulation(scene);
  const { t, tracks } = analysis.run;
  for (const [row, time] of t.entries()) {
    if (time < alignment.start || time > alignment.start + scene.duration) continue;
    simulation.advanceTo(time - alignment.start);
    simulation.sample().balls.forEach(({ position }, body) => {
      const measured = [tracks[body].x[row], tracks[body].y?.[row] ?? 0];
      const near = (point) => point.map((value) => expect.closeTo(value, 3));
      expect(toScene(alignment, body, measured)).toEqual(near(position));
    });
  }
});

test("the model says what it had to assume", () => {
  const analysis = analyseRun(record(carts(1.2), { duration: 3 }));
  const { scene, assumptions } = matchingScene(analysis, analysis.impacts[0]);
  expect(scene.restitution).toBe(1);
  expect(scene.balls[0].mass).toBeCloseTo(2, 1);
  expect(assumptions.join()).toMatch(/No masses.*sizes.*restitution is 1/);
});

test("the model of two pucks goes on past a slight bump in the table", () => {
  const [first, second] = pucks(0.8);
  const bumped = { ...second, y: (t) => second.y(t) + 0.08 * Math.max(0, t - 1) };
  const analysis = analyseRun(record([first, bumped], { duration: 1.6, rate: 100, noise: 0 }));
  const { scene, alignment } = matchingScene(analysis, analysis.impacts[0]);
  expect(alignment.start + scene.duration).toBeCloseTo(1.6, 1);
});
