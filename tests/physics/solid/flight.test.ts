import { expect, test } from "vitest";
import { measureAll, rotate, solidSample, spinMomentum } from "../../../physics/index.ts";
import { expectNear } from "../shapes/scenes.ts";
import { audit, DOWN, endOf, G, ROOM, runTo, start } from "./runs.ts";

const TILTED = [0.1, 0.5, 0.7, 0.5];
const DIE = { size: [0.4, 0.4, 0.4], orientation: TILTED, velocity: [1, 0, 0.4], spin: [2, -1, 3] };
const LOADED = { ...DIE, pips: true, load: { mass: 0.5, position: [0.15, 0.1, -0.05] } };

test("the axis of a free symmetric top goes round its angular momentum at L / I₁", () => {
  const [across, along] = [(0.01 + 0.16) / 12, 0.02 / 12];
  const momentum = [2 * across, 0, 9 * along];
  const size = Math.hypot(...momentum);
  const [nx, nz, angle] = [momentum[0] / size, momentum[2] / size, (5 * size) / across];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const { orientation } = endOf({ blocks: [{ size: [0.1, 0.1, 0.4], spin: [2, 0, 9] }] }, 5)
    .blocks[0];
  expectNear(
    rotate(orientation, [0, 0, 1]),
    [nx * nz * (1 - cos), -nx * sin, cos + nz * nz * (1 - cos)],
    1e-9,
  );
});

test("a loaded die tumbles about its centre of mass, and keeps its energy and angular momentum", () => {
  const run = start({ blocks: [LOADED] });
  const measure = () => {
    const { kinetic, momentX, mass } = measureAll(run.setup, run.world());
    return [kinetic, ...spinMomentum(run.setup, run.world(), "block"), momentX / mass];
  };
  const [before, { px }] = [measure(), measureAll(run.setup, run.world())];
  run.advanceTo(30);
  expectNear(measure(), before.with(4, before[4] + (30 * px) / 1.5), 1e-10);
});

test.each([
  ["cube", DIE],
  ["brick", { ...DIE, size: [0.26, 0.4, 0.46] }],
  ["loaded die", LOADED],
])("an elastic, smooth %s in a still box keeps its energy for a minute", (_, die) => {
  const run = start({ ...DOWN, box: { size: [2, 2, 2] }, blocks: [die] });
  const { energy, overlap } = audit(run, 60, 60);
  expect(run.impacts.length).toBeGreaterThan(100);
  expect(energy).toBeLessThan(1e-9);
  expect(Math.abs(run.ledger().dissipated)).toBeLessThan(1e-9);
  expect(overlap).toBeLessThan(1e-9);
});

test("in a steadily spinning box without gravity a die keeps E − Ω·L", () => {
  const spin = [0.3, 0.2, 1.2];
  const run = start({ box: { size: [2, 2, 2], spin }, blocks: [LOADED] });
  const jacobi = ({ kinetic, angularMomentum }) =>
    angularMomentum.reduce((rest, part, k) => rest - spin[k] * part, kinetic);
  const before = jacobi(solidSample(run));
  run.advanceTo(60);
  expect(run.impacts.length).toBeGreaterThan(50);
  expect(Math.abs(run.ledger().work)).toBeGreaterThan(0.01);
  expectNear(jacobi(solidSample(run)), before, 1e-9);
});

test("a box on springs swings as a harmonic oscillator, and a torque winds it up", () => {
  const force = { z: "-50*z", torqueY: "cos(t)" };
  const { box } = endOf({ box: { size: [1, 1, 1], mass: 2, velocity: [0, 0, 1], force } }, 7);
  // A cubic shell has I = 5 m a² / 18.
  expectNear([box.position[2], box.spin[1]], [Math.sin(35) / 5, 1.8 * Math.sin(7)], 1e-8);
});

test("a brief pulse gives its whole impulse, even to a ball that lies on the floor", () => {
  const force = { z: "1e4*step(t - 0.3)*step(0.3001 - t)" };
  const { balls } = endOf({ ...ROOM, balls: [{ position: [0, 0.1, 0], force }] }, 1);
  expectNear([...balls[0].position, ...balls[0].velocity], [0, 0.1, 0.69995, 0, 0, 1], 1e-8);
});

test("dry friction as a formula stops a ball, and holds it against a smaller push", () => {
  const force = { x: "-2*sign(vx)", y: "-sign(vy)", z: "0.5 - 2*sign(vz)" };
  const ball = { position: [0, 0.1, 0], velocity: [2, 0, 3], force };
  const { balls } = endOf({ ...ROOM, balls: [ball] }, 4);
  expectNear([...balls[0].position, ...balls[0].velocity], [1, 0.1, 3, 0, 0, 0], 1e-7);
});

test("a force with no value stops the run, and names its body", () => {
  const run = runTo({ balls: [{ name: "Probe", force: { z: "sqrt(1 - t)" } }] }, 2);
  expect(run.stopped.reason).toMatch(/force on Probe has no finite value/);
  expectNear([run.time, solidSample(run).balls[0].velocity[2]], [1, 2 / 3], 1e-6);
});

test("a ball in a box that falls freely floats", () => {
  const { balls, box } = endOf({ ...DOWN, box: { size: [1, 1, 1], mass: 1 }, balls: [{}] }, 2);
  expectNear([balls[0].position[1], box.position[1]], [-2 * G, -2 * G], 1e-12);
});
