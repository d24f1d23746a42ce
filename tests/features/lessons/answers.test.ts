import { describe, expect, test } from "vitest";
import { firstImpact } from "../../../src/features/lessons/format/findings.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { padsFor, speedShares } from "../../../src/features/lessons/format/pads.ts";
import { extent } from "../../../src/run/trace.ts";
import { Simulation } from "../../../physics/index.ts";
import { record } from "../../run/rig.ts";

const known = new Map();
function run(scene) {
  if (!known.has(scene)) known.set(scene, record(scene));
  return known.get(scene);
}

/** A step, counted from 1, as the engine answers it. */
function solve(id, number) {
  const step = LESSONS.find((lesson) => lesson.id === id).plan.steps[number - 1];
  const runs = [step, ...(step.pins ?? [])].map(({ scene }) => run(scene));
  const { answer, options } = step.question;
  const [{ scene, setup }] = runs;
  return {
    runs,
    answer: answer?.(...runs),
    right: options?.filter(({ holds }) => holds(...runs)).map(({ label }) => label),
    explanation: step.explain(...runs),
    velocities: firstImpact(runs[0])?.departures.flatMap(({ velocity }) => velocity),
    pad: (key) => padsFor(scene, setup, [0, 0]).find((pad) => pad.key === key),
  };
}

const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe.each(LESSONS)("the lesson $id", ({ id, plan }) => {
  test.each(plan.steps.map((step, i) => [i + 1, step]))("has one answer at step %i", (n, step) => {
    const { runs, right, answer, velocities, explanation, pad } = solve(id, n);
    const { kind, curves } = step.question;
    const answered = {
      choice: () => right.length === 1,
      number: () => Number.isFinite(answer),
      arrows: () => velocities.length > 0,
      sketch: () => curves.every(pad),
    };
    expect(answered[kind]()).toBe(true);
    expect(runs.map(({ recording }) => recording.stopped)).toEqual(runs.map(() => null));
    expect(explanation).not.toMatch(/NaN|undefined|\de−/);
    expect(step.scene.description).toBeUndefined();
  });
});

describe("what is conserved", () => {
  test("equal masses swap their velocities", () => {
    expect(solve("conserved", 1).velocities).toEqual(near([0, 0, 1, 0]));
  });

  test("a light ball that bounces back gives more momentum than it brought", () => {
    const { right, explanation } = solve("conserved", 2);
    expect(right).toEqual(["More than the light ball brought"]);
    expect(explanation).toMatch(/−0\.25 kg·m\/s.* 0\.75 kg·m\/s.* 0\.5 kg·m\/s/);
  });

  test("sticking keeps the momentum, and loses ½μu² of the energy", () => {
    const { pad, runs } = solve("conserved", 3);
    expect(extent(pad("xMomentum").trace(runs[0]))).toEqual(near([1.5, 1.5]));
    expect(extent(pad("kinetic").trace(runs[0]))).toEqual(near([0.75 - 0.1875, 0.75]));
  });

  test("the loss goes as 1 − e²", () => {
    const { answer, explanation } = solve("conserved", 4);
    expect(answer).toBeCloseTo(0.140625, 12);
    expect(explanation).toContain("0 J, 0.141 J and 0.188 J");
  });

  test("an explosion changes only the kinetic energy", () => {
    expect(solve("conserved", 5).right).toEqual(["Only kinetic energy"]);
  });
});

describe("truck and car", () => {
  const reduced = (4000 * 1000) / 5000;

  test("they push equally hard, with a peak of u√(μk)", () => {
    const { right, explanation } = solve("truck-and-car", 1);
    expect(right).toEqual(["They push equally hard"]);
    expect(explanation).toContain(`${(3e-3 * Math.sqrt(reduced * 2e5)).toFixed(1)} kN`);
  });

  test("a soft bumper touches for π√(μ/k), and pushes the two opposite ways", () => {
    const { runs, pad } = solve("truck-and-car", 2);
    const [touch] = runs[0].recording.touches;
    expect(touch.duration).toBeCloseTo(Math.PI * Math.sqrt(reduced / 5e4), 6);
    const peak = 3e-3 * Math.sqrt(reduced * 5e4);
    expect(extent(pad("force 2").trace(runs[0]))[1]).toBeCloseTo(peak, 2);
    expect(extent(pad("force 1").trace(runs[0]))[0]).toBeCloseTo(-peak, 2);
  });

  test("the area is 2μu at any softness", () => {
    const { answer, runs } = solve("truck-and-car", 3);
    const areas = [answer, ...runs.map(({ recording }) => recording.touches[0].area)];
    for (const area of areas) expect(area / (2 * reduced * 3)).toBeCloseTo(1, 6);
  });
});

describe("glancing hits", () => {
  test("the struck ball leaves along the line of centres", () => {
    const across = Math.sqrt(3) / 4;
    expect(solve("glancing", 1).velocities).toEqual(near([0.25, across, 0.75, -across]));
  });

  test("the speeds add up to sin θ + cos θ", () => {
    const { right, explanation } = solve("glancing", 2);
    expect(right).toEqual(["More than 1 m/s"]);
    expect(explanation).toContain(`make ${(0.7 + Math.sqrt(0.51)).toFixed(2)} m/s`);
  });

  test("equal masses part at 90° only when e = 1", () => {
    expect(solve("glancing", 3).answer).toBeCloseTo(90, 9);
    const { right, explanation } = solve("glancing", 4);
    expect(right).toEqual(["Less than 90°"]);
    // Ball 1 keeps sin 30° across the line of centres, and (1 − e)/2 of cos 30° along it.
    const degrees = (Math.atan2(0.5, Math.sqrt(3) / 8) * 180) / Math.PI;
    expect(explanation).toContain(`${degrees.toFixed(1)}°`);
  });

  test.each([1, 2, 3, 4])("no ball reaches a wall in step %i", (n) => {
    expect(solve("glancing", n).runs[0].recording.impactCount).toBe(1);
  });
});

describe("spin from a straight hit", () => {
  test("linear momentum does not turn into spin", () => {
    expect(solve("spin", 1).right).toEqual(["It stays the same"]);
  });

  test("a straight path has angular momentum −mvb, about any point", () => {
    const { right, explanation } = solve("spin", 2);
    expect(right).toEqual(["It is there from the start, and never changes"]);
    expect(explanation).toContain("−0.3 kg·m²/s");
    expect(solve("spin", 3).answer).toBeCloseTo(-0.5 * 1.2 * 1.5, 8);
  });

  test("in a steadily spinning box E − ΩL holds, and E does not", () => {
    expect(solve("spin", 4).right).toEqual(["E − ΩL"]);
  });
});

describe("from collisions to a gas", () => {
  test("equal speeds spread into the Rayleigh distribution", () => {
    const { pad, runs } = solve("gas", 1);
    const simulation = new Simulation(runs[0].setup);
    simulation.advanceTo(12);
    const width = pad("speeds").across.end / 12;
    let below = 0;
    speedShares(pad("speeds"), simulation.world()).forEach((share, bin) => {
      below += share / 100;
      // Kolmogorov's 1% bound for 500 balls.
      const expected = 1 - Math.exp(-((((bin + 1) * width) / 2) ** 2));
      expect(Math.abs(below - expected)).toBeLessThan(1.63 / Math.sqrt(500));
    });
  });

  test("discs in half the area press more than twice as hard", () => {
    const { right, explanation } = solve("gas", 2);
    expect(right).toEqual(["It more than doubles"]);
    const law = (area) => {
      const packing = (500 * Math.PI * 0.06 ** 2) / area;
      return ((10 / area) * (1 + packing ** 2 / 8)) / (1 - packing) ** 2;
    };
    const [wide, narrow] = explanation.match(/[\d.]+(?= N\/m)/g).map(Number);
    for (const excess of [wide / law(40), narrow / law(20)]) {
      expect(excess).toBeGreaterThan(1);
      expect(excess).toBeLessThan(1.06);
    }
  });
});
