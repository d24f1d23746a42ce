import { expect, test } from "vitest";
import { ballKeptBack } from "../../../src/features/lessons/format/kept-back.ts";
import { dialNamed } from "../../../src/features/lessons/format/own-numbers.ts";
import { readStep } from "../../../src/features/lessons/format/read-lesson.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { giveaways, keptBackIn, leakIn } from "../../../src/features/writing/hidden-mass.ts";
import { usualRange } from "../../../src/features/writing/steps.ts";
import { BUILT_IN_SCENES } from "../../../src/scene/built-in/index.ts";
import { ROW } from "./desk.ts";

const ranges = [{ dial: "mass ball 1", from: 1, to: 2 }];
const HEAVIER = { ...ROW, balls: ROW.balls.with(1, { position: [0, 0], mass: 7.5 }) };
const open = (more = {}) => readStep({ scene: ROW, question: { kind: "written" }, ...more });
const hiding = (more = {}) => open({ predict: false, hiddenBall: 1, ...more });
const asking = () => hiding({ question: { kind: "number", answer: "mass ball:1" } });

test("a hidden mass is flagged where the words or a built-in scene give it away", () => {
  const warn = (more) => giveaways(hiding(more), []).join();
  expect(warn({ setting: "Ball 1 is 3 kg." })).toBe("");
  expect(warn({ setting: "Show that it is 1,00 kg." })).toMatch(/question mentions/);
  const scene = BUILT_IN_SCENES[0].input;
  expect(warn({ scene })).toMatch(/built-in/);
  expect(warn({ scene, ranges })).toBe("");
});

test.each([
  [{}, {}, true],
  [{ scene: HEAVIER }, {}, false],
  [{ scene: HEAVIER, ranges }, { ranges }, true],
  [{ ranges }, {}, false],
])("both steps are told if they give a student one mass (%#)", (ofHiding, ofOpen, isShared) => {
  const steps = [open(ofOpen), hiding(ofHiding)];
  expect(giveaways(steps[1], steps).join().startsWith("Step 1 has")).toBe(isShared);
  expect(/that step 2 hides/.test(keptBackIn(steps[0], steps))).toBe(isShared);
  expect([keptBackIn(steps[1], steps), leakIn(steps[0], steps)]).toEqual([null, null]);
});

test.each([
  [{ predict: false, hiddenBall: 0 }, /hides another mass/],
  [{ referenceFrame: { kind: "centre of mass" } }, /centre of mass/],
  [{ question: { kind: "sketch", curves: ["xMomentum"] } }, /curves/],
  [{ scene: HEAVIER, pins: [{ name: "Before", scene: ROW }] }, /pinned run/],
])("a step that cannot keep the mass back is at fault (%#)", (more, cause) => {
  expect(leakIn(open(more), [hiding()])).toMatch(cause);
  expect(leakIn(open({ ...more, scene: HEAVIER, pins: [] }), [hiding()])).toBeNull();
});

test("no built-in lesson is at fault so", () => {
  const leaks = LESSONS.flatMap(({ plan: { steps } }) =>
    steps.flatMap((step) => leakIn(step, steps) ?? []),
  );
  expect(leaks).toEqual([]);
});

test("a mass stays hidden until it is found, or every step that hides it is done", () => {
  const kept = (steps, done) => ballKeptBack({ id: "a", steps }, 0, "Bo", done);
  expect(kept([hiding(), hiding()], [true, false])).toBe(1);
  expect(kept([hiding(), hiding()], [true, true])).toBeNull();
  expect(kept([open(), hiding(), asking()], [true, true, false])).toBe(1);
  expect(kept([open(), hiding(), asking()], [true, false, true])).toBeNull();
  expect(kept([asking(), hiding()], [true, false])).toBeNull();
});

test("a student's own mass is at first from half the teacher's to twice it", () => {
  expect(usualRange(dialNamed(open().scene, "mass ball 0"))).toMatchObject({ from: 1.5, to: 6 });
});
