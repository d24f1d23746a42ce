// A measurement saved with its answers must open whole in every later release. Never edit the fixture.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyseKept } from "../../src/analysis/measurements/fitting/analyse.ts";
import { readSceneFile, writeSceneFile } from "../../src/scene/scene-file.ts";

test("a measurement keeps its wall and its accepted fit, and gives the same restitution", () => {
  const bytes = readFileSync(new URL("scene-1-wall.json", import.meta.url));
  const { scene } = readSceneFile(bytes);
  const { measurement } = JSON.parse(bytes.toString());
  expect(JSON.parse(writeSceneFile(scene)).measurement).toEqual(measurement);
  expect(analyseKept(scene.measurement).impacts[0].restitution.value).toBeCloseTo(0.5, 9);
});
