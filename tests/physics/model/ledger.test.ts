import { expect, test } from "vitest";
import { audit, ball, runTo, start } from "../runs.ts";

const box = { size: [4, 3] };

test.each([
  [
    "a gas of mixed balls",
    { box, gas: [{ count: 200, radius: [0.04, 0.08], mass: [1, 9] }] },
    1400,
  ],
  ["a gas under gravity", { box, gravity: [0, -9.81], gas: [{ count: 200, radius: 0.06 }] }, 260],
  [
    "the same two unequal balls on a line",
    { box, balls: [ball([-1, 0], [1, 0], { mass: 0.3 }), ball([1, 0], [-0.7, 0], { mass: 0.7 })] },
    8e5,
  ],
  [
    "two balls whose impacts repeat, at a mass ratio of 3",
    { box, balls: [ball([-1, 0], [1, 0], { mass: 3 }), ball([1, 0], [-0.7, 0])] },
    8e5,
  ],
  ["one bouncing ball", { box, gravity: [0, -9.81], balls: [ball([0, 0.3], [0.1, 0])] }, 1.1e6],
])("%s keeps its energy to 1e-12 over a million impacts", (_, scene, until) => {
  const simulation = start(scene);
  simulation.onImpact = null;
  const { energyError } = audit(simulation, until);
  expect(simulation.ledger().impactCount).toBeGreaterThan(1e6);
  expect(energyError).toBeLessThanOrEqual(1e-12);
});

test("a loaded die in a free box keeps energy and both momenta to 1e-8 for 60 s", () => {
  const simulation = start({
    box: { size: [3, 3], mass: 3, spin: 1 },
    dice: [{ position: [0.3, 0], velocity: [4, 2], spin: -3, masses: [0.7, 0.1, 0.2, 0.1] }],
  });
  const worst = audit(simulation, 60, 200);
  expect(simulation.impacts.length).toBeGreaterThan(50);
  expect(simulation.ledger()).toMatchObject({ work: 0, dissipated: 0 });
  expect(Math.max(worst.energyError, worst.px, worst.py, worst.angular)).toBeLessThan(1e-8);
});

test("in a steadily spinning box E − ΩL holds, and E does not", () => {
  const simulation = start({
    box: { size: [4, 4], spin: 0.8 },
    dice: [{ position: [0.5, 0.2], velocity: [1, 2], spin: 1 }],
  });
  const before = simulation.sample();
  simulation.advanceTo(30);
  const after = simulation.sample();
  const jacobi = ({ kinetic, angularMomentum }) => kinetic - 0.8 * angularMomentum;
  expect(jacobi(after)).toBeCloseTo(jacobi(before), 9);
  expect(Math.abs(after.kinetic - before.kinetic)).toBeGreaterThan(0.1);
  expect(after.work).toBeCloseTo(after.kinetic - before.kinetic, 9);
});

test.each([
  [1, 0],
  [0.5, 0.140625],
  [0, 0.1875],
])("1.5 kg at 1 m/s on a resting 0.5 kg at e = %f loses %f J", (restitution, loss) => {
  const balls = [ball([-2, 0], [1, 0], { mass: 1.5 }), ball([0, 0], [0, 0], { mass: 0.5 })];
  expect(runTo({ restitution, balls }, 3).sample().dissipated).toBeCloseTo(loss, 14);
});

test("a wall's impulse is the change in momentum, and gravity's is m g t", () => {
  const { walls, gravity, wallImpulse } = runTo(
    { box: { size: [4, 40] }, gravity: [0, -1], balls: [ball([0, 2], [3, 0], { mass: 2 })] },
    0.75,
  ).ledger();
  // It meets the right wall at t = 0.5, at the height 2 − 0.125.
  expect(walls).toEqual({ x: -12, y: 0, angular: 12 * 1.875 });
  expect(wallImpulse).toBe(12);
  expect(gravity.y).toBe(-1.5);
});

test("a spring's work is the potential energy that it gives up", () => {
  const spring = { x: "-50*x" };
  const { balls, work } = runTo(
    { balls: [ball([1, 0], [0, 0], { mass: 2, force: spring })] },
    7,
  ).sample();
  const x = Math.cos(5 * 7);
  expect(balls[0].position[0]).toBeCloseTo(x, 8);
  expect(work).toBeCloseTo(25 * (1 - x * x), 7);
});
