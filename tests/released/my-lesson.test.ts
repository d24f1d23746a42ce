// A teacher's lesson on the device, finished or not, and its link must open whole in every later release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openDesk } from "../features/writing/desk.ts";
import { createStorage, openTab } from "../store/tab.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const written = JSON.parse(read("my-lesson-1.json"));

test("a version 1 lesson on the device opens at the step that its tab was writing", async () => {
  const [local, session] = [createStorage(), createStorage()];
  local.setItem("impact-lab:my-lesson:17-4", read("my-lesson-1.json"));
  session.setItem("impact-lab:writing", '{"version":1,"key":"17-4","place":1,"address":""}');
  const desk = await openDesk(local, session);
  expect(desk.myLessons()).toEqual([{ key: "17-4", title: "Week 3" }]);
  expect(desk.tab.lab.writing).toMatchObject({ lesson: written, place: 1 });
  expect(desk.steps.map(desk.faultOf)).toEqual([null, expect.stringMatching(/removed/)]);
});

test("a version 1 link to a teacher's lesson opens as homework", async () => {
  const tab = await openTab(createStorage(), createStorage(), read("my-lesson-link-1.txt").trim());
  const plan = { ...written, steps: [written.steps[0]] };
  expect(tab.lab.lesson).toMatchObject({ mode: "homework", plan });
});
