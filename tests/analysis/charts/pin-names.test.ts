import { expect, test } from "vitest";
import { shownName } from "../../../src/analysis/charts/pin-names.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { headOn } from "../../run/rig.ts";

const sceneOf = (more) => loadScene(headOn({ title: "Hit", ...more })).scene;
const withMass = (mass) => ({ balls: headOn().balls.with(1, { ...headOn().balls[1], mass }) });

function names(pinned, present, hiddenBall = null) {
  const pins = pinned.map(({ name, ...more }) => {
    const scene = sceneOf(more);
    return { name: name ?? scene.title, scene };
  });
  return pins.map((pin) => shownName(pin, { scene: sceneOf(present), pins, hiddenBall }));
}

test.each([
  [[{}], { restitution: 0.5 }, ["e = 1"]],
  [[{ bumper: { stiffness: 2e5 } }], { bumper: { stiffness: 50 } }, ["k = 200 kN/m"]],
  [[{}], { bumper: { stiffness: 50 } }, ["No bumpers"]],
  [[{}], {}, ["Hit"]],
  [[{ name: "My guess" }], { restitution: 0.5 }, ["My guess"]],
  [[{}], { restitution: 0.5, ...withMass(2) }, ["e = 1, m₂ = 0.5 kg"]],
  [[{}, { name: "Hit (2)", ...withMass(2) }], withMass(2), ["m₂ = 0.5 kg", "m₂ = 2 kg"]],
  [[{ restitution: 0.5 }, { title: "Other" }], { title: "Other" }, ["e = 0.5, Hit", "Other"]],
  [[{}, { restitution: 0.5 }], { title: "Other" }, ["e = 1, Hit", "e = 0.5, Hit"]],
])("the pins %j, beside %j, go by %j", (pinned, present, shown) => {
  expect(names(pinned, present)).toEqual(shown);
});

test("a name never states a hidden mass", () => {
  expect(names([{}, withMass(2)], {}, 1)).toEqual(["Hit", "Hit (2)"]);
});
