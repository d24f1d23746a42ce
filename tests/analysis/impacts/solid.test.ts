import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import "../../../physics/space.ts";
import { reportSolidImpact } from "../../../src/analysis/impacts/report/solid.ts";
import { analyseSolidImpact } from "../../../src/analysis/impacts/solid.ts";
import { captureImpact, KeyframeStore } from "../../../src/run/replay.ts";
import { loadScene } from "../../../src/scene/load.ts";
import corners from "../../reference/cases/solid-corners.json";
import spinningBox from "../../reference/cases/solid-spinning-box.json";
import { finish } from "../../run/fake-workers.ts";
import { inputOf } from "../../scene/play.ts";
import { slipsIn } from "./reading.ts";

function inspect(input, index = 0, moreDigits = false) {
  const { setup } = loadScene({ version: 2, dimensions: 3, ...input });
  const simulation = new Simulation(setup);
  const times = [];
  simulation.onImpact = ({ t }) => times.push(t);
  simulation.advanceTo(2);
  const address = { start: times[index], end: times[index], place: 0 };
  const capture = finish(captureImpact({ setup, keyframes: new KeyframeStore() }, address));
  const analysis = analyseSolidImpact(setup, capture);
  const report = reportSolidImpact(analysis, moreDigits, true);
  const cell = (cells, name) =>
    cells[
      report.table.columns.findIndex(({ symbol, subscript = "" }) => symbol + subscript === name)
    ];
  const equation = (name) =>
    report.steps.flatMap(({ equations }) => equations).find(([left]) => left === name);
  return { ...report, analysis, cell, equation };
}

test("a ball that hits a cube off centre gives the textbook's impulse, spin and loss", () => {
  // I = 1, and r × n = 0.25, so w = 1 + 1/6 + 1/16 = 59/48 and J = 1.5 × 2 / w = 144/59.
  const { findings, table, cell, equation, caveats } = inspect({
    restitution: 0.5,
    balls: [{ position: [0.25, 0, -2], velocity: [0, 0, 2], radius: 0.1 }],
    blocks: [{ size: [1, 1, 1], mass: 6 }],
  });
  expect(findings).toEqual([
    ["Impulse", "2.441 N·s"],
    ["Energy lost", "1.220 J"],
  ]);
  expect(equation("w").at(-1)).toMatch(/^1\.229/);
  expect(equation("u'").at(-1)).toMatch(/^1\\/);
  const block = table.after.find(({ body }) => body?.label === "Block 1").cells;
  expect([cell(block, "vz"), cell(block, "ωy")]).toEqual(["0.407", "−0.610"]);
  expect(["pz", "Ly"].map((name) => Number(cell(table.change, name)))).toEqual([0, 0]);
  expect(caveats).toEqual([]);
});

test("a spinning wall's work is all that an elastic die gains", () => {
  const { findings, analysis, equation } = inspect(inputOf("real-die"), 2);
  const [{ before, after }] = analysis.bodies;
  expect(Math.abs(analysis.work)).toBeGreaterThan(0.01);
  expect(analysis.work).toBeCloseTo(after.kinetic - before.kinetic, 8);
  expect(findings.at(-1)).toEqual(["Energy lost", "0 J"]);
  expect(equation("J_n")).toBeDefined();
});

test("friction's impulse accounts for a loaded die's change of spin, and Newton's rule is not claimed", () => {
  const { findings, analysis, equation } = inspect(inputOf("weighted-die"));
  expect(analysis.closed).toBe(true);
  expect(findings.map(([name]) => name)).toEqual([
    "Normal impulse",
    "Friction’s impulse",
    "Energy lost",
  ]);
  expect(equation("J_n")).toBeUndefined();
});

test("a flat landing is told as several impulses at once", () => {
  const { findings, caveats, equation } = inspect({
    restitution: 0.5,
    box: { size: [4, 4, 4] },
    blocks: [{ size: [1, 1, 1], velocity: [0, -2, 0] }],
  });
  expect(findings.at(-1)).toEqual(["Energy lost (all 4)", "1.5 J"]);
  expect(caveats[0]).toMatch(/^4 impulses act/);
  expect(equation("J_n")).toBeUndefined();
});

test.each([corners, spinningBox])(
  "the printed working adds up: $about",
  ({ scene, expect: want }) => {
    for (let index = 0; index < want.impactCount; index++) {
      const { equation } = inspect(scene, index, true);
      expect(slipsIn([equation("w"), equation("J_n")])).toEqual([]);
    }
  },
);
