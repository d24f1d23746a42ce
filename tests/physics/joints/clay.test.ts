import { expect, test } from "vitest";
import { runTo, start } from "../runs.ts";
import { expectBooksClosed, expectNear, G, gravity, WITH_CONTACTS } from "./theory.ts";

const clay = (position, velocity, more = {}) => ({ position, velocity, sticky: true, ...more });

test("clay on a sprung block swings with the amplitude m v / √(k (m + M))", () => {
  const simulation = start({
    version: 2,
    balls: [clay([-0.8, 0], [5, 0], { mass: 0.5 })],
    blocks: [{ size: [0.4, 0.4], mass: 1.5 }],
    joints: [{ kind: "spring", a: "block:0", atB: [2, 0], stiffness: 50 }],
  });
  const { blocks, dissipated } = expectBooksClosed(simulation, 0.1 + Math.PI / 10);
  expectNear(blocks[0].position, [0.25, 0], 1e-9);
  expectNear(dissipated, 6.25 * 0.75, 1e-12);
  expectNear(
    simulation.impacts.map(({ impulse }) => impulse),
    [0.375 * 5],
    1e-12,
  );
});

test("clay that hits a turned free bar off centre keeps momentum and angular momentum", () => {
  const simulation = start({
    version: 2,
    balls: [clay([-0.35, 0.4], [2, 0], { inertiaRatio: 0.5, spin: 10 })],
    blocks: [{ size: [1, 0.1], angle: Math.PI / 2, mass: 3 }],
  });
  const { blocks, balls } = expectBooksClosed(simulation, 1.1, 1e-11);
  // About the common centre, with the reduced mass ¾ and the clay at (−0.15, 0.4).
  const inertia = (3 * 1.01) / 12 + 0.005 + 0.75 * (0.15 ** 2 + 0.4 ** 2);
  const spin = (0.05 - 0.75 * 2 * 0.4) / inertia;
  expectNear([blocks[0].spin, blocks[0].angle], [spin, Math.PI / 2 + spin], 1e-11);
  expectNear([balls[0].spin, balls[0].angle], [spin, 1 + spin], 1e-11);
});

test("the impulse listed for clay on a pinned bar is what the clay loses", () => {
  const simulation = runTo(
    {
      version: 2,
      balls: [clay([-0.32, -0.9], [2, 0])],
      blocks: [{ size: [0.04, 1], position: [0, -0.5], mass: 3 }],
      joints: [{ kind: "pin", a: "block:0", atA: [0, 0.5] }],
    },
    0.2,
  );
  const spin = 1.8 / (3 * (1.0016 / 12 + 0.25) + 0.81 + 0.12 ** 2);
  const [{ impulse, nx, ny }] = simulation.impacts;
  expect(simulation.impacts).toHaveLength(1);
  expectNear([impulse * nx, impulse * ny], [0.9 * spin - 2, -0.12 * spin], 1e-11);
});

test("clay that lands on a standing block does not make it hop off an elastic floor", () => {
  const simulation = start({
    version: 2,
    gravity,
    box: { size: [10, 4] },
    balls: [clay([0, -0.7], [0, 0])],
    blocks: [{ size: [2, 0.2], position: [0, -1.9], velocity: [1, 0], mass: 3 }],
  });
  const { blocks, dissipated } = expectBooksClosed(simulation, 1, 1e-7, WITH_CONTACTS);
  expectNear([blocks[0].position[1], blocks[0].velocity], [-1.9, 0.75, 0], 1e-8);
  expectNear(dissipated, G + 0.375, 1e-7);
});

test("clay that is set down on a sliding block goes along with it", () => {
  const simulation = start({
    version: 2,
    gravity,
    box: { size: [10, 4] },
    balls: [clay([0, -1.7], [0, 0])],
    blocks: [{ size: [2, 0.2], position: [0, -1.9], mass: 3, force: { x: "4" } }],
  });
  const { balls } = expectBooksClosed(simulation, 1, 1e-7, WITH_CONTACTS);
  expectNear(balls[0].position, [0.5, -1.7], 1e-6);
  expect(simulation.impacts).toEqual([]);
});

test("sticky blocks that meet face to face join once, and keep their forces", () => {
  const simulation = start({
    version: 2,
    blocks: [
      { size: [0.4, 0.2], ...clay([-1.4, 0], [1, 0]) },
      { size: [0.2, 0.4], angle: Math.PI / 2, force: { x: "step(t - 2) * theta" } },
    ],
  });
  const { blocks } = expectBooksClosed(simulation, 3);
  expectNear(blocks[0].velocity, [0.5 + Math.PI / 4, 0], 1e-8);
  expectNear(
    simulation.impacts.map(({ impulse }) => impulse),
    [0.5],
    1e-12,
  );
});

test("clay joins a die, but no wall, and nothing after the first", () => {
  const simulation = start({
    version: 2,
    box: { size: [4, 4] },
    balls: [clay([1.5, 0], [2, 0]), { position: [-1.5, 0], mass: 100 }],
    dice: [{ arm: 0.3, position: [0, 0] }],
  });
  expectBooksClosed(simulation, 12);
  expect(simulation.world().stuck).toEqual([[0, 2]]);
  expect(simulation.impacts.length).toBeGreaterThan(3);
});

test("a shell bursts in three, each piece keeping its spin", () => {
  const places = [0, 1, 2].map((k) => [
    Math.cos((2 * Math.PI * k) / 3),
    Math.sin((2 * Math.PI * k) / 3),
  ]);
  const simulation = start({
    version: 2,
    gravity,
    balls: places.map(([x, y]) =>
      clay([x, y], [3 - y, 8 + x], { radius: Math.sqrt(3) / 2, spin: 1, inertiaRatio: 0.4 }),
    ),
    stuck: [[0, 1, 2]],
    explosions: [{ time: 1, energy: 6 }],
  });
  const { balls } = expectBooksClosed(simulation, 2);
  for (const { velocity, spin } of balls) {
    expectNear(
      [Math.hypot(velocity[0] - 3, velocity[1] - 8 + 2 * G), spin],
      [Math.sqrt(5), 1],
      1e-9,
    );
  }
});

test("a gun on a level slider recoils with the level part of the shot", () => {
  const simulation = start({
    version: 2,
    balls: [{ position: [0, 0], mass: 9 }, { position: [0.12, 0.16] }],
    joints: [{ kind: "slider", a: "ball:0", direction: [1, 0] }],
    explosions: [{ time: 0.5, energy: 52 }],
  });
  const { balls } = expectBooksClosed(simulation, 1);
  // ½ J² (1 + 0.6² / 9) = 52.
  expectNear(
    balls.map(({ velocity }) => velocity),
    [-6 / 9, 0, 6, 8],
    1e-10,
  );
});

test("clay that falls on a sprung pan swings with it about their new rest", () => {
  const simulation = start({
    version: 2,
    gravity,
    balls: [clay([0, 0.15 + G / 8], [0, 0])],
    blocks: [{ size: [0.6, 0.1] }],
    joints: [
      { kind: "spring", a: "block:0", atB: [0, -2], stiffness: 50, length: 2 + G / 50 },
      { kind: "slider", a: "block:0", direction: [0, 1] },
    ],
  });
  const [pan] = expectBooksClosed(simulation, 1.5).blocks;
  expectNear(pan.position[1], (G / 50) * (Math.cos(5) - 1) - (G / 20) * Math.sin(5), 1e-8);
});

test("two hanging balls of clay swing on as one, on both strings", () => {
  const simulation = start({
    version: 2,
    gravity,
    balls: [clay([-1, 0], [0, 0]), clay([0.2, -1], [0, 0], { mass: 3 })],
    joints: [0, 1].map((k) => ({ kind: "string", a: `ball:${k}`, atB: [0.2 * k, 0] })),
  });
  expectNear(expectBooksClosed(simulation, 2).dissipated, 0.75 * G, 1e-7);
});
