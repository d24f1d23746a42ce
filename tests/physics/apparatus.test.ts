import { expect, test } from "vitest";
import { Simulation } from "../../physics/index.ts";
import { PEN, randomApparatus } from "./random-apparatus.ts";
import { audit, bitsOf, invariants, runTo, start } from "./runs.ts";

const seeds = (from, count) => Array.from({ length: count }, (_, k) => from + k);
const UNTIL = 1.2;

test.each([203, ...seeds(10, 12)])(
  "apparatus %i keeps its bodies in and apart, and gains no energy",
  (seed) => {
    const run = start(randomApparatus(seed));
    const first = invariants(run);
    let lowest = first.energy;
    for (let look = 1; look <= 40; look++) {
      const { overlap, energyScale } = audit(run, (UNTIL * look) / 40, 1);
      const { balls, dice, blocks, dissipated } = run.sample();
      const { energy } = invariants(run);
      const allowed = 1e-4 * Math.max(1, first.energyScale, energyScale);
      expect(run.stopped).toBeNull();
      expect(overlap).toBeLessThan(1e-4);
      expect(Math.abs(energy - first.energy)).toBeLessThan(allowed);
      expect(energy - dissipated).toBeLessThan(lowest + allowed);
      lowest = Math.min(lowest, energy - dissipated);
      const places = [...balls, ...dice, ...blocks].flatMap(({ position }) => position);
      expect(Math.max(...places.map(Math.abs))).toBeLessThan(PEN);
    }
  },
);

test.each(seeds(30, 6))(
  "cuts, keyframes and the broad phase change no bit of apparatus %i",
  (seed) => {
    const scene = randomApparatus(seed);
    let cut = start({ ...scene, broadPhase: ["quadtree", "grid"][seed % 2] });
    for (const time of [0.013, 0.2, 0.37, 0.5, 0.71, 0.9, 1.03, UNTIL]) {
      while (cut.advanceTo(time, { effort: 500, pauseAtImpact: time < 0.6 }) !== "arrived") {
        expect(cut.stopped).toBeNull();
      }
      cut.sample();
      cut.loads();
      const { impacts, onImpact } = cut;
      const restored = new Simulation(cut.setup, structuredClone(cut.keyframe()));
      cut = Object.assign(restored, { impacts, onImpact });
    }
    expect(bitsOf(cut) === bitsOf(runTo(scene, UNTIL))).toBe(true);
  },
);

test.each(seeds(1, 8))("block %i, at rest on a rough slope, does not creep", (k) => {
  const [angle, width, height] = [0.07 * k, 0.01 * 2 ** k, 0.004 * 2 ** k];
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const position = [(-height / 2) * s, (height / 2) * c];
  const scene = {
    version: 2,
    gravity: [0, -9.81],
    friction: (1.001 * s) / c,
    ramps: [{ from: [-3 * c, -3 * s], to: [3 * c, 3 * s] }],
    blocks: [{ size: [width, height], position, angle, mass: 3 ** k / 100 }],
  };
  const [x, y] = runTo(scene, 2 * k).sample().blocks[0].position;
  expect(Math.hypot(x - position[0], y - position[1]) / width).toBeLessThan(1e-8);
});

test("blocks that turn in a column that fits exactly are a jam, and create no energy", () => {
  const run = start(randomApparatus(315));
  const before = invariants(run).energy;
  run.advanceTo(0.01);
  expect(run.stopped.reason).toMatch(/jam: block \d is wedged against/);
  expect(invariants(run).energy - run.ledger().dissipated).toBeLessThanOrEqual(before + 1e-3);
});
