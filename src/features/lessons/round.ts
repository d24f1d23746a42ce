// One round of predict, observe, explain. Every step of every lesson is played by it.
import { describeError } from "../../scene/fields/scene-error.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Guess, Step } from "../../store/lesson-plan.ts";
import { isOnShow, NO_GUESS, type Key, type Prediction, type Run } from "../../store/lesson.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { showComparison } from "../share/session.ts";
import { fillText } from "./format/expressions.ts";
import { firstImpact } from "./format/findings.ts";
import { ballKeptBackIn } from "./format/kept-back.ts";
import { withNoise, workedValues } from "./format/noisy-answers.ts";
import { padsOf, speedShares } from "./format/pads.ts";
import { runsOf } from "./run-for-answer.ts";
import { findingsOf, fitted } from "./verdicts.ts";

const { getState: get, setState: set } = useLab;

/** In milliseconds: about as long as it takes to notice a change and to hold back a press. */
const REACTION = 1000;

let answering = new AbortController();
let skippedAt = -Infinity;

const UNANSWERED = { ...NO_GUESS, tries: 0, first: null, done: false, wrong: null };
const UNSEEN = { revealed: false, observed: false, settled: false };
const UNKNOWN = { runs: null, key: null, worked: [], fault: null, impact: null, finalSpeeds: null };

/** The key is exact. What is drawn and judged beside a guess has the step's noise. */
function findAsRead(step: Step, runs: Run[]): Partial<Prediction> {
  const found = findingsOf(step, runs);
  // An assignment's link takes its seed from the device.
  const noisy = { ...step, noise: get().noise };
  const read = withNoise(noisy, runs);
  const impact = found.impact && firstImpact(read[0]);
  return { ...found, runs: read, impact, worked: workedValues(noisy, runs) };
}

/** Asks a step's question of the set-up on show, and has the engine find its answer. */
export function beginRound(step: Step): void {
  const { workId, predict } = get();
  const { scene, referenceFrame: frame } = step;
  const pads = padsOf(step);
  set({ prediction: { workId, scene, frame, step, pads, ...UNANSWERED, ...UNSEEN, ...UNKNOWN } });
  if (step.predict) {
    // The question stands in the charts' place, so nothing may cover or hide that.
    set({ sheetOpen: false, chartsShown: true });
    get().inspectImpact(null);
    // The last words for a screen reader stay in the page, and may tell the result.
    get().announce("");
  }
  get().conceal(step.predict);

  answering.abort();
  answering = new AbortController();
  const { signal } = answering;
  runsOf(step, signal)
    .then((runs) => signal.aborted || predict(findAsRead(step, runs)))
    .catch((error: unknown) => signal.aborted || predict({ fault: describeError(error) }));
}

/** The step's texts, with their quantities once the engine has found them. */
export function textsOf({ step, key }: Prediction): Pick<Key, "setting" | "ask" | "explanation"> {
  const [setting, ask] = [step.setting, step.question.ask].map((text) =>
    fillText(text, step, null),
  );
  return key ?? { setting, ask, explanation: "" };
}

/** Shows all that the step hid, and plays a run that was to be predicted. */
export function reveal(): void {
  const { prediction, lesson } = get();
  if (!prediction) return;
  const { step } = prediction;
  const keepsMass = lesson !== null && ballKeptBackIn(lesson) !== null;
  if (step.predict && lesson?.ofLink === false) {
    // The instruments and the other runs come out only now, since they could tell the result.
    get().showPins(step.pins);
    showComparison(step.comparison);
    get().setView(keepsMass ? { ...step.view, centreOfMass: false } : step.view);
  }
  if (lesson && !keepsMass) get().showHidden();
  get().conceal(false);
  get().predict({ revealed: true });
  if (step.predict) get().play();
}

export function endRound(): void {
  answering.abort();
  set({ prediction: null });
  get().conceal(false);
}

/** Brings back the scene that the prediction is of. */
export function putBack(): void {
  const { prediction, commitScene, setReferenceFrame, scene: now } = get();
  if (!prediction) return;
  const { scene: asked, frame } = prediction;
  if (asked === now) return setReferenceFrame(frame);
  // Data that the user has brought stay. A model's data belong to the scene built from them.
  const brought = now.measurement && !now.measurement.model;
  const scene = brought ? { ...asked, measurement: now.measurement } : asked;
  get().predict({ scene });
  commitScene({ scene, setup: buildSetup(scene) }, "rewound", frame);
}

/** Arrows alone can be compared as soon as the impact is over. All else needs the whole run. */
function dueTime({ step, impact, arrows, sketches }: Prediction, end: number): number {
  const onlyArrows = Object.keys(arrows).length > 0 && Object.keys(sketches).length === 0;
  return step.question.kind === "open" && impact && onlyArrows ? Math.min(end, impact.over) : end;
}

export function skipToResult(): void {
  skippedAt = performance.now();
  putBack();
  const { prediction, pause, seek, end } = get();
  pause();
  if (prediction) seek(dueTime(prediction, end));
}

/** Call it after every change of the store. */
export function noteObserved(lab: Lab): void {
  const { prediction, time, end, present } = lab;
  if (!prediction?.runs || prediction.observed || !prediction.revealed) return;
  const isPlayed = isOnShow(lab) && time >= dueTime(prediction, end) && lab.presentRun === lab.run;
  if (prediction.step.predict && !isPlayed) return;
  const speeds = prediction.pads.find(({ kind }) => kind === "speeds");
  const finalSpeeds = speeds ? speedShares(speeds, present.world) : null;
  // If the run has ended by itself, a press that was meant to skip to its end may be on its way.
  const settled = !prediction.step.predict || performance.now() - skippedAt < REACTION;
  lab.predict({ observed: true, finalSpeeds, settled });
  setTimeout(() => {
    if (get().prediction?.pads === prediction.pads) lab.predict({ settled: true });
  }, REACTION);
}

/** Puts a guess into the round in progress, leaving out what its question has no place for. */
export function fillIn(guess: Guess): void {
  const { prediction, predict } = get();
  if (prediction) predict(fitted(guess, prediction.step, prediction.pads));
}
