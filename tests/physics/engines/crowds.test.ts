import fc from "fast-check";
import { expect, test } from "vitest";
import { Simulation } from "../../../physics/index.ts";
import { audit, bitsOf, start } from "../runs.ts";

const RADIUS = 0.05;
const UNTIL = 1;

/** Lossy balls that fall into a heap several deep, in a box that may be tilted or turning. */
const heaps = fc
  .record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    count: fc.integer({ min: 45, max: 70 }),
    restitution: fc.constantFrom(0, 0.3, 0.6),
    mass: fc.constantFrom(1, [1, 20]),
    box: fc.constantFrom({}, { angle: 0.3 }, { spin: 0.5 }),
    dice: fc.constantFrom([], [{ arm: 0.15, tipRadius: 0.03 }]),
  })
  .map(({ seed, count, restitution, mass, box, dice }) => ({
    gravity: [0, -9.81],
    restitution,
    box: { size: [1, 1.6], ...box },
    dice,
    gas: [{ seed, count, mass, radius: [0.8 * RADIUS, RADIUS], speed: 0.5 }],
  }));

const isCrowded = ({ engine }) => engine.islands.queue.all().some((one) => one.isCrowded());

test("any heap becomes a crowd, keeps its books and its shape, and resumes with the same bits", () => {
  const holds = (scene) => {
    const whole = start(scene);
    const worst = audit(whole, UNTIL, 20);
    expect(whole.stopped).toBeNull();
    expect(worst.energyError).toBeLessThan(1e-3);
    expect(worst.overlap / RADIUS).toBeLessThan(0.01);

    let cut = start(scene);
    let crowded = 0;
    for (let piece = 1; piece <= 8; piece++) {
      cut.advanceTo((UNTIL * piece) / 8);
      if (isCrowded(cut)) crowded++;
      const { setup, impacts, onImpact } = cut;
      const restored = new Simulation(setup, structuredClone(cut.keyframe()));
      cut = Object.assign(restored, { impacts, onImpact });
    }
    expect(crowded).toBeGreaterThan(0);
    expect(bitsOf(cut) === bitsOf(whole)).toBe(true);
  };
  fc.assert(fc.property(heaps, holds), {
    seed: 11,
    numRuns: 4,
    unbiased: true,
    endOnFailure: true,
  });
});
