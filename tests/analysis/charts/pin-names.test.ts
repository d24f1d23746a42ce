import { expect, test } from "vitest";
import { presentName, shownName } from "../../../src/analysis/charts/pin-names.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { withBounce } from "../../../src/scene/edits/bounces.ts";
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
  [[{}], { restitution: 0.5 }, ["Elastic"]],
  [[{ bumper: { stiffness: 2e5 } }], { bumper: { stiffness: 50 } }, ["k = 200 kN/m"]],
  [[{}], { bumper: { stiffness: 50 } }, ["No bumpers"]],
  [[{}], {}, ["Hit"]],
  [[{ name: "My guess" }], { restitution: 0.5 }, ["My guess"]],
  [[{}], { restitution: 0.5, ...withMass(2) }, ["Elastic, m₂ = 0.5 kg"]],
  [[{}, { name: "Hit (2)", ...withMass(2) }], withMass(2), ["m₂ = 0.5 kg", "m₂ = 2 kg"]],
  [[{ restitution: 0.5 }, { title: "Other" }], { title: "Other" }, ["e = 0.5, Hit", "Other"]],
  [[{}, { restitution: 0.5 }], { title: "Other" }, ["Elastic, Hit", "e = 0.5, Hit"]],
])("the pins %j, beside %j, go by %j", (pinned, present, shown) => {
  expect(names(pinned, present)).toEqual(shown);
});

test("a name never states a hidden mass", () => {
  expect(names([{}, withMass(2)], {}, 1)).toEqual(["Hit", "Hit (2)"]);
});

const builtIn = (wanted) =>
  loadScene(BUILT_IN_SCENES.find(({ name }) => name === wanted).input).scene;

function allNames(scene, ...pinned) {
  const pins = pinned.map((each) => ({ name: each.title, scene: each }));
  const lab = { scene, pins, hiddenBall: null };
  return [presentName(lab), ...pins.map((pin) => shownName(pin, lab))];
}

test("runs go by their kind of hit, and walls that are left alone are not mentioned", () => {
  const elastic = builtIn("glancing");
  const sticky = withBounce(elastic, "Sticky");
  expect(allNames(sticky, elastic, builtIn("spinning-box"))).toEqual([
    "Sticky",
    "Elastic",
    "Die in a spinning box",
  ]);
  const deadWalls = { ...sticky, box: elastic.box };
  expect(allNames(sticky, deadWalls)).toEqual(["Box restitution = 1", "Box restitution = 0"]);
});

test("a built-in scene goes by its title, and a run beside its own copy is this run", () => {
  const glancing = builtIn("glancing");
  expect(allNames(glancing, builtIn("sticking"))).toEqual([glancing.title, "Sticking together"]);
  expect(allNames(glancing, glancing)).toEqual(["This run", glancing.title]);
});
