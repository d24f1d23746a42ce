// Under noise, an answer near what the student's own readings give is rightly worked.
import { visibleRecording } from "../../../analysis/visibility/results.ts";
import { captureImpact, KeyframeStore } from "../../../run/replay.ts";
import { buildSetup } from "../../../scene/build-setup.ts";
import type { Step } from "../../../store/lesson-plan.ts";
import type { Key, Run } from "../../../store/lesson.ts";
import { readExpression, valueOf } from "./expressions.ts";
import { isNear, isRight } from "./key.ts";
import { firstHitOf, massesFromCapture } from "./worked-masses.ts";

/** The step's own run with its noise, and its pins' as they are. */
export function withNoise({ scene, noise }: Step, runs: Run[]): Run[] {
  const recording = visibleRecording({ hiddenBall: null, noise }, scene, runs[0].recording);
  return runs.with(0, { ...runs[0], recording });
}

/** The ball whose hidden mass the step asks for, if it does. */
export function ballAskedFor({ question, hiddenBall }: Step): number | null {
  if (question.kind !== "number") return null;
  const { terms } = readExpression(question.answer);
  const [{ name, body, pin, prefix }] = terms;
  const isPlain = terms.length === 1 && pin === undefined && prefix === undefined;
  const isHidden = name === "mass" && body?.kind === "ball" && body.index === hiddenBall;
  return isPlain && isHidden ? hiddenBall : null;
}

function massesFromRun({ scene, noise, referenceFrame }: Step, run: Run, ball: number): number[] {
  const setup = buildSetup(scene);
  const address = firstHitOf(setup, run.recording, ball);
  if (!address) return [];
  const replay = captureImpact({ setup, keyframes: new KeyframeStore() }, address);
  let turn = replay.next();
  while (!turn.done) turn = replay.next();
  const observed = { scene, setup, noise, hiddenBall: ball, referenceFrame };
  return turn.value ? massesFromCapture(observed, turn.value, ball) : [];
}

/** What a student's readings give for a number question, from its exact `runs`. None without noise. */
export function workedValues(step: Step, runs: Run[]): number[] {
  const { question, noise } = step;
  if (!noise || question.kind !== "number") return [];
  const ball = ballAskedFor(step);
  if (ball !== null) return massesFromRun(step, runs[0], ball);
  return [valueOf(question.answer, step, withNoise(step, runs))];
}

/** As `isRight`, but a number near one of the `worked` values counts too. */
export function isAccepted(step: Step, key: Key, worked: number[], answer: number | null) {
  const { question } = step;
  const isWorked =
    question.kind === "number" &&
    answer !== null &&
    worked.some((value) => isNear(answer, value, question.tolerance));
  return isWorked || isRight(step, key, answer);
}
