import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { gasConditions, measurePressure } from "../../../src/analysis/gas/pressure.ts";
import { SpeedSurvey } from "../../../src/run/speeds.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { gas, record } from "../../run/rig.ts";

const radiusFor = (packing, count) => Math.sqrt((packing * 9) / (Math.PI * count));

// Each run is long enough for about 12,000 wall impacts, which fix the pressure to 1%.
test.each([
  [0.1, 1.4],
  [0.4, 0.6],
])("10,000 discs at packing %f press as the hard-disc law says", (packing, duration) => {
  const { setup, recording } = record(
    gas(10_000, { duration }, { radius: radiusFor(packing, 10_000) }),
  );
  const pressure = measurePressure(
    setup,
    gasConditions(setup, false),
    recording,
    duration,
    duration,
  );
  // NkT = ½ N m v² with v = 2 m/s, in 9 m².
  const law = ((20_000 / 9) * (1 + packing ** 2 / 8)) / (1 - packing) ** 2;
  expect(Math.abs(pressure.measured / law - 1)).toBeLessThan(0.03);
  expect(pressure.predicted.hardDisc / law).toBeCloseTo(1, 9);
});

test("pressure is measured, not computed: one ball gives 2mv a hit over the perimeter", () => {
  const balls = [{ velocity: [2, 0], radius: 0.5, mass: 3 }];
  const { setup, recording } = record({ version: 1, duration: 16, box: { size: [3, 2] }, balls });
  const { measured, span } = measurePressure(setup, gasConditions(setup, false), recording, 8);
  expect([span, measured]).toEqual([4, expect.closeTo(12 / 10, 9)]);
});

test.each([
  [{ gravity: [0, -9.81] }, false, "Under gravity"],
  [{ box: { size: [3, 3], spin: 1 } }, false, "box at rest"],
  [{ restitution: 0.9 }, true, "elastic"],
  [{}, true, "2–5% at 500"],
])("a gas with %j says where the laws stand", (more, lawsApply, words) => {
  const conditions = gasConditions(loadScene(gas(500, more)).setup, false);
  expect(conditions).toMatchObject({ lawsApply, caveat: expect.stringContaining(words) });
});

test("a mixture started at one speed settles on the sum of two Maxwell curves at one kT", () => {
  const kind = { count: 3000, radius: 0.006, speed: 2, distribution: "equal" };
  const kinds = [
    { ...kind, mass: 1, seed: 1 },
    { ...kind, mass: 9, seed: 2 },
  ];
  const { setup } = loadScene(gas(0, { gas: kinds }));
  const survey = new SpeedSurvey(setup);
  expect(survey.of(setup.start).counts.filter((count) => count > 0)).toEqual([6000]);

  const simulation = new Simulation(setup);
  simulation.advanceTo(0.7);
  const { kT, counts, binWidth, maxwell } = survey.of(simulation.world());
  expect(kT).toBeCloseTo(10, 9);
  const faster = (v) => 3000 * (Math.exp((-v * v) / 20) + Math.exp((-9 * v * v) / 20));
  counts.forEach((count, bin) => {
    const expected = faster(bin * binWidth) - faster((bin + 1) * binWidth);
    expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected) + 2);
  });
  maxwell.forEach((height, point) => {
    const v = (counts.length * binWidth * point) / (maxwell.length - 1);
    expect(height).toBeCloseTo((binWidth * (faster(v - 1e-5) - faster(v + 1e-5))) / 2e-5, 3);
  });
});
