import { expect, test } from "vitest";
import { keyframeBytes, solidSample, turnAbout } from "../../../physics/index.ts";
import { expectNear } from "../shapes/scenes.ts";
import { audit, endOf, G, ROOM, runTo, start } from "./runs.ts";

const CUBE = { size: [0.2, 0.2, 0.2], position: [0, 0.1, 0] };
const SLAB = { size: [0.4, 0.1, 0.3], position: [0, 0.05, 0] };
const motionOf = ({ velocity, spin }) => [...velocity, ...spin];
const downhill = (distance, height) => [0.6 * distance, height, 0.8 * distance];
/** The floor as a slope of this angle, which falls along neither of its axes. */
const slope = (angle) => ({
  ...ROOM,
  gravity: downhill(G * Math.sin(angle), -G * Math.cos(angle)),
});

test.each([0.4, 1])(
  "a ball of inertia ratio %s rolls down a slope, and makes no heat",
  (inertiaRatio) => {
    const balls = [{ position: [0, 0.1, 0], radius: 0.1, inertiaRatio }];
    const run = runTo({ ...slope(0.3), friction: 0.5, balls }, 2);
    const distance = (2 * G * Math.sin(0.3)) / (1 + inertiaRatio);
    expectNear(solidSample(run).balls[0].position, downhill(distance, 0.1), 1e-8);
    expectNear(run.ledger().heat, 0, 1e-8);
  },
);

test("static friction holds a block without creep, and just beyond it the block slides", () => {
  const scene = (tangent) => {
    return { ...slope(Math.atan(tangent)), friction: 0.3, staticFriction: 0.5, blocks: [SLAB] };
  };
  expectNear(endOf(scene(0.499), 600).blocks[0].position, SLAB.position, 1e-10);
  const run = runTo(scene(0.501), 1);
  const pressing = G / Math.hypot(1, 0.501);
  const distance = (pressing * (0.501 - 0.3)) / 2;
  expectNear(solidSample(run).blocks[0].position, downhill(distance, 0.05), 1e-7);
  expectNear(run.ledger().heat, 0.3 * pressing * distance, 1e-7);
});

test("a block that slides up a slope stops, and static friction keeps it there", () => {
  const blocks = [{ ...SLAB, velocity: downhill(-2, 0) }];
  const end = endOf({ ...slope(0.4), friction: 0.3, staticFriction: 0.5, blocks }, 3);
  const distance = 2 / (G * (Math.sin(0.4) + 0.3 * Math.cos(0.4)));
  expectNear(end.blocks[0].position, downhill(-distance, 0.05), 1e-7);
});

test("a growing push breaks a block away when it reaches static friction", () => {
  const blocks = [{ ...SLAB, force: { z: "4*t" } }];
  const end = endOf({ ...ROOM, friction: 0.3, staticFriction: 0.5, blocks }, 2);
  const since = (0.5 * G) / 4;
  expectNear(end.blocks[0].velocity, [0, 0, 2 * (4 - since ** 2) - 0.3 * G * (2 - since)], 1e-4);
});

test("a spinning cube is stopped by the friction at its corners", () => {
  const run = runTo({ ...ROOM, friction: 0.3, blocks: [{ ...CUBE, spin: [0, 10, 0] }] }, 1);
  const angle = 100 / (2 * 150 * 0.3 * G * Math.hypot(0.1, 0.1));
  const [{ position, orientation }] = solidSample(run).blocks;
  expectNear(
    [...position, ...orientation],
    [...CUBE.position, ...turnAbout([0, 1, 0], angle)],
    1e-5,
  );
  expectNear(run.ledger().heat, 100 / 300, 1e-6);
});

test("a block rides a turntable without creeping", () => {
  const blocks = [{ ...SLAB, position: [1, 0.05, 0], velocity: [0, 0, -1], spin: [0, 1, 0] }];
  const end = endOf({ ...ROOM, box: { ...ROOM.box, spin: [0, 1, 0] }, friction: 0.5, blocks }, 3);
  expectNear(end.blocks[0].position, [Math.cos(3), 0.05, -Math.sin(3)], 1e-7);
});

test("a tall block stands until its weight passes its edge, and then tips about that edge", () => {
  const scene = (tangent) => ({
    ...ROOM,
    gravity: [0, -G, G * tangent],
    friction: 2,
    blocks: [{ size: [0.3, 0.4, 0.1], position: [0, 0.2, 0] }],
  });
  expect(endOf(scene(0.249), 5).blocks[0].spin).toEqual([0, 0, 0]);
  const [{ position, spin }] = endOf(scene(0.3), 0.5).blocks;
  const fallen = G * (0.2 - position[1] + 0.3 * position[2]);
  expect(spin[0]).toBeGreaterThan(0.5);
  expectNear(Math.hypot(position[1], position[2] - 0.05), Math.hypot(0.2, 0.05), 1e-6);
  expectNear(spin[0], Math.sqrt((6 * fallen) / (0.16 + 0.01)), 1e-4);
});

test.each([
  ["flush", (k) => ({ position: [0, 0.1 + 0.2 * k, 0] })],
  [
    "twisted",
    (k) => ({ position: [0.01 * k, 0.1 + 0.2 * k, 0], orientation: turnAbout([0, 1, 0], k) }),
  ],
  ["top-heavy", (k) => ({ position: [0, 0.1 + 0.2 * k, 0.01 * k], mass: 4 ** k })],
])("a %s stack stands, and the floor bears its weight", (_, place) => {
  const blocks = [0, 1, 2, 3, 4, 5].map((k) => ({ ...CUBE, mass: 1, ...place(k) }));
  const run = runTo({ ...ROOM, friction: 0.5, restitution: 0.5, blocks }, 100);
  const end = solidSample(run);
  expectNear(
    end.blocks.flatMap(({ position }) => position),
    blocks.flatMap(({ position }) => position),
    1e-7,
  );
  expect([end.kinetic, run.impacts.length]).toEqual([0, 0]);
  const weight = blocks.reduce((sum, { mass }) => sum + mass * G, 0);
  const borne = run.loads().reduce((sum, { b, fy }) => sum + (b < 0 ? fy : 0), 0);
  expectNear([borne / weight, run.ledger().wallImpulse / (100 * weight)], [1, 1], 1e-6);
});

test("a cube slides from one block onto the next with no snag, and falls off the last", () => {
  const tables = [0, 1].map((x) => ({ size: [1, 1, 1], position: [x, 0.5, 0], fixed: true }));
  const cube = { ...CUBE, position: [0, 1.1, 0], velocity: [2, 0, 0.1] };
  const run = runTo({ ...ROOM, blocks: [cube, ...tables] }, 0.7);
  expectNear(motionOf(solidSample(run).blocks[0]), [2, 0, 0.1, 0, 0, 0], 1e-9);
  run.advanceTo(1.1);
  expect(solidSample(run).blocks[0].position[1]).toBeLessThan(0.7);
  expect(run.impacts).toHaveLength(0);
});

test("a thrown die comes to rest flat, and then costs next to nothing", () => {
  const blocks = [{ ...CUBE, position: [0, 1, 0], velocity: [1, 0, 0.5], spin: [9, -4, 6] }];
  const run = start({ ...ROOM, friction: 0.4, restitution: 0.5, blocks });
  expect(audit(run, 4).energy).toBeLessThan(1e-10);
  const [atRest] = solidSample(run).blocks;
  expectNear(atRest.position[1], 0.1, 1e-8);
  expect(motionOf(atRest)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(run.advanceTo(1e6, { effort: 2000 })).toBe("arrived");
  expect(solidSample(run).blocks).toEqual([atRest]);
  expect(keyframeBytes(run.keyframe())).toBeLessThan(5000);
});

test("a ball wakes a cube that has come to rest, and hands it its speed", () => {
  const balls = [{ position: [-3, 0.1, 0], radius: 0.1, velocity: [1, 0, 0] }];
  const end = endOf({ ...ROOM, balls, blocks: [CUBE] }, 4);
  expectNear(
    [...end.balls[0].position, ...end.blocks[0].position],
    [-0.2, 0.1, 0, 1.2, 0.1, 0],
    1e-8,
  );
});

const PLANK = [0.5, 0.1, 0.3];

test.each([
  [
    "slides off a heavy ball in a moving box",
    {
      gravity: [0, -G, 0],
      friction: 0.4,
      staticFriction: 0.6,
      box: { size: [1.5, 1.5, 1.5], velocity: [0.863, 0.639, 0.711] },
      blocks: [{ mass: 0.1, restitution: 0, position: [0.2, -0.4, 0], size: [0.34, 0.3, 0.4] }],
      balls: [
        { mass: 10, position: [0.23, -0.65, 0], radius: 0.1 },
        { mass: 1, restitution: 0, position: [-0.2, -0.5, 0.04], radius: 0.15 },
      ],
    },
  ],
  [
    "is caught between a heavy ball and a wall",
    {
      gravity: [2, -9, 1],
      restitution: 0.6,
      friction: 0.8,
      box: { size: [1.5, 1.5, 1.5] },
      blocks: [
        { mass: 0.1, position: [0.5, 0, 0], velocity: [0, -1, 0], size: PLANK },
        { mass: 100, restitution: 1, position: [0, -0.5, -0.5], velocity: [2, 1, 1], size: PLANK },
        {
          mass: 0.1,
          position: [0.5, 0.5, -0.5],
          velocity: [0, 2, 0],
          spin: [2, 0, 0],
          size: PLANK,
        },
      ],
      balls: [{ mass: 100, position: [-0.5, -0.5, 0], velocity: [0, -1, 2], radius: 0.1 }],
    },
  ],
])("a light block that %s is not crushed", (_, scene) => {
  const run = start(scene);
  const { energy, overlap } = audit(run, 1.5, 150);
  expect(run.stopped).toBeNull();
  expect(energy).toBeLessThan(1e-9);
  expect(overlap).toBeLessThan(2e-4);
});

test("very rough balls that wedge in a cup press with forces of the order of their weight", () => {
  const balls = Array.from({ length: 20 }, (_, k) => ({
    radius: 0.012,
    position: [
      (k % 2 ? 0.014 : -0.014) + 0.001 * Math.sin(k + 7),
      0.02 + 0.029 * (k >> 2),
      (k & 2 ? 0.014 : -0.014) + 0.001 * Math.cos(3 * k),
    ],
    spin: [k, 20 - 3 * k, 16],
  }));
  const box = { size: [0.06, 0.3, 0.06], position: [0, 0.15, 0] };
  const run = runTo({ ...ROOM, box, restitution: 0.4, friction: 1.2, balls }, 0.7);
  const forces = run.loads().map(({ fx, fy, fz }) => Math.hypot(fx, fy, fz));
  expect(run.stopped).toBeNull();
  expect(Math.max(...forces) / (20 * G)).toBeLessThan(30);
});

test("a cube bears one that is a million times heavier, off its centre", () => {
  const blocks = [CUBE, { ...CUBE, position: [0.03, 0.3, 0.02], mass: 1e6 }];
  const end = endOf({ ...ROOM, friction: 0.5, blocks }, 3);
  expectNear(
    end.blocks.flatMap(({ position }) => position),
    blocks.flatMap(({ position }) => position),
    1e-7,
  );
});
