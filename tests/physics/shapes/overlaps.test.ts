import { expect, test } from "vitest";
import {
  clearOverlaps,
  contactPoints,
  copyWorld,
  findOverlaps,
  positionOf,
  separationBetween,
  setState,
} from "../../../physics/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { arc, block, DOWN, endOf, expectNear, FLOATING, G, ramp, ROOM } from "./scenes.ts";

const { PI, SQRT2 } = Math;
const FAR = [0, 50];
const ball = { balls: [{ position: FAR, radius: 0.1 }] };
const plank = { blocks: [block([2, 0.2], FAR)] };
const die = { dice: [{ position: FAR, arm: 1, tipRadius: 0.05 }] };
const hoop = [arc([0, 0], 2, -1, 4)];

/** The scene with its first body moved to a place that the loader might refuse. */
function placed(scene, kind, state) {
  const { setup } = loadScene({ ...FLOATING, ...scene });
  const world = copyWorld(setup.start);
  setState(world, kind, 0, state);
  return { setup, world };
}

const crossed = { blocks: [...plank.blocks, block([0.2, 2], [0, 0], { fixed: true })] };
const CASES = [
  [
    "a ball off a corner",
    { ...ball, blocks: [block([1, 1], [0, 0])] },
    "ball",
    { x: 0.8, y: 0.9 },
    0.4,
  ],
  [
    "a ball inside a block",
    { ...ball, blocks: [block([1, 1], [0, 0])] },
    "ball",
    { x: 0.2, y: 0 },
    -0.4,
  ],
  [
    "a ball beyond a ramp's end",
    { ...ball, ramps: [ramp([0, 0], [1, 0])] },
    "ball",
    { x: 2, y: 0 },
    0.9,
  ],
  ["a ball inside an arc", { ...ball, ramps: hoop }, "ball", { x: 0, y: 1.95 }, -0.05],
  [
    "a ball in an arc's mouth",
    { ...ball, ramps: [arc([0, 0], 1, 0, 1.5 * PI)] },
    "ball",
    { x: 1, y: -1 },
    0.9,
  ],
  ["planks that cross with no corner inside", crossed, "block", { x: 0, y: 0.5 }, -0.6],
  [
    "a ramp through a plank",
    { ...plank, ramps: [ramp([-5, 0], [5, 0])] },
    "block",
    { x: 0, y: 0.03 },
    -0.07,
  ],
  [
    "a ramp wholly inside a plank",
    { ...plank, ramps: [ramp([0, 0], [0.1, 0])] },
    "block",
    { x: 0, y: 0 },
    -0.1,
  ],
  ["a plank above an arc", { ...plank, ramps: hoop }, "block", { x: 0.1, y: 2.3 }, 0.2],
  ["a plank sunk into an arc", { ...plank, ramps: hoop }, "block", { x: 0, y: 2.09 }, -0.01],
  [
    "a plank's corners through an arc",
    { ...plank, ramps: hoop },
    "block",
    { x: 0, y: 1.65 },
    2 - Math.hypot(1, 1.75),
  ],
  [
    "a ramp across a stick",
    { ...die, ramps: [ramp([0.5, -0.1], [0.5, 3])] },
    "die",
    { x: 0, y: 0 },
    -0.1,
  ],
];

test.each(CASES)(
  "the gap of %s is found, and an overlap is cleared",
  (_, scene, kind, state, gap) => {
    const { setup, world } = placed(scene, kind, state);
    expectNear(separationBetween(setup, world, 0, 1).gap, gap, 1e-12);
    expect(findOverlaps(setup, world, 9).map(({ a, b }) => [a, b])).toEqual(
      gap < 0 ? [[0, 1]] : [],
    );
    expect(clearOverlaps(setup, world)).toBe(true);
    expect(findOverlaps(setup, world, 9)).toEqual([]);
  },
);

test("clearing an overlap moves no fixed body", () => {
  const { setup, world } = placed(crossed, "block", { x: 0, y: 0.5 });
  clearOverlaps(setup, world);
  expect(positionOf(world, "block", 1)).toEqual([0, 0]);
  expectNear(positionOf(world, "block", 0), [0, 1.1], 1e-9);
});

test("a corner that stands on a ramp is one of their points of contact", () => {
  const scene = { blocks: [block([1, 1], FAR)], ramps: [ramp([-1, 0], [1, 0])] };
  const { setup, world } = placed(scene, "block", { x: 0.2, y: SQRT2 / 2, angle: PI / 4 });
  const point = contactPoints(setup, world, 0, 1).find(({ gap }) => Math.abs(gap) < 1e-12);
  expect(point.sides.map(({ kind }) => kind)).toEqual(["corner", "face"]);
  expectNear([point.x, point.y], [0.2, 0], 1e-12);
});

test("a ball typed onto a slope to the millimetre starts on it, and rolls at 5/7 g sin θ", () => {
  // Its exact place would be 0.1 (1, 2) / √5 = (0.04472, 0.08944).
  const balls = [{ position: [0.045, 0.089], radius: 0.1 }];
  const scene = { ...DOWN, friction: 1, ramps: [ramp([-2, 1], [8, -4])], balls };
  const end = endOf(scene, 1);
  expect(end.impacts).toEqual([]);
  expectNear(end.balls[0].velocity, [(2 / 7) * G, (-1 / 7) * G], 1e-9);
  expect(loadScene(scene).scene.balls[0].position).toEqual([0.045, 0.089]);
});

test("a stack that rounding has sunk starts at rest, and one sunk deeper is refused", () => {
  const stack = (sunk) => ({
    ...DOWN,
    box: ROOM,
    blocks: [block([1, 1], [0, 0.5 - sunk]), block([1, 1], [0, 1.5 - 2 * sunk])],
  });
  const { blocks, impacts } = endOf(stack(5e-4), 1);
  expect(impacts).toEqual([]);
  expectNear([...blocks[0].position, ...blocks[1].position], [0, 0.5, 0, 1.5], 1e-9);
  expect(() => loadScene(stack(5e-3))).toThrow(/0.005 m past the bottom wall/);
});

test("a block that is slightly too large for its box is still refused", () => {
  const scene = { ...FLOATING, box: { size: [1, 4] }, blocks: [block([1.001, 1], [0, 0])] };
  expect(() => loadScene(scene)).toThrow(/outside the box/);
});
