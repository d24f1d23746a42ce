import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { countBins, findBoard, normalCount } from "../../src/analysis/gas/board.ts";
import { isBoard } from "../../src/analysis/gas/is-board.ts";
import { loadScene } from "../../src/scene/load.ts";
import { inputOf, play } from "./play.ts";

const PATIENCE = { timeout: 120_000 };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("the die comes to ½kT of turning, and kT of travel", PATIENCE, () => {
  const dice = play("brownian-die", {}, 300).samples.flatMap((sample) => sample.dice);
  const kT = (0.01 * 2 ** 2) / 2;
  const travel = mean(dice.map(({ velocity }) => (0.12 * Math.hypot(...velocity) ** 2) / 2));
  const turning = mean(dice.map(({ spin }) => (0.12 * 0.4 ** 2 * spin ** 2) / 2));
  expect(Math.abs(travel / kT - 1)).toBeLessThan(0.3);
  expect(Math.abs(turning / (kT / 2) - 1)).toBeLessThan(0.3);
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

test(
  "the Galton board puts about 68% of its balls within a deviation of the middle",
  PATIENCE,
  () => {
    const { scene, setup } = loadScene(inputOf("galton"));
    const simulation = new Simulation(setup);
    simulation.advanceTo(scene.duration);
    const {
      counts,
      landed,
      mean: middle,
      spread,
    } = countBins(setup, findBoard(setup), simulation.world());
    const within = counts.reduce((sum, count, bin) => {
      const overlap = (spread - Math.abs(0.4 * bin - 2 - middle) + 0.2) / 0.4;
      return sum + count * Math.min(1, Math.max(0, overlap));
    }, 0);
    expect([counts.length, landed > 80]).toEqual([11, true]);
    expect(Math.abs(middle)).toBeLessThan(0.3);
    expect(Math.abs(within / landed - 0.68)).toBeLessThan(0.15);
  },
);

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
