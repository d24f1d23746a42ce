// Never edit these fixtures. A lesson that is handed out today may be marked by a later release.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stepFor } from "../../src/features/lessons/format/own-numbers.ts";
import { readLesson } from "../../src/features/lessons/format/read-lesson.ts";
import { openTab } from "../store/tab.ts";

const textOf = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const jsonOf = (name) => JSON.parse(textOf(name));
const written = jsonOf("lesson-1.json");

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("a version 1 lesson opens with every field as it was written, and again once it is saved", () => {
  const lesson = readLesson(written);
  expect(lesson).toMatchObject(written);
  expect(readLesson(JSON.parse(JSON.stringify(lesson)))).toEqual(lesson);
});

test.each(Object.entries(jsonOf("own-numbers-1.json")))(
  "%s draws what they always drew",
  (name, own) => {
    const [first, second] = [0, 1].map((place) => stepFor(readLesson(written), place, name));
    const [{ mass, velocity }] = first.scene.balls;
    const hidden = second.scene.balls[1].mass;
    expect({ mass, speed: velocity[0], hidden, seed: second.noise.seed }).toEqual(own);
  },
);

test("an assignment's link is played as a lesson of one step, with its locks and noise", async () => {
  const { assignment, scene, view } = jsonOf("assignment-link-1.json");
  const tab = await openTab(undefined, undefined, new URL(textOf("assignment-link-1.txt")).hash);
  const { lesson, prediction } = tab.lab;
  expect(lesson.plan.steps).toHaveLength(1);
  expect(prediction.step).toMatchObject({
    setting: assignment.question,
    question: { kind: "number", answer: "mass ball:1", tolerance: 0.05 },
  });
  const { noise } = assignment;
  expect(tab.lab).toMatchObject({
    assignment,
    noise,
    hiddenBall: 1,
    concealed: false,
    tab: "Bodies",
  });
  expect([tab.lab.scene.balls, tab.lab.view.trails]).toMatchObject([scene.balls, view.trails]);
});
