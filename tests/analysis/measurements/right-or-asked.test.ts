import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyseRun } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { windowsAround } from "../../../src/analysis/measurements/fitting/find-impacts.ts";
import { buildRuns } from "../../../src/analysis/measurements/columns/build-runs.ts";
import { proposePlan } from "../../../src/analysis/measurements/columns/propose-plan.ts";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";
import { carts, headOn, motion, record } from "./experiments.ts";
import { EXPERIMENTS, simulate, study } from "./study.ts";

const TRIALS = Number(process.env.STUDY_TRIALS ?? 10);

function runIn(file) {
  const tables = readTables(readFileSync(new URL(`hard-fits/${file}`, import.meta.url)));
  return buildRuns(tables, proposePlan(tables))[0].run;
}

test.each([
  ["repeated-frames.csv", [0.78, 0.78, 0.78]],
  ["lost-at-bounce.csv", [0.78, 0.78, 0.78]],
  ["stick-and-spin.csv", [0]],
  ["noisy-stick-missed.csv", [0]],
  ["eight-rows.csv", [0.6]],
  ["turn-after-impact.csv", [0.7]],
])("%s gives the restitution that it was made with", (file, made) => {
  const { impacts, questions } = analyseRun(runIn(file));
  expect([impacts.length, questions]).toEqual([made.length, []]);
  impacts.forEach(({ restitution: { value, uncertainty } }, k) => {
    expect(Math.abs(value - made[k])).toBeLessThan(Math.min(0.025, 2 * uncertainty));
  });
});

test("a glancing bounce gives no figure until the wall's direction is known", () => {
  const run = runIn("wall-friction.csv");
  expect(analyseRun(run)).toMatchObject({ impacts: [], questions: [{ needs: "wall" }] });
  expect(analyseRun(run, { wall: 0 }).impacts[0].restitution.value).toBeCloseTo(0.6, 6);
});

test("a window that holds a second event gives no figure until the fit is accepted", () => {
  const run = record(carts(0.5), { duration: 3.2 });
  const pair = { before: [0.5, 1.3], after: [1.5, 3.1] };
  const asked = { impacts: [], questions: [{ needs: "windows" }] };
  expect(analyseRun(run, { windows: [pair] })).toMatchObject(asked);
  const { impacts, warnings } = analyseRun(run, { windows: [{ ...pair, accepted: true }] });
  expect(impacts).toHaveLength(1);
  expect(warnings[0]).toContain("was accepted, although");
});

test("a hit on a body 100 times as heavy is measured, or asked about if its recoil is lost in noise", () => {
  const [light, heavy] = headOn([1, 100], [1, 0], 0.8);
  const bodies = [
    {
      x: motion([
        [1.01, 1],
        [9, light],
      ]),
    },
    {
      x: motion(
        [
          [1.01, 0],
          [9, heavy],
        ],
        1.2,
      ),
    },
  ];
  const analyse = (noise) => analyseRun(record(bodies, { duration: 2, noise }));
  expect(analyse(1e-4).impacts[0].restitution.value).toBeCloseTo(0.8, 2);
  expect(analyse(0.02)).toMatchObject({ impacts: [], questions: [{ needs: "word" }] });
});

test("a bounce too dead to be found has its reason, and is measured when pointed at", () => {
  const run = record(
    [
      {
        x: motion([
          [1.01, 1],
          [9, -0.05],
        ]),
      },
    ],
    { duration: 2 },
  );
  const { absence, findings } = analyseRun(run);
  expect(absence).toMatch(/near 1\.0\d s, but nothing comes back/);
  const windows = [windowsAround(findings, 1.04)];
  expect(analyseRun(run, { windows }).impacts[0].restitution.value).toBeCloseTo(0.05, 2);
});

test("a video that shows every frame twice keeps its speeds", () => {
  const { run } = simulate("every frame shown twice", 9);
  const { impacts } = analyseRun(run);
  expect(impacts).toHaveLength(1);
  // The ball arrives at 3 to 5 m/s.
  expect(Math.abs(impacts[0].closing.value - 4)).toBeLessThan(1);
});

test("balls that skid and then roll get no tight figure from their rolling", () => {
  const { run, e } = simulate("balls that skid and then roll", 18);
  const { value, uncertainty } = analyseRun(run).impacts[0].restitution;
  expect(Math.abs(value - e)).toBeLessThan(3 * uncertainty);
});

test("simulated experiments give a restitution within its uncertainty, or say why not", () => {
  const misses = [];
  for (const name of Object.keys(EXPERIMENTS)) {
    for (const { seed, figures, analysis } of study(analyseRun, name, TRIALS)) {
      const reasons = analysis.questions.length + Number(analysis.absence !== null);
      expect(figures.length + reasons, `${name}, seed ${seed}`).toBeGreaterThan(0);
      misses.push(...figures.map(({ miss }) => miss));
    }
  }
  const shareWithin = (most) => misses.filter((miss) => miss < most).length / misses.length;
  const trials = TRIALS * Object.keys(EXPERIMENTS).length;
  if (process.env.STUDY_TRIALS) console.log(trials, misses.length, [1, 2, 4].map(shareWithin));
  // Three of the experiments mostly need a wall's direction, and one often needs the user's word.
  expect(misses.length / trials).toBeGreaterThan(0.8);
  expect(shareWithin(2)).toBeGreaterThan(0.92);
  expect(shareWithin(4)).toBeGreaterThan(0.995);
  // Uncertainties that were far too large would pass the checks above.
  expect(shareWithin(1)).toBeLessThan(0.8);
}, 600_000);
