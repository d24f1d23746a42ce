import type { Assignment } from "../assignment/assignment.ts";
import type { Comparison } from "../../run/comparison.ts";
import { NO_GUESS, PREDICTION } from "../lessons/guess.ts";
import type { SavedPin } from "../../run/pins.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Lab } from "../../store/store.ts";

type Looks = "view" | "charts" | "referenceFrame" | "pivot" | "timeWindow" | "tab" | "sheetOpen";
type Attention = "selected" | "studied" | "inspected" | "showBodyFrames";
type Playing = "time" | "speed" | "pauseAtImpacts";

/** All that a link or the shelf holds, as plain JSON. */
export interface SetUp extends Pick<Lab, "scene" | Looks | Attention | Playing> {
  pins: SavedPin[];
  /** A pin on the second stage goes by its place in `pins`. */
  comparison: Comparison;
  assignment?: Assignment;
  /** A link opens as a prediction, with the outcome hidden. */
  predicting?: boolean;
}

/** The keys are in the dictionary's order, which keeps links short. */
export function captureSetUp(lab: Lab): SetUp {
  const { beside } = lab.comparison;
  const place = lab.pins.findIndex(({ id }) => beside?.kind === "pin" && id === beside.id);
  return {
    scene: lab.scene,
    pins: lab.pins.map(({ name, scene, style, showBodies }) => ({
      name,
      scene,
      style,
      showBodies,
    })),
    comparison: { ...lab.comparison, beside: place < 0 ? beside : { kind: "pin", id: place } },
    view: lab.view,
    charts: lab.charts,
    referenceFrame: lab.referenceFrame,
    pivot: lab.pivot,
    timeWindow: lab.timeWindow,
    selected: lab.selected,
    studied: lab.studied,
    inspected: lab.inspected,
    showBodyFrames: lab.showBodyFrames,
    pauseAtImpacts: lab.pauseAtImpacts,
    tab: lab.tab,
    sheetOpen: lab.sheetOpen,
    speed: lab.speed,
    time: lab.targetTime,
  };
}

export function fromTheStart(setUp: SetUp): SetUp {
  return { ...setUp, time: 0, inspected: null };
}

interface Store {
  getState: () => Lab;
  setState: (change: Partial<Lab>) => void;
}

/**
 * Shows all of a set-up but its pins, which are already on show, and its assignment. The order
 * matters: a new scene, frame or inspected impact each reset some of what follows them here.
 */
export function showSetUp({ getState, setState }: Store, setUp: SetUp): void {
  const { scene, comparison, view, charts, pivot, timeWindow, tab, sheetOpen } = setUp;
  const { selected, studied, inspected, showBodyFrames, pauseAtImpacts, speed } = setUp;
  const lab = getState();
  lab.commitScene({ scene, setup: buildSetup(scene) }, "opened");
  lab.setReferenceFrame(setUp.referenceFrame);
  setState({ selected, tab, sheetOpen, showBodyFrames, pauseAtImpacts, speed });
  lab.seek(setUp.time);
  setState({ inspected });
  setState({ view, charts, pivot, timeWindow, studied });
  let { beside } = comparison;
  if (beside?.kind === "pin") {
    const pin = lab.pins.at(beside.id);
    beside = pin ? { kind: "pin", id: pin.id } : null;
  }
  lab.setComparison({ ...comparison, beside });
  if (setUp.predicting) lab.setDraft(PREDICTION, NO_GUESS);
}
