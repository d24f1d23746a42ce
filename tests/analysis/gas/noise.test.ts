import { expect, test } from "vitest";
import { gasConditions } from "../../../src/analysis/gas/pressure.ts";
import { readGas } from "../../../src/analysis/gas/reading.ts";
import { SpeedSurvey } from "../../../src/run/speeds.ts";
import { gas } from "../../run/rig.ts";
import { seen } from "../visibility/rig.ts";

const SIGMA = 0.1;
const noiseOf = (seed) => ({ position: 0.01, velocity: SIGMA, angle: 0.01, seed, shared: true });
const read = (lab) =>
  readGas({ ...lab, run: 1 }, new SpeedSurvey(lab.setup), gasConditions(lab.setup, false));
const rms = (values) => Math.hypot(...values) / Math.sqrt(values.length);

/** Too small to meet and too slow to reach a wall, these balls all keep a speed of 2 m/s. */
const ONE_SPEED = gas(2000, { duration: 1e-5 }, { radius: 1e-5, distribution: "equal" });

test("noise spreads balls of one speed over the histogram as a normal curve", () => {
  const exact = read(seen(ONE_SPEED, 1e-5, {})).speeds;
  expect(exact.counts.filter((count) => count > 0)).toEqual([2000]);

  const { counts, binWidth } = read(seen(ONE_SPEED, 1e-5, { noise: noiseOf(1) })).speeds;
  const misses = counts.flatMap((count, bin) => Array(count).fill((bin + 0.5) * binWidth - 2));
  // Binning adds a twelfth of the width squared. Four standard errors of 2000 draws are 6.4%.
  const expected = Math.sqrt(SIGMA ** 2 + binWidth ** 2 / 12);
  expect(Math.abs(rms(misses) / expected - 1)).toBeLessThan(0.064);
});

test("under noise each gas's kT scatters by m v σ / √N, and the start is exact", () => {
  const half = { ...ONE_SPEED.gas[0], count: 100 };
  const mixture = { ...ONE_SPEED, gas: [half, { ...half, seed: 8 }] };
  const lab = seen(mixture, 1e-5, { noise: noiseOf(0) });
  const readings = Array.from({ length: 200 }, (_, seed) => read({ ...lab, noise: noiseOf(seed) }));
  // ½ m v² is 2 J, and the errors of two components add m σ² to it on average.
  const misses = readings.flatMap((each) => each.mixture.map(({ kT }) => kT - 2 - SIGMA ** 2));
  // Four standard errors of 400 draws are 14%.
  expect(Math.abs(rms(misses) / ((2 * SIGMA) / 10) - 1)).toBeLessThan(0.14);
  expect(read(seen(mixture, 0, { noise: noiseOf(1) })).speeds.kT).toBeCloseTo(2, 12);
});

test("under noise the pressure and its laws are near their exact values, but not on them", () => {
  const [exact, noisy] = [{}, { noise: noiseOf(1) }].map((policy) =>
    read(seen(gas(100, { duration: 2 }), 2, policy)),
  );
  for (const of of [
    ({ pressure }) => pressure.measured,
    ({ predicted }) => predicted.ideal,
    ({ speeds }) => speeds.kT,
  ]) {
    const miss = Math.abs(of(noisy) / of(exact) - 1);
    expect(miss).toBeGreaterThan(1e-5);
    expect(miss).toBeLessThan(0.06);
  }
});
