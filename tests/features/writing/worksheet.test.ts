import { expect, test } from "vitest";
import { stepFor } from "../../../src/features/lessons/format/own-numbers.ts";
import { readLesson } from "../../../src/features/lessons/format/read-lesson.ts";
import { withoutPin } from "../../../src/features/writing/references.ts";
import { trialsOf, verdictOnTrials } from "../../../src/features/writing/trials.ts";
import { studentsIn, worksheetsOf } from "../../../src/features/writing/worksheet.ts";
import { record } from "../../run/rig.ts";
import { ROW } from "./desk.ts";

const asking = (answer, more = {}) =>
  readLesson({
    format: "impact-lab-lesson",
    version: 1,
    id: "sheet",
    steps: [{ scene: ROW, question: { kind: "number", answer }, ...more }],
  });
const runsOf = (step) => [step, ...step.pins].map(({ scene }) => record(scene));
const print = (lesson, names = "") =>
  worksheetsOf(lesson, studentsIn(names), async (step) => runsOf(step));
const givenOf = ({ steps }, ball) => steps[0].givens[ball].values.join("; ");

test("each named student's sheet has their own mass, and the key that follows from it", async () => {
  const lesson = asking("speed ball:1 after", {
    ranges: [{ dial: "mass ball 0", from: 2, to: 9 }],
  });
  const sheets = await print(lesson, "Ada\n\n Bo \nbo");
  expect(sheets).toHaveLength(2);
  for (const sheet of sheets) {
    const { mass } = stepFor(lesson, 0, sheet.student).scene.balls[0];
    expect(givenOf(sheet, 0)).toContain(`mass ${mass} kg`);
    expect(sheet.steps[0].key.value).toBeCloseTo((2 * mass * 2) / (mass + 1), 9);
  }
  expect(givenOf(sheets[0], 0)).not.toBe(givenOf(sheets[1], 0));
});

test("a sheet gives neither a hidden mass nor a starting value that is the answer", async () => {
  const [hidden] = await print(asking("speed ball:1 end", { predict: false, hiddenBall: 2 }));
  expect(givenOf(hidden, 2)).toContain("mass ?");
  expect(givenOf(hidden, 1)).toContain("mass 1 kg");
  const [asked] = await print(asking("speed ball:0 before"));
  expect(givenOf(asked, 0)).toContain("velocity ?");
  // On a rough table the speed at the start is not the answer, and is needed to find it.
  const scene = { ...ROW, track: false, table: { friction: 0.05 } };
  const [slowed] = await print(asking("speed ball:0 before", { scene }));
  expect(givenOf(slowed, 0)).toContain("velocity (2, 0) m/s");
});

test("a range that leaves some students no impact is found out", () => {
  // The gap is 0.8 m and the run lasts 1 s.
  const ranges = [{ dial: "speed ball 0", from: 0.1, to: 0.9 }];
  const [step] = asking("speed ball:1 after", { ranges }).steps;
  const trials = trialsOf(step).map((trial) => ({ ...trial, runs: runsOf(trial) }));
  expect(() => verdictOnTrials(step, trials)).toThrow(/has no answer. Nothing collides/);
});

test("a quantity of a pin follows it when an earlier pin is left behind", () => {
  const pins = [0.5, 0].map((restitution) => ({ name: "e", scene: { ...ROW, restitution } }));
  const [step] = asking("lost end pin:1 - lost end pin:0", { pins }).steps;
  expect(withoutPin(step, 0).question.answer).toBe("lost end pin:0 - lost end pin:removed");
});

test("no step of a sheet gives a mass that another step asks for", async () => {
  const ranges = [{ dial: "mass ball 1", from: 1, to: 2 }];
  const open = asking("kinetic end", {
    ranges,
    setting: "It has {mass ball:1} and {kinetic start}, from {mass ball:0}.",
  });
  const [hiding] = asking("mass ball:1", { ranges, predict: false, hiddenBall: 1 }).steps;
  for (const name of ["", "Ada"]) {
    const [sheet] = await print({ ...open, steps: [...open.steps, hiding] }, name);
    expect(givenOf(sheet, 1)).toContain("mass ?");
    expect(sheet.steps[0].key.setting).toBe("It has ? and ?, from 3 kg.");
  }
});
