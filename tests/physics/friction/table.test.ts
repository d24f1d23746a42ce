import { expect, test } from "vitest";
import { runTo, start } from "../runs.ts";
import { block, endOf, expectNear, G, speedOf } from "../shapes/scenes.ts";

const TABLE = { version: 2, table: { friction: 0.25 } };
const SLOWING = 0.25 * G;

test("every kind of body slows at μ g along its own path, and stops exactly", () => {
  const scene = {
    ...TABLE,
    balls: [{ position: [0, 0], velocity: [3, 4], mass: 7 }],
    dice: [{ position: [-3, 0], velocity: [-3, 0], spin: 4 }],
    blocks: [block([0.4, 0.2], [0, -3], { velocity: [0, -1], spin: 30 })],
  };
  const { balls, dice, blocks, kinetic } = endOf(scene, 5);
  const skid = (speed) => (speed * speed) / (2 * SLOWING);
  expectNear(balls[0].position, [0.6 * skid(5), 0.8 * skid(5)], 1e-9);
  expectNear([dice[0].position[0], blocks[0].position[1]], [-3 - skid(3), -3 - skid(1)], 1e-9);
  // A spin slows as the mass at the radius of gyration would.
  const gyration = Math.sqrt(0.2 / 12);
  expectNear(blocks[0].angle, skid(30 * gyration) / gyration, 1e-8);
  expect(kinetic).toBe(0);
});

test("a push in any direction moves a body only once it passes μ m g", () => {
  const push = { x: "0.6*2*t", y: "-0.8*2*t" };
  const run = start({ ...TABLE, balls: [{ position: [0, 0], force: push }] });
  run.advanceTo(SLOWING / 2 - 0.01);
  expectNear([...run.sample().balls[0].position, speedOf(run.sample().balls[0])], [0, 0, 0], 1e-12);
  run.advanceTo(2);
  const speed = (2 - SLOWING / 2) ** 2;
  expectNear(run.sample().balls[0].velocity, [0.6 * speed, -0.8 * speed], 1e-5);
});

test.each([
  [2.9, 0],
  [3.6, 0.2],
])("a push of %s times one puck's friction moves a row of three at %s of μ g", (push, share) => {
  const at = (k) => ({ position: [0.12 * k, 0.16 * k] });
  const force = { x: 0.6 * push * SLOWING, y: 0.8 * push * SLOWING };
  const end = endOf({ ...TABLE, restitution: 0, balls: [{ ...at(0), force }, at(1), at(2)] }, 0.5);
  expectNear(end.balls.map(speedOf), Array(3).fill(0.5 * share * SLOWING), 1e-6);
});

test("a sprung puck stops inside the reach of friction", () => {
  const joints = [{ kind: "spring", a: "ball:0", atB: [-2, 0], length: 2, stiffness: 20 }];
  const end = endOf({ ...TABLE, balls: [{ position: [0.55, 0] }], joints }, 3);
  expectNear(end.balls[0].position, [0.55 - (4 * SLOWING) / 20, 0], 1e-6);
  expect(end.kinetic).toBe(0);
});

test("a puck on a string goes as far round its circle as it would go straight", () => {
  const joints = [{ kind: "string", a: "ball:0", atB: [0, 0] }];
  const end = endOf({ ...TABLE, balls: [{ position: [1, 0], velocity: [0, 3] }], joints }, 2);
  const angle = 9 / (2 * SLOWING);
  expectNear(
    [...end.balls[0].position, end.dissipated],
    [Math.cos(angle), Math.sin(angle), 4.5],
    2e-5,
  );
});

test("on a slope that friction just balances, a puck sent across ends at half its speed, straight down", () => {
  const scene = {
    ...TABLE,
    gravity: [0, -SLOWING],
    balls: [{ position: [0, 0], velocity: [1, 0] }],
  };
  expectNear(endOf(scene, 4).balls[0].velocity, [0, -0.5], 2e-5);
});

test("two cars that crash and stick skid together, and the ledger tells heat from the crash", () => {
  const balls = [
    { position: [-0.2, 0], velocity: [6, 0], mass: 2 },
    { position: [0, 0], mass: 1 },
  ];
  const run = runTo({ ...TABLE, restitution: 0, stick: true, balls }, 3);
  const { heat, dissipated, walls } = run.ledger();
  expectNear(
    [run.sample().balls[1].position[0], heat, dissipated, walls.x],
    [8 / SLOWING, 24, 36, -12],
    1e-8,
  );
});
