import { expect, test } from "vitest";
import { setOrigin } from "../../../src/scene/edits/continuation.ts";
import { LAB } from "../../../src/frames/frame.ts";
import { Anchors } from "../../../src/analysis/instruments/anchors.ts";
import { EMPTY_LOG, extendLog } from "../../../src/analysis/instruments/survey-log.ts";
import { Survey } from "../../../src/analysis/instruments/survey.ts";
import { pathsReading, readProtractor } from "../../../src/analysis/instruments/readings.ts";
import glancing from "../../../src/features/lessons/library/glancing.json";
import { trackedBodies } from "../../../src/run/recording.ts";
import { record } from "../../run/rig.ts";

const { scene: HIT, view } = glancing.steps[2];
const patched = (index, patch) => ({
  ...HIT,
  balls: HIT.balls.with(index, { ...HIT.balls[index], ...patch }),
});

function protractor(start, interval = 0.25, shown = []) {
  const anchors = new Anchors();
  let points = start;
  function after(input, frame = LAB, origin = undefined) {
    const { scene, setup, recording } = record(input, [], frame);
    setOrigin(scene, origin);
    const bodies = trackedBodies(setup, []);
    const survey = new Survey({ scene, frame, bodies, interval, encounters: true });
    const found = survey.work(scene.duration, () => true);
    const run = { scene, setup, referenceFrame: frame, sceneEpoch: 1, run: 1 };
    const log = extendLog({ ...EMPTY_LOG, bodies }, found);
    points = anchors.follow(points, { ...run, recorded: { run: 1, recording } }, log, shown, 1e-6);
    const paths = anchors.paths ? pathsReading(points, anchors.paths, null) : [];
    return { points, reading: [readProtractor(points), ...paths].join() };
  }
  after(HIT);
  return after;
}

test("the lesson's protractor reads a right angle at any offset", () => {
  const after = protractor(view.protractorPoints);
  for (const y of [0.05, -0.2, -0.33, 0.2, 0.45]) {
    const { points, reading } = after(patched(1, { position: [0.05, y] }));
    expect(reading).toBe("90.0°");
    expect(points[0][0]).toBeCloseTo(0.05 - Math.sqrt(0.16 - (y - 0.06) ** 2), 9);
  }
});

test("an arm stays on the path before the wall, even if no flash falls on it", () => {
  const after = protractor(view.protractorPoints);
  for (const vx of [2, 5, 40])
    expect(after(patched(0, { velocity: [vx, 0] })).reading).toBe("90.0°");
});

test("arms on the balls' centres follow them without the strobe", () => {
  const [, ofBall2, ofBall1] = view.protractorPoints;
  const centres = [ofBall1, ofBall2].map((at, i) => ({
    kind: "centre",
    at,
    owner: `Ball ${i + 1}`,
    t: 2,
  }));
  const after = protractor(view.protractorPoints, null, centres);
  expect(after(patched(1, { position: [0.05, 0.3] })).reading).toBe("90.0°");
});

test("the points go with their marks into another frame, and back", () => {
  const after = protractor(view.protractorPoints);
  const [vertex, ofBall2] = after(HIT, { kind: "ball", index: 1 }).points;
  expect(Math.hypot(...vertex)).toBeCloseTo(0.4, 9);
  expect(Math.hypot(...ofBall2)).toBeCloseTo(0, 9);
  expect(after(HIT).reading).toBe("90.0°");
});

test("from the centre of mass the paths are opposite, though one misses the vertex", () => {
  const { reading } = protractor(view.protractorPoints)(HIT, { kind: "centre of mass" });
  expect(reading).toMatch(/,paths: 180.0°$/);
});

test("a run that goes on from a later instant leaves the protractor as it was", () => {
  const after = protractor(view.protractorPoints);
  const later = after(patched(1, { position: [0.05, 0.3] }), LAB, { elapsed: 2 });
  expect(later).toEqual({ points: view.protractorPoints, reading: "90.0°" });
});
