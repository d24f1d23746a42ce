import fc from "fast-check";
import { expect, test } from "vitest";
import { measureAll } from "../../physics/index.ts";
import { findOverlaps } from "../../physics/index.ts";
import { bodyColor } from "../../src/scene/kinds/index.ts";
import { loadScene } from "../../src/scene/load.ts";

const box = { size: [10, 6] };
const seed = (gas, rest) => loadScene({ box, gas: [gas], ...rest }).setup;
const radiusFor = (packing, count) => Math.sqrt((packing * 60) / (Math.PI * count));
const overlapsIn = (setup) => findOverlaps(setup, setup.start, 5);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function speedsOf({ radii, start: { balls } }) {
  return Array.from(radii, (_, i) => Math.hypot(balls[4 * i + 2], balls[4 * i + 3]));
}

test.each([
  ["maxwell", 2],
  ["maxwell", 1001],
  ["equal", 2],
  ["equal", 1001],
])("a %s gas of %d has its rms speed and no momentum", (distribution, count) => {
  const setup = seed({ count, distribution, radius: 0.02, mass: [1, 3], speed: 5 });
  expect(Math.sqrt(mean(speedsOf(setup).map((v) => v * v)))).toBeCloseTo(5, 12);
  const { px, py, mass } = measureAll(setup, setup.start);
  expect(Math.hypot(px, py) / mass).toBeLessThan(1e-13);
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
    expect(overlapsIn(setup)).toEqual([]);
  };
  fc.assert(fc.property(scenes, startsClear), { seed: 1, numRuns: 40 });
});

test("a gas stays within its region", () => {
  const { start } = seed({ count: 50, region: { position: [-3, 1], size: [2, 2] } });
  for (let at = 0; at < start.balls.length; at += 4) {
    expect(Math.abs(start.balls[at] + 3)).toBeLessThanOrEqual(0.9);
    expect(Math.abs(start.balls[at + 1] - 1)).toBeLessThanOrEqual(0.9);
  }
});

test("the seed alone decides a gas", () => {
  const [first, again, other] = [7, 7, 8].map((n) => seed({ count: 20, seed: n }).start.balls);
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
