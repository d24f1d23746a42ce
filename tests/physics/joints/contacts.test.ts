// Joints on bodies that also rest on something.
import { expect, test } from "vitest";
import { start } from "../runs.ts";
import { expectBooksClosed, expectNear, G, gravity, WITH_CONTACTS } from "./theory.ts";

const floor = { version: 2, gravity, ramps: [{ from: [-5, 0], to: [5, 0] }] };
const block = (x, more = {}) => ({ size: [0.8, 0.2], position: [x, 0.1], ...more });
const runClosed = (simulation, until) => expectBooksClosed(simulation, until, 1e-5, WITH_CONTACTS);

test("friction takes 2 μ m g / k from each swing of a sprung block, until it sticks", () => {
  const simulation = start({
    ...floor,
    friction: 0.2,
    blocks: [block(0.5, { mass: 2 })],
    joints: [{ kind: "spring", a: "block:0", atB: [-2, 0.1], stiffness: 50, length: 2 }],
  });
  const { blocks, stored } = runClosed(simulation, 2.2);
  const rest = -(0.5 - (3 * 2 * 0.2 * 2 * G) / 50);
  expectNear([blocks[0].position[0], blocks[0].velocity], [rest, 0, 0], 1e-7);
  expectNear(simulation.ledger().heat, 6.25 - stored, 1e-4);
});

test("a disc that rolls on a spring swings as if it were half as heavy again", () => {
  const simulation = start({
    ...floor,
    friction: 1,
    balls: [{ position: [0.2, 0.1], inertiaRatio: 0.5, mass: 2 }],
    joints: [{ kind: "spring", a: "ball:0", atB: [-2, 0.1], stiffness: 48, length: 2 }],
  });
  const [disc] = runClosed(simulation, 2).balls;
  expectNear([disc.position[0], disc.spin], [0.2 * Math.cos(8), 8 * Math.sin(8)], 1e-5);
});

test("a towed block jerks its string, which then pulls with its share of the force", () => {
  const simulation = start({
    ...floor,
    friction: 0.1,
    blocks: [block(0, { mass: 3 }), block(1, { force: { x: "8" } })],
    joints: [{ kind: "string", a: "block:0", b: "block:1", length: 1.5 }],
  });
  const { blocks, joints } = runClosed(simulation, 1);
  const [alone, together] = [8 - 0.1 * G, 2 - 0.1 * G];
  const jerk = Math.sqrt(1 / alone);
  expectNear(
    simulation.impacts.map(({ t }) => t),
    [jerk],
    1e-8,
  );
  expectNear(blocks[0].velocity[0], (alone * jerk) / 4 + together * (1 - jerk), 1e-7);
  expectNear(joints[0].tension, 6, 1e-7);
});

test("a ball that hangs against a wall has the tension m g / cos θ, from the start", () => {
  const simulation = start({
    version: 2,
    gravity,
    box: { size: [2, 4] },
    balls: [{ position: [-0.7, 0], radius: 0.3 }],
    joints: [{ kind: "string", a: "ball:0", atB: [-1, 0.4] }],
  });
  expectNear(simulation.world().tensions[0], G / 0.8, 1e-8);
  const { balls, joints } = runClosed(simulation, 1);
  expectNear([balls[0].position, joints[0].tension], [-0.7, 0, G / 0.8], 1e-8);
});

test("a bullet that sticks in a block slides it v² / 2 μ g", () => {
  const simulation = start({
    ...floor,
    friction: 0.3,
    balls: [{ position: [-0.41, 0.1], velocity: [200, 0], radius: 0.01, mass: 0.02, sticky: true }],
    blocks: [block(0, { mass: 1.98 })],
  });
  expectNear(runClosed(simulation, 1).blocks[0].position, [4 / (0.6 * G), 0.1], 1e-7);
});

test("carts on a track swing on the spring between them", () => {
  const carts = start({
    version: 2,
    track: true,
    blocks: [block(0, { velocity: [1, 0] }), block(2)],
    joints: [{ kind: "spring", a: "block:0", b: "block:1", stiffness: 8 }],
  });
  expectNear(expectBooksClosed(carts, 1).blocks[1].velocity, [(1 - Math.cos(4)) / 2, 0], 1e-9);
});

test("a fixed body cannot be sticky", () => {
  const balls = [{ fixed: true, sticky: true }];
  expect(() => start({ version: 2, balls })).toThrow(/sticky.*can move/);
});

test("pinned bodies may overlap in a scene with a gas", () => {
  const scene = {
    version: 2,
    box: { size: [4, 4] },
    gas: [{ count: 5 }],
    blocks: [block(0), block(0.4)],
    joints: [{ kind: "pin", a: "block:0", b: "block:1", atA: [0.2, 0], atB: [-0.2, 0] }],
  };
  expect(() => start(scene)).not.toThrow();
});

test("a weightless body that its joints hold still bears a block that bounces past it", () => {
  const size = [0.5, 0.5];
  const simulation = start({
    version: 2,
    duration: 1.5,
    box: { size: [3, 2] },
    balls: [{ position: [-0.25, -0.25], velocity: [2, -1], radius: 0.25, mass: 10, sticky: true }],
    blocks: [
      { size, position: [-0.25, -0.75], velocity: [1, 1], mass: 10 },
      { size, position: [-0.75, -0.75], velocity: [1, -1] },
    ],
    joints: [
      { kind: "pin", a: "block:0", atB: [-0.25, -0.75] },
      { kind: "spring", a: "block:1", atB: [0.25, -1.75], stiffness: 20 },
      { kind: "slider", a: "ball:0", direction: [0, 1] },
    ],
  });
  simulation.advanceTo(1.5);
  expect(simulation.stopped).toBeNull();
  const { blocks, kinetic, stored } = simulation.sample();
  // Only the small block's upward 1 m/s outlasts the start, and its bounces are elastic.
  expectNear([blocks[0].position, kinetic + stored], [-0.25, -0.75, 0.5], 1e-4);
});

test.each([0, 0.5])("a cart on a slider along a rough floor keeps its momentum at e = %d", (e) => {
  const simulation = start({
    version: 2,
    gravity,
    friction: 0.3,
    restitution: e,
    box: { size: [40, 20], position: [0, 10] },
    blocks: [
      { size: [3, 0.5], position: [0, 0.25], velocity: [1, 0] },
      { size: [0.5, 0.5], position: [0.5, 1], angle: 0.2, mass: 5 },
    ],
    joints: [{ kind: "slider", a: "block:0", direction: [1, 0] }],
  });
  simulation.advanceTo(1.5);
  // The load that lands on it ends up riding along, at 1 kg m/s over 6 kg.
  const speeds = simulation.sample().blocks.map(({ velocity }) => velocity[0]);
  expectNear(speeds, [1 / 6, 1 / 6], 1e-6);
});
