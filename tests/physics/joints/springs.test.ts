import { expect, test } from "vitest";
import { runTo, start } from "../runs.ts";
import { expectBooksClosed, expectNear, G, gravity, integrate, WITH_CONTACTS } from "./theory.ts";

const spring = (more) => ({ kind: "spring", a: "ball:0", ...more });

test("a spring pendulum follows its equations in r and θ", () => {
  const simulation = start({
    version: 2,
    gravity,
    balls: [{ position: [1.2 * Math.sin(0.7), -1.2 * Math.cos(0.7)], mass: 0.5 }],
    joints: [spring({ stiffness: 30, damping: 0.1, length: 1 })],
  });
  const { balls, joints } = expectBooksClosed(simulation, 5);
  const [[r, angle], [rate]] = integrate(
    ([r, angle], [dr, spin]) => [
      r * spin * spin + G * Math.cos(angle) - 60 * (r - 1) - 0.2 * dr,
      (-G * Math.sin(angle) - 2 * dr * spin) / r,
    ],
    [1.2, 0.7],
    [0, 0],
    5,
  );
  expectNear(balls[0].position, [r * Math.sin(angle), -r * Math.cos(angle)], 1e-8);
  expectNear(joints[0].tension, 30 * (r - 1) + 0.1 * rate, 1e-7);
  const { heat, dissipated, storedAtStart } = simulation.ledger();
  expect(heat).toBe(dissipated);
  expectNear(storedAtStart, 0.6, 1e-12);
});

test("a stiff spring keeps its phase for a thousand radians", () => {
  const balls = [{ position: [1, 0], velocity: [1, 0] }];
  const simulation = runTo({ version: 2, balls, joints: [spring({ stiffness: 1e8 })] }, 0.1);
  expectNear(simulation.sample().balls[0].velocity, [Math.cos(1000), 0], 1e-7);
});

test("a spring of no length draws an ellipse, and passes through its anchor", () => {
  for (const vy of [0, 1]) {
    const balls = [{ position: [1, 0], velocity: [0, vy] }];
    const simulation = start({ version: 2, balls, joints: [spring({ stiffness: 4, length: 0 })] });
    const [ball] = expectBooksClosed(simulation, 10).balls;
    expectNear(ball.position, [Math.cos(20), (vy * Math.sin(20)) / 2], 1e-8);
  }
});

test("a critically damped spring comes to rest, with all its energy as heat", () => {
  const joints = [spring({ stiffness: 100, damping: 20, length: 0 })];
  const simulation = runTo({ version: 2, balls: [{ position: [0.6, 0.8] }], joints }, 0.3);
  expectNear(simulation.sample().balls[0].position[1], 0.8 * 4 * Math.exp(-3), 1e-9);
  simulation.advanceTo(20);
  expect(simulation.stopped).toBeNull();
  expectNear(simulation.ledger().heat, 50, 1e-7);
});

test("a driven anchor does the work that the ball and the spring gain", () => {
  const simulation = start({
    version: 2,
    balls: [{ position: [0, 0] }, { position: [1, 0], velocity: [2, 0], fixed: true }],
    joints: [spring({ b: "ball:1", stiffness: 9 })],
  });
  const { balls, work } = expectBooksClosed(simulation, 2);
  // v = u (1 − cos ωt), and the work is u times the impulse.
  expectNear(balls[0].velocity[0], 2 * (1 - Math.cos(6)), 1e-8);
  expectNear(work, 4 * (1 - Math.cos(6)), 1e-8);
});

test("a ball sprung to a free box swings with their reduced mass", () => {
  const simulation = start({
    version: 2,
    box: { size: [6, 6], mass: 3 },
    balls: [{ position: [1, 0], velocity: [1, 0] }],
    joints: [spring({ b: "box", stiffness: 12 })],
  });
  const { balls, box } = expectBooksClosed(simulation, 3);
  expectNear(balls[0].velocity[0] - box.velocity[0], Math.cos(12), 1e-8);
  expectNear(simulation.ledger().walls.x, 0, 0);
});

test("a sprung ball meets a wall at the times that its swing gives", () => {
  const simulation = runTo(
    {
      version: 2,
      box: { size: [1.2, 4] },
      balls: [{ position: [0, 0], velocity: [3, 0], radius: 0.1 }],
      joints: [spring({ atB: [-5, 0], stiffness: 9 })],
    },
    1,
  );
  // x = sin 3t reaches ½ at 3t = π/6, and then crosses from wall to wall in π/3 of phase.
  const times = simulation.impacts.map(({ t }) => t);
  expectNear(times, [Math.PI / 18, (3 * Math.PI) / 18, (5 * Math.PI) / 18], 1e-10);
});

test("a sprung block slides on the floor in simple harmonic motion", () => {
  const simulation = start({
    version: 2,
    gravity,
    ramps: [{ from: [-3, 0], to: [3, 0] }],
    blocks: [{ size: [0.4, 0.2], position: [0.5, 0.1], mass: 2 }],
    joints: [spring({ a: "block:0", atB: [-2, 0.1], stiffness: 50, length: 2 })],
  });
  const [block] = expectBooksClosed(simulation, 2, 1e-7, WITH_CONTACTS).blocks;
  expectNear(block.position, [0.5 * Math.cos(10), 0.1], 1e-8);
});

test("a spring tied off centre to a die turns it", () => {
  const simulation = start({
    version: 2,
    dice: [{ arm: 0.5, masses: [1, 1, 1, 1], position: [0, 0] }],
    joints: [spring({ a: "die:0", atA: [0.5, 0], atB: [0.5, 1], stiffness: 20, length: 0 })],
  });
  const [die] = expectBooksClosed(simulation, 3).dice;
  const [[x, y, angle]] = integrate(
    ([x, y, angle]) => {
      const [rx, ry] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
      const [fx, fy] = [20 * (0.5 - x - rx), 20 * (1 - y - ry)];
      return [fx / 4, fy / 4, rx * fy - ry * fx];
    },
    [0, 0, 0],
    [0, 0, 0],
    3,
  );
  expectNear([die.position, die.angle], [x, y, angle], 1e-8);
});
