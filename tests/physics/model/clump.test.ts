import { expect, test } from "vitest";
import { audit, ball, runTo, start } from "../runs.ts";

const glancing = { restitution: 0, balls: [ball([-2, 0.6], [2, 0]), ball([0, 0])] };

test("balls that stick turn as a dumbbell with the angular momentum that they had", () => {
  const simulation = runTo({ ...glancing, stick: true }, 3.6);
  // They meet at t = 0.6 along (−0.8, 0.6). L = μ v b = 0.6 and I = μ d² = 0.5, clockwise.
  const angle = Math.atan2(0.6, -0.8) - 1.2 * 3;
  const { balls, kinetic, dissipated, angularMomentum } = simulation.sample();
  expect(balls[0].position[0]).toBeCloseTo(-0.4 + 3 + Math.cos(angle) / 2, 11);
  expect(balls[0].position[1]).toBeCloseTo(0.3 + Math.sin(angle) / 2, 11);
  expect(kinetic).toBeCloseTo(1 + 0.36, 12);
  expect(dissipated).toBeCloseTo(0.64, 12);
  expect(angularMomentum).toBeCloseTo(-1.2, 11);
  expect(simulation.world().stuck).toEqual([[0, 1]]);
});

test("balls that slip keep their tangential velocities, and part", () => {
  const { balls } = runTo(glancing, 3).sample();
  expect(balls[1].velocity).toEqual([expect.closeTo(0.64, 13), expect.closeTo(-0.48, 13)]);
});

test("a sticky gas in a box clumps with its books closed", () => {
  const gas = [{ count: 30, radius: 0.15, speed: 2 }];
  const simulation = start({
    restitution: 0,
    stick: true,
    box: { size: [4, 3], restitution: 1 },
    gas,
  });
  const worst = audit(simulation, 30);
  expect(simulation.world().stuck.map((group) => group.length)).toEqual([30]);
  expect(Math.max(worst.energyError, worst.px, worst.angular, worst.overlap)).toBeLessThan(1e-8);
});

test("an explosion adds its energy and no momentum, at its time", () => {
  const balls = [ball([0, 0], [1, 0], { mass: 3 }), ball([1, 0], [1, 0])];
  const simulation = runTo({ balls, explosions: [{ time: 2, energy: 6 }] }, 2);
  expect(simulation.sample().kinetic).toBe(2);
  simulation.advanceTo(3);
  // p² / 2μ = 6 J with μ = 0.75 kg gives p = 3 N·s.
  const { balls: after, work } = simulation.sample();
  expect(after.map(({ velocity }) => velocity[0])).toEqual([
    expect.closeTo(0, 13),
    expect.closeTo(4, 13),
  ]);
  expect(work).toBe(6);
  expect(simulation.impacts).toMatchObject([{ t: 2, a: 0, b: 1, impulse: expect.closeTo(3, 13) }]);
});

test("an explosion frees a spinning stuck pair, and keeps its angular momentum", () => {
  const simulation = runTo({ ...glancing, stick: true, explosions: [{ time: 2, energy: 1 }] }, 4);
  expect(simulation.world().stuck).toEqual([]);
  expect(simulation.sample().kinetic).toBeCloseTo(2.36, 11);
  expect(simulation.sample().angularMomentum).toBeCloseTo(-1.2, 11);
});

test("an explosion with nothing touching says so, and adds nothing", () => {
  const simulation = runTo({ ...glancing, explosions: [{ time: 0.1, energy: 1 }] }, 0.2);
  expect(simulation.notes).toEqual([expect.stringContaining("no balls were touching")]);
  expect(simulation.sample().work).toBe(0);
});

test("on a track, balls pressed end to end stay on their line", () => {
  const balls = [-3, 0, 2].map((x, k) => ball([x, 0.3], [0, 0], { mass: 1 + k }));
  const scene = {
    track: true,
    gravity: [-5, -9.81],
    restitution: 0.5,
    box: { size: [10, 4] },
    balls,
  };
  const end = runTo(scene, 30)
    .sample()
    .balls.map(({ position }) => position);
  expect(end).toEqual([-4.5, -3.5, -2.5].map((x) => [expect.closeTo(x, 5), 0.3]));
});

test("an explosion in the middle of a stuck row frees its two ends from each other", () => {
  const balls = [0, 1, 2, 3].map((x) => ball([x, 0]));
  const explosions = [{ time: 1, energy: 1, balls: [1, 2] }];
  const end = runTo({ balls, stuck: [[0, 1, 2, 3]], explosions }, 2).sample();
  expect(end.balls.map(({ position }) => position[0])).toEqual(
    [-1, 1, 2, 4].map((x) => expect.closeTo(x, 12)),
  );
});
