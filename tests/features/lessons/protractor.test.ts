import { expect, test } from "vitest";
import glancing from "../../../src/features/lessons/library/glancing.json";
import { record } from "../../run/rig.ts";

test("equal balls leave a glancing hit along the arms of the lesson's protractor", () => {
  const { scene, view } = glancing.steps[2];
  const run = record(scene);
  const [[x0, y0], ofBall2, ofBall1] = view.protractorPoints;
  const bearing = ([x, y]) => Math.atan2(y - y0, x - x0);
  [ofBall1, ofBall2].forEach((arm, ball) => {
    const end = ["x", "y"].map((channel) => run.recording.bodies[ball].traces[channel].at(-1));
    expect(bearing(end)).toBeCloseTo(bearing(arm), 9);
  });
});
