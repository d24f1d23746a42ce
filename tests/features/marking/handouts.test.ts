import { expect, test } from "vitest";
import { revisionOf } from "../../../src/features/lessons/format/own-numbers.ts";
import { readLesson } from "../../../src/features/lessons/format/read-lesson.ts";
import { LESSONS } from "../../../src/features/lessons/library/index.ts";
import { lessonHandout } from "../../../src/features/marking/handouts.ts";
import { writeHandout } from "../../../src/features/offline/lab-page.ts";
import { setUpHandout } from "../../../src/features/share/link.ts";
import { unpack } from "../../../src/features/share/packing.ts";
import { readSession } from "../../../src/features/share/read-session.ts";
import { lessonWith, STEPS } from "./class.ts";

const LESSON = readLesson({ ...lessonWith(STEPS.number, STEPS.pick), belief: "Speed halves." });

test("a handed-out lesson is the teacher's edition, without the teacher's notes", () => {
  for (const lesson of [LESSON, LESSONS.find(({ id }) => id === "skid-marks").plan]) {
    const sent = readLesson(unpack(lessonHandout(lesson).code));
    expect(revisionOf(sent), lesson.title).toBe(revisionOf(lesson));
    expect([sent.belief, ...sent.steps.map(({ note }) => note)].join("")).toBe("");
  }
});

test("another lesson or edition has its own storage, and a reworded one keeps it", () => {
  const idOf = (change) => lessonHandout({ ...LESSON, ...change }).id;
  expect(idOf({ title: "Trolleys" })).toBe(idOf({}));
  expect(idOf({ id: "other" })).not.toBe(idOf({}));
  expect(idOf({ steps: LESSON.steps.slice(1) })).not.toBe(idOf({}));
});

test("a set-up takes only the chosen pins, and its second stage follows its pin", () => {
  const { scene } = LESSON.steps[0];
  const own = readSession({ scene, pins: ["A", "B"].map((name) => ({ name, scene })) });
  const session = { ...own, comparison: { ...own.comparison, beside: { kind: "pin", id: 1 } } };
  const sent = (pins) => readSession(unpack(setUpHandout(session, pins).code));
  expect(sent([])).toMatchObject({ pins: [], comparison: { beside: null } });
  expect(sent([1])).toMatchObject({ pins: [{ name: "B" }], comparison: { beside: { id: 0 } } });
});

test("a title stays text in the page", () => {
  const title = "</title></script><script>$&";
  const page = writeHandout({ head: "", licences: "" }, lessonHandout({ ...LESSON, title }));
  expect(page).not.toMatch(/<\/?script/);
  expect(page).toContain("<title>&#60;/title&#62;&#60;/script&#62;&#60;script&#62;$&#38;</title>");
});
