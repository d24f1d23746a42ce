// A ledger that closes shows nothing about a loss, so these hold losses to theory, and the stepped
// engine to the ballistic one.
import { expect, test } from "vitest";
import { audit, runTo, start } from "../runs.ts";

const gravity = [0, -9.81];
const lostShare = (scene, time) => {
  const simulation = start(scene);
  simulation.onImpact = null;
  const { kinetic } = simulation.sample();
  simulation.advanceTo(time);
  return simulation.sample().dissipated / kinetic;
};

const side = 3;
const square = { size: [side, side] };
const BOXES = {
  level: { box: square },
  tilted: { box: { ...square, angle: 0.1 } },
  "barely drifting": { box: { ...square, velocity: [1e-6, 0] } },
  "free and heavy": { box: { ...square, mass: 1e9 } },
  "shared with a small die": { box: square, dice: [{ arm: 0.1, masses: [0.2, 0.2, 0.2, 0.2] }] },
};

test.each(Object.entries(BOXES))("a gas cools by Haff's law in a box that is %s", (_, world) => {
  // E = E₀ / (1 + t/τ)², with 1/τ = (1 − e²) ω / 4. Enskog's rate for discs of diameter σ is
  // ω = 2 n σ χ √(π kT / m), with Henderson's χ. Centres keep a radius from each wall, and a ball
  // there has neighbours on one side only, which about cancels the crowding that this makes.
  const [count, radius, e, time] = [120, 0.075, 0.99, 4];
  const n = count / (side - radius) ** 2;
  const packing = n * Math.PI * radius ** 2;
  const chi = (1 - (7 * packing) / 16) / (1 - packing) ** 2;
  const omega = 4 * n * radius * chi * Math.sqrt(Math.PI / 2);
  const expected = 1 - 1 / (1 + ((1 - e * e) * omega * time) / 4) ** 2;
  const box = { ...world.box, restitution: 1 };
  const lost = lostShare({ ...world, box, restitution: e, gas: [{ count, radius }] }, time);
  expect(Math.abs(lost / expected - 1)).toBeLessThan(0.1);
});

test.each([
  ["a dense, nearly elastic gas", { restitution: 0.9999 }, { size: [1.8, 1.8] }, 60, 2],
  ["elastic balls between lossy walls", {}, { size: [2, 2], restitution: 0.999 }, 40, 60],
  ["a very lossy gas", { restitution: 0.5 }, { size: [2.9, 2.9] }, 150, 0.3],
  ["a gas under gravity", { restitution: 0.99, gravity }, { size: [2.5, 2.5] }, 60, 2],
])("%s loses the same in either engine", (_, world, box, count, time) => {
  const [ballistic, stepped] = [0, 1e-9].map((angle) =>
    lostShare({ ...world, box: { ...box, angle }, gas: [{ count }] }, time),
  );
  expect(Math.abs(stepped / ballistic - 1)).toBeLessThan(0.05);
});

test("a ball bounces by its restitution beside a heap that is landing", () => {
  const region = { position: [-18, -1], size: [2, 2] };
  const scene = {
    gravity,
    restitution: 0.3,
    box: { size: [38, 4], restitution: 0.9 },
    balls: [{ position: [18, -1.4] }],
    gas: [{ count: 150, radius: 0.05, speed: 0.2, region }],
  };
  const first = Math.sqrt(1 / 9.81);
  const times = runTo(scene, 1.5).impacts.flatMap(({ a, t }) => (a === 0 ? t / first : []));
  expect(times).toEqual([1, 2.8, 4.42].map((time) => expect.closeTo(time, 9)));
});

test("a pyramid that just fits its box loses the height by which it settles", () => {
  const rows = [[-0.2, 0, 0.2], [-0.1, 0.1], [0]];
  const balls = rows.flatMap((xs, row) => xs.map((x) => ({ position: [x, -0.9 + 0.174 * row] })));
  const simulation = start({ gravity, restitution: 0.9, box: { size: [0.6, 2] }, balls });
  expect(audit(simulation, 1, 100).energyError).toBeLessThan(1e-3);
  const drop = 0.174 - 0.1 * Math.sqrt(3);
  expect(simulation.sample().dissipated / (4 * 9.81 * drop)).toBeCloseTo(1, 3);
});

test("twenty elastic balls come to rest between lossy walls, with no endless rattle", () => {
  const box = { size: [2, 2], restitution: 0.5 };
  const simulation = runTo({ gravity, box, gas: [{ count: 20 }] }, 10);
  const { kinetic, dissipated } = simulation.sample();
  expect(kinetic / dissipated).toBeLessThan(1e-9);
  expect(simulation.impacts.length).toBeLessThan(20_000);
});
