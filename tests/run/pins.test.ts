import { expect, test } from "vitest";
import { otherMethods } from "../../src/features/compare/other-methods.ts";
import { distinctName, readPins } from "../../src/run/pins.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { headOn } from "./rig.ts";

test("stored pins of version 1 open, and a damaged one is named without costing the rest", () => {
  const { pins, problems } = readPins({
    version: 1,
    pins: [
      { name: "Broken", scene: headOn({ restitution: 7 }), style: 0 },
      { name: "Soft", scene: headOn({ restitution: 0.5 }), style: 2, showBodies: true },
      { name: "Same style", scene: headOn(), style: 2 },
    ],
  });
  expect(pins).toMatchObject([
    { name: "Soft", style: 2, showBodies: true, scene: { restitution: 0.5 } },
    { name: "Same style", style: 0, showBodies: false },
  ]);
  expect(problems).toEqual([
    { message: expect.stringMatching(/Broken.*restitution/s), unread: headOn({ restitution: 7 }) },
  ]);
});

test.each([["{not json"], [null], [{ version: 2, pins: [] }]])(
  "stored pins %j are refused",
  (stored) => {
    expect(readPins(stored)).toEqual({
      pins: [],
      problems: [{ message: expect.stringContaining("could not be read"), unread: stored }],
    });
  },
);

test("no two pins share a name", () => {
  expect(distinctName(" Run ", [{ name: "Run" }, { name: "Run (2)" }])).toBe("Run (3)");
});

test("every other method offered for a built-in scene is a scene that loads", () => {
  for (const { input } of BUILT_IN_SCENES) {
    const { scene } = loadScene(input);
    for (const method of otherMethods(scene))
      expect(loadScene(method.input).scene).not.toEqual(scene);
  }
});
