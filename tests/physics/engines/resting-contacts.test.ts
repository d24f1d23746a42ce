import { expect, test } from "vitest";
import { audit, ball, runTo, start } from "../runs.ts";

const room = { gravity: [0, -10], box: { size: [10, 10] } };

test.each([0.3, 0.5, 0.9])("at e = %f bouncing ends at t₁ (1 + e) / (1 − e)", (restitution) => {
  const rest = (1 + restitution) / (1 - restitution);
  const simulation = runTo({ ...room, restitution, balls: [ball([0, 0.5])] }, rest + 5);
  expect(simulation.impacts.at(-1).t / rest).toBeCloseTo(1, 4);
  expect(simulation.impacts.length).toBeLessThan(120);
  const { balls, dissipated } = simulation.sample();
  expect(balls[0].position[1]).toBeCloseTo(-4.5, 7);
  expect(dissipated).toBeCloseTo(50, 6);
});

test("a ball rests on one a million times lighter, and the floor carries both", () => {
  const balls = [ball([0, -4.5]), ball([0, -3], [0, 0], { mass: 1e6 })];
  const simulation = runTo({ ...room, restitution: 0.5, balls }, 3);
  const before = simulation.ledger().walls.y;
  simulation.advanceTo(4);
  expect(simulation.sample().balls[1].position[1]).toBeCloseTo(-3.5, 5);
  expect((simulation.ledger().walls.y - before) / 1e7).toBeCloseTo(1.000001, 6);
});

test("a ball slides off a held one where cos θ = 2/3", () => {
  // The lower ball is too heavy to move, and a nudge of 1 mm/s adds next to no energy.
  const balls = [ball([0, -4.5], [0, 0], { mass: 1e12 }), ball([0, -3.5], [0.001, 0])];
  const simulation = start({ ...room, balls });
  expect(simulation.advanceTo(9, { pauseAtImpact: true })).toBe("impact");
  const [vx, vy] = simulation.sample().balls[1].velocity;
  expect(vx).toBeCloseTo((2 / 3) * Math.sqrt(20 / 3), 3);
  expect((vx * vx + vy * vy) / 2).toBeCloseTo(10, 3);
  expect(simulation.impacts).toEqual([]);
});

test("a ball slides down a tilted floor at g sin θ", () => {
  const [c, s] = [Math.cos(0.3), Math.sin(0.3)];
  const box = { size: [10, 10], angle: 0.3 };
  const { balls } = runTo({ ...room, box, balls: [ball([4.5 * s, -4.5 * c])] }, 1).sample();
  expect(balls[0].velocity).toEqual([
    expect.closeTo(-10 * s * c, 7),
    expect.closeTo(-10 * s * s, 7),
  ]);
});

test("a spinning wall flings a ball out along itself as cosh Ωt, and is billed for it", () => {
  // In the box's frame the ball slides on the line y = −d with x″ = Ω² x, pressed on by the wall.
  const simulation = start({ box: { size: [40, 4], spin: 1 }, balls: [ball([1, -1.5], [1.5, 1])] });
  const { energyError } = audit(simulation, 2);
  const [x, y] = simulation.sample().balls[0].position;
  expect(x * Math.cos(2) + y * Math.sin(2)).toBeCloseTo(Math.cosh(2), 4);
  expect(simulation.impacts).toEqual([]);
  expect(energyError).toBeLessThan(1e-5);
});

test("a ball leaves a shaken floor when the floor falls faster than g", () => {
  // The floor is at y = 0.5 (1 − cos 6t), and lets go where 18 cos 6t = −10.
  const box = { size: [10, 10], mass: 1e9, force: { y: "m*(g + 18*cos(6*t))" } };
  const leaves = Math.acos(-10 / 18) / 6;
  const { balls } = runTo({ ...room, box, balls: [ball([0, -4.5])] }, leaves + 0.2).sample();
  expect(balls[0].velocity[1]).toBeCloseTo(3 * Math.sin(6 * leaves) - 2, 4);
});

test("a resting ball is knocked off the floor by a hit from below its centre", () => {
  const small = ball([-2, -4.75], [2, 0], { radius: 0.25 });
  const simulation = start({ ...room, balls: [ball([0, -4.5]), small] });
  simulation.advanceTo(9, { pauseAtImpact: true });
  simulation.advanceTo(simulation.time + 0.01);
  // Along the line of centres, which rises at sin θ = 1/3, it takes all the small ball's speed.
  const along = 2 * Math.sqrt(8 / 9);
  const [vx, vy] = simulation.sample().balls[0].velocity;
  expect(vx).toBeGreaterThanOrEqual(along * Math.sqrt(8 / 9) - 1e-9);
  expect(vy).toBeGreaterThanOrEqual(along / 3 - 0.1 - 1e-9);
  expect(audit(simulation, 20).energyError).toBeLessThan(1e-6);
});

test("300 balls settle into a heap that stays still, and stop filling the list of impacts", () => {
  const gas = [{ count: 300, radius: 0.05, speed: 0.5 }];
  const simulation = start({
    gravity: [0, -9.81],
    restitution: 0.5,
    box: { size: [2.53, 3] },
    gas,
  });
  const { potential } = simulation.sample();
  const { energyError, overlap } = audit(simulation, 8, 80);
  const listed = simulation.impacts.length;
  simulation.advanceTo(10);
  const end = simulation.sample();
  expect(end.kinetic / (potential - end.potential)).toBeLessThan(1e-6);
  expect(overlap).toBeLessThan(0.01 * 0.05);
  expect(energyError).toBeLessThan(1e-3);
  expect(simulation.impacts).toHaveLength(listed);
});

test("three lossy dice tumble in a driven box for 120 s, and none escapes", () => {
  const dice = [-1.2, 0, 1.2].map((x) => ({ position: [x, 0], angle: x + 0.3 }));
  const box = { size: [4, 4], spin: 1.5 };
  const simulation = start({ gravity: [0, -9.81], restitution: 0.6, box, dice });
  const { energyError, overlap } = audit(simulation, 120, 600);
  expect(simulation.stopped).toBeNull();
  expect(overlap).toBeLessThan(1e-5);
  expect(energyError).toBeLessThan(1e-3);
});

test("60 balls that only lie on the floor are no heap: a cradle among them is exact", () => {
  const row = Array.from({ length: 60 }, (_, k) => ball([k, -4.5]));
  const box = { size: [400, 10], restitution: 0.5 };
  const end = runTo({ ...room, box, balls: [ball([-2, -4.5], [2, 0]), ...row] }, 1).sample();
  expect(end.balls.at(-1).position[0]).toBeCloseTo(60, 9);
  expect(end.kinetic).toBeCloseTo(2, 9);
});

test("a ball a million times heavier ploughs into a heap, and crushes nothing", () => {
  const gas = [{ count: 80, radius: 0.07, region: { position: [0, -1], size: [2, 2] } }];
  const balls = [ball([0, 1.4], [0, 0], { radius: 0.4, mass: 1e6 })];
  const simulation = start({ ...room, restitution: 0.5, box: { size: [2, 4] }, balls, gas });
  const { overlap, energyError } = audit(simulation, 1.5, 100);
  expect(simulation.stopped).toBeNull();
  expect(overlap).toBeLessThan(0.01 * 0.07);
  expect(energyError).toBeLessThan(1e-3);
});
