// One round of predict, observe, explain, on whatever scene is open.
import { hasMystery } from "../../analysis/visibility/policy.ts";
import { visibleRecording } from "../../analysis/visibility/results.ts";
import { startSeenFrom } from "../../frames/frame.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  isOnShow,
  NO_GUESS,
  type Guess,
  type Prediction,
  type Question,
  type Run,
} from "../../store/lesson.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { firstImpact } from "./format/findings.ts";
import { padsFor, speedShares } from "./format/pads.ts";
import { runForAnswer } from "./run-for-answer.ts";

const { getState: get, setState: set } = useLab;

/** In milliseconds: about as long as it takes to notice a change and to hold back a press. */
const REACTION = 1000;

let answering = new AbortController();
let skippedAt = -Infinity;

/** Hides the run, and has the engine find its answers, with those of the `pinned` scenes. */
export function beginRound(question: Question | null = null, pinned: Scene[] = []): void {
  if (hasMystery(get())) return endRound();
  const { scene, setup, referenceFrame: frame, pivot, workId, predict } = get();
  const all = padsFor(scene, startSeenFrom(frame, setup), pivot);
  const wanted = question?.kind === "sketch" ? question.curves : [];
  const pads = question ? all.filter(({ key }) => wanted.includes(key)) : all;
  const blank = { ...NO_GUESS, observed: false, settled: false };
  const unknown = { runs: null, fault: null, impact: null, finalSpeeds: null };
  set({ prediction: { workId, scene, frame, question, pads, ...blank, ...unknown } });
  // The question stands in the charts' place, so nothing may cover or hide that.
  set({ sheetOpen: false, chartsShown: true });
  get().inspectImpact(null);
  // The last words for a screen reader stay in the page, and may tell the result.
  get().announce("");
  get().conceal(true);

  answering.abort();
  answering = new AbortController();
  const { signal } = answering;
  const isCurrent = () => get().prediction?.pads === pads;
  Promise.all([
    runForAnswer(scene, frame, signal),
    ...pinned.map((pin) => runForAnswer(pin, frame, signal)),
  ]).then(
    ([own, ...others]) => {
      // In a noisy assignment, a verdict must not tell the exact result.
      const read = { ...own, recording: visibleRecording(get(), scene, own.recording) };
      const runs: [Run, ...Run[]] = [read, ...others];
      const impact = !question || question.kind === "arrows" ? firstImpact(read) : null;
      if (isCurrent()) predict({ runs, impact });
    },
    (error: unknown) => isCurrent() && predict({ fault: describeError(error) }),
  );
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
  commitScene({ scene, setup: buildSetup(scene) }, "restarted", frame);
}

/** Arrows alone can be compared as soon as the impact is over. All else needs the whole run. */
function dueTime({ question, impact, arrows, sketches }: Prediction, end: number): number {
  const onlyArrows = Object.keys(arrows).length > 0 && Object.keys(sketches).length === 0;
  return !question && impact && onlyArrows ? Math.min(end, impact.over) : end;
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
  const { prediction, concealed, time, end, present } = lab;
  if (!prediction?.runs || prediction.observed || concealed || !isOnShow(lab)) return;
  if (time < dueTime(prediction, end) || lab.presentRun !== lab.run) return;
  const speeds = prediction.pads.find(({ kind }) => kind === "speeds");
  const finalSpeeds = speeds ? speedShares(speeds, present.world) : null;
  // If the run has ended by itself, a press that was meant to skip to its end may be on its way.
  lab.predict({ observed: true, finalSpeeds, settled: performance.now() - skippedAt < REACTION });
  setTimeout(() => {
    if (get().prediction?.pads === prediction.pads) lab.predict({ settled: true });
  }, REACTION);
}

/** Puts a guess into the round in progress, leaving out what its question has no place for. */
export function fillIn({ arrows, sketches, answer }: Guess): void {
  const { prediction, predict } = get();
  if (!prediction) return;
  const { pads, question } = prediction;
  const drawn = pads.filter(({ key, stations }) => sketches[key]?.length === stations.length);
  const fits = question?.kind !== "choice" || (answer !== null && answer in question.options);
  predict({
    arrows,
    sketches: Object.fromEntries(drawn.map(({ key }) => [key, sketches[key]])),
    answer: fits ? answer : null,
  });
}
