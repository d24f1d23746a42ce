import type { StateCreator } from "zustand";
import { LEAVE_FIRST, refusalOf } from "../features/assignment/locks.ts";
import { exists, sameBody, type BodyRef } from "../scene/kinds/index.ts";
import { reversed, type Shift } from "../scene/edits/renumbering.ts";
import { hasFrame, LAB, type ReferenceFrame } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { changedBalls } from "../scene/kinds/ball.ts";
import type { Scene } from "../scene/scene.ts";
import { restoreScene } from "./autosave.ts";
import type { Refusal } from "./editing.ts";
import { referencesAfter, referencesOf, referencesUndone, type References } from "./references.ts";
import type { SceneState } from "./state.ts";
import type { Lab } from "./store.ts";
import { newWork, workOf, type Work } from "./work-slice.ts";

/** What undo goes back to. */
interface SceneStep {
  scene: Scene;
  /** The playhead to go back to, if the change had moved it; otherwise it stays. */
  time: number | null;
  /** The work to go back to, if the change replaced the whole scene. */
  work: Work | null;
  /** How going back renumbers the bodies. */
  shifts: Shift[];
  references: { before: References; after: References };
}

/** A removal of something outside the scene, such as a pin. */
export interface Removal {
  /** What the user is told: "Removed the pin “e = 0.5”." */
  message?: string;
  remove: () => void;
  restore: () => void;
}

type Loaded = Pick<SceneState, "scene" | "setup">;
type Step = SceneStep | Removal;

/**
 * "edited" keeps the playhead, and the others put it at the start. "restarted" makes the instant on
 * show the start, and "rewound" goes back to the start that there is.
 */
export type Change = "edited" | "restarted" | "rewound" | "opened";

export interface SceneSlice extends SceneState {
  past: Step[];
  future: Step[];
  /** Between `beginGesture` and its end, all changes make one undo step. */
  gesture: "none" | "begun" | "recorded";
  /** Goes up whenever a different scene is opened, so that views can start afresh. */
  sceneEpoch: number;
  /** The one way in for a change of scene, and so the rule for undo and for locks. */
  commitScene: (
    loaded: Loaded,
    change: Change,
    frame?: ReferenceFrame,
    shifts?: Shift[],
  ) => Refusal;
  /** Carries out a removal as one step of undo, and says so. */
  removeUndoably: (removal: Removal) => void;
  /** Says what the last step did, with a button that undoes it while it is still the last. */
  offerUndo: (message: string) => void;
  beginGesture: () => void;
  endGesture: () => void;
  cancelGesture: () => void;
  undo: () => void;
  redo: () => void;
  /** With `extend`, adds the body to the selection or takes it out. */
  select: (body: BodyRef | null, extend?: boolean) => void;
}

const MOST_STEPS = 200;
/** A step holds every ball that its scene lists or has changed, at about 200 bytes each. */
const MOST_BALLS_KEPT = 1_000_000;
const MOST_SELECTED = 6;

function ballsHeld({ balls, gas }: Scene): number {
  return gas.reduce((sum, entry) => sum + changedBalls(entry).length, balls.length);
}

function trimmed(steps: Step[]): Step[] {
  let balls = 0;
  const tooOld = steps.findLastIndex(
    (step) => "scene" in step && (balls += ballsHeld(step.scene)) > MOST_BALLS_KEPT,
  );
  return steps.slice(tooOld + 1).slice(-MOST_STEPS);
}

function frameFor(setup: Lab["setup"], wanted: ReferenceFrame): ReferenceFrame {
  return hasFrame(setup, wanted) ? wanted : LAB;
}

export const createSceneSlice: StateCreator<Lab, [], [], SceneSlice> = (set, get, store) => {
  let futureBeforeGesture: Step[] = [];

  /** With `work`, the scene is another one, and not an edit of the one on show. */
  function show({ scene, setup }: Loaded, time: number, references: References, work: Work | null) {
    const before = get();
    const { referenceFrame, selected, studied, comparison, assignmentDraft, drafts } = references;
    if (work) before.pause();
    const kept = work ? [] : selected.filter((body) => exists(setup, body));
    // The new numbers may not exist in the scene on show, nor the old ones in the next.
    const reselects = selected !== before.selected || kept.length < selected.length;
    if (reselects) set({ selected: [] });
    before.startRun(scene, setup, Math.min(time, scene.duration), referenceFrame);
    if (work) return set({ sceneEpoch: before.sceneEpoch + 1, ...work });
    if (reselects) set({ selected: kept });
    if (studied !== before.studied) set({ studied });
    if (assignmentDraft !== before.assignmentDraft || drafts !== before.drafts)
      set({ assignmentDraft, drafts });
    if (comparison !== before.comparison) before.setComparison(comparison);
  }

  function travel(from: "past" | "future", to: "past" | "future") {
    const lab = get();
    const { scene, time, [from]: source, [to]: target } = lab;
    const step = source.at(-1);
    if (!step) return;
    if ("restore" in step) {
      set({ [from]: source.slice(0, -1), [to]: [...target, step], gesture: "none" });
      return from === "past" ? step.restore() : step.remove();
    }
    const setup = buildSetup(step.scene);
    const before = referencesOf(lab);
    const undone = step.work
      ? step.references.before
      : referencesUndone(before, step.references, step.shifts);
    const after = { ...undone, referenceFrame: frameFor(setup, undone.referenceFrame) };
    const back = {
      scene,
      time: step.time === null ? null : time,
      work: step.work && workOf(lab),
      shifts: reversed(step.shifts),
      references: { before, after },
    };
    set({ [from]: source.slice(0, -1), [to]: [...target, back], gesture: "none" });
    show({ scene: step.scene, setup }, step.time ?? time, after, step.work);
    if (step.work) get().setComparison(after.comparison);
  }

  return {
    ...restoreScene((message) => queueMicrotask(() => get().notify(message))),
    selected: [],
    past: [],
    future: [],
    gesture: "none",
    sceneEpoch: 0,

    commitScene({ scene, setup }, change, frame, shifts = []) {
      const lab = get();
      const { time, past, gesture, assignment } = lab;
      const opened = change === "opened";
      if (opened && assignment) return LEAVE_FIRST;
      const refusal = refusalOf(assignment, lab.scene, scene, change === "restarted" && time > 0);
      if (refusal) return refusal;
      const followed = referencesAfter(lab, shifts);
      const referenceFrame = opened ? LAB : frameFor(setup, frame ?? followed.referenceFrame);
      const after = { ...followed, referenceFrame };
      if (gesture !== "recorded" || opened) {
        const step = {
          scene: lab.scene,
          time: change === "edited" ? null : time,
          work: opened ? workOf(lab) : null,
          shifts: reversed(shifts),
          references: { before: referencesOf(lab), after },
        };
        const next = gesture === "begun" && !opened ? "recorded" : "none";
        set({ past: trimmed([...past, step]), future: [], gesture: next });
      }
      show({ scene, setup }, change === "edited" ? time : 0, after, opened ? newWork() : null);
      return null;
    },

    removeUndoably(removal) {
      removal.remove();
      set({ past: trimmed([...get().past, removal]), future: [], gesture: "none" });
      if (removal.message) get().offerUndo(removal.message);
    },

    offerUndo(message) {
      const { past, notify, dismiss, undo } = get();
      notify(message, { label: "Undo", run: undo });
      const stop = store.subscribe((now) => {
        if (now.past === past) return;
        stop();
        dismiss(message);
      });
    },

    beginGesture() {
      futureBeforeGesture = get().future;
      set({ gesture: "begun" });
    },
    endGesture: () => set({ gesture: "none" }),
    cancelGesture() {
      if (get().gesture === "recorded") {
        travel("past", "future");
        set({ future: futureBeforeGesture });
      }
      set({ gesture: "none" });
    },
    undo: () => travel("past", "future"),
    redo: () => travel("future", "past"),

    select(body, extend = false) {
      const { selected } = get();
      const others = body ? selected.filter((other) => !sameBody(other, body)) : selected;
      const wasSelected = others.length < selected.length;
      if (body && extend) {
        set({ selected: wasSelected ? others : [...others, body].slice(-MOST_SELECTED) });
      } else if (others.length > 0 || (body && !wasSelected)) {
        set({ selected: body ? [body] : [] });
      }
    },
  };
};
