import { expect, test } from "vitest";
import { bodyName, rosterOf, Simulation } from "../../../physics/index.ts";
import { bitsOf, runTo, start } from "../runs.ts";
import {
  expectBooksClosed,
  expectNear,
  G,
  gravity,
  hanging,
  period,
  WITH_CONTACTS,
} from "./theory.ts";

const string = (a, more) => ({ kind: "string", a, ...more });
const pinnedBar = {
  blocks: [{ size: [0.04, 1], position: [0, -0.5], mass: 3 }],
  joints: [{ kind: "pin", a: "block:0", atA: [0, 0.5] }],
};
const barInertia = 3 * ((0.04 ** 2 + 1) / 12 + 0.25);

test("a string jerks two bodies to one speed along it", () => {
  const simulation = start({
    version: 2,
    balls: [
      { position: [0, 0], mass: 3 },
      { position: [0.6, 0], velocity: [0, 2] },
    ],
    joints: [string("ball:1", { b: "ball:0", length: 1 })],
  });
  const { dissipated } = expectBooksClosed(simulation, 2);
  // At (0.6, 0.8) the speed along the string is 1.6, and the reduced mass is ¾.
  const [{ t, a, b, impulse, nx, ny }] = simulation.impacts;
  expect(simulation.impacts).toHaveLength(1);
  expect([a, b].map((id) => bodyName(id, rosterOf(simulation.setup)))).toEqual([
    "ball:1",
    "joint:0",
  ]);
  expectNear([t, impulse, nx, ny, dissipated], [0.4, 1.2, -0.6, -0.8, 0.96], 1e-12);
  expectNear(simulation.world().tensions[0], 0.75 * 1.2 ** 2, 1e-8);
});

test("a start that moves along a rod is a jerk at once", () => {
  const balls = [{ position: [1, 0], velocity: [-3, 4] }];
  const simulation = start({ version: 2, balls, joints: [{ kind: "rod", a: "ball:0" }] });
  const { kinetic, dissipated } = expectBooksClosed(simulation, 1);
  expectNear([kinetic, dissipated, simulation.impacts[0].impulse], [8, 4.5, 3], 1e-8);
});

test("a string goes slack where its tension ends, and the ball then flies free", () => {
  const speed = Math.sqrt(3.5 * G);
  const balls = [{ position: [0, -1], velocity: [speed, 0] }];
  const simulation = start({ version: 2, gravity, balls, joints: [string("ball:0")] });
  simulation.advanceTo(0.9);
  const [{ position, velocity }] = simulation.sample().balls;
  // It leaves at 120°, at the speed √(g/2).
  expectNear(velocity[0], -Math.sqrt(G / 2) / 2, 1e-7);
  expectNear(position[1] + velocity[1] ** 2 / (2 * G), 0.5 + 3 / 16, 1e-7);
  expect(simulation.world().tensions[0]).toBe(0);
});

test.each([0.4, barInertia / 1.5, 0.9])("an elastic hit %f m down a pinned bar", (depth) => {
  const balls = [{ position: [-0.32, -depth], velocity: [2, 0] }];
  const simulation = runTo({ version: 2, balls, ...pinnedBar }, 0.1 + 1e-12);
  const impulse = 4 / (1 + (depth * depth) / barInertia);
  const { kinetic, blocks, dissipated } = simulation.sample();
  expectNear([kinetic, dissipated, blocks[0].spin], [2, 0, (impulse * depth) / barInertia], 1e-12);
  // At the centre of percussion, I / m d, the pin gives nothing.
  expectNear(simulation.ledger().walls.x, impulse * ((1.5 * depth) / barInertia - 1), 1e-10);
  expect(simulation.impacts).toHaveLength(1);
});

test.each([
  ["above", 1, 2 / 1.36],
  ["below", -1, 1],
])("an elastic hit from %s on a ball on a string keeps its energy", (_, side, impulse) => {
  const [nx, ny] = [0.6, -0.8 * side];
  const balls = [
    { position: [0, -1] },
    { position: [-0.3 * nx, -1 - 0.3 * ny], velocity: [nx, ny] },
  ];
  const simulation = runTo({ version: 2, balls, joints: [string("ball:0")] }, 0.11);
  expectNear(
    simulation.impacts.map((impact) => impact.impulse),
    [impulse],
    1e-12,
  );
  expectNear([simulation.sample().kinetic, simulation.sample().dissipated], [0.5, 0], 1e-12);
});

function cradle(raised) {
  const pivots = [0, 1, 2, 3, 4].map((k) => [0.2 * k, 0]);
  return {
    version: 2,
    gravity,
    balls: pivots.map((pivot, k) => ({ position: hanging(1, k < raised ? -0.5 : 0, pivot) })),
    joints: pivots.map((atB, k) => string(`ball:${k}`, { atB })),
  };
}

test.each([2, 3])("a cradle passes %i in and as many out, swing after swing", (raised) => {
  const simulation = start(cradle(raised));
  const { balls } = expectBooksClosed(simulation, 2.5 * period(Math.sqrt(G), 0.5));
  const places = balls.map((_, k) => hanging(1, k >= 5 - raised ? 0.5 : 0, [0.2 * k, 0]));
  expectNear(
    balls.map(({ position }) => position),
    places,
    1e-7,
  );
});

test("a pendulum that strikes a wall comes back with e² of its height", () => {
  const simulation = start({
    version: 2,
    gravity,
    restitution: 0.5,
    ramps: [{ from: [0.1, -2], to: [0.1, 0] }],
    balls: [{ position: hanging(1, -1) }],
    joints: [string("ball:0")],
  });
  const back = Math.acos(1 - (1 - Math.cos(1)) / 4);
  const until = (period(Math.sqrt(G), 1) + period(Math.sqrt(G), back)) / 4;
  expectNear(expectBooksClosed(simulation, until).balls[0].position, hanging(1, -back), 1e-8);
});

test("a pendulum sends a standing block off at the speed of an elastic hit", () => {
  const simulation = start({
    version: 2,
    gravity,
    ramps: [{ from: [0.05, -1.15], to: [5, -1.15] }],
    blocks: [{ size: [0.4, 0.3], position: [0.3, -1], mass: 3 }],
    balls: [{ position: [-1, 0] }],
    joints: [string("ball:0")],
  });
  const [block] = expectBooksClosed(simulation, 1, 1e-7, WITH_CONTACTS).blocks;
  expectNear([block.velocity, block.spin], [Math.sqrt(2 * G) / 2, 0, 0], 1e-7);
});

test("a block dropped askew on two strings ends up swinging on both", () => {
  const simulation = start({
    version: 2,
    gravity,
    blocks: [{ size: [0.6, 0.2], position: [0, -0.7], angle: 0.3 }],
    joints: [-0.25, 0.25].map((x) => string("block:0", { atA: [x, 0.1], atB: [x, 0], length: 1 })),
  });
  const { blocks, joints } = expectBooksClosed(simulation, 3);
  expectNear([blocks[0].angle, blocks[0].spin], [0, 0], 1e-8);
  for (const { tension } of joints) expect(tension).toBeGreaterThan(1);
});

test("pinned bodies pass through each other", () => {
  const simulation = start({
    version: 2,
    blocks: [{ size: [1, 0.1], spin: 2 }, { size: [1, 0.1] }],
    joints: [{ kind: "pin", a: "block:0", b: "block:1" }],
  });
  expectNear(
    expectBooksClosed(simulation, 4).blocks.map(({ angle }) => angle),
    [8, 0],
    1e-10,
  );
});

test("cutting a run, reading it or restoring a keyframe changes no bit", () => {
  const scene = {
    version: 2,
    gravity,
    restitution: 0.6,
    box: { size: [3, 3], spin: 0.1 },
    balls: [
      { position: [0.5, 0.5], velocity: [-1, 2], force: { x: "-0.2*sign(vx)" } },
      { position: [-1, -0.2], velocity: [4, 1], sticky: true },
      { position: [1, -1.4] },
    ],
    blocks: [{ size: [0.2, 1], position: [0, -0.5] }],
    joints: [
      string("ball:0", { b: "box", atB: [0, 1], length: 0.8 }),
      { kind: "pin", a: "block:0", atA: [0, 0.5] },
      { kind: "spring", a: "ball:2", b: "block:0", atB: [0, -0.4], stiffness: 5, damping: 0.2 },
    ],
  };
  const whole = runTo(scene, 1.5);
  expect(whole.stopped).toBeNull();
  expect(whole.world().stuck).toHaveLength(1);

  let cut = start(scene);
  const { impacts, onImpact } = cut;
  for (let k = 0; k <= 60; k++) {
    cut.advanceTo((1.5 * k) / 60);
    cut.sample();
    cut.loads();
    if (k % 7 > 0) continue;
    cut = Object.assign(new Simulation(cut.setup, structuredClone(cut.keyframe())), {
      impacts,
      onImpact,
    });
  }
  expect(bitsOf(cut)).toBe(bitsOf(whole));
});

test("a rope falls on a rough floor, with each jerk and rub booked", () => {
  const balls = Array.from({ length: 6 }, (_, k) => ({
    position: hanging(0.1 * (k + 1), 1.5),
    radius: 0.02,
  }));
  const joints = balls.map((_, k) => string(`ball:${k}`, k > 0 ? { b: `ball:${k - 1}` } : {}));
  const scene = { version: 2, gravity, restitution: 0.2, friction: 0.3, box: { size: [4, 0.6] } };
  expectBooksClosed(start({ ...scene, balls, joints }), 0.8, 1e-5, WITH_CONTACTS);
});

test("a slider stops its body's spin and sideways motion at the start, in one jerk", () => {
  const blocks = [{ size: [0.6, 0.6], velocity: [1, 2], spin: 10 }];
  const joints = [{ kind: "slider", a: "block:0", direction: [1, 0] }];
  const simulation = start({ version: 2, blocks, joints });
  expectNear(expectBooksClosed(simulation, 1).dissipated, 2 + 3, 1e-12);
  expectNear(
    simulation.impacts.map(({ impulse, nx, ny }) => [impulse, nx, ny]),
    [2, 0, -1],
    1e-12,
  );
});

test("a pendulum rubs on a rough wall both ways, and comes back as Stronge's law says", () => {
  // The bob moves along (0.8, 0.6), and its slip turns round when it does.
  const simulation = start({
    version: 2,
    restitution: 0.9,
    friction: 0.4,
    ramps: [{ from: [0.7, -2], to: [0.7, 0] }],
    balls: [{ position: [0, -1], velocity: [2, 0], inertiaRatio: 0.4 }],
    joints: [{ kind: "pin", a: "ball:0", atA: [0, 1] }],
  });
  simulation.advanceTo(0.01);
  const { spin } = simulation.sample().balls[0];
  // About the pin, the normal impulse has the arm 0.8, and friction 0.7.
  const share = 0.9 * Math.sqrt((0.8 - 0.4 * 0.7) / (0.8 + 0.4 * 0.7));
  simulation.advanceTo(0.6);
  expectNear(simulation.sample().balls[0].spin, -share * spin, 1e-8);
});

test("a spring fires a block that it is not tied to, at the speed that its energy gives", () => {
  const simulation = start({
    version: 2,
    blocks: [{ size: [0.2, 0.2] }, { size: [0.2, 0.2], position: [0.2, 0], mass: 3 }],
    joints: [{ kind: "spring", a: "block:0", atB: [-1, 0], length: 1.5, stiffness: 64 }],
  });
  const { blocks } = expectBooksClosed(simulation, 1, 1e-5);
  // They part at the natural length, a quarter swing on, and the plunger swings at 8 rad/s.
  expectNear(
    blocks.map(({ velocity }) => velocity[0]),
    [2 * Math.cos(8 - Math.PI), 2],
    1e-6,
  );
});

test.each([
  ["on the floor", { size: [0.4, 0.4], position: [0, -1.8] }, 0],
  ["on a rough floor", { size: [0.4, 0.4], position: [0, -1.8] }, 0.5],
  ["that fits its box exactly", { size: [0.2, 4] }, 0],
])("a slider alone stops a block %s from moving into the wall", (_, block, friction) => {
  const simulation = start({
    version: 2,
    friction,
    box: { size: [4, 4] },
    blocks: [{ ...block, mass: 5, velocity: [1, -2] }],
    joints: [{ kind: "slider", a: "block:0", direction: [1, 0] }],
  });
  const { blocks, dissipated } = expectBooksClosed(simulation, 1);
  expectNear(blocks[0].velocity, [1, 0], 1e-9);
  // It loses the momentum m v and the energy ½ m v² across the slider.
  expectNear(dissipated, 10, 1e-9);
  expectNear(
    simulation.impacts.map(({ impulse }) => impulse),
    [10],
    1e-9,
  );
});

test("a rod between two balls that touch gives them one speed, with no bounce", () => {
  const simulation = start({
    version: 2,
    balls: [
      { position: [0, 0], radius: 0.1, velocity: [1, 0] },
      { position: [0.2, 0], radius: 0.1 },
    ],
    joints: [{ kind: "rod", a: "ball:0", b: "ball:1" }],
  });
  const { balls, dissipated } = expectBooksClosed(simulation, 1);
  expectNear([balls[0].velocity, balls[1].velocity, dissipated], [0.5, 0, 0.5, 0, 0.25], 1e-9);
});
