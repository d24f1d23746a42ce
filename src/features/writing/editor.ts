// The lesson's editor. One step is on the stage at a time, and the lab's own undo serves the steps too.
import { LEAVE_FIRST } from "../../assignment/locks.ts";
import type { SavedPin } from "../../run/pins.ts";
import { describeError } from "../../scene/fields/scene-error.ts";
import { handout } from "../../store/handout.ts";
import type { Lesson, LessonOpening, Step } from "../../store/lesson-plan.ts";
import { useLab, type Lab } from "../../store/store.ts";
import type { Writing } from "../../store/writing.ts";
import { nameStudent } from "../lessons/course.ts";
import { LESSON_LIMITS, readLesson } from "../lessons/format/read-lesson.ts";
import { keepNow } from "../share/autosave.ts";
import { captureSession, putAside } from "../share/session.ts";
import { noteVisit } from "../share/visits.ts";
import { faultAmong } from "./faults.ts";
import { Keeper } from "./keeping.ts";
import { readMyLesson } from "./my-lessons.ts";
import {
  differsOnStage,
  forgetBroughtPins,
  isPinOf,
  putOnStage,
  sparePins,
  takenFromStage,
} from "./stage.ts";
import { hidingAsIn, isSame, newStep, withFittingAsk } from "./steps.ts";

const TOO_LARGE =
  `A lesson holds up to ${LESSON_LIMITS.size.toLocaleString("en")} characters, ` +
  "so this change is not part of it. Use fewer bodies, measurements or pinned runs.";

const { getState: get, setState: set } = useLab;

/** Closes the editor that is open. */
let close: (() => void) | null = null;
/** The store as the step on the stage last took from it. Null while a lesson is played there. */
let seen: Lab | null = null;
/** The step on the stage as it was when its question was last worked on, if it has been. */
let written: Step | null = null;

function present(): Writing {
  const { writing } = get();
  if (!writing) throw new Error("No lesson is being written.");
  return writing;
}

const sizes = new WeakMap<Step, number>();

function sizeOf({ steps, ...heading }: Lesson): number {
  for (const step of steps) if (!sizes.has(step)) sizes.set(step, JSON.stringify(step).length);
  const ofHeading = JSON.stringify({ ...heading, steps: [] }).length;
  return steps.reduce((sum, step) => sum + (sizes.get(step) ?? 0) + 1, ofHeading);
}

/** A lesson that outgrew the limit could not be opened again. */
function fits(lesson: Lesson): boolean {
  if (sizeOf(lesson) <= LESSON_LIMITS.size) return true;
  get().notify(TOO_LARGE);
  return false;
}

export function changeLesson(patch: Partial<Lesson>): void {
  const writing = present();
  const lesson = { ...writing.lesson, ...patch };
  if (fits(lesson)) set({ writing: { ...writing, lesson } });
}

function replaceStep(step: Step): void {
  const { lesson, place } = present();
  if (step !== lesson.steps[place]) changeLesson({ steps: lesson.steps.with(place, step) });
}

/** The step on the stage, with every change that has been made there. */
export function stepOnStage(): Step {
  const [lab, before] = [get(), seen];
  if (before && !lab.lesson) {
    seen = lab;
    const { lesson, place } = present();
    replaceStep(takenFromStage(lesson.steps[place], lab, before));
  }
  const { lesson, place } = present();
  return lesson.steps[place];
}

/** For what the teacher types and chooses in the step's form. */
export function changeStep(change: (step: Step) => Step): void {
  const before = stepOnStage();
  replaceStep(withFittingAsk(before, change(before)));
  written = stepOnStage();
}

function show(steps: Step[], place: number): void {
  const writing = present();
  const lesson = steps === writing.lesson.steps ? writing.lesson : { ...writing.lesson, steps };
  seen = null;
  set({ writing: { ...writing, lesson, place, visits: writing.visits + 1 } });
  putOnStage(steps[place]);
  seen = get();
  written = null;
}

type Rearrangement = (steps: Step[]) => [steps: Step[], place: number];

/**
 * Going to another step is a step of undo too, so that an edit of a scene is always undone with
 * its own step on the stage.
 */
function rearrange(forwards: Rearrangement, back: Rearrangement, message?: string): void {
  const carryOut = (change: Rearrangement) => () => {
    stepOnStage();
    show(...change(present().lesson.steps));
  };
  get().removeUndoably({ message, remove: carryOut(forwards), restore: carryOut(back) });
}

export function goToStep(place: number): void {
  const from = present().place;
  if (place === from) return;
  rearrange(
    (steps) => [steps, place],
    (steps) => [steps, from],
  );
  written = stepOnStage();
}

/** Puts a step in at a place and takes it out again, with whatever was typed into it meanwhile. */
function inAndOut(given: Step, place: number, otherwise: number) {
  let step = given;
  const putIn: Rearrangement = (steps) => [steps.toSpliced(place, 0, step), place];
  const takeOut: Rearrangement = (steps) => {
    step = steps[place];
    return [steps.toSpliced(place, 1), otherwise];
  };
  return { putIn, takeOut };
}

/** False if there is no room for it. */
function insertStep(step: Step, at: number): boolean {
  const { lesson, place } = present();
  if (lesson.steps.length >= LESSON_LIMITS.steps) {
    get().notify(`A lesson holds up to ${LESSON_LIMITS.steps} steps.`);
    return false;
  }
  if (!fits({ ...lesson, steps: [...lesson.steps, step] })) return false;
  const { putIn, takeOut } = inAndOut(step, at, place);
  rearrange(putIn, takeOut);
  return true;
}

/** A teacher may have set the stage for the new step while the last was still on it. */
function offerEarlierScene(earlier: Step, left: Step, place: number): void {
  const { key } = present();
  function putBack() {
    const { writing } = get();
    const at = writing?.key === key ? writing.lesson.steps.indexOf(left) : -1;
    if (at < 0) return get().notify("That step has changed again since.");
    const from = present().place;
    const swapIn = (step: Step): Rearrangement => {
      return (steps) => [steps.with(at, step), from];
    };
    return rearrange(swapIn(earlier), swapIn(left));
  }
  get().notify(`You changed the scene of step ${place + 1} after writing its question.`, {
    label: `Put step ${place + 1} back`,
    run: putBack,
  });
}

/** Adds what is on the stage as the last step. */
export function addStep(): void {
  const [left, earlier] = [stepOnStage(), written];
  const { lesson, place } = present();
  const step = hidingAsIn([left, ...lesson.steps], newStep(captureSession(get())));
  if (!insertStep(step, lesson.steps.length)) return;
  if (earlier && !isSame(earlier.scene, left.scene)) offerEarlierScene(earlier, left, place);
}

export function duplicateStep(): void {
  insertStep({ ...stepOnStage() }, present().place + 1);
}

/** A lesson keeps at least one step. */
export function removeStep(): void {
  const { lesson, place } = present();
  if (lesson.steps.length === 1) return;
  const next = Math.min(place, lesson.steps.length - 2);
  const { putIn, takeOut } = inAndOut(stepOnStage(), place, next);
  rearrange(takeOut, putIn, `Removed step ${place + 1}.`);
}

export function moveStep(direction: 1 | -1): void {
  const { lesson, place } = present();
  const other = place + direction;
  if (other < 0 || other >= lesson.steps.length) return;
  const swapped = (steps: Step[]) => steps.with(place, steps[other]).with(other, steps[place]);
  rearrange(
    (steps) => [swapped(steps), other],
    (steps) => [swapped(steps), place],
  );
}

/** The lesson as students can have it. Otherwise null, and the teacher is taken to what is wrong. */
export function finishedLesson(): Lesson | null {
  stepOnStage();
  const { lesson } = present();
  const faults = lesson.steps.map((step) => faultAmong(lesson.steps, step));
  const place = faults.findIndex(Boolean);
  try {
    if (place < 0) return readLesson(lesson);
    goToStep(place);
    get().notify(`Step ${place + 1} is not finished. ${faults[place]}`);
  } catch (error) {
    get().notify(`The lesson cannot be used. ${describeError(error)}`);
  }
  return null;
}

/** Plays the lesson. Leaving it comes back to the editor. */
export async function playLesson(opening: LessonOpening): Promise<void> {
  const lesson = finishedLesson();
  const refusal = lesson && (await get().openLesson(lesson, opening));
  if (refusal) get().notify(refusal);
  else if (lesson && opening.preview) nameStudent("A student");
}

function followStage(now: Lab, before: Lab): void {
  if (now.lesson) seen = null;
  // A lesson's end, like any other change, is whole only once the code that makes it has run.
  else if (before.lesson) queueMicrotask(comeBack);
  else if (differsOnStage(now, before)) queueMicrotask(() => get().writing && stepOnStage());
}

function comeBack(): void {
  const { writing, lesson, scene } = get();
  if (!writing || lesson || seen) return;
  // Another scene may have been opened from the lesson, and undo would lead back into that.
  const step = writing.lesson.steps[writing.place];
  if (!isSame(scene, step.scene)) set({ past: [], future: [] });
  show(writing.lesson.steps, writing.place);
}

/** Shows the lesson as another tab has just stored it. Null if it cannot be shown. */
function takeUpStored(): Lesson | null {
  const writing = present();
  if (get().lesson) return null;
  let lesson;
  try {
    lesson = readMyLesson(writing.key);
  } catch {
    return null;
  }
  const place = Math.min(writing.place, lesson.steps.length - 1);
  set({ writing: { ...writing, lesson, place }, past: [], future: [] });
  show(lesson.steps, place);
  return lesson;
}

/** Ends whatever else has the stage. False if an assignment does. */
export function clearStage(): boolean {
  if (get().assigned || handout?.kind === "lesson") {
    get().notify(LEAVE_FIRST);
    return false;
  }
  get().leaveLesson();
  close?.();
  return true;
}

/**
 * Opens the editor, once the stage is clear. The teacher's own work waits until it is closed.
 * `keptPins` take the place of those on the charts.
 */
export function startWriting(opened: Omit<Writing, "visits">, keptPins?: SavedPin[]): void {
  const writing = { ...opened, visits: 0 };
  keepNow();
  noteVisit();
  const ownPins = get().pins;
  const bringBack = putAside();
  forgetBroughtPins();
  set({ writing, past: [], future: [], chartsShown: true, stopWriting: () => close?.() });
  if (keptPins) get().showPins(keptPins);
  show(writing.lesson.steps, writing.place);
  written = writing.lesson.steps[writing.place].explanation ? stepOnStage() : null;
  const keeper = new Keeper(writing, takeUpStored);
  const unsubscribe = useLab.subscribe(followStage);
  close = () => {
    close = null;
    get().leaveLesson();
    stepOnStage();
    unsubscribe();
    keeper.stop();
    seen = null;
    const { steps } = present().lesson;
    const elsewhere = [...ownPins, ...steps.flatMap(({ pins }) => pins)];
    const made = sparePins().filter((pin) => !isPinOf(elsewhere, pin));
    bringBack();
    set({ writing: null });
    for (const { scene, name } of made) get().compareWith(scene, name);
  };
}
