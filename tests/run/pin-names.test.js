import { expect, test } from "vitest";
import { shownName } from "../../src/run/pins.ts";
import { loadScene } from "../../src/scene/load.ts";
import { headOn } from "./rig.js";

const sceneOf = (more) => loadScene(headOn({ title: "Hit", ...more })).scene;

test.each([
  ["Hit", {}, { restitution: 0.5 }, "e = 1"],
  ["Hit", { bumper: { stiffness: 2e5 } }, { bumper: { stiffness: 50 } }, "k = 200 kN/m"],
  ["Hit", {}, { bumper: { stiffness: 50 } }, "No bumpers"],
  ["Hit", {}, {}, "Hit"],
  ["Hit", {}, { title: "Another", restitution: 0.5 }, "Hit"],
  ["My guess", {}, { restitution: 0.5 }, "My guess"],
])("the pin %s of %j, beside %j, goes by %s", (name, pinned, present, shown) => {
  expect(shownName({ name, scene: sceneOf(pinned) }, sceneOf(present))).toBe(shown);
});
