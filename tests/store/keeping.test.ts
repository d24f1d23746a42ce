import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ball, createStorage, openTab } from "./tab.ts";

const EDITED = "Glancing collision (edited)";
const DRAFTED = { version: 1, question: "Why?", locks: ["gravity"], mystery: null, noise: null };
let local;

beforeEach(() => {
  local = createStorage();
  // The tests say when a tab saves, and a tab that has been reloaded never does again.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

function setMass(tab, mass) {
  expect(tab.lab.editBody(ball(0), { mass })).toBeNull();
  tab.rest();
}
const massIn = (tab) => tab.lab.scene.balls[0].mass;

test("an edited scene has one entry, and outlives another scene and a reload", async () => {
  let tab = await openTab(local);
  tab.pick("sticking");
  tab.rest();
  tab.pick("glancing");
  tab.rest();
  expect(tab.names()).toEqual([]);
  setMass(tab, 2);
  tab.lab.undo();
  tab.rest();
  expect(tab.names()).toEqual([]);
  setMass(tab, 3);
  setMass(tab, 4);
  tab.pick("sticking");
  tab = await tab.reload();
  expect(tab.lab.scene.title).toBe("Sticking together");
  tab.reopen(EDITED);
  tab.rest();
  expect(massIn(tab)).toBe(4);
  setMass(tab, 5);
  expect(tab.names()).toEqual([EDITED]);
});

test("the built start, a sweep, an assignment and drafts come back with their scene", async () => {
  let tab = await openTab(local);
  const { balls } = tab.lab.scene;
  tab.seek(1);
  tab.lab.editMotion(ball(0), () => ({ velocity: [0, 2] }));
  tab.lab.setComparison({ mode: "sweep", sweep: { ...tab.lab.comparison.sweep, count: 3 } });
  tab.lab.setDraft("formula", "sin(");
  tab.store.setState({ assignmentDraft: DRAFTED });
  const work = ({ scene, comparison, assignmentDraft, drafts }) => ({
    scene,
    comparison,
    assignmentDraft,
    drafts,
  });
  const before = work(tab.lab);
  tab = await tab.reload();
  expect(work(tab.lab)).toEqual(before);
  tab.pick("sticking");
  tab.rest();
  expect([tab.lab.assignmentDraft, tab.lab.drafts]).toEqual([null, {}]);
  tab.lab.undo();
  expect(work(tab.lab)).toEqual(before);
  tab.lab.restart();
  expect(tab.lab.scene.balls).toEqual(balls);
});

test("two tabs that edit one scene each keep their own", async () => {
  const first = await openTab(local);
  setMass(first, 2);
  const second = await openTab(local);
  expect(massIn(second)).toBe(2);
  setMass(first, 3);
  setMass(second, 4);
  expect(first.names()).toEqual([EDITED, `${EDITED} (2)`]);
  expect(massIn(await first.reload())).toBe(3);
});

test("a scene stored by the first release goes to the shelf before another replaces it", async () => {
  local.setItem("impact-lab:scene", JSON.stringify({ title: "Mine", balls: [{ mass: 9 }] }));
  const tab = await openTab(local);
  tab.pick("sticking");
  tab.rest();
  tab.reopen("Mine (edited)");
  expect(massIn(tab)).toBe(9);
});

test("with storage full, a scene that is left is offered as a file, and no entry is lost", async () => {
  const tab = await openTab(local);
  setMass(tab, 2);
  const shelf = tab.shelf();
  local.full = true;
  setMass(tab, 3);
  tab.pick("sticking");
  tab.rest();
  expect(tab.offered.map(({ scene }) => scene.balls[0].mass)).toEqual([3]);
  expect(tab.shelf()).toEqual(shelf);
  await Promise.resolve();
  expect(tab.lab.notices[0].message).toMatch("storage is full");
});

test("a student's assignment never reaches the shelf", async () => {
  const tab = await openTab(local);
  tab.lab.setAssignment(DRAFTED);
  setMass(tab, 2);
  expect([...local.items]).toEqual([]);
});

test("the shelf's file opens in another browser, and adds nothing a second time", async () => {
  setMass(await openTab(local), 2);
  const { writeShelfFile } = await import("../../src/features/share/shelf.ts");
  const file = new TextEncoder().encode(writeShelfFile());
  const other = await openTab();
  setMass(other, 7);
  expect([other.lab.openFile(file), other.lab.openFile(file)]).toEqual([null, null]);
  expect(other.names()).toEqual([EDITED, `${EDITED} (2)`]);
  other.reopen(`${EDITED} (2)`);
  expect(massIn(other)).toBe(2);
});

test("removing many entries from the shelf is one step of undo", async () => {
  const tab = await openTab(local);
  const { removeShelved } = await import("../../src/features/share/shelf.ts");
  for (const name of ["glancing", "sticking", "glancing"]) {
    tab.pick(name);
    tab.rest();
    setMass(tab, 2);
  }
  const shelf = tab.shelf();
  expect(shelf).toHaveLength(3);
  expect(removeShelved(shelf)).toBeNull();
  expect(tab.shelf()).toEqual([]);
  tab.lab.undo();
  expect(tab.shelf()).toEqual(shelf);
  tab.lab.redo();
  expect(tab.shelf()).toEqual([]);
});

test("a pin made in a lesson is on the shelf when the lesson is over", async () => {
  const tab = await openTab(local, undefined, "#lesson=conserved");
  await Promise.resolve();
  tab.lab.stepLesson(1);
  tab.lab.renamePin(tab.lab.pinRun(), "Mine");
  await Promise.resolve();
  tab.lab.leaveLesson();
  tab.rest();
  expect(tab.lab.pins).toEqual([]);
  tab.reopen(tab.names()[0]);
  expect(tab.lab.pins.map(({ name }) => name)).toEqual(["Mine"]);
});

test("a guess outlasts Back and a reload, and goes when its lesson is finished", async () => {
  let tab = await openTab(local);
  tab.follow("#lesson=conserved");
  tab.lab.predict({ answer: 1 });
  history.go(-1);
  expect(tab.lab.lesson).toBeNull();
  history.go(1);
  expect(tab.lab.prediction.answer).toBe(1);
  await Promise.resolve();
  tab = await tab.reload();
  expect(tab.lab.prediction.answer).toBe(1);
  const { finish, startLesson } = await import("../../src/features/lessons/course.ts");
  finish();
  startLesson("conserved");
  expect(tab.lab.prediction.answer).toBeNull();
});

test("a link puts the user's scene, pins and undo aside, and Back returns them", async () => {
  const tab = await openTab(local);
  const { pack } = await import("../../src/features/share/packing.ts");
  setMass(tab, 2);
  tab.lab.pinRun();
  const { scene, past } = tab.lab;
  tab.follow(`#lab=${pack({ scene: { title: "Sent", balls: [{ mass: 9 }] } })}`);
  expect([tab.lab.scene.title, tab.lab.pins, tab.lab.past]).toEqual(["Sent", [], []]);
  history.go(-1);
  expect(tab.lab).toMatchObject({ scene, past, pins: [{ scene }], visit: null });
});

test.each([
  ["a link", undefined],
  ["an assignment", DRAFTED],
])("a change to %s outlasts an immediate Back, and then a reload", async (_, assignment) => {
  const tab = await openTab(local);
  const { pack } = await import("../../src/features/share/packing.ts");
  const link = `#lab=${pack({ scene: { title: "Sent", balls: [{ mass: 9 }] }, assignment })}`;
  tab.follow(link);
  tab.lab.editBody(ball(0), { mass: 4 });
  history.go(-1);
  expect(tab.lab.visit).toBeNull();
  history.go(1);
  expect(massIn(tab)).toBe(4);
  // A reload has only the history's entry to go by.
  expect(history.state.setUp.scene.balls[0].mass).toBe(4);
  history.go(-1);
  tab.follow(link);
  expect(massIn(tab)).toBe(9);
});
