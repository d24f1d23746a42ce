import { describe, expect, test } from "vitest";
import { firstImpact } from "../../../src/features/lessons/format/findings.ts";
import { answerKey } from "../../../src/features/lessons/format/key.ts";
import { stepFor } from "../../../src/features/lessons/format/own-numbers.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { padsFor, speedShares } from "../../../src/features/lessons/format/pads.ts";
import { extent } from "../../../src/run/trace.ts";
import { Simulation } from "../../../physics/index.ts";
import { record } from "../../run/rig.ts";

const known = new Map();
function run(scene) {
  const text = JSON.stringify(scene);
  if (!known.has(text)) known.set(text, record(scene));
  return known.get(text);
}

/** A step, counted from 1, as the engine answers it for the class or for one student. */
function solve(id, number, student?) {
  const { plan } = LESSONS.find((lesson) => lesson.id === id);
  const step = student ? stepFor(plan, number - 1, student) : plan.steps[number - 1];
  const runs = [step, ...step.pins].map(({ scene }) => run(scene));
  const key = answerKey(step, runs);
  const [{ scene, setup }] = runs;
  return {
    ...key,
    runs,
    scene,
    answer: key.value,
    right: key.right.map((place) => step.question.options[place].label),
    velocities: firstImpact(runs[0])?.departures.flatMap(({ velocity }) => velocity),
    pad: (name) => padsFor(scene, setup, [0, 0]).find((pad) => pad.key === name),
  };
}

/** The class, and then students with numbers of their own. */
const EVERYONE = [undefined, "Ana Li", "17", "Bo"];
const G = 9.81;
/** The numbers that a text quotes before this unit. */
const quoted = (text, unit) =>
  text
    .match(new RegExp(`−?[\\d,.]*\\d(?= ?${unit}(?![\\w/·]))`, "g"))
    .map((each) => Number(each.replace("−", "-").replaceAll(",", "")));
const toFigures = (values) => values.map((value) => Number(value.toPrecision(3)));

const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe.each(LESSONS)("the lesson $id", ({ id, plan }) => {
  test.each(plan.steps.map((step, i) => [i + 1, step]))("has one answer at step %i", (n, step) => {
    const { runs, right, answer, velocities, explanation, pad } = solve(id, n);
    const { kind, curves } = step.question;
    const answered = {
      written: () => explanation !== "",
      pick: () => right.length === 1,
      number: () => Number.isFinite(answer),
      arrows: () => velocities.length > 0,
      sketch: () => curves.every(pad),
    };
    expect(answered[kind]()).toBe(true);
    expect(runs.map(({ recording }) => recording.stopped)).toEqual(runs.map(() => null));
    expect(explanation).not.toMatch(/NaN|undefined|[{}]|\de−/);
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
    const { right, explanation } = solve("conserved", 5);
    expect(right).toEqual(["Only kinetic energy"]);
    // p = √(2μE), with μ = 0.375 kg.
    expect(explanation).toMatch(/0\.48 J.*−0\.6 kg·m\/s and 0\.6 kg·m\/s/);
  });
});

describe("truck and car", () => {
  const reduced = (4000 * 1000) / 5000;

  test("they push equally hard, with a peak of u√(μk)", () => {
    const { right, explanation } = solve("truck-and-car", 1);
    expect(right).toEqual(["They push equally hard"]);
    expect(quoted(explanation, "m/s")).toEqual([4.8, 1.2]);
    expect(explanation).toContain(`${(3e-3 * Math.sqrt(reduced * 2e5)).toFixed(1)} kN`);
  });

  test("a soft bumper touches for π√(μ/k), and pushes the two opposite ways", () => {
    const { runs, pad, explanation } = solve("truck-and-car", 2);
    const times = [2e5, 5e4].map((k) => 1000 * Math.PI * Math.sqrt(reduced / k));
    expect(quoted(explanation, "ms")).toEqual(toFigures(times));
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

  test("a lossy gas cools by Haff's law", () => {
    const [density, diameter] = [500 / 40, 0.12];
    const packing = (density * Math.PI * diameter ** 2) / 4;
    const contact = (1 - (7 * packing) / 16) / (1 - packing) ** 2;
    // Enskog's rate of collisions for one disc, at kT/m = 2 m²/s².
    const rate = 2 * density * diameter * contact * Math.sqrt(2 * Math.PI);
    const left = 100 / (1 + ((1 - 0.9 ** 2) * rate * 12) / 4) ** 2;
    // A cooling gas forms streams, which lose less than the law says.
    const excess = quoted(solve("gas", 3).explanation, "%")[0] / left;
    expect(excess).toBeGreaterThan(0.9);
    expect(excess).toBeLessThan(1.5);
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

describe.each(EVERYONE)("the numbers of %s", (student) => {
  test("in the lessons on impacts", () => {
    const swap = solve("conserved", 1, student);
    const [u] = quoted(swap.setting, "m/s");
    expect(swap.velocities).toEqual(near([0, 0, u, 0]));

    const loss = solve("conserved", 4, student);
    const most = 0.5 * 0.375 * quoted(loss.setting, "m/s")[0] ** 2;
    expect(loss.answer).toBeCloseTo(0.75 * most, 12);
    expect(quoted(loss.explanation, "J")[2] / most).toBeCloseTo(1, 2);

    const area = solve("truck-and-car", 3, student);
    const [truck, car] = quoted(area.setting, "kg");
    expect(area.answer / ((2 * 3 * truck * car) / (truck + car))).toBeCloseTo(1, 6);

    const turning = solve("spin", 3, student);
    expect(turning.answer).toBeCloseTo(-0.5 * quoted(turning.setting, "m/s")[0] * 1.5, 8);
  });

  test("a bullet gives a block V = mv/(m + M), and it rises V²/2g", () => {
    const [hit, swing] = [2, 4].map((step) => solve("ballistic-pendulum", step, student));
    const speedIn = ({ setting }) => {
      const [m, M] = quoted(setting, "kg");
      return (m * 25) / (m + M);
    };
    expect(hit.answer).toBeCloseTo(speedIn(hit), 6);
    expect(swing.answer).toBeCloseTo(speedIn(swing) ** 2 / (2 * G), 4);
  });

  test("a skid is v²/2μg long, and a crash keeps momentum", () => {
    const [lone, after, before] = [1, 3, 4].map((step) => solve("skid-marks", step, student));
    const braking = 2 * 0.7 * G;
    expect(lone.answer).toBeCloseTo(quoted(lone.setting, "m/s")[0] ** 2 / braking, 5);
    // The car skids 12 m before it reaches the van.
    const atHit = ({ scene }) => Math.sqrt(scene.blocks[0].velocity[0] ** 2 - braking * 12);
    expect(after.answer).toBeCloseTo((atHit(after) * 1200) / 3000, 5);
    expect(before.answer).toBeCloseTo(atHit(before), 5);

    // The speed that the stage shows at the start must not pass for the answer.
    expect(before.scene.blocks[0].velocity[0] / before.answer).toBeGreaterThan(1.1);

    // Students have only the rounded length of the marks to go by.
    const fromMarks = ({ setting }) => Math.sqrt(braking * quoted(setting, "m")[0]);
    const [car, van] = quoted(before.setting, "kg");
    expect(fromMarks(after) / after.answer).toBeCloseTo(1, 2);
    expect((fromMarks(before) * (car + van)) / car / before.answer).toBeCloseTo(1, 2);
  });

  test("a ball gains twice a piston's speed", () => {
    const { answer, setting, explanation } = solve("compressing-a-gas", 1, student);
    const [v, u] = quoted(setting, "m/s");
    expect(answer).toBeCloseTo(v + 2 * u, 9);
    expect(quoted(explanation, "J")[0] / (0.05 * ((v + 2 * u) ** 2 - v ** 2))).toBeCloseTo(1, 2);
  });
});

describe("the ballistic pendulum", () => {
  test("the hit keeps only momentum, and the swing only energy", () => {
    const [hit, swing] = [1, 3].map((step) => solve("ballistic-pendulum", step));
    expect([...hit.right, ...swing.right]).toEqual(["Only momentum", "Only mechanical energy"]);
    expect(quoted(hit.explanation, "kg·m/s")).toEqual([2.5]);
    expect(quoted(hit.explanation, "J")).toEqual([31.3, 3.13]);
  });

  test("m/(m + M) of the energy survives the hit", () => {
    expect(solve("ballistic-pendulum", 5).explanation).toMatch(/31\.3 J.* 10% .* 0\.319 m/);
  });
});

test("a skid's length does not depend on the mass", () => {
  const { right, explanation } = solve("skid-marks", 2);
  expect(right).toEqual(["Just as far"]);
  expect(quoted(explanation, "m")).toEqual(toFigures([12 ** 2 / (2 * 0.7 * G)]));
});

describe("compressing a gas", () => {
  test("a ball that catches a piston up loses twice its speed", () => {
    const { right, explanation } = solve("compressing-a-gas", 2);
    expect(right).toEqual(["It falls"]);
    expect(quoted(explanation, "J")).toEqual([0.2, 0.05]);
  });

  test("the gas gains the piston's work", () => {
    expect(solve("compressing-a-gas", 3).right).toEqual(["It rises by just the piston’s work"]);
  });

  test("T times the area that is free stays constant", () => {
    const { answer } = solve("compressing-a-gas", 4);
    // A centre keeps a radius from each wall, and each pair of balls shuts out a disc of 2r.
    const free = (length) => (length - 0.03) * (2 - 0.03) - 2 * 150 * Math.PI * 0.015 ** 2;
    expect(Math.abs(answer / (free(4) / free(2)) - 1)).toBeLessThan(0.03);
    // The lesson says "a little more than double", and accepts 2.
    expect(answer).toBeGreaterThan(2);
    expect(0.9 * answer).toBeLessThan(2);
  });
});
