import { describe, expect, test } from "vitest";
import { firstImpact } from "../../../src/features/lessons/format/findings.ts";
import { readStep } from "../../../src/features/lessons/format/read-lesson.ts";
import { NO_GUESS } from "../../../src/store/lesson.ts";
import { blankSketch, completed, stroke } from "../../../src/features/lessons/guess.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { maxwellShares, padsFor } from "../../../src/features/lessons/format/pads.ts";
import { SpeedSurvey } from "../../../src/run/speeds.ts";
import { findingsOf, judge } from "../../../src/features/lessons/verdicts.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { loadScene } from "../../../src/scene/load.ts";
import { lessonFragment, readLessonFragment } from "../../../src/store/fragment.ts";
import { gas, headOn, record } from "../../run/rig.ts";

function padsOf(input) {
  const { scene, setup } = loadScene(input);
  return padsFor(scene, setup, [0, 0]);
}

function verdicts(input, made) {
  const run = record(input);
  const step = { scene: run.scene, question: { kind: "open" } };
  const blank = { step, key: null, arrows: {}, sketches: {}, answer: null, finalSpeeds: null };
  return judge({ ...blank, pads: padsOf(input), runs: [run], impact: firstImpact(run), ...made });
}

function sketched(input, key, curve, more = {}) {
  const { stations } = padsOf(input).find((pad) => pad.key === key);
  return verdicts(input, { sketches: { [key]: stations.map(curve) }, ...more })[0];
}

describe("the pads", () => {
  test("draw Maxwell's curve with its peak at σ = √(kT/m), of exp(−1/2)/σ in each m/s", () => {
    const { scene, setup } = loadScene({
      version: 1,
      box: { size: [10, 4] },
      gas: [{ count: 500, radius: 0.06, speed: 2, distribution: "equal" }],
    });
    const [pad] = padsFor(scene, setup, [0, 0]);
    const curve = maxwellShares(pad, new SpeedSurvey(setup), setup.start);
    const [speed, share] = curve.reduce((best, point) => (point[1] > best[1] ? point : best));
    const bin = pad.stations[1] - pad.stations[0];
    expect(speed).toBeCloseTo(Math.SQRT2, 1);
    expect(share / 100 / bin).toBeCloseTo(Math.exp(-0.5) / Math.SQRT2, 2);
  });

  test("have the same axes whatever the restitution, and so tell nothing", () => {
    const axes = (restitution) =>
      JSON.stringify(padsOf(headOn({ restitution, bumper: { stiffness: 500 } })));
    expect(axes(0.3)).toBe(axes(1));
  });

  const modest = BUILT_IN_SCENES.filter(
    ({ name, input }) => name !== "hundred-thousand" && input.dimensions !== 3,
  );
  test.each(modest)("have room to draw in for $name", ({ input }) => {
    for (const { least, most, start, across } of padsOf(input)) {
      expect(Number.isFinite(most - least + across.end)).toBe(true);
      expect(least).toBeLessThanOrEqual(start ?? 0);
      expect(most).toBeGreaterThan(start ?? 0);
    }
  });

  test("bridge a gap between two strokes, and run on level after the last", () => {
    const pad = padsOf(headOn()).find(({ key }) => key === "xMomentum");
    const values = completed(pad, stroke(blankSketch(pad), [6, 0], [4, 0.5]));
    expect([0, 2, 4, 5, 6, 40].map((place) => values[place])).toEqual([1.5, 1, 0.5, 0.25, 0, 0]);
  });
});

describe("a prediction", () => {
  test("of arrows is judged as vectors, so the right speed the wrong way differs", () => {
    expect(verdicts(headOn(), { arrows: { 0: [-0.5, 0], 1: [1.45, 0] } })).toEqual([
      {
        agrees: false,
        words: "Ball 1 comes out at 0.5 m/s to the right; you had it at 0.5 m/s to the left.",
      },
      { agrees: true, words: expect.stringContaining("1.5 m/s to the right; you had it at 1.45") },
    ]);
  });

  test("starts its arrows where the balls first touch, even with a bumper", () => {
    const { departures } = firstImpact(record(headOn({ bumper: { stiffness: 500 } })));
    expect(departures.map(({ at }) => at[0])).toEqual([-0.25, 0].map((x) => expect.closeTo(x, 4)));
    const velocities = departures.map(({ velocity }) => velocity[0]);
    expect(velocities).toEqual([0.5, 1.5].map((v) => expect.closeTo(v, 6)));
  });

  test("that sticking keeps the energy differs, and one that it loses a quarter agrees", () => {
    const scene = headOn({ restitution: 0 });
    expect(sketched(scene, "kinetic", () => 0.75).agrees).toBe(false);
    expect(sketched(scene, "kinetic", (t) => (t < 0.9 ? 0.75 : 0.55)).agrees).toBe(true);
  });

  test("that momentum falls with the energy differs", () => {
    expect(sketched(headOn({ restitution: 0 }), "xMomentum", (t) => (t < 0.75 ? 1.5 : 1))).toEqual({
      agrees: false,
      words: expect.stringContaining("stays at 1.5 kg·m/s; yours ends at 1 kg·m/s"),
    });
  });

  test("of a force needs the half sine's height, length and sign", () => {
    const scene = headOn({ bumper: { stiffness: 600 } });
    // μ = 0.375 kg, so the peak is u√(μk) = 15 N and the touch lasts π√(μ/k) = 78.5 ms.
    const pulse = (peak, ms) => (t) => (t < ms ? peak * Math.sin((Math.PI * t) / ms) : 0);
    const right = sketched(scene, "force 2", pulse(15, 78.5));
    expect(right).toEqual({
      agrees: true,
      words: expect.stringContaining("15 N and lasts 78.5 ms"),
    });
    expect(sketched(scene, "force 2", pulse(15, 40)).agrees).toBe(false);
    expect(sketched(scene, "force 2", pulse(8, 78.5)).agrees).toBe(false);
    expect(sketched(scene, "force 1", pulse(15, 78.5)).agrees).toBe(false);
  });

  test("of the speeds goes by shape: neither one bar nor a flat spread is Maxwell's", () => {
    const scene = gas(40, { duration: 0.01 });
    const { stations } = padsOf(scene)[0];
    const rayleigh = (v) => (v / 2) * Math.exp(-(v * v) / 4);
    const finalSpeeds = stations.map((v) => 100 * rayleigh(v) * 2 * stations[0]);
    const agrees = (curve) => sketched(scene, "speeds", curve, { finalSpeeds }).agrees;
    expect(agrees((v) => 180 * rayleigh(v))).toBe(true);
    expect(agrees((_, bin) => (bin === 4 ? 100 : 0))).toBe(false);
    expect(agrees((v) => (v < 4 ? 50 : 0))).toBe(false);
  });
});

test("links to the released lessons keep their meaning", () => {
  const released = ["conserved", "truck-and-car", "glancing", "spin", "gas"];
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(released));
  expect(readLessonFragment("#lesson=gas")).toEqual({ id: "gas", step: 0, mode: "class" });
  expect(readLessonFragment("#homework=gas/3")).toEqual({ id: "gas", step: 2, mode: "homework" });
  expect(lessonFragment("gas", 2)).toBe("#lesson=gas/3");
});

describe("a result that is zero but for rounding", () => {
  // 0.7 × 0.3 = 0.1 × 2.1 in theory, and not quite in floating point.
  const balls = [
    { position: [-1, 0], velocity: [0.3, 0], mass: 0.7, radius: 0.125 },
    { position: [1, 0], velocity: [-2.1, 0], mass: 0.1, radius: 0.125 },
  ];
  const deadStop = headOn({ balls, restitution: 0 });

  test("is at rest, and agrees with arrows of no length", () => {
    const rest = (ball) => `Ball ${ball} comes out at rest; you had it at rest.`;
    expect(verdicts(deadStop, { arrows: { 0: [0, 0], 1: [0, 0] } })).toEqual([
      { agrees: true, words: rest(1) },
      { agrees: true, words: rest(2) },
    ]);
  });

  test("agrees with a typed 0", () => {
    const question = { kind: "number", answer: "xMomentum end" };
    const step = readStep({ scene: deadStop, question });
    const round = { ...NO_GUESS, ...findingsOf(step, [record(deadStop)]), step, pads: [] };
    expect(judge({ ...round, answer: 0 })).toEqual([
      { agrees: true, words: "It is 0 kg·m/s; you said 0 kg·m/s." },
    ]);
  });
});
