// What reads the motion in the plane only must not be reached with a scene in space.
import { expect, test } from "vitest";
import { readStep } from "../../src/features/lessons/format/read-lesson.ts";
import { readSession } from "../../src/features/share/read-session.ts";
import { inputOf } from "../scene/play.ts";
import { openTab } from "./tab.ts";

const REFUSAL = /only scenes in two dimensions/;

test("a lesson's step, a prediction and an assignment cannot be read with a scene in space", () => {
  const scene = inputOf("swerve");
  const assignment = {
    version: 1,
    question: "",
    locks: [],
    mystery: { ball: 0, tolerance: 0.05 },
    noise: null,
  };
  expect(() => readStep({ scene }, { unfinished: true })).toThrow(REFUSAL);
  expect(() => readSession({ scene, predicting: true })).toThrow(REFUSAL);
  expect(() => readSession({ scene, assignment })).toThrow(REFUSAL);
});

test("the lesson editor keeps its step when a scene in space is opened", async () => {
  const tab = await openTab();
  (await import("../../src/features/writing/opening.ts")).newLesson();
  const { scene } = tab.lab;
  expect(tab.pick("swerve")).toMatch(REFUSAL);
  expect(tab.lab.scene).toBe(scene);
});

test("a scene in space ends a sweep and a prediction, and takes no measurement", async () => {
  const tab = await openTab();
  tab.lab.showTab("Compare");
  tab.lab.setComparison({ mode: "sweep" });
  (await import("../../src/features/lessons/course.ts")).startPrediction();
  tab.pick("swerve");
  tab.lab.previewData({ name: "Pasted table", content: "t,x" });
  await tab.answer();
  expect(tab.lab).toMatchObject({
    scene: { dimensions: 3 },
    comparison: { mode: "runs" },
    prediction: null,
    concealed: false,
    incoming: null,
  });
});
