// The first release stored the energy bar and trails as off, whether or not the user chose that.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createStorage, openTab } from "../store/tab.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const BOTH = { kineticEnergy: true, trails: true };
const NEITHER = { kineticEnergy: false, trails: false };

test("a returning user gets the energy bar and trails, whatever their last work stored", async () => {
  const local = createStorage();
  const before = await openTab(local);
  before.lab.setView(NEITHER);
  before.lab.editScene((scene) => ({ ...scene, title: "Mine" }));
  before.rest();
  const { lab } = await openTab(local);
  expect([lab.scene.title, lab.view]).toMatchObject(["Mine", BOTH]);
});

test("a lesson has the energy bar and trails, even when it is begun from a link without", async () => {
  const tab = await openTab();
  tab.follow(read("link-1.txt").toString().trim());
  tab.lab.setView(NEITHER);
  const { startLesson } = await import("../../src/features/lessons/course.ts");
  const { LESSONS } = await import("../../src/features/lessons/library/index.ts");
  for (const { id, plan } of LESSONS) {
    startLesson(id);
    expect([tab.lab.lesson.plan.id, tab.lab.view]).toMatchObject([id, BOTH]);
    for (const { view } of plan.steps) expect({ ...BOTH, ...view }).toMatchObject(BOTH);
  }
});
