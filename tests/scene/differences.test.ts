import { expect, test } from "vitest";
import { differences } from "../../src/scene/differences.ts";
import { BUILT_IN_SCENES } from "../../src/scene/built-in/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { readScene } from "../../src/scene/schema.ts";
import { gas, headOn } from "../run/rig.ts";

function between(a, b) {
  const { list } = differences(loadScene(a).scene, loadScene(b).scene);
  return list.map(({ what, here, there }) => `${what}: ${here} | ${there}`);
}

const die = (more) => ({ version: 1, dice: [more] });

test("titles and colours are no difference", () => {
  expect(between(die({}), { ...die({ color: "#ff0000" }), title: "Other" })).toEqual([]);
});

test("each difference is named, with its unit", () => {
  const [striker, target] = headOn().balls;
  const other = headOn({
    restitution: 0.5,
    gravity: [0, -9.81],
    box: { size: [4, 2] },
    bumper: { stiffness: 400 },
    balls: [striker, { ...target, mass: 2 }, { position: [1, 0], radius: 0.1 }],
  });
  expect(between(headOn(), other)).toEqual([
    "Gravity: (0, 0) m/s² | (0, −9.81) m/s²",
    "Restitution: 1 | 0.5",
    "Bumpers: none: impacts are instant | stiffness 400 N/m",
    "Box: none | 4 × 2 m",
    "Number of balls: 2 | 3",
    "Ball 2 mass: 0.5 kg | 2 kg",
  ]);
});

test("a count of bodies is short enough for a run's name", () => {
  const [none, one] = [headOn(), headOn({ dice: [{ position: [0, 2] }] })].map((input) =>
    readScene(input),
  );
  expect(differences(one, none).list).toMatchObject([{ brief: "1 die" }]);
  expect(differences(none, one).list).toMatchObject([{ brief: "No dice" }]);
});

test("a moved body is named by its place", () => {
  const [here, there] = [1, 2].map((x) => readScene(die({ position: [x, 0] })));
  expect(differences(here, there).list).toMatchObject([{ brief: "Die 1 at (1, 0) m" }]);
});

test("angles are in degrees, and a hair's difference has the figures to show it", () => {
  const other = die({ position: [0.200001, 0], angle: Math.PI / 2, force: { torque: "-omega" } });
  expect(between(die({ position: [0.2, 0] }), other)).toEqual([
    "Die 1 position: (0.2, 0) m | (0.200001, 0) m",
    "Die 1 angle: 0° | 90°",
    "Die 1 torque: 0 N·m | -omega N·m",
  ]);
});

test("a gas is compared by its recipe", () => {
  expect(between(gas(20), gas(30, {}, { radius: [0.01, 0.03] }))).toEqual([
    "Gas 1 number of balls: 20 | 30",
    "Gas 1 radius: 0.02 m | 0.01 to 0.03 m",
  ]);
});

test("built-in scenes differ, in words and never in a file's field names", () => {
  const scenes = BUILT_IN_SCENES.map(({ input }) => readScene(input));
  for (const b of scenes.slice(1)) {
    for (const a of [scenes[0], scenes[scenes.indexOf(b) - 1]]) {
      const words = differences(a, b).list.flatMap(({ what, here, there }) => [what, here, there]);
      expect(words.length).toBeGreaterThan(0);
      expect(words.join(" ")).not.toMatch(/[a-z][A-Z]|object|undefined|NaN/);
    }
  }
});

test("a gas whose balls were set is named apart from one that was left to chance", () => {
  const changed = { 0: { velocity: [1, 0] }, 1: { velocity: [0, 1] } };
  const [drawn, set] = [gas(20), gas(20, {}, { changed })].map((input) => readScene(input));
  expect(differences(drawn, set).list[0].brief).toBe("Gas 1 at random");
  expect(differences(set, drawn).list[0].brief).toBe("Gas 1 with 2 balls set");
});

test("ramps differ in restitution only if they bounce differently", () => {
  const withRamp = (restitution, own) => ({
    version: 2,
    restitution,
    ramps: [{ from: [0, 0], to: [1, 0], ...own }],
  });
  const first = withRamp(0.9);
  expect(between(withRamp(0.3, { restitution: 0.9 }), first)).toEqual(["Restitution: 0.3 | 0.9"]);
  expect(between(withRamp(0.9, { restitution: 0.3 }), first)).toEqual([
    "Ramp 1 restitution: 0.3 | 0.9",
  ]);
});
