// What users have stored must open whole in every later release. Never edit these fixtures: add one
// for each new version, and migrate the old ones to it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPins } from "../../src/run/pins.ts";
import { readSceneFile } from "../../src/scene/scene-file.ts";

const bytes = readFileSync(new URL("scene-1.json", import.meta.url));
const written = JSON.parse(bytes.toString());

test("a version 1 scene file opens with every field as it was written", () => {
  expect(readSceneFile(bytes).scene).toMatchObject(written);
});

test("version 1 pinned runs open whole", () => {
  const pin = { name: "Before", scene: written, style: 2, showBodies: true };
  expect(readPins({ version: 1, pins: [pin] })).toMatchObject({ pins: [pin], problems: [] });
});

test("a version 2 scene file opens with every field as it was written", () => {
  const file = readFileSync(new URL("scene-2.json", import.meta.url));
  expect(readSceneFile(file).scene).toMatchObject(JSON.parse(file.toString()));
});

test("a scene file in three dimensions opens with every field as it was written", () => {
  const file = readFileSync(new URL("scene-2-space.json", import.meta.url));
  expect(readSceneFile(file).scene).toMatchObject(JSON.parse(file.toString()));
});
