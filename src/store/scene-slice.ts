import type { StateCreator } from "zustand";
import { LEAVE_FIRST, refusalOf } from "../assignment/locks.ts";
import { exists, sameBody } from "../editing/bodies.ts";
import { hasFrame, LAB, sameFrame, type ReferenceFrame } from "../frames/frame.ts";
import { buildSetup } from "../scene/build-setup.ts";
import type { Scene } from "../scene/scene.ts";
import { restoreScene } from "./autosave.ts";
import type { Drafts } from "./draft-slice.ts";
import type { Refusal } from "./editing-slice.ts";
import type { BodyRef, SceneState } from "./state.ts";
import type { Lab } from "./store.ts";

/** What undo goes back to. */
interface SceneStep {
  scene: Scene;
  /** The playhead to go back to, if the change had moved the start; otherwise it stays. */
  time: number | null;
  /** The change replaced the whole scene. */
  opened: boolean;
  /** The frame to go back to, if the change had taken it away or renumbered its ball. */
  frame: ReferenceFrame | null;
  /** The drafts to go back to, if the change replaced the whole scene. */
  drafts: Drafts;
}

/** A removal of something outside the scene, such as a pin. */
export interface Removal {
  /** What the user is told: "Removed the pin “e = 0.5”." */
  message: string;
  remove: () => void;
  restore: () => void;
}

type Step = SceneStep | Removal;

/** "edited" keeps the playhead; the other two put it at the start. */
export type Change = "edited" | "restarted" | "opened";

export interface SceneSlice extends SceneState {
  past: Step[];
  future: Step[];
  /** Between `beginGesture` and its end, all changes make one undo step. */
  gesture: "none" | "begun" | "recorded";
  /** Goes up whenever a different scene is opened, so that views can start afresh. */
  openings: number;
  /** The one way in for a change of scene, and so the rule for undo and for locks. */
  commitScene: (
    loaded: Pick<SceneState, "scene" | "setup">,
    change: Change,
    frame?: ReferenceFrame,
  ) => Refusal;
  /** Carries out a removal as one step of undo, and says so. */
  removeUndoably: (removal: Removal) => void;
  beginGesture: () => void;
  endGesture: () => void;
  cancelGesture: () => void;
  undo: () => void;
  redo: () => void;
  /** With `extend`, adds the body to the selection or takes it out. */
  select: (body: BodyRef | null, extend?: boolean) => void;
}

const MOST_STEPS = 200;
/** Each step of a written-out gas holds all its balls, at about 200 bytes each. */
const MOST_BALLS_KEPT = 1_000_000;
const MOST_SELECTED = 6;

function trimmed(steps: Step[]): Step[] {
  let balls = 0;
  const tooOld = steps.findLastIndex(
    (step) => "scene" in step && (balls += step.scene.balls.length) > MOST_BALLS_KEPT,
  );
  return steps.slice(tooOld + 1).slice(-MOST_STEPS);
}

function frameFor(setup: Lab["setup"], wanted: ReferenceFrame): ReferenceFrame {
  return hasFrame(setup, wanted) ? wanted : LAB;
}

export const createSceneSlice: StateCreator<Lab, [], [], SceneSlice> = (set, get) => {
  function show(
    scene: Scene,
    setup: Lab["setup"],
    time: number,
    opened: boolean,
    frame: ReferenceFrame,
  ) {
    const { selected, openings, startRun, pause } = get();
    if (opened) pause();
    const kept = opened ? [] : selected.filter((body) => exists(setup, body));
    if (kept.length < selected.length) set({ selected: kept });
    startRun(scene, setup, Math.min(time, scene.duration), frame);
    if (opened) set({ openings: openings + 1 });
  }

  function frameLeft(next: ReferenceFrame): SceneStep["frame"] {
    const { referenceFrame } = get();
    return sameFrame(next, referenceFrame) ? null : referenceFrame;
  }

  function travel(from: "past" | "future", to: "past" | "future") {
    const { scene, time, referenceFrame, drafts, [from]: source, [to]: target } = get();
    const step = source.at(-1);
    if (!step) return;
    if ("restore" in step) {
      set({ [from]: source.slice(0, -1), [to]: [...target, step], gesture: "none" });
      return from === "past" ? step.restore() : step.remove();
    }
    const setup = buildSetup(step.scene);
    const frame = frameFor(setup, step.frame ?? (step.opened ? LAB : referenceFrame));
    const back = {
      scene,
      time: step.time === null ? null : time,
      opened: step.opened,
      frame: frameLeft(frame),
      drafts,
    };
    set({ [from]: source.slice(0, -1), [to]: [...target, back], gesture: "none" });
    show(step.scene, setup, step.time ?? time, step.opened, frame);
    if (step.opened) set({ drafts: step.drafts });
  }

  return {
    ...restoreScene((message) => queueMicrotask(() => get().notify(message))),
    selected: [],
    past: [],
    future: [],
    gesture: "none",
    openings: 0,

    commitScene({ scene, setup }, change, wanted = get().referenceFrame) {
      const { scene: before, time, past, gesture, assignment, drafts } = get();
      const opened = change === "opened";
      if (opened && assignment) return LEAVE_FIRST;
      const refusal = refusalOf(assignment, before, scene, change === "restarted" && time > 0);
      if (refusal) return refusal;
      const frame = opened ? LAB : frameFor(setup, wanted);
      if (gesture !== "recorded" || opened) {
        const step = {
          scene: before,
          time: change === "edited" ? null : time,
          opened,
          frame: frameLeft(frame),
          drafts,
        };
        const next = gesture === "begun" && !opened ? "recorded" : "none";
        set({ past: trimmed([...past, step]), future: [], gesture: next });
      }
      show(scene, setup, change === "edited" ? time : 0, opened, frame);
      if (opened) set({ drafts: {} });
      return null;
    },

    removeUndoably(removal) {
      removal.remove();
      set({ past: trimmed([...get().past, removal]), future: [], gesture: "none" });
      get().notify(removal.message);
    },

    beginGesture: () => set({ gesture: "begun" }),
    endGesture: () => set({ gesture: "none" }),
    cancelGesture() {
      if (get().gesture === "recorded") {
        travel("past", "future");
        set({ future: [] });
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
