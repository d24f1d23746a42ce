import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pack } from "../../../src/features/share/packing.ts";
import { ball } from "../../store/tab.ts";
import { openDesk, ROW, writingRow } from "./desk.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));
const write = (desk, patch) => desk.changeStep((step) => ({ ...step, ...patch }));

async function edit(desk, change) {
  expect(change(desk.tab.lab)).toBeNull();
  await desk.rest();
}
const setRestitution = (desk, restitution) =>
  edit(desk, (lab) => lab.editScene((scene) => ({ ...scene, restitution })));

test("the teacher's scene, pins and undo come back, and no pin goes along unasked", async () => {
  const desk = await openDesk();
  await edit(desk, (lab) => lab.openScene(ROW));
  await setRestitution(desk, 0.5);
  desk.tab.lab.pinRun();
  const { scene, past } = desk.tab.lab;
  desk.newLesson();
  await setRestitution(desk, 0);
  desk.tab.lab.setView({ strobe: true });
  await desk.rest();
  expect(desk.steps).toMatchObject([
    { scene: { restitution: 0 }, view: { strobe: true }, pins: [] },
  ]);
  expect(desk.tab.names()).toEqual(["Row (edited)"]);
  desk.tab.lab.pinRun();
  desk.tab.lab.stopWriting();
  expect(desk.tab.lab).toMatchObject({ scene, past, view: { strobe: false } });
  expect(desk.tab.lab.pins.map((pin) => pin.scene.restitution)).toEqual([0.5, 0]);
});

test("undo takes back each change of the steps, and each edit on its own step", async () => {
  const desk = await writingRow();
  const state = () => [
    desk.tab.lab.scene.restitution,
    desk.steps.map((at) => at.scene.restitution),
  ];
  const changes = [
    () => desk.addStep(),
    () => setRestitution(desk, 0.5),
    () => desk.duplicateStep(),
    () => setRestitution(desk, 0),
    () => desk.moveStep(-1),
    () => desk.goToStep(0),
    () => desk.removeStep(),
  ];
  const states = [state()];
  for (const change of changes) {
    await Promise.resolve(change());
    states.push(state());
  }
  expect(states.at(-1)).toEqual([0, [0, 0.5]]);
  for (const [action, order] of [
    ["undo", states.toReversed()],
    ["redo", states],
  ]) {
    for (const expected of order.slice(1)) {
      desk.tab.lab[action]();
      await desk.rest();
      expect(state()).toEqual(expected);
    }
  }
});

test("a step that was changed to set the stage for the next can be put back", async () => {
  const desk = await writingRow();
  write(desk, { explanation: "Elastic." });
  await setRestitution(desk, 0);
  desk.addStep();
  desk.tab.lab.notices.at(-1).action.run();
  expect(desk.steps.map(({ scene }) => scene.restitution)).toEqual([1, 0]);
  expect(desk.steps[0].explanation).toBe("Elastic.");
});

test("a question follows its body's number, and is unfinished while the body is gone", async () => {
  const desk = await writingRow();
  const ranges = [{ dial: "mass ball 1", from: 1, to: 2 }];
  write(desk, { explanation: "{mass ball:2}", locks: ["ball.1.size"], ranges });
  await edit(desk, (lab) => lab.removeBodies([ball(0)]));
  const followed = {
    question: { answer: "speed ball:0 after", ask: expect.stringContaining("Ball 1") },
    explanation: "{mass ball:1}",
    locks: ["ball.0.size"],
    ranges: [{ dial: "mass ball 0" }],
  };
  expect(desk.steps[0]).toMatchObject(followed);
  await edit(desk, (lab) => lab.removeBodies([ball(0)]));
  expect(desk.finishedLesson()).toBeNull();
  expect(desk.told).toMatch(/Step 1 is not finished.*removed/);
  desk.tab.lab.undo();
  await desk.rest();
  expect(desk.finishedLesson().steps[0]).toMatchObject(followed);
  desk.tab.lab.redo();
  const later = await desk.reload();
  expect(later.faultOf(later.steps[0])).toMatch(/removed/);
  expect(later.steps[0].explanation).toBe("{mass ball:0}");
});

test("a reload opens the step that was being written, and then the teacher's own scene", async () => {
  const desk = await writingRow();
  desk.addStep();
  await setRestitution(desk, 0);
  write(desk, { explanation: "Half a {sente" });
  const later = await desk.reload();
  expect(later.tab.lab.writing).toMatchObject({ place: 1, lesson: desk.tab.lab.writing.lesson });
  expect(later.tab.lab.scene.restitution).toBe(0);
  later.tab.lab.stopWriting();
  expect(later.tab.lab.scene).toMatchObject({ title: "Row", restitution: 1 });
});

test("a preview changes nothing, and a link closes the editor without loss", async () => {
  const desk = await writingRow();
  write(desk, { predict: false, hiddenBall: 2 });
  const before = desk.steps;
  await desk.playLesson({ mode: "homework", preview: true });
  expect(desk.tab.lab.hiddenBall).toBe(2);
  desk.tab.lab.setView({ strobe: true });
  desk.tab.lab.leaveLesson();
  await desk.rest();
  expect(desk.steps).toBe(before);
  await setRestitution(desk, 0);
  desk.tab.follow(`#lab=${pack({ scene: { ...ROW, title: "Sent" } })}`);
  desk.tab.follow("#");
  expect(desk.tab.lab).toMatchObject({ writing: null, scene: { title: "Row", restitution: 1 } });
  expect(desk.readMyLesson(desk.myLessons()[0].key).steps[0].scene).toMatchObject({
    title: "Row",
    restitution: 0,
  });
});

test("a set-up from the shelf becomes the step's scene", async () => {
  const desk = await writingRow();
  const code = pack({ scene: { title: "Lone", balls: [ROW.balls[0]] } });
  const entries = [{ id: "7", name: "Week 1", saved: 0, code }];
  desk.local.setItem("impact-lab:shelf", JSON.stringify({ version: 1, entries }));
  desk.tab.reopen("Week 1");
  await desk.rest();
  expect(desk.steps).toMatchObject([
    { scene: { title: "Lone" }, question: { answer: "speed ball:0 end" } },
  ]);
});

test("a second tab takes up a change, and two changes at once are both kept", async () => {
  const one = await writingRow();
  one.changeLesson({ title: "A" });
  await one.rest();
  const [{ key }] = one.myLessons();
  const two = await openDesk(one.local);
  two.openMyLesson(key);
  two.changeLesson({ title: "B" });
  await two.rest();
  one.tab.focus();
  one.tab.fire("storage", { key: `impact-lab:my-lesson:${key}` });
  expect(one.tab.lab.writing.lesson.title).toBe("B");
  one.changeLesson({ title: "C" });
  await one.rest();
  two.changeLesson({ title: "D" });
  await two.rest();
  expect(two.myLessons().map(({ title }) => title)).toEqual(["C", "D"]);
  expect(two.told).toMatch(/another tab/);
});

test("with storage full, a lesson outlasts a reload and Done, and is kept once there is room", async () => {
  const desk = await writingRow();
  desk.local.full = true;
  desk.changeLesson({ title: "Tight" });
  const later = await desk.reload();
  expect(later.tab.lab.writing).toMatchObject({ unkept: true, lesson: { title: "Tight" } });
  later.tab.lab.stopWriting();
  desk.local.full = false;
  later.openMyLesson(later.myLessons()[0].key);
  expect(later.tab.lab.writing.unkept).toBe(false);
  expect((await openDesk(desk.local)).myLessons()).toMatchObject([{ title: "Tight" }]);
});

test("a damaged lesson is named and set aside whole, and a removed one comes back", async () => {
  const desk = await writingRow();
  desk.changeLesson({ title: "Sound" });
  desk.local.setItem("impact-lab:my-lesson:1", '{"format":"impact-l');
  desk.openMyLesson("1");
  expect(desk.told).toMatch(/could not be opened.*damaged/);
  desk.tab.lab.notices.at(-1).action.run();
  expect(JSON.parse(desk.local.getItem("impact-lab:scenes-set-aside"))).toEqual([
    '{"format":"impact-l',
  ]);
  desk.removeLesson();
  expect(desk.myLessons()).toEqual([]);
  desk.tab.lab.undo();
  expect(desk.myLessons()).toMatchObject([{ title: "Sound" }]);
});

test("a file replaces no lesson, and a bad one is refused with its cause", async () => {
  const desk = await writingRow();
  desk.changeLesson({ title: "Mine" });
  const { lesson } = desk.tab.lab.writing;
  desk.openLessonFile(bytesOf(lesson));
  desk.openLessonFile(bytesOf({ ...lesson, fits: "Year 12" }));
  expect(desk.myLessons().map(({ title }) => title)).toEqual(["Mine", "Mine (2)"]);
  const { writing } = desk.tab.lab;
  const opening = (patch) => () => desk.openLessonFile(bytesOf({ ...lesson, ...patch }));
  expect(opening({ version: 2 })).toThrow(/newer/);
  expect(opening({ fits: "x".repeat(2_000_000) })).toThrow(/limit of 2,000,000/);
  expect(opening({ steps: [{ ...lesson.steps[0], predict: 7 }] })).toThrow(/Step 1.*predict/);
  expect(desk.tab.lab.writing).toBe(writing);
});

test("all eight built-in lessons open at every step, and save unchanged", async () => {
  const desk = await openDesk();
  const { LESSONS } = await import("../../../src/features/lessons/library/index.ts");
  const files = await import("../../../src/features/writing/lesson-file.ts");
  expect(LESSONS).toHaveLength(8);
  for (const { plan } of LESSONS) {
    desk.copyLesson(plan);
    for (const place of plan.steps.keys()) {
      desk.goToStep(place);
      await Promise.resolve();
    }
    const saved = files.writeLessonFile(desk.finishedLesson());
    expect({ ...files.readLessonFile(Buffer.from(saved)), id: plan.id }).toEqual(plan);
  }
});

test("a step that is added after a hidden mass hides it too, and shares its range", async () => {
  const desk = await writingRow();
  const ranges = [{ dial: "mass ball 1", from: 1, to: 2 }];
  write(desk, { predict: false, hiddenBall: 1, ranges });
  desk.addStep();
  expect(desk.finishedLesson().steps[1]).toMatchObject({ hiddenBall: 1, ranges });
});

test("a run that is pinned while writing outlasts a reload, and is the teacher's after Done", async () => {
  let desk = await writingRow();
  await setRestitution(desk, 0.5);
  desk.tab.lab.pinRun();
  await setRestitution(desk, 0);
  desk = await (await desk.reload()).reload();
  const pinned = () => desk.tab.lab.pins.map(({ scene }) => scene.restitution);
  expect([pinned(), desk.steps[0].pins]).toEqual([[0.5], []]);
  desk.tab.lab.stopWriting();
  desk = await desk.reload();
  expect(pinned()).toEqual([0.5]);
});

test("a step that would tell a hidden mass holds back the handout", async () => {
  const desk = await writingRow();
  write(desk, { predict: false, hiddenBall: 1 });
  desk.addStep();
  write(desk, { hiddenBall: 0 });
  expect(desk.finishedLesson()).toBeNull();
  expect(desk.told).toMatch(
    /Step 1 is not finished. This step would tell the mass that step 2 hides/,
  );
});
