// A fixed ball that stays where it is has no path. It is held here to theory and to one that has.
import { expect, test } from "vitest";
import { audit, ball, bitsOf, runTo, start } from "../runs.ts";

const gravity = [0, -10];
const peg = (position, more = {}) => ({ position, radius: 0.5, fixed: true, ...more });

function board(more = {}) {
  const pegs = Array.from({ length: 24 }, (_, k) => {
    const row = Math.floor(k / 6);
    return peg([(k % 6) + (row % 2) / 2 - 2.75, row - 2], { radius: 0.1 + 0.01 * k, ...more });
  });
  const gas = [{ count: 40, radius: 0.1, speed: 2 }];
  return { version: 2, gravity, box: { size: [7, 7] }, balls: pegs, gas };
}

test("a falling ball strikes a peg where its parabola does, at the peg's own restitution", () => {
  const balls = [ball([0.6, 5.8]), peg([0, 0], { restitution: 0.5 })];
  const run = runTo({ version: 2, gravity, balls }, 1.1);
  expect(run.impacts).toMatchObject([{ a: 0, b: 1 }]);
  expect(run.impacts[0].t).toBeCloseTo(1, 12);
  // It comes down at 10 m/s, and the normal is (0.6, 0.8).
  expect(run.impacts[0].impulse).toBeCloseTo(1.5 * 8, 11);
});

test.each([
  [1e-6, 0],
  [-1e-6, 1],
])("a thrown ball whose apex clears a peg above it by %d strikes it %i times", (clear, count) => {
  const balls = [ball([-3, -5], [3, 10]), peg([0, 1 + clear])];
  expect(runTo({ version: 2, gravity, balls }, 2).impacts).toHaveLength(count);
});

test("a ball that bounces on top of a peg comes to rest there", () => {
  const balls = [ball([0, 2]), peg([0, 0])];
  const run = runTo({ version: 2, gravity, restitution: 0.5, balls }, 3);
  expect(run.stopped).toBeNull();
  expect(run.positions()[1]).toBeCloseTo(1, 7);
  expect(run.ledger().dissipated).toBeCloseTo(10, 6);
});

test("a peg does not fall, and keeps its spin", () => {
  const balls = [peg([1, 2], { spin: 3 }), ball([1.2, 4])];
  const run = runTo({ version: 2, gravity, friction: 0.3, balls }, 2);
  expect(run.impacts.length).toBeGreaterThan(0);
  expect([...run.positions().subarray(0, 2)]).toEqual([1, 2]);
  const expected = { position: [1, 2], velocity: [0, 0], angle: 6, spin: 3 };
  expect(run.sample().balls[0]).toMatchObject(expected);
});

test("pegs are struck as fixed balls that barely move are", () => {
  const [still, moving] = [{}, { velocity: [1e-30, 0] }].map((more) => runTo(board(more), 0.5));
  expect([still, moving].map(({ engine }) => engine.islands.fixedParts.size)).toEqual([0, 24]);
  expect(still.impacts.length).toBeGreaterThan(20);
  expect(still.impacts.map(({ a, b }) => [a, b])).toEqual(moving.impacts.map(({ a, b }) => [a, b]));
  still.impacts.forEach(({ t }, k) => expect(t).toBeCloseTo(moving.impacts[k].t, 9));
});

test("an elastic board keeps its ledgers, and its bits under every broad phase", () => {
  const worst = audit(start(board()), 10);
  expect(worst.energyError).toBeLessThan(1e-12);
  expect(Math.max(worst.px, worst.py, worst.angular, worst.overlap)).toBeLessThan(1e-9);
  const [reference, ...others] = ["all-pairs", "quadtree", "grid"].map((broadPhase) =>
    bitsOf(runTo({ ...board(), broadPhase }, 5)),
  );
  for (const other of others) expect(other === reference).toBe(true);
});
