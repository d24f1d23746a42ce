import { expect, test } from "vitest";
import { bodyAtEnd } from "../../../src/features/lessons/format/findings.ts";
import glancing from "../../../src/features/lessons/library/glancing.ts";
import { record } from "../../run/rig.ts";

test("equal balls leave a glancing hit along the arms of the lesson's protractor", () => {
  const { scene, view } = glancing.steps[2];
  const run = record(scene);
  const [[x0, y0], ofBall2, ofBall1] = view.protractorPoints;
  const bearing = ([x, y]) => Math.atan2(y - y0, x - x0);
  [ofBall1, ofBall2].forEach((arm, ball) => {
    const end = ["x", "y"].map((channel) => bodyAtEnd(run, ball, channel));
    expect(bearing(end)).toBeCloseTo(bearing(arm), 9);
  });
});
