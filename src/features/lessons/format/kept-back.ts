// A mass that one step of a homework hides is not to be read off another step.
import type { Lesson, Step } from "../../../store/lesson-plan.ts";
import type { LessonInProgress } from "../../../store/lesson.ts";
import { HIDDEN } from "../../../text/quantities.ts";
import { quotedIn, readExpression } from "./expressions.ts";
import { stepFor } from "./own-numbers.ts";

const PROPORTIONAL = ["mass", "xMomentum", "yMomentum", "kinetic"];

function names(expression: string, quantities: string[], ball: number): boolean {
  return readExpression(expression).terms.some(
    ({ name, body }) => quantities.includes(name) && body?.kind === "ball" && body.index === ball,
  );
}

const asksMass = ({ question }: Step, ball: number) =>
  question.kind === "number" && names(question.answer, ["mass"], ball);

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
  const step = lesson.steps[place];
  const hiding = lesson.steps.find((other, at) => {
    const { hiddenBall: ball } = other;
    if (ball === null || at === place || done[at]) return false;
    // A step hides one mass at most, and shows it once the student has found it there.
    const isOwn = step.hiddenBall === ball && asksMass(other, ball) && !asksMass(step, ball);
    if (step.hiddenBall !== null && !isOwn) return false;
    const mass = massFor(lesson, place, ball, student);
    return mass !== undefined && mass === massFor(lesson, at, ball, student);
  });
  return hiding?.hiddenBall ?? null;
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
      .filter((expression) => names(expression, PROPORTIONAL, ball))
      .reduce((sofar, expression) => sofar.replaceAll(`{${expression}}`, HIDDEN), text);
  return {
    ...step,
    hiddenBall: ball,
    setting: untold(step.setting),
    question: { ...step.question, ask: untold(step.question.ask) },
    explanation: untold(step.explanation),
  };
}
