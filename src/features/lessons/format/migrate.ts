// Makes a lesson of a set-up, and so of the assignments and predictions that links hold.
import { BLANK_ASSIGNMENT } from "../../../assignment/assignment.ts";
import type { Lesson, Question, Step } from "../../../store/lesson-plan.ts";
import { checkOf } from "../../share/packing.ts";
import type { Session } from "../../share/session.ts";
import { LESSON_FORMAT } from "./read-lesson.ts";

function questionOf({ assignment, predicting }: Session): Question {
  const mystery = assignment?.mystery;
  if (mystery) {
    const { ball, tolerance } = mystery;
    const ask = `What is the mass of Ball ${ball + 1}?`;
    return { kind: "number", ask, answer: `mass ball:${ball}`, tolerance };
  }
  return predicting ? { kind: "open", ask: "What will happen?" } : { kind: "written", ask: "" };
}

/** It asks for a hidden mass, or else for a prediction if the set-up opens as one, or else for words. */
export function stepOf(session: Session): Step {
  const { assignment = BLANK_ASSIGNMENT, predicting: _, ...setUp } = session;
  const question = questionOf(session);
  return {
    ...setUp,
    title: "",
    gasReadings: false,
    // In a lesson's text, braces would quote a quantity.
    setting: assignment.question.replaceAll("{", "｛").replaceAll("}", "｝"),
    question,
    predict: question.kind === "open",
    locks: assignment.locks,
    hiddenBall: assignment.mystery?.ball ?? null,
    noise: assignment.noise,
    ranges: [],
    explanation: "",
    note: "",
  };
}

/** An assignment is a lesson of one step. */
export function lessonOf(session: Session): Lesson {
  return {
    format: LESSON_FORMAT,
    version: 1,
    id: `assignment-${checkOf(JSON.stringify([session.scene, session.assignment]))}`,
    title: "Assignment",
    fits: "",
    belief: "",
    steps: [stepOf(session)],
  };
}
