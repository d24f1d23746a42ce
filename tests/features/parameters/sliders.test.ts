import { expect, test } from "vitest";
import { BLANK_ASSIGNMENT } from "../../../src/assignment/assignment.ts";
import { freeDials, dialsOf, keyOf } from "../../../src/features/parameters/dials.ts";
import { formatDial, slidersOf } from "../../../src/features/parameters/sliders.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { motionOf, BOX } from "../../../src/scene/kinds/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { readScene } from "../../../src/scene/schema.ts";
import { ball, runTo } from "../../physics/runs.ts";
import { gas, headOn } from "../../run/rig.ts";

const builtIn = (name) => readScene(BUILT_IN_SCENES.find((entry) => entry.name === name).input);
const dial = (scene, key) => dialsOf(scene).find(({ parameter }) => keyOf(parameter) === key);
const slidersFor = (scene, before) => slidersOf(scene, dialsOf(scene), before);
const keysOf = ({ shown }) => shown.map(({ key }) => key);

test.each(BUILT_IN_SCENES)(
  "$name has the sliders that it names, and takes both their ends",
  (entry) => {
    const scene = readScene(entry.input);
    const sliders = slidersFor(scene);
    expect(keysOf(sliders)).toEqual(
      expect.arrayContaining((entry.sliders ?? []).map(({ vary }) => vary)),
    );
    expect(sliders.shown.length).toBeGreaterThanOrEqual(2);
    for (const { key, stops } of sliders.shown) {
      const { value, set } = dial(scene, key);
      expect(stops).toContain(value);
      for (const end of [stops[0], stops.at(-1)]) {
        // Seeding 100,000 balls six times would tell nothing more.
        const changed =
          entry.name === "hundred-thousand" ? readScene(set(end)) : loadScene(set(end)).scene;
        expect(dial(changed, key).value).toBeCloseTo(end, 1);
        expect(slidersFor(changed, sliders).shown).toEqual(sliders.shown);
      }
    }
  },
);

test.each([
  ["two balls", headOn(), ["mass ball 0", "mass ball 1", "restitution"]],
  ["a gas", gas(50), ["count 0", "gas speed 0", "restitution"]],
  ["bumpers", headOn({ bumper: { stiffness: 50 } }), ["stiffness", "mass ball 0", "restitution"]],
  [
    "a thrown ball",
    { gravity: [0, -9.81], box: { size: [3, 3] }, balls: [ball([0, 0], [1, 0])] },
    ["gravity", "speed ball 0", "restitution"],
  ],
])("a teacher's own scene of %s gets its telling values", (_, input, keys) => {
  expect(keysOf(slidersFor(readScene(input)))).toEqual(keys);
});

test("a locked value and a mystery mass give way to values that are free", () => {
  const scene = readScene(headOn());
  const mystery = { ball: 1, tolerance: 0.05 };
  const assignment = { ...BLANK_ASSIGNMENT, locks: ["restitution"], mystery };
  const keys = keysOf(slidersOf(scene, freeDials({ assignment, scene })));
  expect(keys).toEqual(["mass ball 0", "speed ball 0", "offset"]);
});

test("a value typed beyond a slider's ends gives that slider a new range", () => {
  const scene = readScene(headOn());
  const before = slidersFor(scene);
  const after = slidersFor(dial(scene, "mass ball 0").set(500), before);
  expect(after.shown[0].stops).toContain(500);
  expect(after.shown[1]).toEqual(before.shown[1]);
});

test("a speed keeps its direction", () => {
  const scene = readScene({ balls: [ball([0, 0], [3, -4])] });
  expect(dial(scene, "speed ball 0").set(10).balls[0].velocity).toEqual([6, -8]);
});

test("a motor brings an empty box to the spin on its slider", () => {
  const scene = { ...builtIn("spinning-box"), dice: [] };
  const run = runTo(dial(scene, "motor").set(-90), 8);
  expect(motionOf(run.world(), BOX).spin).toBeCloseTo(-Math.PI / 2, 4);
});

test.each([
  ["5*sin(3*t)", 5],
  ["m*g + 5*sin(2*pi*t + 1) - 40*vy", 5],
  // Each of these has an amplitude of 10, which no one number of the formula gives.
  ["2 * 5*sin(3*t)", undefined],
  ["5*sin(3*t)*2", undefined],
  ["50 / 5*sin(3*t)", undefined],
  // This one is a spring.
  ["5*sin(y)", undefined],
])("the force %s has a slider only for its true amplitude", (y, amplitude) => {
  const scene = readScene({ box: { size: [3, 3], mass: 4, force: { y } } });
  expect(dial(scene, "shaking")?.value).toBe(amplitude);
});

test("sliding back to the first value gives the first scene", () => {
  for (const [name, key] of [
    ["spinning-box", "motor"],
    ["shaken-box", "shaking"],
    ["steady-spin", "spin box 0"],
    ["free-box", "speed die 0"],
    ["atmosphere", "gravity"],
    ["right-angle", "offset"],
  ]) {
    const scene = builtIn(name);
    const { value, set } = dial(scene, key);
    expect(dial(set(0.37 * value), key).set(value), name).toEqual(scene);
  }
});

test("a value is written with its unit", () => {
  const text = (name, key) => formatDial(dial(builtIn(name), key), dial(builtIn(name), key).value);
  expect(text("glancing", "mass ball 0")).toBe("1.5 kg");
  expect(text("truck-and-car", "stiffness")).toBe("200 kN/m");
  expect(text("spinning-box", "motor")).toBe("143°/s");
  expect(formatDial(dial(builtIn("spinning-box"), "motor"), 180, true)).toBe("3.14 rad/s");
  expect(text("granular-cooling", "count 0")).toBe("3,000");
});
