import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { csvHeader, csvRow } from "../../../src/features/export/csv.ts";
import { analyseRun } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { measureImpact } from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import { buildRuns } from "../../../src/analysis/measurements/columns/build-runs.ts";
import { proposePlan } from "../../../src/analysis/measurements/columns/propose-plan.ts";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { gaussian } from "./experiments.ts";

const RESTITUTION = 0.7;
const TRIALS = 300;

function samplesOf(scene) {
  const simulation = new Simulation(loadScene({ restitution: RESTITUTION, ...scene }).setup);
  return Array.from({ length: 81 }, (_, row) => {
    simulation.advanceTo(row / 50);
    return structuredClone(simulation.sample());
  });
}

function noisyExport(samples, seed) {
  const error = gaussian(seed);
  const blur = (ball) => ({
    ...ball,
    position: ball.position.map((value) => value + 0.002 * error()),
  });
  const rows = samples.map((sample) => csvRow({ ...sample, balls: sample.balls.map(blur) }));
  return [csvHeader(samples[0]), ...rows].join("\n");
}

function analysisOf(text) {
  const tables = readTables(text);
  return analyseRun(buildRuns(tables, proposePlan(tables))[0].run);
}

const pair = (offset) => [
  { position: [-1, offset], velocity: [1, 0], mass: 2 },
  { position: [0, 0] },
];

test.each([
  ["a head-on hit", { balls: pair(0) }, (text) => text],
  [
    "a glancing hit in a box, with semicolons and decimal commas",
    { balls: pair(0.1), box: { size: [6, 6] } },
    (text) => text.replaceAll(",", ";").replaceAll(".", ","),
  ],
])(
  "the noisy export of %s gives its restitution within 2σ about 95 times in 100",
  (_, scene, respell) => {
    const samples = samplesOf(scene);
    const fits = Array.from({ length: TRIALS }, (_, seed) => {
      const { run, impacts } = analysisOf(respell(noisyExport(samples, seed + 1)));
      expect(impacts).toHaveLength(1);
      return [impacts[0], measureImpact(run, impacts[0].windows, { shape: "lines" })];
    });
    // A normal error is within 2σ 95.4% of the time and within 1σ 68.3%. The bounds are 2.5 binomial
    // deviations, so an uncertainty that is a fifth too small or a quarter too large fails.
    for (const [sigmas, chance] of [
      [2, 0.954],
      [1, 0.683],
    ]) {
      const isWithin = ({ restitution: { value, uncertainty } }) =>
        Math.abs(value - RESTITUTION) <= sigmas * uncertainty;
      const share = (k) => fits.filter((pair) => isWithin(pair[k])).length / TRIALS;
      const bound = 2.5 * Math.sqrt((chance * (1 - chance)) / TRIALS);
      // Lines are the true model here. The default also allows for friction that the noise could hide.
      expect(Math.abs(share(1) - chance)).toBeLessThan(bound);
      expect(share(0)).toBeGreaterThan(chance - bound);
    }
  },
  120_000,
);
