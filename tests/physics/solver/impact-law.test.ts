// The ballistic engine writes out the law for two balls and for a ball on a wall. These tests hold
// both, and the general contact of the stepped engine, to the textbook.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startsInFlight } from "../../../physics/index.ts";
import { ball, runTo } from "../runs.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 9));
const forAll = (record, holds) => fc.assert(fc.property(fc.record(record), holds), { seed: 3 });

// A force that is never felt hands the scene to the stepped engine.
describe.each([
  ["ballistic", {}],
  ["stepped", { force: { x: "step(t - 1e6)" } }],
])("in the %s engine", (engine, forced) => {
  test("two balls change only along their line of centres, by the textbook's formulas", () => {
    const hits = {
      m1: between(0.01, 100),
      m2: between(0.01, 100),
      e: between(0, 1),
      angle: between(0, 2 * Math.PI),
      u2: between(-3, 3),
      closing: between(0.5, 5),
      across1: between(-2, 2),
      across2: between(-2, 2),
    };
    forAll(hits, ({ m1, m2, e, angle, u2, closing, across1, across2 }) => {
      const [c, s] = [Math.cos(angle), Math.sin(angle)];
      const vector = (along, across) => [c * along - s * across, s * along + c * across];
      const u1 = u2 + closing;
      // At t = 0.1 the centres are at 0 and 1 along the line.
      const balls = [
        ball(vector(-u1 / 10, -across1 / 10), vector(u1, across1), { mass: m1, ...forced }),
        ball(vector(1 - u2 / 10, -across2 / 10), vector(u2, across2), { mass: m2 }),
      ];
      const run = runTo({ restitution: e, balls }, 0.11);
      const after = run.sample();
      const reduced = (m1 * m2) / (m1 + m2);
      const v1 = u1 - ((1 + e) * m2 * closing) / (m1 + m2);
      const v2 = u2 + ((1 + e) * m1 * closing) / (m1 + m2);

      expect(startsInFlight(run.setup)).toBe(engine === "ballistic");
      expect(after.balls[0].velocity).toEqual(close(vector(v1, across1)));
      expect(after.balls[1].velocity).toEqual(close(vector(v2, across2)));
      expect(after.dissipated).toBeCloseTo(((1 - e * e) * reduced * closing ** 2) / 2, 9);
      expect(run.impacts.map(({ t, impulse, nx, ny }) => [t, impulse, nx, ny])).toEqual([
        close([0.1, (1 + e) * reduced * closing, -c, -s]),
      ]);
    });
  });

  test("a wall returns e of a ball's speed towards it, and leaves its speed along it", () => {
    const hits = { mass: between(0.01, 100), e: between(0, 1), vx: between(1, 5) };
    forAll({ ...hits, vy: between(-2, 2) }, ({ mass, e, vx, vy }) => {
      const balls = [ball([4.5 - vx / 10, 0], [vx, vy], { mass, ...forced })];
      const run = runTo({ box: { size: [10, 10], restitution: e }, balls }, 0.2);
      expect(run.sample().balls[0].velocity).toEqual(close([-e * vx, vy]));
      expect(run.sample().dissipated).toBeCloseTo(((1 - e * e) * mass * vx * vx) / 2, 9);
      expect(run.ledger().walls.x).toBeCloseTo(-(1 + e) * mass * vx, 9);
    });
  });
});

test("a ball that strikes a die's tip across its arm meets the mass 1 / (1/M + r²/I)", () => {
  // With equal tips I = M r², so the die acts as M / 2 = 1 kg, and an elastic ball of 1 kg stops.
  const dice = [{ arm: 1, tipRadius: 0.1, masses: [0.5, 0.5, 0.5, 0.5] }];
  const after = runTo({ dice, balls: [ball([1, -1], [0, 4])] }, 0.11).sample();
  expect(after.balls[0].velocity).toEqual(close([0, 0]));
  expect([...after.dice[0].velocity, after.dice[0].spin]).toEqual(close([0, 2, 2]));
});
