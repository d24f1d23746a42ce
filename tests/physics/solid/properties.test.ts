import { expect, test } from "vitest";
import { Simulation, solidSample } from "../../../physics/index.ts";
import { audit, bitsOf, DOWN, randomSolids, runTo, start } from "./runs.ts";

const SEEDS = Array.from({ length: 24 }, (_, k) => k + 1);

test.each(SEEDS)(
  "random solids %i run on, stay apart, create no energy, and close the ledger",
  (seed) => {
    const run = start(randomSolids(seed));
    const { energy, momentum, angular, created, overlap } = audit(run, 1.5);
    expect(run.stopped).toBeNull();
    expect(Math.max(energy, momentum, angular)).toBeLessThan(1e-7);
    expect(created).toBeLessThan(1e-5);
    expect(overlap).toBeLessThan(1e-4);
  },
);

test.each([2, 5, 13, 23])(
  "random solids %i keep their bits when cut up, paused and restored",
  (seed) => {
    let run = start(randomSolids(seed));
    for (let look = 1; look <= 7; look++) {
      while (
        run.advanceTo(look / 7, { effort: 5000, pauseAtImpact: look % 2 === 0 }) !== "arrived"
      ) {
        solidSample(run);
      }
      const { setup, impacts, onImpact } = run;
      run = Object.assign(new Simulation(setup, structuredClone(run.keyframe())), {
        impacts,
        onImpact,
      });
    }
    expect(bitsOf(run)).toBe(bitsOf(runTo(randomSolids(seed), 1)));
  },
);

test("a dozen dice that are poured into a cup all come to rest", () => {
  const blocks = Array.from({ length: 12 }, (_, k) => ({
    size: [0.016, 0.016, 0.016],
    position: [k % 2 ? 0.014 : -0.014, 0.02 + 0.03 * (k >> 2), k & 2 ? 0.014 : -0.014],
    spin: [k, 20 - 3 * k, 9],
  }));
  const box = { size: [0.06, 0.2, 0.06], position: [0, 0.1, 0] };
  const run = start({ ...DOWN, friction: 0.4, restitution: 0.4, box, blocks });
  const { energy, overlap } = audit(run, 3);
  expect(energy).toBeLessThan(1e-9);
  expect(overlap).toBeLessThan(2e-5);
  expect(solidSample(run).kinetic).toBe(0);
});
