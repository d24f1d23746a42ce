import { expect, test } from "vitest";
import { pickImpact } from "../../../src/analysis/charts/readout.ts";
import { momentumChart } from "../../../src/analysis/charts/momentum.ts";
import { headOn, record } from "../../run/rig.ts";
import { inspectorOf } from "./reading.ts";

/** Two 1 kg balls that touch 1 m apart, with k = 100 N/m. The first moves at 1 m/s. */
function pair(apart, more = {}) {
  const balls = [
    { position: [0, 0], velocity: [1, 0], radius: 0.5 },
    { position: [apart, 0], radius: 0.5 },
  ];
  return inspectorOf({ version: 1, duration: 1, bumper: { stiffness: 100 }, balls, ...more });
}

test("a whole elastic touch is half a swing, and loses nothing", () => {
  const { result, findings } = pair(1.1).inspect(0);
  expect(result("\\Delta t")).toBeCloseTo(Math.PI * Math.sqrt(0.5 / 100), 7);
  expect(findings["Energy lost"]).toBe("0 J");
});

test("a bumper squashed at the start gives back ½kδ², in less than half a swing", () => {
  const { result, findings, caveats } = pair(0.95).inspect(0, { moreDigits: false });
  expect(parseFloat(findings["Change in K"])).toBe(0.125);
  expect(findings).not.toHaveProperty("Energy lost");
  expect(result("\\Delta t")).toBeUndefined();
  expect(result("J_{\\text{instant}}")).toBeUndefined();
  expect(caveats).toContain("already squashed");
});

test("an explosion within a touch is a gain of K, not a negative loss", () => {
  const { findings, caveats } = pair(1.1, { explosions: [{ time: 0.15, energy: 1 }] }).inspect(1);
  expect(parseFloat(findings["Change in K (all 2)"])).toBeCloseTo(1, 7);
  expect(caveats).toContain("explosion");
});

test("a touch is picked anywhere on its ramp in the momentum chart", () => {
  // It lasts π √(0.375 / 100) = 0.192 s from t = 0.75 s.
  const run = record(headOn({ bumper: { stiffness: 100 } }));
  const chart = momentumChart([run], [], "x", "bodies");
  const area = { left: 0, right: 1000, x: (t) => 500 * t, timeAt: (x) => x / 500 };
  const pick = (t) => pickImpact(run.recording.impacts, chart, area, [500 * t, 0], 2);
  expect([0.7, 0.76, 0.85, 0.94, 1].map(pick)).toEqual([null, 0, 0, 0, null]);
});
