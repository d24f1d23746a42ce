import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { countBins, findBoard, normalCount } from "../../src/analysis/gas/board.ts";
import { energyInKT } from "../../src/analysis/gas/equipartition.ts";
import { isBoard } from "../../src/analysis/gas/is-board.ts";
import { SpeedSurvey } from "../../src/run/speeds.ts";
import { loadScene } from "../../src/scene/load.ts";
import { record } from "../run/rig.ts";
import { inputOf, near, play } from "./play.ts";

const PATIENCE = { timeout: 120_000 };
const DIE = { kind: "die", index: 0 };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("the die comes to ½kT of turning, and kT of travel", PATIENCE, () => {
  const dice = play("brownian-die", {}, 1000).samples.flatMap((sample) => sample.dice);
  const kT = (0.01 * 2 ** 2) / 2;
  const travel = mean(dice.map(({ velocity }) => (0.06 * Math.hypot(...velocity) ** 2) / 2));
  const turning = mean(dice.map(({ spin }) => (0.06 * 0.4 ** 2 * spin ** 2) / 2));
  expect(Math.abs(travel / kT - 1)).toBeLessThan(0.3);
  expect(Math.abs(turning / (kT / 2) - 1)).toBeLessThan(0.3);

  const { setup, recording } = record(inputOf("brownian-die"), [DIE]);
  const shown = energyInKT(setup, recording, 60);
  expect(Math.abs(shown.travel - travel / kT)).toBeLessThan(0.05);
  expect(Math.abs(shown.turning - turning / kT)).toBeLessThan(0.05);
});

test("the gas comes to turn with its box, and keeps E − ΩL", PATIENCE, () => {
  const { samples, start, end } = play("spun-gas");
  const rates = samples.slice(80).map(({ balls, angularMomentum }) => {
    const inertia = 5 * mean(balls.map(({ position }) => Math.hypot(...position) ** 2));
    return angularMomentum / inertia;
  });
  expect(Math.abs(mean(rates) / 0.8 - 1)).toBeLessThan(0.1);
  const kept = ({ kinetic, angularMomentum }) => kinetic - 0.8 * angularMomentum;
  expect(kept(end)).toBeCloseTo(kept(start), 6);
});

test("a gas's rotation is not counted as heat", () => {
  // Four balls at 1 m turn rigidly at 2 rad/s about the box's centre, and move outwards at 0.5 m/s.
  const balls = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ].map(([x, y]) => ({
    position: [3 + x, 1 + y],
    velocity: [0.5 * x - 2 * y, 0.5 * y + 2 * x],
    radius: 0.1,
    mass: 1,
  }));
  const box = { size: [4, 4], position: [3, 1], spin: 5 };
  const { setup } = loadScene({ version: 2, box, balls });
  const { kT, spin } = new SpeedSurvey(setup).of(setup.start);
  expect([kT, spin]).toEqual(near(0.125, 2));
});

test("a body's mean energy is split into travel and turning, in units of kT", () => {
  // Nothing meets. The die has 2 J of travel and 0.5 J of turning, and the ball has 0.5 J.
  const { setup, recording } = record({
    version: 2,
    duration: 1,
    box: { size: [20, 20] },
    balls: [{ position: [0, 5], velocity: [1, 0], radius: 0.1, mass: 1 }],
    dice: [{ arm: 0.5, masses: [1, 1, 1, 1], velocity: [0, -1], spin: 1 }],
  });
  const bodies = recording.bodies.filter(({ body }) => body.kind === "die");
  const { travel, turning } = energyInKT(setup, { ...recording, bodies }, 1);
  expect([travel, turning]).toEqual(near(2 / 1.5, 0.5 / 1.5));
  expect(energyInKT(setup, recording, 1)).toMatchObject({ turning: null });
});

test("the Galton board's bins follow the binomial", PATIENCE, () => {
  const { scene, setup } = loadScene(inputOf("galton"));
  const board = findBoard(setup);
  const pascal = [0, 0, 1, 8, 28, 56, 70, 56, 28, 8, 1, 0, 0];
  expect(board.binomial.chances.map((chance) => 256 * chance)).toEqual(near(...pascal));
  expect(board.binomial.spread).toBeCloseTo(0.15 * Math.sqrt(8), 9);

  const simulation = new Simulation(setup);
  simulation.advanceTo(scene.duration);
  const { landed, mean: middle, spread } = countBins(setup, board, simulation.world());
  expect(landed).toBeGreaterThan(140);
  // Each is within three standard errors: σ/√N for the mean, and σ/√2N for the deviation.
  expect(Math.abs(middle) / board.binomial.spread).toBeLessThan(3 / Math.sqrt(landed));
  expect(Math.abs(spread / board.binomial.spread - 1)).toBeLessThan(3 / Math.sqrt(2 * landed));
});

test("a board with a peg missing, or with bins of another width, has no binomial", () => {
  const board = inputOf("galton");
  const binomialWith = (changes) => findBoard(loadScene({ ...board, ...changes }).setup).binomial;
  expect(binomialWith({ balls: board.balls.toSpliced(7, 1) })).toBeNull();
  expect(binomialWith({ ramps: board.ramps.toSpliced(-6, 1) })).toBeNull();
});

test("bins lie between a board's own dividers, or else are equal strips", () => {
  const pegs = [0, 1, 2, 3, 4, 5].map((k) => ({
    position: [k - 2.5, 0],
    radius: 0.1,
    fixed: true,
  }));
  const balls = [
    [-2, -1.5],
    [0, -1.5],
    [0.5, -1.5],
    [2, -1.5],
    [0, -0.5],
  ].map((position) => ({ position, radius: 0.1 }));
  const board = {
    version: 2,
    gravity: [0, -9.81],
    box: { size: [6, 4] },
    balls: [...pegs, ...balls],
  };
  const binsOf = (more) => {
    const { setup } = loadScene({ ...board, ...more });
    expect(isBoard(setup)).toBe(true);
    return countBins(setup, findBoard(setup), setup.start);
  };
  const bins = binsOf({
    ramps: [{ from: [-1, -2], to: [-1, -1] }],
    blocks: [{ size: [0.1, 1], position: [1, -1.5], fixed: true }],
  });
  expect(bins).toEqual({ counts: [1, 2, 1], landed: 4, falling: 1, mean: 0, spread: Math.SQRT2 });
  expect(normalCount(bins, 0, 2)).toBeCloseTo(4 / Math.sqrt(Math.PI), 12);
  expect(binsOf({})).toMatchObject({ landed: 5, counts: { length: 15 } });
});
