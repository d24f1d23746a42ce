// What goes into a handout: only what students are to have.
import type { Handout } from "../../store/handout.ts";
import type { Lesson } from "../../store/lesson-plan.ts";
import { revisionOf } from "../lessons/format/own-numbers.ts";
import { readLesson } from "../lessons/format/read-lesson.ts";
import { forOthers } from "../share/link.ts";
import { pack } from "../share/packing.ts";
import { editionName } from "./editions.ts";

/**
 * Without the teacher's notes and the names of data files. A reworded lesson keeps its id, so that
 * students keep their answers. Throws an Error if the lesson would not open.
 */
export function lessonHandout(own: Lesson): Handout {
  const lesson = readLesson(own);
  const steps = lesson.steps.map((step) => ({ ...forOthers(step), note: "" }));
  const code = pack({ ...lesson, belief: "", steps });
  return {
    kind: "lesson",
    id: editionName({ lesson: lesson.id, revision: revisionOf(lesson) }),
    title: lesson.title || "Lesson",
    code,
  };
}
