import { expect, test } from "vitest";
import { inspectorOf } from "./reading.ts";

const die = (more) => ({ arm: 0.5, tipRadius: 0.08, ...more });
const ball = (y) => ({ position: [-1, y], velocity: [1, 0], radius: 0.1 });

test.each([
  ["Ball 1", "tip 2 of Die 1", { balls: [ball(0.5)], dice: [die()] }],
  ["Ball 1", "a stick of Die 1", { balls: [ball(0.25)], dice: [die()] }],
  ["Ball 1", "tip 3 of Die 1", { balls: [ball(0)], dice: [die({ tipRadius: 0 })] }],
  [
    "tip 1 of Die 1",
    "the right wall",
    { box: { size: [2, 2] }, dice: [die({ velocity: [1, 0] })] },
  ],
  [
    "tip 1 of Die 1",
    "a stick of Die 2",
    { dice: [die({ position: [-1.2, 0.3], velocity: [1, 0] }), die()] },
  ],
])("the gap between %s and %s is the one that closes", (first, second, bodies) => {
  const { analysis } = inspectorOf({ version: 1, duration: 1.5, ...bodies }).inspect(0);
  const [a, b] = analysis.features;
  expect([a.name, b.name].toSorted()).toEqual([first, second].toSorted());
  const apart = Math.hypot(a.centre[0] - b.centre[0], a.centre[1] - b.centre[1]);
  expect(apart).toBeCloseTo(a.radius + b.radius, 8);
});
