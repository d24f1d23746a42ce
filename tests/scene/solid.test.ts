// The loader, for scenes in three dimensions.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  clearOverlaps,
  copyWorld,
  createInput,
  findOverlaps,
  measureAll,
  setSolidState,
  solidStateOf,
  turnAbout,
} from "../../physics/index.ts";
import { BLANK_ASSIGNMENT } from "../../src/assignment/assignment.ts";
import { brokenLock } from "../../src/assignment/locks.ts";
import { differences } from "../../src/scene/differences.ts";
import { fieldsIn } from "../../src/scene/fields/field.ts";
import { bodyLabel, KINDS } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";
import { sameLayout } from "../../src/scene/same-run.ts";
import { readSceneFile, writeSceneFile } from "../../src/scene/scene-file.ts";
import { near } from "./play.ts";

const load = (scene) => loadScene({ dimensions: 3, ...scene });
const CUBE = { size: [0.2, 0.2, 0.2] };
const cube = (more) => ({ blocks: [{ ...CUBE, ...more }] });
const BOX = { size: [2, 2, 2] };
const row = (length) => Array.from({ length }, (_, i) => ({ position: [0, 0, i] }));

test("every vector defaults to three zeros, and the scene is saved as version 2", () => {
  const { scene } = load({ balls: [{}], box: BOX });
  const zero = [0, 0, 0];
  const still = { position: zero, velocity: zero, spin: zero, orientation: [0, 0, 0, 1] };
  expect(scene).toMatchObject({ version: 2, gravity: zero, balls: [still], box: still });
});

test.each([
  ["gravity", /three numbers/, { gravity: [0, -9.81] }],
  ["balls[0].spin", /three numbers/, { balls: [{ spin: 2 }] }],
  ["blocks[0].size", /width, height, depth/, { blocks: [{ size: [1, 1] }] }],
  ["blocks[0].size", /is missing/, { blocks: [{}] }],
  ["blocks[0].orientation", /no length/, cube({ orientation: [0, 0, 0, 0] })],
  ["blocks[0].orientation", /four numbers/, cube({ orientation: [0, 0, 1] })],
  ["blocks[0].angle", /give an orientation/, cube({ angle: 1 })],
  ["blocks[0].sticky", /three dimensions/, cube({ sticky: true })],
  ["blocks[0].load.mass", /is missing/, cube({ load: {} })],
  [
    "blocks[0].load.position",
    /outside the block: its z/,
    cube({ load: { mass: 1, position: [0, 0, 0.11] } }),
  ],
  ["blocks[0].force.x", /"theta" is unknown/, cube({ force: { x: "theta" } })],
  ["blocks[0].force.torque", /three numbers or formulas/, cube({ force: { torque: 1 } })],
  ["blocks[0].force", /twice/, cube({ force: { torque: [0, 0, 1], torqueX: 1 } })],
  ["blocks[0]", /likely one is "pips"/, cube({ pip: true })],
  ["dice", /"pips": true/, { dice: [{}] }],
  ["gas", /three dimensions/, { gas: [{ count: 5 }] }],
  ["joints", /three dimensions/, { joints: [{ kind: "rod", a: "ball:0" }] }],
  ["ramps", /fixed block/, { ramps: [{ from: [0, 0], to: [1, 0] }] }],
  ["track", /three dimensions/, { track: true }],
  ["table", /three dimensions/, { table: { friction: 1 } }],
  ["bumper", /three dimensions/, { bumper: { stiffness: 1 } }],
  ["method", /three dimensions/, { method: "fixed-step" }],
  ["explosions", /three dimensions/, { explosions: [{ time: 1, energy: 1 }] }],
  ["", /61 balls and blocks, and the limit in three dimensions is 60/, { balls: row(61) }],
  ["balls[0]", /0.05 m past the front wall/, { box: BOX, balls: [{ position: [0, 0, 0.95] }] }],
  ["balls[0]", /past the back wall/, { box: BOX, balls: [{ position: [0, 0, -5] }] }],
  [
    "blocks[0].pips",
    /needs "dimensions": 3/,
    { dimensions: 2, blocks: [{ size: [1, 1], pips: true }] },
  ],
  ["balls[0].force.x", /"z" is unknown/, { dimensions: 2, balls: [{ force: { x: "z" } }] }],
])("%s is refused: %s", (field, message, input) => {
  expect(() => load(input)).toThrow(
    expect.objectContaining({ field, message: expect.stringMatching(message) }),
  );
});

test("a rounded quaternion is made a unit one with w ≥ 0, and then keeps its bits", () => {
  const { scene } = load(cube({ orientation: [0, 0.707, 0, -0.707] }));
  expect(scene.blocks[0].orientation).toEqual(near(0, -Math.SQRT1_2, 0, Math.SQRT1_2));
  for (let k = 1; k < 200; k++) {
    const once = load(cube({ orientation: [1, 2, 3, 4].map((n) => Math.sin(k * k * n)) })).scene;
    expect(loadScene(once).scene).toEqual(once);
  }
});

test("a file reopens as it was saved, and holds nothing of the plane", () => {
  const file = readFileSync(new URL("../released/scene-2-space.json", import.meta.url));
  const { scene } = readSceneFile(file);
  const text = writeSceneFile(scene);
  expect(readSceneFile(new TextEncoder().encode(text)).scene).toEqual(scene);
  expect(text).not.toMatch(/angle|track|method|stick|leafSize/);
});

test("a force has three parts and a torque three more, each a formula of the state in space", () => {
  const force = { x: "z", y: "m*g", z: "-2*vz", torque: ["omegax", "omegay", "omegaz"] };
  const load2 = { mass: 2, position: [0, 0, 0] };
  const { setup } = load({ gravity: [0, 3, 4], ...cube({ force, load: load2 }) });
  const { x, y, torque, solid } = setup.blocks[0].force;
  const input = { ...createInput(), z: 1, vz: 2, omegaX: 3, omegaY: 4, omega: 5 };
  const laws = [x, y, solid.z, solid.torqueX, solid.torqueY, torque];
  expect(laws.map((law) => law(input))).toEqual([1, 15, -4, 3, 4, 5]);
});

describe("overlaps", () => {
  const turned = (axis) => ({ ...CUBE, orientation: turnAbout(axis, Math.PI / 4) });
  const diagonal = Math.sqrt(3);
  // Each makes a scene from a distance, and gives the distance at which its bodies touch.
  test.each([
    ["two balls, along z", 0.2, (d) => ({ balls: [{}, { position: [0, 0, d] }] })],
    ["a ball and a face", 0.2, (d) => ({ balls: [{ position: [0.05, 0, -d] }], ...cube() })],
    [
      "a ball and a corner",
      0.1 + 0.1 / diagonal,
      (d) => ({ balls: [{ position: [d, d, d] }], ...cube() }),
    ],
    ["two faces", 0.2, (d) => ({ blocks: [CUBE, { ...CUBE, position: [0.1, d, 0.1] }] })],
    [
      "crossed edges",
      0.2 * Math.SQRT2,
      (d) => ({ blocks: [turned([0, 1, 0]), { ...turned([0, 0, 1]), position: [d, 0, 0] }] }),
    ],
    [
      "an edge and the floor",
      0.1 * Math.SQRT2,
      (d) => ({ box: BOX, blocks: [{ ...turned([1, 0, 0]), position: [0, d - 1, 0] }] }),
    ],
  ])("%s may touch, and are parted from a micrometre's overlap", (_, touching, sceneAt) => {
    const isMoved = (input) => {
      const { scene, setup } = load(input);
      const starts = (kind, bodies = []) =>
        bodies.map(({ position }, k) => [position, solidStateOf(setup.start, kind, k).position]);
      const all = [...starts("ball", scene.balls), ...starts("block", scene.blocks)];
      return all.some(([typed, start]) => typed.some((x, axis) => x !== start[axis]));
    };
    expect(isMoved(sceneAt(touching))).toBe(false);
    expect(isMoved(sceneAt(touching - 1e-6))).toBe(true);
    expect(() => load(sceneAt(touching - 0.003))).toThrow(/overlap|outside/);
  });

  test("a ball inside a block is refused, and fixed things may pass through each other and the walls", () => {
    expect(() => load({ balls: [{ radius: 0.01 }], ...cube() })).toThrow(/overlap/);
    const slab = { size: [5, 0.1, 5], fixed: true };
    expect(() => load({ box: BOX, blocks: [slab, slab] })).not.toThrow();
  });

  test("a stack that has sunk by rounding is lifted by about as much", () => {
    const blocks = [0, 1, 2, 3, 4].map((k) => ({ ...CUBE, position: [0, 0.2 * k - 0.9, 0] }));
    const { setup } = load({ box: BOX, blocks });
    const world = copyWorld(setup.start);
    blocks.forEach(({ position }, k) => {
      const sunk = position.with(1, position[1] - 1e-6 * (k + 1));
      setSolidState(world, "block", k, { ...solidStateOf(world, "block", k), position: sunk });
    });
    expect(clearOverlaps(setup, world)).toBe(true);
    expect(findOverlaps(setup, world, 1)).toEqual([]);
    expect(solidStateOf(world, "block", 4).position[1]).toBeCloseTo(-0.1, 4);
  });
});

describe("totals are those of the point masses that a body is made of", () => {
  const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
  const motion = { position: [1, 2, -3], velocity: [0.5, -1, 2], spin: [2, -1, 3] };
  const gravity = [1, -9, 2];
  // A third of a turn about the diagonal takes x to y, y to z and z to x.
  const orientation = [0.5, 0.5, 0.5, 0.5];
  const size = [0.2, 0.3, 0.5];
  /** Two Gauss points along each side give a quadratic's mean exactly. */
  const spread = (side) => [-1, 1].map((way) => (way * side) / Math.sqrt(12));
  const grid = ([xs, ys, zs], mass) => {
    const points = xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => [x, y, z])));
    return points.map((position) => ({ position, mass: mass / points.length }));
  };

  function totalsOf(points) {
    const sums = Array(8).fill(0);
    for (const {
      mass,
      position: [x, y, z],
    } of points) {
      const r = [z, x, y].map((part, k) => part + motion.position[k]);
      const v = cross(motion.spin, [z, x, y]).map((part, k) => part + motion.velocity[k]);
      const height = -r.reduce((sum, part, k) => sum + part * gravity[k], 0);
      [...v, ...cross(r, v), Math.hypot(...v) ** 2 / 2, height].forEach(
        (n, k) => (sums[k] += mass * n),
      );
    }
    return sums.map((sum) => expect.closeTo(sum, 11));
  }

  function measured(scene) {
    const { setup } = load({ gravity, ...scene });
    const m = measureAll(setup, setup.start);
    return [
      m.px,
      m.py,
      m.pz,
      m.angularMomentumX,
      m.angularMomentumY,
      m.angularMomentum,
      m.kinetic,
      m.potential,
    ];
  }

  test("a loaded brick", () => {
    const lead = { mass: 0.7, position: [0.05, -0.1, 0.2] };
    expect(measured(cube({ ...motion, size, orientation, mass: 2, load: lead }))).toEqual(
      totalsOf([...grid(size.map(spread), 2), lead]),
    );
  });

  test("a free box, of six thin walls", () => {
    const areas = [0.15, 0.1, 0.06];
    const walls = size.flatMap((side, k) =>
      grid(size.map(spread).with(k, [-side / 2, side / 2]), (4 * areas[k]) / 0.31),
    );
    expect(measured({ box: { ...motion, size, orientation, mass: 4 } })).toEqual(totalsOf(walls));
  });

  test("a solid ball, whose mean x² is r² / 5", () => {
    const along = [-1, 1].map((way) => (way * 0.3) / Math.sqrt(5));
    expect(measured({ balls: [{ ...motion, radius: 0.3, mass: 3 }] })).toEqual(
      totalsOf(grid([along, along, along], 3)),
    );
  });
});

describe("the table of fields", () => {
  const before = load(cube({ pips: true }));
  const changed = (patch) => load(cube({ pips: true, ...patch }));

  test("offers a form only what has a meaning in the scene", () => {
    const [solid, plane] = [before.scene, {}].map((scene) => fieldsIn(scene, KINDS.block.fields));
    expect(solid.position.parts).toEqual(["x", "y", "z"]);
    expect(Object.keys(solid).filter((key) => !(key in plane))).toEqual([
      "orientation",
      "pips",
      "load",
    ]);
    expect(Object.keys(plane).filter((key) => !(key in solid))).toEqual([
      "corners",
      "angle",
      "sticky",
      "look",
    ]);
  });

  test.each([
    ["position", { orientation: [0, 1, 0, 0] }, "Die 1 orientation", "(0, 1, 0, 0)", false],
    ["position", { position: [0, 0, 1] }, "Die 1 position", "(0, 0, 1) m", false],
    ["velocity", { spin: [Math.PI, 0, 0] }, "Die 1 spin", "(180, 0, 0)°/s", true],
    ["size", { size: [0.2, 0.2, 0.3] }, "Die 1 size", "0.2 × 0.2 × 0.3 m", false],
    ["mass", { load: { mass: 1 } }, "Die 1 load", "mass 1 kg, position (0, 0, 0) m", true],
  ])("locks a die's %s, and tells the difference in %j", (value, patch, what, here, staysPut) => {
    const after = changed(patch);
    const lock = `block.0.${value}`;
    expect(brokenLock({ ...BLANK_ASSIGNMENT, locks: [lock] }, before.scene, after.scene)).toBe(
      lock,
    );
    expect(differences(after.scene, before.scene).list).toMatchObject([{ what, here }]);
    expect(sameLayout(after.setup, before.setup)).toBe(staysPut);
  });

  test("tells a scene in space from one in the plane, and names a block with pips a die", () => {
    const [first] = differences(before.scene, loadScene({}).scene).list;
    expect(first).toMatchObject({ what: "Dimensions", here: "3", there: "2", brief: "In space" });
    expect(bodyLabel({ kind: "block", index: 0 }, before.setup)).toBe("Die 1");
  });
});
