import fc from "fast-check";
import { expect, test } from "vitest";
import { measureAll, Simulation } from "../../physics/index.ts";
import { randomScene, recipes } from "./random-scenes.ts";
import { audit, bitsOf, runTo, start } from "./runs.ts";

function forAll(arbitraries, numRuns, holds) {
  fc.assert(fc.property(...arbitraries, holds), {
    seed: 7,
    numRuns,
    unbiased: true,
    endOnFailure: true,
  });
}

const few = { balls: fc.integer({ min: 1, max: 9 }) };

test("any scene runs to its end with nothing lost, overlapping or undefined, and its books close", () => {
  forAll([recipes(few), fc.boolean()], 80, (recipe, stick) => {
    const scene = { ...randomScene(recipe), stick };
    const simulation = start(scene);
    const worst = audit(simulation, scene.duration);
    const { mass } = measureAll(simulation.setup, simulation.world());
    const momentum = Math.sqrt(2 * mass * worst.energyScale);
    expect(simulation.stopped).toBeNull();
    expect(worst.overlap / recipe.unit).toBeLessThan(1e-4);
    expect(worst.energyError).toBeLessThan(1e-4);
    expect(Math.max(worst.px, worst.py) / momentum).toBeLessThan(1e-4);
    expect(worst.angular / momentum / recipe.unit).toBeLessThan(1e-4);
  });
});

test("with elastic impacts and no outside push, energy and both momenta hold by themselves", () => {
  const isolated = { restitution: fc.constant(1), gravity: fc.constant(false) };
  forAll([recipes({ ...isolated, box: fc.constantFrom("none", "free") })], 40, (recipe) => {
    const scene = randomScene(recipe);
    const simulation = start(scene);
    const before = measureAll(simulation.setup, simulation.world());
    simulation.advanceTo(scene.duration);
    const after = measureAll(simulation.setup, simulation.world());
    const momentum = Math.sqrt(2 * before.mass * before.kinetic);
    expect(after.kinetic / before.kinetic).toBeCloseTo(1, 8);
    expect(Math.hypot(after.px - before.px, after.py - before.py) / momentum).toBeLessThan(1e-11);
    const turning = (after.angularMomentum - before.angularMomentum) / momentum / recipe.unit;
    expect(Math.abs(turning)).toBeLessThan(1e-8);
  });
});

test("cutting a run up, restoring it from keyframes and changing its broad phase change no bit", () => {
  const cuts = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1, maxLength: 8 });
  const broadPhases = fc.constantFrom("quadtree", "grid", "all-pairs");
  forAll(
    [recipes(few), cuts, broadPhases, fc.boolean()],
    40,
    (recipe, shares, broadPhase, stick) => {
      const explosions =
        recipe.balls > 1 ? [{ time: Math.sqrt(recipe.unit), energy: recipe.unit }] : [];
      const scene = { ...randomScene(recipe), stick, explosions };
      let cut = start({ ...scene, broadPhase });
      for (const share of [...shares.toSorted((a, b) => a - b), 1]) {
        const time = share * scene.duration;
        while (cut.advanceTo(time, { effort: 500, pauseAtImpact: share < 0.5 }) !== "arrived") {
          expect(cut.stopped).toBeNull();
        }
        cut.sample();
        const { impacts, onImpact } = cut;
        const restored = new Simulation(cut.setup, structuredClone(cut.keyframe()));
        cut = Object.assign(restored, { impacts, onImpact });
      }
      expect(bitsOf(cut) === bitsOf(runTo(scene, scene.duration))).toBe(true);
    },
  );
});

test("the ballistic and the stepped engine meet the same impacts", () => {
  const both = recipes({
    dice: fc.constant(0),
    box: fc.constantFrom("fixed", "none"),
    restitution: fc.constantFrom(1, 0.9, 0.5),
  });
  forAll([both], 40, (recipe) => {
    const scene = randomScene(recipe);
    // A force that is never felt hands the scene to the stepped engine.
    const [first, ...others] = scene.balls;
    const forced = { ...scene, balls: [{ ...first, force: { x: "step(t - 1e6)" } }, ...others] };
    // Chaos doubles any difference at each impact, so only the first are compared.
    const [exact, stepped] = [scene, forced].map((each) =>
      runTo(each, scene.duration / 4).impacts.slice(0, 15),
    );
    expect(stepped.map(({ a, b }) => [a, b])).toEqual(exact.map(({ a, b }) => [a, b]));
    exact.forEach(({ t, impulse }, k) => {
      expect(stepped[k].t / t).toBeCloseTo(1, 8);
      expect(stepped[k].impulse / impulse).toBeCloseTo(1, 6);
    });
  });
});
