import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../../physics/index.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

const box = { size: [10, 6] };
const seed = (gas, rest) => loadScene({ box, gas: [gas], ...rest }).setup;
const radiusFor = (packing, count) => Math.sqrt((packing * 60) / (Math.PI * count));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const ballsOf = ({ radii, masses, start }) =>
  Array.from(radii, (radius, i) => ({ ...stateOf(start, "ball", i), radius, mass: masses[i] }));
const speedsOf = (setup) => ballsOf(setup).map(({ vx, vy }) => Math.hypot(vx, vy));

/** Discs that pass a wall of the 10 m by 6 m box or overlap, found without the engine's help. */
function overlapsIn(setup, pose = { x: 0, y: 0, angle: 0 }, others = []) {
  const rounding = 1e-12;
  const [c, s] = [Math.cos(pose.angle), Math.sin(pose.angle)];
  const discs = [...ballsOf(setup), ...others].sort((a, b) => a.x - a.radius - (b.x - b.radius));
  const faults = [];
  discs.forEach((a, i) => {
    const [dx, dy] = [a.x - pose.x, a.y - pose.y];
    const beyond = Math.max(Math.abs(c * dx + s * dy) - 5, Math.abs(c * dy - s * dx) - 3);
    if (!(beyond + a.radius <= rounding)) faults.push([a]);
    for (let j = i + 1; j < discs.length && discs[j].x - discs[j].radius < a.x + a.radius; j++) {
      const b = discs[j];
      if (Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) < a.radius + b.radius - rounding)
        faults.push([a, b]);
    }
  });
  return faults.slice(0, 5);
}

test.each([
  ["maxwell", 2],
  ["maxwell", 1001],
  ["equal", 2],
  ["equal", 1001],
])("a %s gas of %d has its rms speed and no momentum", (distribution, count) => {
  const setup = seed({ count, distribution, radius: 0.02, mass: [1, 3], speed: 5 });
  expect(Math.sqrt(mean(speedsOf(setup).map((v) => v * v)))).toBeCloseTo(5, 12);
  const balls = ballsOf(setup);
  const [px, py] = ["vx", "vy"].map((part) => mean(balls.map((ball) => ball.mass * ball[part])));
  expect(Math.hypot(px, py) / mean(balls.map(({ mass }) => mass))).toBeLessThan(1e-13);
});

test("in a gas of one speed, every ball has it", () => {
  const setup = seed({ count: 501, radius: 0.02, speed: 2, distribution: "equal" });
  for (const speed of speedsOf(setup)) expect(speed).toBeCloseTo(2, 12);
});

test("in a Maxwell gas, a share 1 − exp(−v²/v_rms²) is slower than v", () => {
  const speeds = speedsOf(seed({ count: 40_000, radius: 0.005 }));
  for (const v of [0.5, 1, 1.5]) {
    const share = mean(speeds.map((speed) => Number(speed < v)));
    // Four standard deviations of a share of 40,000 are at most 0.01.
    expect(Math.abs(share - (1 - Math.exp(-v * v)))).toBeLessThan(0.01);
  }
});

test.each([
  [0.2, 100_000],
  [0.39, 1000],
  [0.6, 100],
  [0.8, 10_000],
])("at packing %d, %d balls start clear", (packing, count) => {
  expect(overlapsIn(seed({ count, radius: radiusFor(packing, count) }))).toEqual([]);
});

test.each([0.1, 0.3, 0.9])("radii that vary by ±%d of the mean reach packing 0.68", (range) => {
  const middle = radiusFor(0.68, 2000) / Math.sqrt(1 + (range * range) / 3);
  const radius = [middle * (1 - range), middle * (1 + range)];
  expect(overlapsIn(seed({ count: 2000, radius }, { balls: [{ radius: 0.4 }] }))).toEqual([]);
});

test("gases start clear of the walls, other bodies and each other, in any box", () => {
  const scenes = fc.record({
    seed: fc.nat(),
    angle: fc.double({ min: -4, max: 4, noNaN: true }),
    count: fc.integer({ min: 1, max: 700 }),
  });
  const startsClear = ({ seed, angle, count }) => {
    const { setup } = loadScene({
      box: { ...box, angle, position: [20, -7] },
      balls: [{ position: [21, -7], radius: 0.6 }],
      dice: [{ position: [19, -7], angle: 1 }],
      gas: [
        { count, seed, radius: 0.11 },
        { count: 300, seed, radius: [0.01, 0.04] },
      ],
    });
    // The die's sticks and tips lie within its arm, 0.5 m, plus a tip's radius, 0.05 m.
    const die = { x: 19, y: -7, radius: 0.55 };
    expect(overlapsIn(setup, { x: 20, y: -7, angle }, [die])).toEqual([]);
  };
  fc.assert(fc.property(scenes, startsClear), { seed: 1, numRuns: 40 });
});

test("a gas stays within its region", () => {
  const setup = seed({ count: 50, region: { position: [-3, 1], size: [2, 2] } });
  for (const { x, y } of ballsOf(setup)) {
    expect(Math.abs(x + 3)).toBeLessThanOrEqual(0.9);
    expect(Math.abs(y - 1)).toBeLessThanOrEqual(0.9);
  }
});

test("the seed alone decides a gas", () => {
  const [first, again, other] = [7, 7, 8].map((n) => ballsOf(seed({ count: 20, seed: n })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("each gas has one colour of its own", () => {
  const { scene } = loadScene({ box, balls: [{}], gas: [{ count: 2 }, { count: 2 }] });
  const colors = [0, 1, 2, 3, 4].map((index) => bodyColor(scene, { kind: "ball", index }));
  expect(colors.map((color) => colors.indexOf(color))).toEqual([0, 1, 1, 3, 3]);
});

test.each([
  [{ count: 200_000, radius: 1 }, /does not fit/],
  [{ count: 1000, radius: radiusFor(0.9, 1000) }, /cover 90%/],
  [{ count: 1, radius: 3.1 }, /wider than/],
  [{ count: 1, region: { position: [20, 0], size: [1, 1] } }, /outside the box/],
])("a gas that cannot fit is refused: %j", (gas, message) => {
  expect(() => seed(gas)).toThrow(message);
});
