// A session is all that a link or the shelf holds. On screen it is called a set-up.
import { OPENING_CHARTS } from "../../analysis/charts/column.ts";
import { LAB } from "../../frames/frame.ts";
import { DEFAULT_COMPARISON, type Comparison } from "../../run/comparison.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { originOf } from "../../scene/edits/continuation.ts";
import { workOf } from "../../store/document.ts";
import { NO_GUESS, PREDICTION } from "../../store/lesson.ts";
import type { Session, Settings } from "../../store/lesson-plan.ts";
import { savedPin } from "../../store/pins.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { OPENING_VIEW, ORIGIN } from "../../store/view.ts";

export type { Session, Settings };

/** What a link carries of the store's keys, in the dictionary's order, which keeps links short. */
export const DEFAULT_SETTINGS: Settings = {
  comparison: DEFAULT_COMPARISON,
  view: OPENING_VIEW,
  charts: OPENING_CHARTS,
  referenceFrame: LAB,
  pivot: ORIGIN,
  timeWindow: null,
  selected: [],
  studied: null,
  inspected: null,
  showBodyFrames: false,
  pauseAtImpacts: false,
  tab: null,
  sheetOpen: true,
  speed: 1,
  time: 0,
};

const { getState: get, setState: set } = useLab;

/** Whether the scene and pins on show are the user's own, and not those of a link or a lesson. */
export const isOwn = (lab: Lab): boolean => !lab.visit && !lab.lesson && !lab.writing;

export function captureSession(lab: Lab): Session {
  const settings = Object.keys(DEFAULT_SETTINGS).map((key) => [key, lab[key as keyof Settings]]);
  const { beside } = lab.comparison;
  const place = lab.pins.findIndex(({ id }) => beside?.kind === "pin" && id === beside.id);
  return {
    scene: lab.scene,
    pins: lab.pins.map(savedPin),
    ...(Object.fromEntries(settings) as Settings),
    comparison: { ...lab.comparison, beside: place < 0 ? beside : { kind: "pin", id: place } },
    time: lab.targetTime,
  };
}

/** The session with what no link carries, for the shelf and the tab's history. See `readWork`. */
export function captureWork(lab: Lab) {
  return {
    ...captureSession(lab),
    assignment: lab.assignmentDraft ?? undefined,
    drafts: lab.drafts,
    origin: originOf(lab.scene),
  };
}

export function fromTheStart(session: Session): Session {
  return { ...session, time: 0, inspected: null };
}

/** Call it once the session's pins are on show, since it names one by its place. */
export function showComparison(comparison: Comparison): void {
  let { beside } = comparison;
  if (beside?.kind === "pin") {
    const pin = get().pins.at(beside.id);
    beside = pin ? { kind: "pin", id: pin.id } : null;
  }
  get().setComparison({ ...comparison, beside });
}

/**
 * Shows all of a session but its assignment. The order matters: a new scene, frame or inspected
 * impact each reset some of what follows them here.
 */
export function showSession(session: Session): void {
  const { scene, comparison, view, charts, pivot, timeWindow, tab, sheetOpen } = session;
  const { selected, studied, inspected, showBodyFrames, pauseAtImpacts, speed } = session;
  const lab = get();
  lab.showPins(session.pins);
  lab.commitScene({ scene, setup: buildSetup(scene) }, "opened");
  lab.setReferenceFrame(session.referenceFrame);
  set({ selected, tab, sheetOpen, showBodyFrames, pauseAtImpacts, speed });
  lab.seek(session.time);
  set({ inspected });
  set({ view, charts, pivot, timeWindow, studied });
  showComparison(comparison);
  if (session.predicting) lab.setDraft(PREDICTION, { ...NO_GUESS, revealed: false });
}

/** Remembers what is on show, with its drafts and its undo. Returns what brings it back. */
export function putAside(): () => void {
  const lab = get();
  const { past, future } = lab;
  const [session, work] = [captureSession(lab), workOf(lab)];
  return () => {
    showSession(session);
    set({ past, future, ...work });
  };
}
