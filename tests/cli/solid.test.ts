import { expect, test } from "vitest";
import { createSimulation } from "../../app/library.ts";
import { near } from "../scene/play.ts";
import { builtCommandLine } from "./command-line.ts";

const cli = builtCommandLine();

/** The ball meets the front wall at 0.45 s and the back one at 1.35 s. The die turns by 270°. */
const SCENE = {
  dimensions: 3,
  duration: 1.5,
  box: { size: [2, 2, 2] },
  balls: [{ position: [0.5, 0, 0], velocity: [0, 0, 2], mass: 2 }],
  blocks: [{ size: [0.3, 0.3, 0.3], spin: [Math.PI, 0, 0] }],
};
const run = (format) => cli.run(["run", "-", "--format", format], JSON.stringify(SCENE)).stdout;
const TURNED = near(-Math.SQRT1_2, 0, 0, Math.SQRT1_2);

test("JSON has vectors of three parts, orientations with w ≥ 0, and the front and back walls", () => {
  const { samples, impacts } = JSON.parse(run("json"));
  expect(impacts.map(({ b }) => b)).toEqual(["wall:front", "wall:back"]);
  expect(samples.at(-1)).toMatchObject({
    balls: [{ position: near(0.5, 0, -0.6), velocity: near(0, 0, 2) }],
    blocks: [{ orientation: TURNED, spin: near(Math.PI, 0, 0) }],
    momentum: near(0, 0, 4),
    angularMomentum: near(0.015 * Math.PI, -2, 0),
  });
});

test("CSV has a column for every part", () => {
  const rows = run("csv")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const last = (header) => Number(rows.at(-1)[rows[0].indexOf(header)]);
  expect(rows.at(-1)).toHaveLength(12 + 3 * 13);
  expect(["x", "y", "z", "w"].map((part) => last(`block:0 orientation ${part}`))).toEqual(TURNED);
  const headers = ["ball:0 z (m)", "ball:0 vz (m/s)", "angular momentum y (kg m^2/s)"];
  expect(headers.map(last)).toEqual(near(-0.6, 2, -2));
});

test("the summary has the totals along and about all three axes", () => {
  expect(run("summary")).toMatch(/Momentum z .* 4 +4\n.*\nAngular momentum y .* -2 +-2\n/);
});

test("the library runs it at once, with three numbers a ball", () => {
  const simulation = createSimulation(SCENE);
  simulation.advanceTo(1.5);
  expect([...simulation.positions()]).toEqual(near(0.5, 0, -0.6));
  expect(simulation.sample()).toEqual(JSON.parse(run("json")).samples.at(-1));
});
