// The scene, what belongs with it, and the rule for undo.
import { isSolid, type Setup } from "../../physics/index.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { LEAVE_FIRST, ONLY_IN_THE_PLANE, refusalOf } from "../assignment/locks.ts";
import { hasFrame, LAB, type ReferenceFrame } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { BUILT_IN_SCENES } from "../scene/built-in/index.ts";
import { reversed, type Shift } from "../scene/edits/renumbering.ts";
import { changedBalls } from "../scene/kinds/gas.ts";
import { exists } from "../scene/kinds/index.ts";
import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import { isEmbedded, type Fragment } from "./fragment.ts";
import { referencesAfter, referencesOf, referencesUndone, type References } from "./references.ts";
import type { Creator } from "./store.ts";
import { viewOfNewScene } from "./view.ts";

/** Why a change was refused, leaving the scene untouched; null if it was made. */
export type Refusal = string | null;

/** Plain JSON by name. It may come from storage, so whoever reads a draft checks it. */
export type Drafts = Record<string, unknown>;

/** What belongs to the scene on show without being part of it, and is put away with it. */
export interface Work {
  /** Stays the same through every edit. Opening a scene begins a new work. */
  workId: string;
  /** An assignment that an earlier release kept with the scene. A new lesson begins from it. */
  assignmentDraft: Assignment | null;
  /** Other unfinished work, such as a half-typed formula. It enters no link or scene file. */
  drafts: Drafts;
  /** Whether this is the link or saved session being visited, and not a scene opened since. */
  visited: boolean;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("");

function newWork(): Work {
  return { workId: newId(), assignmentDraft: null, drafts: {}, visited: false };
}

export function workOf({ workId, assignmentDraft, drafts, visited }: Work): Work {
  return { workId, assignmentDraft, drafts, visited };
}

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

export interface Loaded {
  scene: Scene;
  /** `scene` as the engine takes it. Its balls include those of every gas. */
  setup: Setup;
}

type UndoStep = SceneStep | Removal;

/**
 * "edited" keeps the playhead, and the others put it at the start. "restarted" makes the instant on
 * show the start, and "rewound" goes back to the start that there is.
 */
export type Change = "edited" | "restarted" | "rewound" | "opened";

export interface DocumentState extends Loaded, Work {
  /** The link or saved session on show. Meanwhile the user's own scene and pins are put aside. */
  visit: Fragment | null;
  /** The lab is inside another page, in its compact layout. Settled when the page loads. */
  embedded: boolean;
  past: UndoStep[];
  future: UndoStep[];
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
  beginGesture: () => void;
  endGesture: () => void;
  cancelGesture: () => void;
  undo: () => void;
  redo: () => void;
  /** Undefined removes the draft. */
  setDraft: (name: string, value: unknown) => void;
}

const MOST_STEPS = 200;
/** A step holds every ball that its scene lists or has changed, at about 200 bytes each. */
const MOST_BALLS_KEPT = 1_000_000;

function ballsHeld({ balls, gas }: Scene): number {
  return gas.reduce((sum, entry) => sum + changedBalls(entry).length, balls.length);
}

function trimmed(steps: UndoStep[]): UndoStep[] {
  let balls = 0;
  const tooOld = steps.findLastIndex(
    (step) => "scene" in step && (balls += ballsHeld(step.scene)) > MOST_BALLS_KEPT,
  );
  return steps.slice(tooOld + 1).slice(-MOST_STEPS);
}

function frameFor(setup: Setup, wanted: ReferenceFrame): ReferenceFrame {
  return hasFrame(setup, wanted) ? wanted : LAB;
}

export const createDocument: Creator<DocumentState> = (set, get) => {
  let futureBeforeGesture: UndoStep[] = [];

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
    if (work) {
      // Out of sight, a sweep of whatever is opened next would be a surprise.
      if (before.tab !== "Compare" && comparison.mode !== "runs") {
        before.setComparison({ mode: "runs" });
      }
      return set({ ...viewOfNewScene(before), sceneEpoch: before.sceneEpoch + 1, ...work });
    }
    set({ studied, assignmentDraft, drafts, ...(reselects && { selected: kept }) });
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
    ...loadScene(BUILT_IN_SCENES[0].input),
    ...newWork(),
    visit: null,
    embedded: isEmbedded(),
    past: [],
    future: [],
    gesture: "none",
    sceneEpoch: 0,

    commitScene({ scene, setup }, change, frame, shifts = []) {
      const lab = get();
      const { time, past, gesture, assignment } = lab;
      const opened = change === "opened";
      if (opened && assignment) return LEAVE_FIRST;
      if (lab.writing && isSolid(scene)) return ONLY_IN_THE_PLANE;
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

    setDraft(name, value) {
      const { [name]: before, ...others } = get().drafts;
      if (value === before) return;
      set({ drafts: value === undefined ? others : { ...others, [name]: value } });
    },
  };
};
