import { describe, expect, test } from "vitest";
import { audit, start } from "../runs.ts";
import {
  arc,
  block,
  DOWN,
  endOf,
  expectNear,
  FLOATING,
  G,
  integral,
  ramp,
  speedOf,
} from "./scenes.ts";

const { PI, sqrt, sin, cos } = Math;
const ball = (position, velocity = [0, 0], radius = 0.1) => ({ position, velocity, radius });

describe("ramps that meet at a tangent", () => {
  const pipe = (bend, foot = [0, 0]) => [
    ramp([-1.5, 2.5], [-1.5, 1.5]),
    ramp([-1.5, 1.5], foot, bend),
    ramp([0, 0], [30, 0]),
  ];

  test.each([
    ["exactly", pipe(PI / 2), 5e-6],
    ["with a bend of 1.5708", pipe(1.5708), 5e-6],
    ["with a bend of 1.57", pipe(1.57), 1e-5],
    ["with a bend of 1.6", pipe(1.6), 2e-3],
    ["with ends 0.3 mm apart", pipe(1.571, [0.0001, -0.0003]), 1e-5],
  ])("an elastic ball keeps its speed round a quarter pipe typed %s", (_, ramps, tolerance) => {
    const { balls, impacts } = endOf({ ...DOWN, ramps, balls: [ball([-1.4, 2])] }, 1.5);
    expect(impacts).toEqual([]);
    expectNear(balls[0].velocity, [sqrt(2 * G * 1.9), 0], tolerance);
    expectNear(balls[0].position[1], 0.1, 1e-6);
  });

  test.each([PI / 2, 1.5708, 1.571, 1.57])("a block slides round a bend of %f", (bend) => {
    const blocks = [block([0.1, 0.2], [-1.45, 2])];
    const end = endOf({ ...DOWN, ramps: pipe(bend), blocks }, 1.5);
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[0].velocity, [sqrt(2 * G * 1.95), 0], 1e-4);
    expectNear([end.blocks[0].angle, end.blocks[0].spin], [PI / 2, 0], 1e-6);
  });

  test("a fast, thin block that bears no load still finds a tight bend", () => {
    const ramps = [
      ramp([0, 3], [0, 0.15]),
      ramp([0, 0.15], [0.15, 0], PI / 2),
      ramp([0.15, 0], [9, 0]),
    ];
    const run = start({
      ...FLOATING,
      ramps,
      blocks: [block([0.02, 0.9], [0.01, 2], { velocity: [0, -4.4] })],
    });
    expect(audit(run, 0.5, 100).overlap).toBeLessThan(1e-7);
    expect(run.sample().blocks[0].position[1]).toBeGreaterThan(0);
  });

  test("a ball goes round a closed track on a level table in its length over its speed", () => {
    const ramps = [
      ramp([0, -1], [2, -1]),
      ramp([2, -1], [2, 1], PI),
      ramp([2, 1], [0, 1]),
      ramp([0, 1], [0, -1], PI),
    ];
    const lap = (4 + 2 * PI * 0.9) / 3;
    const { balls, impacts } = endOf({ ...FLOATING, ramps, balls: [ball([1, -0.9], [3, 0])] }, lap);
    expect(impacts).toEqual([]);
    expectNear(balls[0].position, [1, -0.9], 1e-5);
    expectNear(balls[0].velocity, [3, 0], 1e-6);
  });

  test("a ball crosses a hump whose curvature changes sign", () => {
    const [a, x, y] = [0.4, 2 * sin(0.4), 2 * (1 - cos(0.4))];
    const ramps = [
      ramp([-2, 0], [0, 0]),
      ramp([0, 0], [x, y], a),
      ramp([x, y], [3 * x, y], -2 * a),
      ramp([3 * x, y], [4 * x, 0], a),
      ramp([4 * x, 0], [20, 0]),
    ];
    const { balls, impacts } = endOf({ ...DOWN, ramps, balls: [ball([-1, 0.1], [3, 0])] }, 2.5);
    expect(impacts).toEqual([]);
    expectNear(balls[0].velocity, [3, 0], 1e-6);
  });

  test("a slope typed to the millimetre in three pieces is one slope", () => {
    const ramps = [ramp([-1, 1], [1, 0.333]), ramp([1, 0.333], [2, 0]), ramp([2, 0], [9, -2.333])];
    const scene = { ...DOWN, ramps, balls: [ball([-1, 1.1], [0.01, 0])] };
    const { balls, impacts, dissipated } = endOf({ ...scene, restitution: 0 }, 2);
    expect(impacts.filter(({ t }) => t > 0.3)).toEqual([]);
    expect(balls[0].position[0]).toBeGreaterThan(2);
    expect(dissipated).toBeLessThan(1e-3);
  });

  test("a corner that lands on the very seam bounces as on one ramp", () => {
    const blocks = [
      block([1, 1], [-0.2, 1 + Math.SQRT1_2], { angle: PI / 4, velocity: [0.2, -1] }),
    ];
    const end = endOf(
      { ...FLOATING, ramps: [ramp([-2, 0], [0, 0]), ramp([0, 0], [2, 0])], blocks },
      1.5,
    );
    expectNear([...end.blocks[0].velocity, end.blocks[0].spin], [0.2, 1, 0], 1e-12);
  });

  test("a ball that just fills a bend meets the next ramp head on", () => {
    const ramps = [
      ramp([-2, 0], [0.2, 0]),
      ramp([0.2, 0], [0.3, 0.1], PI / 2),
      ramp([0.3, 0.1], [0.3, 2]),
    ];
    const end = endOf({ ...DOWN, ramps, balls: [ball([-0.8, 0.1], [1, 0])] }, 2);
    expectNear(end.balls[0].position, [-0.8, 0.1], 1e-7);
  });

  test("a real corner between two ramps is an impact, which keeps cos θ of the speed", () => {
    const ramps = [ramp([-2, 0], [0, 0]), ramp([0, 0], [5 * cos(0.3), 5 * sin(0.3)])];
    const scene = { ...FLOATING, restitution: 0, ramps, balls: [ball([-1, 0.1], [2, 0])] };
    const { balls, impacts } = endOf(scene, 1);
    expect(impacts).toHaveLength(1);
    expectNear(speedOf(balls[0]), 2 * cos(0.3), 1e-12);
  });
});

describe("a ball on an arc", () => {
  const loop = [arc([0, 0], 1.1, -PI / 2, PI / 2), arc([0, 0], 1.1, PI / 2, 1.5 * PI)];

  test.each([
    ["two half turns", loop],
    ["a long arc and a short one", [arc([0, 0], 1.1, -2, 3), arc([0, 0], 1.1, 3, 2 * PI - 2)]],
  ])("it loops the loop, made of %s, when v² is just over 5 g R", (_, ramps) => {
    const v = sqrt(5.05 * G);
    const lap = integral((a) => 1 / sqrt(v * v - 2 * G * (1 - cos(a))), 0, 2 * PI);
    const { balls, impacts } = endOf({ ...DOWN, ramps, balls: [ball([0, -1], [v, 0])] }, lap);
    expect(impacts).toEqual([]);
    expectNear(balls[0].position, [0, -1], 2e-5);
    expectNear(speedOf(balls[0]), v, 1e-5);
  });

  test("with v² = 3.5 g R it leaves the loop 30° above the centre, and lands where it began", () => {
    const v = sqrt(3.5 * G);
    const { impacts } = endOf({ ...DOWN, ramps: loop, balls: [ball([0, -1], [v, 0])] }, 1.4);
    const climb = integral((a) => 1 / sqrt(v * v - 2 * G * (1 - cos(a))), 0, (2 * PI) / 3);
    expectNear(impacts[0].t, climb + cos(PI / 6) / (sqrt(G / 2) / 2), 1e-5);
    expectNear([impacts[0].x, impacts[0].y], [0, -1.1], 2e-5);
  });

  test("it leaves the outside of an arc where cos θ = (2 + v² / g R) / 3", () => {
    const scene = { ...DOWN, ramps: [arc([0, 0], 0.9, -1, 4)], balls: [ball([0, 1], [1, 0])] };
    const c = (2 + 1 / G) / 3;
    const { balls, impacts } = endOf(scene, 1.2);
    expect(impacts).toEqual([]);
    expectNear(balls[0].velocity[0], sqrt(G * c) * c, 1e-5);
  });

  test("it swings in a bowl as a pendulum does", () => {
    const quarter = integral((a) => 1 / sqrt(G * (1 - (sin(0.5) * sin(a)) ** 2)), 0, PI / 2);
    const balls = [ball([sin(1), -cos(1)])];
    const end = endOf({ ...DOWN, ramps: [ramp([-1.1, 0], [1.1, 0], PI)], balls }, 4 * quarter);
    expect(end.impacts).toEqual([]);
    expectNear(end.balls[0].position, balls[0].position, 1e-5);
  });

  test("it goes in by the mouth of an arc beyond a half turn, and comes out after one bounce", () => {
    const ramps = [arc([0, 0], 1, 0.5, 2 * PI - 0.5)];
    const { balls, impacts } = endOf({ ...FLOATING, ramps, balls: [ball([2, 0], [-1, 0])] }, 5.8);
    expect(impacts).toHaveLength(1);
    expectNear(balls[0].position, [2, 0], 1e-12);
  });

  test("one too large for a hollow rests on its two ends", () => {
    const balls = [ball([0, 0.4], [0, 0], 0.5)];
    const end = endOf({ ...DOWN, ramps: [ramp([-0.3, 0], [0.3, 0], PI)], balls }, 1);
    expectNear(end.balls[0].position, [0, 0.4], 1e-9);
  });

  test("an arc that hardly bends is met as a straight ramp is", () => {
    const scene = { ...DOWN, ramps: [ramp([-1, 0], [1, 0], 1e-12)], balls: [ball([0.3, 1.1])] };
    expectNear(endOf(scene, 2 * sqrt(2 / G)).balls[0].position, [0.3, 1.1], 1e-9);
  });
});

describe("a straight ramp", () => {
  test("a fast ball runs off its end at the exact time, as a projectile", () => {
    const scene = { ...DOWN, ramps: [ramp([-2, 0], [0, 0])], balls: [ball([-1, 0.1], [3, 0])] };
    const { balls, impacts } = endOf(scene, 1);
    expect(impacts).toEqual([]);
    expectNear(balls[0].position, [2, 0.1 - (G / 2) * (2 / 3) ** 2], 1e-7);
  });

  test("a slow ball rolls round its end as round a dome of the ball's radius", () => {
    const scene = { ...DOWN, ramps: [ramp([-2, 0], [0, 0])], balls: [ball([-0.1, 0.1], [0.3, 0])] };
    const c = (2 + 0.09 / (G * 0.1)) / 3;
    const { balls, impacts } = endOf(scene, 1);
    expect(impacts).toEqual([]);
    expectNear(balls[0].velocity[0], sqrt(G * 0.1 * c) * c, 1e-6);
  });

  test("a ball that meets its end head on comes straight back", () => {
    const scene = { ...FLOATING, ramps: [ramp([0, 0], [1, 0])], balls: [ball([-1.1, 0], [1, 0])] };
    expectNear(endOf(scene, 2).balls[0].position, [-1.1, 0], 1e-12);
  });

  test.each([1, -1])("a bullet of 1 cm at 300 m/s rebounds from side %i", (side) => {
    const balls = [ball([-3.005 * side, 0], [300 * side, 0], 0.005), ball([0, 9], [0, 0], 1)];
    const end = endOf({ ...FLOATING, ramps: [ramp([0, -1], [0, 1])], balls }, 0.02);
    expectNear(end.balls[0].position, balls[0].position, 1e-10);
  });

  test.each([1, -1])("a corner at 300 m/s rebounds from side %i", (side) => {
    const tip = 0.01 / sqrt(2);
    const blocks = [
      block([0.01, 0.01], [0, (3 + tip) * side], { angle: PI / 4, velocity: [0, -300 * side] }),
    ];
    const scene = { ...FLOATING, ramps: [ramp([-1, 0], [1, 0])], blocks };
    const end = endOf({ ...scene, balls: [ball([9, 0], [0, 0], 1)] }, 0.02);
    expect(end.impacts).toHaveLength(1);
    expectNear(end.blocks[0].position, blocks[0].position, 1e-9);
  });

  test("a block slides down it at g sin θ", () => {
    const [c, s] = [cos(0.5), sin(0.5)];
    const blocks = [block([0.4, 0.2], [c + 0.1 * s, 0.1 * c - s], { angle: -0.5 })];
    const end = endOf({ ...DOWN, ramps: [ramp([0, 0], [9 * c, -9 * s])], blocks }, 1);
    expect(end.impacts).toEqual([]);
    expectNear(end.blocks[0].velocity, [G * s * c, -G * s * s], 1e-8);
  });

  test("a lossy ball comes to rest on it, with no box", () => {
    const scene = {
      ...DOWN,
      restitution: 0.5,
      ramps: [ramp([-1, 0], [1, 0])],
      balls: [ball([0, 1.1])],
    };
    const { balls, dissipated } = endOf(scene, 3);
    expectNear([...balls[0].position, speedOf(balls[0]), dissipated], [0, 0.1, 0, G], 1e-7);
  });

  test.each([0, 0.02])("a die with tips of radius %f bounces on it as on a floor", (tipRadius) => {
    const dice = [{ arm: 0.3, tipRadius, position: [0, 1], angle: 0.3, spin: 2 }];
    const onRamp = endOf({ ...DOWN, dice, ramps: [ramp([-9, 0], [9, 0])] }, 2);
    const onFloor = endOf({ ...DOWN, dice, box: { size: [18, 18], position: [0, 9] } }, 2);
    expect(onRamp.impacts.length).toBe(onFloor.impacts.length);
    expectNear(onRamp.dice[0].position, onFloor.dice[0].position, 1e-8);
  });
});

test("a block swings in a bowl on two corners as a compound pendulum", () => {
  const depth = sqrt(1 - 0.2 ** 2) - 0.1;
  const length = depth + (0.4 ** 2 + 0.2 ** 2) / 12 / depth;
  const half = 2 * integral((a) => sqrt(length / (G * (1 - (sin(0.3) * sin(a)) ** 2))), 0, PI / 2);
  const blocks = [block([0.4, 0.2], [depth * sin(0.6), -depth * cos(0.6)], { angle: 0.6 })];
  const end = endOf({ ...DOWN, ramps: [ramp([-1, 0], [1, 0], PI)], blocks }, half);
  expect(end.impacts).toEqual([]);
  expectNear([end.blocks[0].angle, end.blocks[0].spin], [-0.6, 0], 2e-5);
});

test("balls among many long ramps keep their energy", () => {
  const ramps = Array.from({ length: 21 }, (_, k) => ramp([k - 50, -50], [k + 50, 50]));
  const balls = Array.from({ length: 20 }, (_, k) => ball([k + 0.5, 0], [1, -k / 10]));
  const run = start({ ...FLOATING, ramps, balls });
  const { energyError, overlap } = audit(run, 3);
  expect(run.impacts.length).toBeGreaterThan(100);
  expect(Math.max(energyError, overlap)).toBeLessThan(1e-12);
  run.sample().balls.forEach(({ position: [x, y] }, k) => expect(Math.floor(x - y)).toBe(k));
});
