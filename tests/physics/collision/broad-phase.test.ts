import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BOUND,
  quadtreeLeaves,
  setBound,
  visitPairs,
} from "../../../physics/collision/broad-phase.ts";
import { describePartition } from "../../../physics/partition.ts";
import { ball, bitsOf, runTo, start } from "../runs.ts";

function boundsOf(circles) {
  const bounds = new Float64Array(BOUND * circles.length);
  circles.forEach(([x, y, radius], i) => setBound(bounds, i, x, y, radius));
  return bounds;
}

test.each(["quadtree", "grid"])("the %s finds each overlapping pair once", (broadPhase) => {
  // Whole numbers put many bounds exactly on each other's edges, and on the tree's.
  const place = fc.integer({ min: -16, max: 16 });
  const circles = fc.array(fc.tuple(place, place, fc.constantFrom(0.5, 1, 1, 7)), {
    size: "medium",
  });
  const findsAll = (all, leafSize) => {
    const expected = all.flatMap(([x, y, r], i) =>
      all.flatMap(([u, v, s], j) =>
        i < j && Math.abs(x - u) <= r + s && Math.abs(y - v) <= r + s ? [[i, j]] : [],
      ),
    );
    const found = [];
    visitPairs(boundsOf(all), { broadPhase, leafSize }, (i, j) => found.push([i, j]));
    expect(found.sort((p, q) => p[0] - q[0] || p[1] - q[1])).toEqual(expected);
  };
  fc.assert(fc.property(circles, fc.integer({ min: 1, max: 6 }), findsAll), { seed: 1 });
});

test("the quadtree returns all of 20 balls at one point", () => {
  const leaves = quadtreeLeaves(boundsOf(Array(20).fill([1, 1, 0.1])), 5);
  expect(new Set(leaves.flatMap(({ items }) => items)).size).toBe(20);
});

test("a quadtree splits until no leaf holds more than k, and then tests few pairs", () => {
  const { setup } = start({ box: { size: [20, 20] }, gas: [{ count: 500, radius: 0.05 }] });
  const { pairsTested, allPairs, lines } = describePartition(setup, setup.start, "quadtree", 5);
  const leaves = lines.length / 8 - 1;
  expect(allPairs).toBe(124_750);
  expect(leaves).toBeGreaterThanOrEqual(100);
  expect(pairsTested).toBeLessThanOrEqual(10 * leaves);
});

const gas = [{ count: 300, radius: [0.03, 0.09], mass: [1, 4], speed: 2 }];
const box = { size: [6, 5] };
const lattice = Array.from({ length: 100 }, (_, k) =>
  ball([(k % 10) * 2 - 9, Math.floor(k / 10) * 2 - 9], [k % 2 ? -1 : 1, k % 3 ? 0 : 1]),
);

const thinGas = [{ count: 200, radius: 0.05, speed: 2 }];

test.each([
  ["a gas", { box, gas }],
  ["a gas under slanting gravity", { box, gas, gravity: [2, -9] }],
  ["a cooling gas", { box, gas, restitution: 0.4 }],
  [
    "large balls among small",
    { box, gas, balls: [ball([0, 0], [1, 0], { radius: 1.2 }), ball([2.2, 1])] },
  ],
  ["a cloud that falls in open space", { gravity: [0, -9], balls: lattice }],
  ["a lattice, whose impacts all coincide", { box: { size: [20, 20] }, balls: lattice }],
  [
    "a gas far from the origin",
    { box: { size: [3, 3], position: [3e10, 0] }, gas: [{ count: 40, radius: 0.15 }] },
  ],
  ["a gas in a spinning box", { box: { ...box, spin: 0.5 }, gas: [{ count: 80, radius: 0.1 }] }],
  ...[0.3, -2, Math.PI / 2].map((angle) => [
    `a thin gas in a box tilted by ${angle.toFixed(1)}`,
    { box: { size: [9, 5], position: [3, -2], angle }, gravity: [0, -1], gas: thinGas },
  ]),
  [
    "a thin gas in a long spinning box",
    { box: { size: [9, 5], position: [3, -2], spin: -0.4 }, gas: thinGas },
  ],
  [
    "a large ball and a die in a tilted box",
    {
      box: { size: [9, 7], angle: 0.5 },
      balls: [ball([2, 1], [2, 1], { radius: 1 })],
      dice: [{ position: [-2, -1], velocity: [-2, 0] }],
      gas: thinGas,
    },
  ],
])("every broad phase gives %s the same bits", (_, scene) => {
  const [reference, ...others] = ["all-pairs", "quadtree", "grid", "auto"].map((broadPhase) =>
    runTo({ ...scene, broadPhase }, 5),
  );
  expect(reference.impacts.length).toBeGreaterThan(50);
  for (const other of others) expect(bitsOf(other) === bitsOf(reference)).toBe(true);
});

test("a large gas, stored in another order, still reports each ball by its own number", () => {
  const simulation = runTo({ box: { size: [40, 40] }, gas: [{ count: 5000, radius: 0.1 }] }, 0.01);
  const { balls } = simulation.setup.start;
  const struck = new Set(simulation.impacts.flatMap(({ a, b }) => [a, b]));
  const positions = simulation.positions();
  const moved = (i) => Math.abs(positions[2 * i] - balls[4 * i] - 0.01 * balls[4 * i + 2]) > 1e-12;
  const deflected = [...Array(5000).keys()].filter(moved);
  expect(deflected.length).toBeGreaterThan(20);
  expect(deflected.filter((i) => !struck.has(i))).toEqual([]);
});

test.each([0, -1])("a ball that stops on a cell's very edge stays in its box at g = %d", (g) => {
  const sceneFor = (from, target, broadPhase) => ({
    broadPhase,
    gravity: [0, g],
    box: { size: [10, 1.5] },
    balls: [
      ball([from, 0], [-1, 0.25], { radius: 0.25 }),
      ball([target, 0], [0, 0.25], { radius: 0.25 }),
      ball([-4.5, 0], [0, 0], { radius: 0.25 }),
      ball([4.5, 0], [0, 0], { radius: 0.25 }),
    ],
  });
  // Equal masses trade velocities, so the first ball's x stops one diameter short of the target.
  const { edges } = start(sceneFor(3, 0, "grid")).engine.predictor.neighbourhood;
  const targets = edges.filter((edge) => Math.abs(edge) < 3).map((edge) => edge - 0.5);
  expect(targets.length).toBeGreaterThan(3);
  // Rounding decides which of these stop on the edge exactly.
  for (const target of targets) {
    for (const gap of [0.125, 0.3, 0.5, 0.7, 1]) {
      const [grid, allPairs] = ["grid", "all-pairs"].map((broadPhase) =>
        runTo(sceneFor(target + 0.5 + gap, target, broadPhase), 12),
      );
      expect(Math.abs(grid.positions()[1])).toBeLessThanOrEqual(0.5 + 1e-12);
      expect(bitsOf(grid)).toBe(bitsOf(allPairs));
    }
  }
});

test.each(["all-pairs", "grid", "quadtree"])("%s moves a speck across its box", (broadPhase) => {
  const balls = [ball([0, 0], [1, 0], { radius: 1e-9 })];
  const run = runTo({ broadPhase, box: { size: [4, 4] }, balls }, 3);
  expect(run.positions()[0]).toBeCloseTo(1 - 2e-9, 12);
});

test("the grid is laid for balls that have fallen further than their radius can be added to", () => {
  const balls = Array.from({ length: 17 }, (_, i) => ball([2 * i, 0]));
  const run = runTo({ gravity: [0, -10], balls, explosions: [{ time: 1e9, energy: 1 }] }, 2e9);
  expect(run.positions()[1] / (-5 * 4e18)).toBeCloseTo(1, 12);
});

test("the grid misses no ball at a long block, whether it can turn or not", () => {
  const plank = (position, more) => ({ size: [0.1, 2.4], position, angle: 0.3, ...more });
  const scene = {
    version: 2,
    box: { size: [12, 4] },
    blocks: [
      plank([-4.5, 0], { mass: 20, velocity: [0.5, 0.25] }),
      plank([-1.5, 0], { fixed: true, velocity: [0.3, 0] }),
      plank([1.5, 0], { fixed: true, spin: 1 }),
      plank([4.5, 0], { mass: 20, spin: -1 }),
    ],
    joints: [{ kind: "slider", a: "block:0", direction: [2, 1] }],
    gas: [{ count: 200, radius: 0.04, speed: 3 }],
  };
  const [grid, allPairs] = ["grid", "all-pairs"].map((broadPhase) =>
    runTo({ ...scene, broadPhase }, 1),
  );
  const struck = new Set(grid.impacts.map(({ b }) => b));
  expect([200, 201, 202, 203].every((block) => struck.has(block))).toBe(true);
  expect(bitsOf(grid) === bitsOf(allPairs)).toBe(true);
});
