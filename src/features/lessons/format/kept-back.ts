// A mass that one step of a homework hides is not to be read off another step.
import type { Lesson, Step } from "../../../store/lesson-plan.ts";
import type { LessonInProgress } from "../../../store/lesson.ts";
import { HIDDEN } from "../../../text/quantities.ts";
import { quotedIn, readExpression, type Term } from "./expressions.ts";
import { stepFor } from "./own-numbers.ts";
import { QUANTITIES } from "./quantities.ts";

type Test = (term: Term) => boolean;

const names = (expression: string, test: Test) => readExpression(expression).terms.some(test);
const isOf = ({ body }: Term, ball: number) => body?.kind === "ball" && body.index === ball;

/** A mass, momentum, energy or force, of that ball or of the whole scene. */
function tellsMass(term: Term, ball: number): boolean {
  return /kg|J|N/.test(QUANTITIES[term.name].unit) && (!term.body || isOf(term, ball));
}

function asksMass({ question }: Step, ball: number): boolean {
  const isMass: Test = (term) => term.name === "mass" && isOf(term, ball);
  return question.kind === "number" && names(question.answer, isMass);
}

function massFor(lesson: Lesson, place: number, ball: number, student: string) {
  try {
    const { scene } = student ? stepFor(lesson, place, student) : lesson.steps[place];
    return scene.balls.at(ball)?.mass;
  } catch {
    // The student has no numbers for that step, which says so itself.
    return undefined;
  }
}

/** The ball of this step whose mass another step, not yet done, has the student find. */
export function ballKeptBack(lesson: Lesson, place: number, student: string, done: boolean[] = []) {
  const { steps } = lesson;
  const step = steps[place];
  function isKeptBack(ball: number): boolean {
    // A step hides one mass at most, and shows it once the student has found it there.
    if (step.hiddenBall !== null && (step.hiddenBall !== ball || asksMass(step, ball)))
      return false;
    const mass = massFor(lesson, place, ball, student);
    if (mass === undefined) return false;
    const hiding = [...steps.keys()].filter(
      (at) => steps[at].hiddenBall === ball && massFor(lesson, at, ball, student) === mass,
    );
    const isFound = hiding.some((at) => done[at] && asksMass(steps[at], ball));
    return !isFound && hiding.some((at) => at !== place && !done[at]);
  }
  return steps.flatMap(({ hiddenBall }) => hiddenBall ?? []).find(isKeptBack) ?? null;
}

/** The same for the step on show. A class keeps nothing back. */
export function ballKeptBackIn({ plan, step, mode, answers }: LessonInProgress): number | null {
  // A hidden mass bars this frame, and the step's question is asked in it.
  if (mode !== "homework" || plan.steps[step].referenceFrame.kind === "centre of mass") return null;
  const done = answers?.steps.map((answer) => answer.done);
  return ballKeptBack(plan, step, answers?.student ?? "", done);
}

/** The step with that ball's mass hidden, in its texts too. */
export function keepingBack(step: Step, ball: number | null): Step {
  if (ball === null) return step;
  const untold = (text: string) =>
    quotedIn(text)
      .filter((expression) => names(expression, (term) => tellsMass(term, ball)))
      .reduce((sofar, expression) => sofar.replaceAll(`{${expression}}`, HIDDEN), text);
  return {
    ...step,
    hiddenBall: ball,
    setting: untold(step.setting),
    question: { ...step.question, ask: untold(step.question.ask) },
    explanation: untold(step.explanation),
  };
}
