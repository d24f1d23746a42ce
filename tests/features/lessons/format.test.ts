import { describe, expect, test } from "vitest";
import { describeExpression, valueOf } from "../../../src/features/lessons/format/expressions.ts";
import { answerKey, isRight } from "../../../src/features/lessons/format/key.ts";
import {
  numbersToTell,
  revisionOf,
  stepFor,
} from "../../../src/features/lessons/format/own-numbers.ts";
import { readLesson, readStep } from "../../../src/features/lessons/format/read-lesson.ts";
import { headOn, record } from "../../run/rig.ts";

const asking = (answer) => ({ kind: "number", answer });
const STEP = { scene: headOn(), question: asking("speed ball:1 end") };
const lessonOf = (...steps) => ({ format: "impact-lab-lesson", version: 1, id: "a", steps });
const range = (dial, from, to) => ({ ranges: [{ dial, from, to }] });
const picking = (holds) => ({ kind: "pick", options: [{ label: "A", holds }, { label: "B" }] });

describe("a lesson is refused", () => {
  test.each([
    [{ scene: headOn({ balls: [{ mass: -1 }] }) }, /balls\[0\]\.mass/],
    [{ explaination: "" }, /unknown key.*"explanation"/],
    [{ setting: "x".repeat(2001) }, /setting may have at most 2000/],
    [{ question: { kind: "essay" } }, /question\.kind/],
    [{ question: asking("sped ball:1 end") }, /question\.answer.*likely one is "speed"/],
    [{ question: asking("constructor") }, /question\.answer.*no quantity/],
    [{ question: asking("speed ball:2 end") }, /question\.answer.*Ball 3/],
    [{ question: asking("speed ball:1") }, /needs a moment/],
    [{ question: asking("kinetic end pin:0") }, /no pin:0/],
    [{ question: asking("kinetic end + mass ball:0") }, /same unit/],
    [{ question: picking(false) }, /one that can be right/],
    [
      { question: picking([{ left: "impulse", is: "same", right: "lost end" }]) },
      /options\[0\].*units/,
    ],
    [{ question: { kind: "sketch", curves: ["speeds"] } }, /question\.curves/],
    [{ question: { kind: "arrows" }, predict: false }, /must be hidden/],
    [{ setting: "It leaves at {speed end ball:1}." }, /setting.*give the answer away/],
    [{ setting: "{mass ball:0}", hiddenBall: 0, predict: false }, /give the answer away/],
    [{ hiddenBall: 5, predict: false }, /ball 6/],
    [{ locks: ["ball.4.mass"] }, /ball\.4\.mass/],
    [range("mass ball 7", 1, 2), /ranges\[0\].*no dial/],
    [range("mass ball 0", 2, 1), /ranges\[0\].*smaller/],
    [range("mass ball 0", -2, -1), /ranges\[0\].*positive/],
    [{ pins: Array(5).fill({ name: "", scene: headOn() }) }, /pins.*limit is 4/],
  ])("with its step and field named (%#)", (fault, message) => {
    const read = () => readLesson(lessonOf(STEP, { ...STEP, ...fault }));
    expect(read).toThrow(/^Step 2: /);
    expect(read).toThrow(message);
  });

  test.each([
    [headOn(), /not an Impact Lab lesson/],
    [{ ...lessonOf(STEP), version: 2 }, /newer/],
    [lessonOf(), /no steps/],
    [lessonOf(...Array(31).fill(STEP)), /limit is 30/],
    [{ ...lessonOf(STEP), fits: "x".repeat(2e6) }, /limit of 2,000,000/],
    [{ ...lessonOf(STEP), id: "a/b" }, /id must be/],
  ])("as a whole (%#)", (input, message) => expect(() => readLesson(input)).toThrow(message));
});

describe("a quantity", () => {
  // 1.5 kg at 1 m/s and 0.5 kg at rest meet at 0.75 s with e = 0.5, and leave at 0.625 and 1.125 m/s.
  const scene = headOn({ restitution: 0.5 });
  const [step, runs] = [readStep({ ...STEP, scene, pivot: [0, 2] }), [record(scene)]];

  test.each([
    ["vx ball:0 before", 1],
    ["vx ball:0 after", 0.625],
    ["vx ball:0 change", -0.375],
    ["speed ball:1 most", 1.125],
    ["x ball:1 end", 1.125 * 1.25],
    ["distance ball:0", 0.75 + 0.625 * 1.25],
    ["skid ball:0", 0.625 * 1.25],
    ["impactTime milli", 750],
    ["impulse", 0.5625],
    ["lost end % kinetic start", 18.75],
    ["angularMomentum end", 3],
    ["angularMomentum ball:1 end", 1.125],
    ["originMomentum end", 0],
    ["temperature start", 0.375],
  ])("%s is %d", (expression, value) =>
    expect(valueOf(expression, step, runs)).toBeCloseTo(value, 6),
  );

  test("that theory makes zero is zero, though bumpers are integrated", () => {
    // Equal masses swap their velocities, and keep their 4,500 J.
    const balls = [
      { position: [-2, 0], velocity: [3, 0], radius: 0.8, mass: 1000 },
      { position: [0, 0], radius: 0.8, mass: 1000 },
    ];
    const cars = { duration: 0.5, track: true, bumper: { stiffness: 2e5 }, balls };
    const run = record(cars);
    const zeros = ["kinetic change", "kinetic after - kinetic before", "xMomentum ball:0 end"];
    for (const answer of zeros) {
      const asked = readStep({ scene: cars, question: asking(answer) });
      const key = answerKey(asked, [run]);
      expect([key.value, isRight(asked, key, 0)], answer).toEqual([0, true]);
    }
  });

  test("of a run that stops early is refused, unless it is a mass", () => {
    const cut = [{ ...runs[0], recording: { ...runs[0].recording, stopped: { reason: "" } } }];
    expect(() => answerKey(step, cut)).toThrow("stops early");
    expect(answerKey(readStep({ scene, question: asking("mass ball:1") }), cut).value).toBe(0.5);
  });

  test("is put in words", () => {
    expect(describeExpression("vx ball:1 after", step)).toBe(
      "Velocity along x of Ball 2 just after the first impact",
    );
  });

  test("that the run lacks is reported, and never given as a number", () => {
    const apart = headOn({ duration: 0.5 });
    const asked = readStep({ scene: apart, question: asking("speed ball:1 after") });
    expect(() => answerKey(asked, [record(apart)])).toThrow("Nothing collides");
    expect(() => valueOf("speed ball:0 start / speed ball:1 start", step, runs)).toThrow(
      "no value",
    );
  });
});

describe("a student's own numbers", () => {
  const pins = [0.5, 3].map((mass) => {
    const scene = headOn({ restitution: 0 });
    scene.balls[1].mass = mass;
    return { name: `${mass}`, scene };
  });
  const lesson = readLesson(lessonOf({ ...STEP, pins, ...range("mass ball 1", 1, 2) }));
  const massFor = (name, of = lesson) => stepFor(of, 0, name).scene.balls[1].mass;
  const CLASS = Array.from({ length: 200 }, (_, number) => `${number}`);

  test("do not depend on case, spacing or how an accent is typed", () => {
    expect(massFor(" ana  li")).toBe(massFor("Ana Li"));
    expect(massFor("O’Neil–Li")).toBe(massFor("O'Neil-Li"));
    expect(massFor("Zoe\u0308\u200b")).toBe(massFor("ZOË"));
  });

  test("fill the range evenly, to three figures", () => {
    const masses = CLASS.map((name) => massFor(name)).toSorted((a, b) => a - b);
    masses.forEach((mass, place) => {
      expect(mass).toBe(Number(mass.toFixed(2)));
      // Kolmogorov's 1% bound.
      expect(Math.abs(mass - 1 - place / 200)).toBeLessThan(1.63 / Math.sqrt(200));
    });
  });

  test("are drawn again where the loader refuses them", () => {
    const wide = readLesson(lessonOf({ ...STEP, ...range("mass ball 1", -1, 1) }));
    for (const name of CLASS.slice(0, 30)) expect(massFor(name, wide)).toBeGreaterThan(0);
  });

  test("reach a pin, unless it differs in that very number", () => {
    const own = stepFor(lesson, 0, "Bo").pins.map(({ scene }) => scene.balls[1].mass);
    expect(own).toEqual([massFor("Bo"), 3]);
  });

  test("are told, except for a hidden mass", () => {
    const step = stepFor(lesson, 0, "Bo");
    expect(numbersToTell(step)).toMatchObject([{ value: massFor("Bo") }]);
    expect(numbersToTell({ ...step, hiddenBall: 1 })).toEqual([]);
  });
});

test("a lesson's revision changes with its numbers, and not with its words", () => {
  const [plain, reworded, changed] = [
    {},
    { title: "New", setting: "Other words.", question: { ...STEP.question, ask: "Well?" } },
    { scene: headOn({ restitution: 0.5 }) },
  ].map((edit) => revisionOf(readLesson(lessonOf({ ...STEP, ...edit }))));
  expect([reworded === plain, changed === plain]).toEqual([true, false]);
});

test("a lesson's revision changes with its noise, by which answers are marked", () => {
  const noise = { position: 0.005, velocity: 0.01, angle: 0, shared: false, seed: 1 };
  const revisions = [null, noise, { ...noise, seed: 2 }].map((each) =>
    revisionOf(readLesson(lessonOf({ ...STEP, noise: each }))),
  );
  expect(new Set(revisions).size).toBe(3);
});

test.each([1, 1e-12, 1e-27])("answers scale with masses of %s kg, and 0 stays 0", (unit) => {
  // 3 units at 2 m/s meet 1 at rest along a slanting line, and leave at 1 m/s and 3 m/s.
  const balls = [
    { position: [-0.6, -0.8], velocity: [1.2, 1.6], mass: 3 * unit },
    { position: [0, 0], mass: unit },
  ];
  const keyed = (question) => {
    const step = readStep({ scene: { duration: 1, balls }, question });
    return [step, answerKey(step, [record(step.scene)])];
  };
  const [step, key] = keyed(asking("kinetic ball:1 end"));
  const marks = [4.5 * unit, 6 * unit, 0].map((answer) => isRight(step, key, answer));
  expect(marks).toEqual([true, false, false]);
  expect(key.words).toMatch(/^4\.5/);
  for (const nothing of ["lost end", "kinetic change", "originMomentum end"]) {
    expect(keyed(asking(nothing))[1].value, nothing).toBe(0);
  }
  const more = [{ left: "kinetic ball:1 end", is: "more", right: "kinetic ball:0 end" }];
  expect(keyed(picking(more))[1].right).toEqual([0]);
});
