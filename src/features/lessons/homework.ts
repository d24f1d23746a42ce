// Checks a student's answers, and keeps them on the device.
import { shallow } from "zustand/shallow";
import type { Answer, Answers, Lesson } from "../../store/lesson-plan.ts";
import { PREDICTION, type LessonInProgress, type Prediction } from "../../store/lesson.ts";
import { readStored, setAside, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { readTyped } from "../../text/numbers.ts";
import {
  blankAnswers,
  followingLabels,
  readAnswer,
  readAnswers,
  readGuess,
} from "./format/answers.ts";
import { ballAskedFor, isAccepted } from "./format/noisy-answers.ts";
import { studentKey } from "./format/own-numbers.ts";
import { workedMasses } from "./format/worked-masses.ts";
import { guessOf, isBlank } from "./guess.ts";
import { reveal } from "./round.ts";

/** The draft that keeps the answer to an assignment's link with its visit. */
const ANSWER = "answer";

const { getState: get, setState: set } = useLab;

/** Students who share a device each have their own. */
function storageKey({ lesson, revision, student }: Answers): string {
  return `answers:${lesson}:${revision}:${studentKey(student)}`;
}

/** These answers as the device has them, which another tab may have added to. */
function asStored(answers: Answers, plan: Lesson): Answers {
  const stored = readStored(storageKey(answers));
  if (stored === undefined) return answers;
  try {
    const { steps } = followingLabels(readAnswers(stored), plan);
    return { ...answers, steps: answers.steps.map((own, place) => steps.at(place) ?? own) };
  } catch {
    setAside(stored);
    return answers;
  }
}

export function answersOf({ plan, preview }: LessonInProgress, student: string): Answers {
  const blank = blankAnswers(plan, student.trim().replace(/\s+/g, " "));
  return preview ? blank : asStored(blank, plan);
}

/** The answer that the step was left with. A visit may hold it as typed text, or as a prediction. */
export function takeAnswer({ answers, step, ofLink }: LessonInProgress): Answer {
  if (!ofLink) return answers?.steps[step] ?? readAnswer({});
  const { [ANSWER]: kept, [PREDICTION]: predicted } = get().drafts;
  get().setDraft(PREDICTION, undefined);
  if (typeof kept === "string") return readAnswer({ answer: readTyped(kept, { unit: "kg" }) });
  if (kept !== undefined) return readAnswer(kept);
  const guess = readGuess(predicted);
  return readAnswer({ ...guess, done: guess.revealed });
}

export function keepAnswer(lesson: LessonInProgress, round: Prediction): void {
  const { tries, first, done } = round;
  const answer = { ...guessOf(round), tries, first, done };
  const { answers, step, preview } = lesson;
  if (lesson.ofLink) {
    if (!shallow(get().drafts[ANSWER], answer)) get().setDraft(ANSWER, answer);
    return;
  }
  if (!answers || shallow(answers.steps[step], answer)) return;
  const { steps } = preview ? answers : asStored(answers, lesson.plan);
  // What another tab has handed in for this step stands.
  const kept = steps[step].done && !done ? steps[step] : answer;
  if (!preview) writeStored(storageKey(answers), { ...answers, steps: steps.with(step, kept) });
  set({ lesson: { ...lesson, answers: { ...answers, steps: steps.with(step, answer) } } });
}

/** Nobody marks an assignment's link, so readings of a run that the student has changed count too. */
async function workedFor({ step, worked }: Prediction): Promise<number[]> {
  const ball = get().lesson?.ofLink ? ballAskedFor(step) : null;
  return ball === null ? worked : [...worked, ...(await workedMasses(get(), ball))];
}

export const isChecked = ({ step: { question } }: Prediction): boolean =>
  question.kind === "number" || question.kind === "pick";

/**
 * A number or an option is checked until it is right, and any other answer is taken as it is.
 * Either way, what was hidden is then shown.
 */
export async function checkAnswer(): Promise<void> {
  const { prediction: round, predict, notify } = get();
  if (!round || round.done || round.fault) return;
  const { step, key, answer } = round;
  if (isBlank(round) && step.question.kind !== "open") return notify("Give your answer first.");
  if (!key) return notify("The answer is still being worked out. Try again in a moment.");
  if (isChecked(round) && answer !== null) {
    if (answer === round.wrong) return;
    const right = isAccepted(step, key, await workedFor(round), answer);
    const now = get().prediction;
    if (now?.step !== step || now.answer !== answer || now.tries !== round.tries) return;
    predict({ tries: round.tries + 1, first: round.first ?? answer, wrong: right ? null : answer });
    if (!right) return;
  }
  predict({ done: true });
  reveal();
}
