import { afterEach, beforeEach, expect, test, vi } from "vitest";
import lesson from "../../released/lesson-1.json";
import numbers from "../../released/own-numbers-1.json";
import { headOn } from "../../run/rig.ts";
import { createStorage, openTab } from "../../store/tab.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const course = () => import("../../../src/features/lessons/course.ts");
const { mass, speed, hidden } = numbers["Ana Li"];
const RIGHT = (2 * mass * speed) / (mass + 0.5);

async function begin(local, name, opening = {}) {
  const tab = await openTab(local);
  expect(await tab.lab.openLesson(lesson, { mode: "homework", ...opening })).toBeNull();
  (await course()).nameStudent(name);
  await tab.answer();
  return tab;
}

async function give(tab, guess) {
  tab.lab.predict(guess);
  tab.lab.stepLesson(1);
  await tab.answer();
}

test("a run stays hidden until the number is right, and the answer outlasts a reload", async () => {
  const local = createStorage();
  let tab = await begin(local, "Ana Li");
  await give(tab, { answer: 1.03 * RIGHT });
  tab = await tab.reload();
  await tab.answer();
  expect(tab.lab).toMatchObject({ concealed: true, recorded: null, pins: [], workingHidden: true });
  expect(tab.lab.scene.description).toBeUndefined();
  expect(tab.lab.prediction.answer).toBe(1.03 * RIGHT);
  await give(tab, { answer: RIGHT });
  expect(tab.lab).toMatchObject({ concealed: false, pins: [{ name: "Sticking" }] });

  const kept = { answer: RIGHT, first: 1.03 * RIGHT, tries: 2, done: true };
  expect((await begin(local, " ana  li")).lab.lesson.answers.steps[0]).toMatchObject(kept);
  expect((await begin(local, "11")).lab).toMatchObject({
    concealed: true,
    prediction: { tries: 0 },
  });
});

test("a hidden mass is shown once it is right, and nothing of the lesson stays behind", async () => {
  const tab = await openTab();
  const { scene } = tab.lab;
  await tab.lab.openLesson(lesson, { mode: "homework", step: 1 });
  expect(tab.lab).toMatchObject({ concealed: true, hiddenBall: 1 });
  const { nameStudent, finish } = await course();
  nameStudent("Ana Li");
  await tab.answer();
  await give(tab, { answer: 2 * hidden });
  expect(tab.lab).toMatchObject({
    concealed: false,
    hiddenBall: 1,
    present: { totals: { px: NaN } },
  });
  await give(tab, { answer: hidden });
  expect(tab.lab).toMatchObject({ hiddenBall: null, noise: { seed: numbers["Ana Li"].seed } });
  expect(tab.lab.present.totals.px).toBe(1.5);
  expect(tab.lab.editScene((now) => ({ ...now, restitution: 0.5 }))).toMatch(/locks restitution/);
  finish();
  tab.rest();
  expect(tab.lab).toMatchObject({ scene, assignment: null, noise: null, concealed: false });
  expect(tab.shelf()).toEqual([]);
});

test("a drawing or words are taken as they are, but not left blank", async () => {
  const tab = await begin(createStorage(), "Bo", { step: 5 });
  await give(tab, { words: " " });
  expect(tab.lab.concealed).toBe(true);
  await give(tab, { words: "=1+1" });
  expect(tab.lab.lesson.answers.steps[5]).toMatchObject({ words: "=1+1", done: true });
});

test("a preview neither reads nor keeps answers", async () => {
  const local = createStorage();
  await give(await begin(local, "Ana Li"), { answer: 9 });
  const before = [...local.items];
  const tab = await begin(local, "Ana Li", { preview: true });
  expect(tab.lab.prediction.answer).toBeNull();
  await give(tab, { answer: RIGHT });
  expect([tab.lab.concealed, [...local.items]]).toEqual([false, before]);
});

test("a damaged lesson is refused, and the one in progress goes on", async () => {
  const tab = await begin(createStorage(), "Bo");
  const { prediction } = tab.lab;
  const refusal = await tab.lab.openLesson({ ...lesson, steps: [{}] }, { mode: "class" });
  expect(refusal).toMatch(/Step 1: It holds no scene/);
  expect(tab.lab.prediction).toBe(prediction);
});

test("a handout goes on after a reload, and a corrected one takes its place", async () => {
  const tab = await (await begin(createStorage(), "Bo", { step: 1 })).reload();
  const { lessonHandout } = await import("../../../src/features/marking/handouts.ts");
  const { openHandedLesson } = await import("../../../src/features/share/open-handout.ts");
  const { pack } = await import("../../../src/features/share/packing.ts");
  await openHandedLesson({ code: pack(lesson) });
  expect(tab.lab.lesson).toMatchObject({ step: 1, answers: { student: "Bo" } });
  await openHandedLesson(lessonHandout({ ...lesson, title: "Corrected" }));
  expect(tab.lab.lesson.plan.title).toBe("Corrected");
});

test("a class has the teacher's numbers, and Reveal shows a hidden mass", async () => {
  const tab = await openTab();
  await tab.lab.openLesson(lesson, { mode: "class", step: 1 });
  await tab.answer();
  expect([tab.lab.hiddenBall, tab.lab.prediction.key.value]).toEqual([1, 0.5]);
  tab.lab.stepLesson(1);
  expect(tab.lab).toMatchObject({ hiddenBall: null, prediction: { observed: true } });
});

async function visit(assignment, more = {}) {
  const tab = await openTab();
  const { pack } = await import("../../../src/features/share/packing.ts");
  const terms = { version: 1, question: "{Why}", locks: [], mystery: null, noise: null };
  const session = { scene: headOn(), assignment: { ...terms, ...assignment }, ...more };
  /** Comes back to the link, as after a reload, with these drafts in the tab's history. */
  async function resume(drafts) {
    const { state } = history;
    tab.follow("#");
    history.pushState({ version: 1, setUp: { ...state.setUp, drafts } }, "", link);
    history.go(0);
    await tab.answer();
    await tab.answer();
  }
  const link = `#lab=${pack(session)}`;
  tab.follow(link);
  await tab.answer();
  await tab.answer();
  return { tab, resume };
}

test("a mass that was typed into an assignment as text is still there", async () => {
  const { tab, resume } = await visit({ mystery: { ball: 1, tolerance: 0.1 } });
  await resume({ answer: "0,54 kg" });
  expect([tab.lab.prediction.answer, tab.lab.hiddenBall]).toEqual([0.54, 1]);
  await give(tab, {});
  expect(tab.lab.hiddenBall).toBeNull();
  await resume(tab.lab.drafts);
  expect(tab.lab).toMatchObject({ hiddenBall: null, prediction: { done: true } });
});

test("an assignment that opens as a prediction keeps its guess and its locks", async () => {
  const { tab, resume } = await visit({ locks: ["gravity"] }, { predicting: true });
  expect(tab.lab.concealed).toBe(true);
  const arrows = { 0: [0.5, 0] };
  await resume({ prediction: { arrows, sketches: {}, answer: null, revealed: false } });
  expect(tab.lab).toMatchObject({ concealed: true, prediction: { arrows } });
  await give(tab, {});
  expect(tab.lab).toMatchObject({ concealed: false, assignment: { locks: ["gravity"] } });
  (await course()).finish();
  expect(tab.lab).toMatchObject({ visit: null, lesson: null, prediction: null, assignment: null });
});

test("a mass that is still asked for is hidden in the other steps, answered or not", async () => {
  const tab = await openTab();
  const scene = headOn();
  const question = { kind: "number", answer: "mass ball:1" };
  const steps = [
    { scene, question, predict: false, hiddenBall: 1 },
    { scene, question: { kind: "written" } },
  ];
  await tab.lab.openLesson({ ...lesson, steps }, { mode: "homework", step: 1 });
  expect(tab.lab.hiddenBall).toBe(1);
  const { nameStudent, goToStep } = await course();
  nameStudent("Bo");
  await tab.answer();
  await give(tab, { words: "They part." });
  expect(tab.lab).toMatchObject({ hiddenBall: 1, concealed: false });
  goToStep(0);
  await tab.answer();
  await give(tab, { answer: tab.lab.scene.balls[1].mass });
  expect(tab.lab.hiddenBall).toBeNull();
  goToStep(1);
  expect(tab.lab.hiddenBall).toBeNull();
});

test("a link's hidden mass rules its prediction out, since the run must be measured", async () => {
  const { tab } = await visit({ mystery: { ball: 1, tolerance: 0.1 } }, { predicting: true });
  expect(tab.lab).toMatchObject({ concealed: false, hiddenBall: 1, prediction: { done: false } });
  await give(tab, { answer: 0.5 });
  expect(tab.lab.hiddenBall).toBeNull();
});
