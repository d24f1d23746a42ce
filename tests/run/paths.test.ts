import { expect, test } from "vitest";
import { trackedBodies } from "../../src/run/recording.ts";
import { PathPreview } from "../../src/run/paths.ts";
import { positionAt } from "../../src/run/path-points.ts";
import { createRig, headOn, record } from "./rig.ts";

const TUMBLING_DIE = {
  version: 1,
  duration: 3,
  gravity: [0, -10],
  box: { size: [4, 3] },
  dice: [{ velocity: [1, 0], angle: 0.3 }],
};

test.each([
  ["balls", headOn()],
  ["a die", TUMBLING_DIE],
])("the preview finds the paths of %s that the recorder does", (_, input) => {
  const { scene, setup, recording } = record(input);
  const preview = new PathPreview(setup, scene.duration, trackedBodies(setup, []));
  while (!preview.complete) preview.work(1000);
  const previewed = preview.read();
  expect(previewed).toHaveLength(recording.forecast.length);
  recording.forecast.forEach(({ points }, body) => {
    for (let at = 0; at < points.length - 3; at += 3) {
      const [x, y] = positionAt(previewed[body].points, points[at]);
      expect(Math.hypot(x - points[at + 1], y - points[at + 2])).toBeLessThan(1e-9);
    }
  });
});

test("a forecast comes before the charts' recording, and never shrinks", () => {
  const rig = createRig();
  rig.start(headOn());
  const reach = () => rig.state.forecast[0].points.at(-3);
  rig.recordSlices(1);
  expect(rig.state.recorded).toBeNull();
  expect(reach()).toBeGreaterThan(0);
  while (rig.recorder.runner.busy) {
    const before = reach();
    rig.recordSlices(1);
    expect(reach()).toBeGreaterThanOrEqual(before);
  }
  expect(reach()).toBe(2);
});
