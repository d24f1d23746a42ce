// A scene saved with its measurement must open whole in every later release. Never edit the fixture.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyseKept } from "../../src/analysis/measurements/fitting/analyse.ts";
import {
  compareWithModel,
  rootMeanSquare,
} from "../../src/analysis/measurements/measured-trace.ts";
import { readPins } from "../../src/run/pins.ts";
import { readSceneFile, writeSceneFile } from "../../src/scene/scene-file.ts";
import { record } from "../run/rig.ts";

const bytesOf = (name) => readFileSync(new URL(name, import.meta.url));
const bytes = bytesOf("scene-1-measurement.json");
const written = JSON.parse(bytes.toString());

test("a scene with a measurement opens, saves and is pinned with every field as written", () => {
  const { scene } = readSceneFile(bytes);
  expect(scene).toMatchObject(written);
  expect(JSON.parse(writeSceneFile(scene)).measurement).toEqual(written.measurement);
  const pin = { name: "Trial", scene: written, style: 1, showBodies: false };
  expect(readPins({ version: 1, pins: [pin] })).toMatchObject({ pins: [pin], problems: [] });
});

test("its fields keep their meaning: the points lie on the model, and give its restitution", () => {
  const run = record(written);
  const comparisons = compareWithModel(run);
  expect(comparisons.map(({ measured }) => measured.length / 2)).toEqual([7, 6]);
  expect(rootMeanSquare(comparisons)).toBeLessThan(1e-9);
  expect(analyseKept(run.scene.measurement).impacts[0].restitution.value).toBeCloseTo(0.5, 9);
});

test("a scene without one is saved without the field", () => {
  expect(writeSceneFile(readSceneFile(bytesOf("scene-1.json")).scene)).not.toContain("measurement");
});
