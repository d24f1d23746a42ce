// Scenes in which two or more kinds of apparatus meet, each against its answer by hand.
import { expect, test } from "vitest";
import { audit, runTo, start } from "./runs.ts";
import { block, DOWN, endOf, expectNear, FLOATING, G, ramp } from "./shapes/scenes.ts";

const { sin, cos, PI } = Math;
const FLOOR = ramp([-20, 0], [20, 0]);
const TILT = 0.4;
/** The point so far up the slope, and so high above it. */
const onSlope = (up, high) => [
  up * cos(TILT) - high * sin(TILT),
  up * sin(TILT) + high * cos(TILT),
];
const SLOPE = ramp(onSlope(-10, 0), onSlope(10, 0));
const crate = (up, more) => block([0.4, 0.2], onSlope(up, 0.1), { angle: TILT, ...more });

test("a spring on the table loses 2μmg/k of its stretch in each swing, and stops", () => {
  const joints = [{ kind: "spring", a: "ball:0", atB: [-1, 0], length: 1, stiffness: 100 }];
  const scene = { ...FLOATING, table: { friction: 0.2 }, balls: [{ position: [0.09, 0] }], joints };
  expectNear(endOf(scene, 0.8).balls[0].position[0], 0.09 - (4 * 0.2 * G) / 100, 1e-6);
});

test("a rod between a smoother and a rougher block bears half the difference in friction", () => {
  const blocks = [crate(0, { friction: 0.1 }), crate(1, { friction: 0.4 })];
  const joints = [{ kind: "rod", a: "block:0", b: "block:1" }];
  const end = endOf({ ...DOWN, ramps: [SLOPE], blocks, joints }, 0.3);
  expectNear(end.joints[0].tension, 0.15 * G * cos(TILT), 1e-6);
});

test("clay that slides into a block on a slope shares its momentum", () => {
  const balls = [{ position: onSlope(0.7, 0.1), velocity: onSlope(-2, 0), sticky: true }];
  const end = endOf({ ...DOWN, ramps: [SLOPE], balls, blocks: [crate(0, { mass: 3 })] }, 0.5);
  expectNear(end.blocks[0].velocity, onSlope(-0.5 - 0.5 * G * sin(TILT), 0), 1e-6);
});

test.each([0, 0.2, 0.6])(
  "a die on two tips slides down a slope as a block does, at μ = %f",
  (friction) => {
    const position = onSlope(0, 0.3 * sin(PI / 4) + 0.02);
    const dice = [{ position, arm: 0.3, tipRadius: 0.02, angle: TILT + PI / 4 }];
    const end = endOf({ ...DOWN, friction, ramps: [SLOPE], dice }, 0.5);
    const speed = 0.5 * G * Math.max(0, sin(TILT) - friction * cos(TILT));
    expectNear(end.dice[0].velocity, onSlope(-speed, 0), 1e-6);
  },
);

test("a cart's pinned wheels add half their mass to its inertia", () => {
  const axles = [-0.3, 0.3];
  const balls = axles.map((up) => ({ position: onSlope(up, 0.1), inertiaRatio: 0.5 }));
  const blocks = [crate(0, { size: [0.8, 0.1], mass: 2 })];
  const joints = axles.map((x, k) => ({ kind: "pin", a: `ball:${k}`, b: "block:0", atB: [x, 0] }));
  const end = endOf({ ...DOWN, friction: 1, ramps: [SLOPE], balls, blocks, joints }, 0.3);
  expectNear(end.blocks[0].velocity, onSlope(-0.3 * 0.8 * G * sin(TILT), 0), 1e-6);
});

test("a pair takes the smaller static and the smaller sliding friction, from either member", () => {
  const ramps = [{ ...FLOOR, friction: 0.2, staticFriction: 0.7 }];
  const own = { friction: 0.3, staticFriction: 0.5, force: { x: "g*t" } };
  const end = endOf({ ...DOWN, friction: 0.9, ramps, blocks: [block([1, 0.2], [0, 0.1], own)] }, 1);
  // It breaks away at t = 0.5, and then gains ∫ g (t − 0.2) dt.
  expectNear(end.blocks[0].velocity[0], 0.275 * G, 1e-6);
});

test("a fixed roller gives a ball 2/7 of its surface's speed, and does the work", () => {
  const balls = [
    { position: [0, 0], radius: 0.5, fixed: true, spin: -4 },
    { position: [0, 1.6], velocity: [0, -1] },
  ];
  const end = endOf({ ...FLOATING, friction: 1, balls }, 2);
  expectNear([...end.balls[1].velocity, end.work], [4 / 7, 1, 8 / 7], 1e-9);
});

test("a block on a spring in a free box swings with the reduced mass", () => {
  const blocks = [block([0.2, 0.2], [0, 0], { velocity: [1, 0] })];
  const joints = [{ kind: "spring", a: "box", b: "block:0", atA: [-2, 0], stiffness: 3 }];
  const end = endOf({ ...FLOATING, box: { size: [4, 1], mass: 3 }, blocks, joints }, 1);
  expectNear(end.blocks[0].velocity[0], 0.25 + 0.75 * cos(2), 1e-6);
});

test("a spring with no stiffness is a damper", () => {
  const joints = [{ kind: "spring", a: "ball:0", stiffness: 0, damping: 2 }];
  const end = endOf({ ...FLOATING, balls: [{ position: [1, 0], velocity: [1, 0] }], joints }, 1);
  expectNear(end.balls[0].velocity[0], Math.exp(-2), 1e-7);
});

test("balls that stick do not join a peg, and cannot start stuck to one", () => {
  const peg = { position: [0, 0], fixed: true };
  const balls = [peg, { position: [1.2, 0], velocity: [-1, 0] }];
  const end = endOf({ ...FLOATING, stick: true, restitution: 0, balls }, 2);
  expectNear([...end.balls[1].position, end.dissipated], [0.2, 0, 0.5], 1e-9);
  const stuck = { ...FLOATING, stuck: [[0, 1]], balls: [peg, { position: [0.2, 0] }] };
  expect(() => start(stuck)).toThrow(/holds a fixed body/);
});

test("a slider bears the moment of a weight that hangs to one side of it", () => {
  const joints = [{ kind: "slider", a: "block:0", atA: [-0.3, 0], direction: [1, 0] }];
  const [load] = runTo({ ...DOWN, blocks: [block([1, 0.2], [0, 0])], joints }, 0.1).loads();
  expectNear([load.x, load.fx, load.fy, load.torque], [-0.3, 0, G, 0.3 * G], 1e-6);
});

test("a bat that pushes a bob to the end of its rod stops the run before the energy goes wrong", () => {
  const run = start({
    ...FLOATING,
    restitution: 0,
    balls: [{ position: [0, 0] }],
    blocks: [block([0.2, 4], [-0.2, 0], { velocity: [1, 0], fixed: true })],
    joints: [{ kind: "rod", a: "ball:0", atB: [0, 1] }],
  });
  expect(audit(run, 2).energyError).toBeLessThan(1e-5);
  expect(run.stopped.reason).toMatch(/^Rod 1 cannot hold/);
  expectNear(run.stopped.t, 1, 1e-5);
});
