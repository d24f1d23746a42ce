import { describe, expect, test } from "vitest";
import { findOverlaps } from "../../physics/index.ts";
import { differences } from "../../src/scene/differences.ts";
import { bodyLabel } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { sceneNotes } from "../../src/scene/notes.ts";
import { readSceneFile, writeSceneFile } from "../../src/scene/scene-file.ts";
import everything from "../released/scene-2.json";

const polygon = (...corners) => ({ blocks: [{ corners }] });
const bob = (joint, ball = {}) => ({
  balls: [{ position: [0, -1], ...ball }],
  joints: [{ a: "ball:0", ...joint }],
});
const SQUARE = { size: [1, 1] };
const DRIVEN = { position: [2, -1], velocity: [1, 0], fixed: true };

test.each([
  ["blocks[0].corners", /concave at \(1, 0.5\)/, polygon([0, 0], [2, 0], [2, 2], [1, 0.5])],
  ["blocks[0].corners", /cross/, polygon([0, 0], [1, 1], [1, 0], [0, 1])],
  ["blocks[0].corners", /cross/, polygon([0, 10], [6, -8], [-10, 3], [10, 3], [-6, -8])],
  ["blocks[0].corners", /one line/, polygon([0, 0], [1, 1], [2, 2])],
  ["blocks[0].corners", /twice/, polygon([0, 0], [1, 0], [0, 1], [0, 0])],
  ["blocks[0].corners", /at least three/, polygon([0, 0], [1, 0])],
  ["blocks[0]", /needs a size/, { blocks: [{}] }],
  ["blocks", /limit is 1,000/, { blocks: Array(1001).fill(SQUARE) }],
  ["blocks[0].position", /Ball 1 and block 1 overlap/, { balls: [{}], blocks: [SQUARE] }],
  [
    "balls[0].position",
    /Ball 1 and ramp 1 overlap/,
    { balls: [{}], ramps: [{ from: [-1, 0], to: [1, 0] }] },
  ],
  ["ramps[0]", /one point/, { ramps: [{ from: [1, 0], to: [1, 0] }] }],
  ["ramps[0].bend", /from -6.28 to 6.28/, { ramps: [{ from: [0, 0], to: [1, 0], bend: 90 }] }],
  ["joints[0].b", /has 1 ball/, bob({ kind: "rod", b: "ball:1" })],
  ["joints[0].b", /has no box/, bob({ kind: "rod", b: "box" })],
  ["joints[0].b", /Leave it out/, bob({ kind: "rod", b: "world" })],
  ["joints[0]", /itself/, bob({ kind: "rod", b: "ball:0" })],
  ["joints[0].length", /start 1 m apart/, bob({ kind: "rod", length: 1.01 })],
  ["joints[0].length", /start 1 m apart/, bob({ kind: "string", length: 0.99 })],
  ["joints[0]", /1 m apart/, bob({ kind: "pin" })],
  ["joints[0].stiffness", /missing/, bob({ kind: "spring" })],
  ["joints[0].stiffness", /a rod has none/, bob({ kind: "rod", stiffness: 3 })],
  ["joints[0].direction", /must point/, bob({ kind: "slider", direction: [0, 0] })],
  ["joints[0]", /cannot hold/, bob({ kind: "rod" }, { fixed: true, velocity: [0, 1] })],
  [
    "joints[1]",
    /contradicts joint 1/,
    {
      balls: [{ position: [0, -1] }, DRIVEN],
      joints: [
        { kind: "slider", a: "ball:0", direction: [0, 1] },
        { kind: "rod", a: "ball:0", b: "ball:1" },
      ],
    },
  ],
  ["staticFriction", /at least/, { friction: 0.5, staticFriction: 0.4 }],
  ["balls[0].staticFriction", /at least/, { balls: [{ friction: 0.5, staticFriction: 0.4 }] }],
  ["balls[0].name", /at most 24/, { balls: [{ name: "x".repeat(25) }] }],
  ["bumper", /with blocks/, { blocks: [SQUARE], bumper: { stiffness: 1 } }],
  ["method", /with friction/, { table: { friction: 0.1 }, method: "fixed-step" }],
  ["integrator", /with joints/, { ...bob({ kind: "rod" }), integrator: "euler" }],
  ["joints[0].atB", /y = -1/, { ...bob({ kind: "rod" }), track: true }],
  ["balls[0].spin", /on a track/, { balls: [{ spin: 1 }], track: true }],
  [
    "gas[0]",
    /cannot set "fixed"/,
    { box: SQUARE, gas: [{ count: 1, changed: { 0: { fixed: true } } }] },
  ],
  ["stuck[0]", /touch/, { balls: [{ position: [2, 0] }], blocks: [SQUARE], stuck: [[0, 1]] }],
  ["dimensions", /from 2 to 3/, { dimensions: 4 }],
])("%s is refused: %s", (field, message, input) => {
  expect(() => loadScene(input)).toThrow(
    expect.objectContaining({ field, message: expect.stringMatching(message) }),
  );
});

test("joints that can follow a driven body, or that repeat each other, are taken", () => {
  const rod = { kind: "rod", a: "ball:0", b: "ball:1" };
  const joints = [{ kind: "slider", a: "ball:0", direction: [1, 1] }, rod, rod];
  expect(loadScene({ balls: [{ position: [0, -1] }, DRIVEN], joints }).setup.joints).toHaveLength(
    3,
  );
});

test("a right triangle has its centre at a third of its legs, whichever way it is wound", () => {
  const corners = [
    [0, 0],
    [1.5, 0],
    [3, 0],
    [0, 6],
  ];
  for (const order of [corners, corners.toReversed()]) {
    const [block] = loadScene({ blocks: [{ corners: order, mass: 2 }] }).setup.blocks;
    expect(block.corners).toEqual([
      [0, 0],
      [3, 0],
      [0, 6],
    ]);
    expect(block.centre).toEqual([expect.closeTo(1, 14), expect.closeTo(2, 14)]);
    // m (a² + b²) / 18
    expect(block.inertia).toBeCloseTo(5, 13);
  }
});

test("typed numbers stand for what was meant, and others are left alone", () => {
  const { ramps, joints } = loadScene(everything).setup;
  expect(ramps[0].bend).toBe(Math.PI / 2);
  expect(joints[2].length).toBe(Math.SQRT2);
  expect(
    loadScene({ ramps: [{ from: [0, 0], to: [1, 0], bend: 1.5707 }] }).setup.ramps[0].bend,
  ).toBe(1.5707);
  expect(loadScene(bob({ kind: "string", length: 1.001 })).setup.joints[0].length).toBe(1.001);
});

describe("the version", () => {
  test("is 1 for a scene that uses nothing new, whose keys the first release knows", () => {
    const input = {
      version: 2,
      dimensions: 2,
      blocks: [],
      balls: [{ spin: 0, fixed: false, name: " " }],
    };
    const { scene } = loadScene(input);
    expect(scene).toStrictEqual(loadScene({ balls: [{}] }).scene);
    expect(scene.version).toBe(1);
    expect(Object.keys(scene.balls[0])).toEqual(["position", "velocity", "radius", "mass"]);
    expect(loadScene({ box: { ...SQUARE, restitution: 0.5 } }).scene.version).toBe(1);
  });

  test.each([
    { friction: 0.1 },
    { balls: [{ name: "Cue" }] },
    { dice: [{ restitution: 0.5 }] },
    { box: { ...SQUARE, friction: 0.1 } },
    { box: SQUARE, gas: [{ count: 1, changed: { 0: { spin: 1 } } }] },
  ])("becomes 2 for %j", (input) => {
    expect(loadScene({ version: 1, ...input }).scene.version).toBe(2);
  });
});

test("a saved scene opens as the same scene", () => {
  const { scene } = loadScene(everything);
  expect(readSceneFile(new TextEncoder().encode(writeSceneFile(scene))).scene).toEqual(scene);
});

test("a gas is seeded clear of blocks and ramps", () => {
  const { setup } = loadScene({
    box: { size: [6, 4] },
    blocks: [
      { size: [0.1, 4] },
      {
        corners: [
          [0, 0],
          [1, 0],
          [0, 1],
        ],
        position: [1, 0],
        angle: 1,
      },
    ],
    ramps: [
      { from: [-2.5, 1], to: [-1, -1], bend: 2 },
      { from: [1, -1.5], to: [2.5, -1] },
    ],
    gas: [{ count: 800, radius: 0.04 }],
  });
  expect(findOverlaps(setup, setup.start, 1)).toEqual([]);
});

test("a start velocity is noted only if its rod forbids it", () => {
  const notes = (velocity) => {
    const { scene, setup } = loadScene(bob({ kind: "rod" }, { velocity }));
    return sceneNotes(scene, setup);
  };
  expect(notes([1, 0])).toEqual([]);
  expect(notes([1, 1])).toEqual([expect.stringMatching(/do not fit Rod 1/)]);
});

test("names are used in labels and differences, but are no difference themselves", () => {
  const { scene, setup } = loadScene(everything);
  const labels = (within) => [0, 1].map((index) => bodyLabel({ kind: "joint", index }, within));
  expect([labels(scene), labels(setup)]).toEqual(Array(2).fill(["Buffer", "String 2"]));
  const joints = scene.joints.with(0, {
    ...scene.joints[0],
    name: "Other",
    stiffness: 80,
    a: "ball:0",
  });
  expect(differences(scene, { ...scene, joints }).list).toMatchObject([
    { what: "Buffer first body", here: "Block 1", there: "Hoop" },
    { what: "Buffer stiffness", here: "50 N/m", there: "80 N/m" },
  ]);
});
