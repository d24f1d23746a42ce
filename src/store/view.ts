import { type describePartition, isSolid, type Vector } from "../../physics/index.ts";
import { forAnotherScene, OPENING_CHARTS, type ChartChoices } from "../analysis/charts/column.ts";
import type { TimeWindow } from "../analysis/charts/time-window.ts";
import type { PreviewedRun, Source } from "../analysis/measurements/preview.ts";
import { hasMystery } from "../analysis/visibility/policy.ts";
import { isInner, sameBody, type BodyRef, isBody, type ItemRef } from "../scene/kinds/index.ts";
import type { SceneMeasurement } from "../scene/measurement.ts";
import type { Lesson } from "./lesson-plan.ts";
import type { Creator, Lab } from "./store.ts";

/** How the scene is looked at, as plain JSON. None of it changes the run or enters undo. */
export interface View {
  camera: "flat" | "3d";
  arrows: boolean;
  /** In space, each body's angular velocity, and its angular momentum about its centre of mass. */
  spinArrows: boolean;
  angularArrows: boolean;
  momentumArrows: boolean;
  /** Each body's change of momentum in its latest impact. */
  changeArrows: boolean;
  /** A free-body diagram on each body. */
  forces: boolean;
  /** Writes each body's mass, speed and momentum beside it. */
  values: boolean;
  centreOfMass: boolean;
  forecast: boolean;
  /** Draws the path that every body has taken, and marks the latest impacts. */
  trails: boolean;
  strobe: boolean;
  /** Seconds between flashes. */
  strobeInterval: number;
  /** A tool's points are in metres, in the reference frame. With none, the stage places it. */
  ruler: boolean;
  rulerPoints: [start: Vector, end: Vector] | null;
  protractor: boolean;
  protractorPoints: [vertex: Vector, first: Vector, second: Vector] | null;
  momentumDiagram: boolean;
  /** Shows the energy bar. Links hold this key, so it cannot be renamed. */
  kineticEnergy: boolean;
  grid: boolean;
  colorBySpeed: boolean;
  /** Draws the path that each selected body has taken. */
  follow: boolean;
  partition: "none" | "quadtree" | "grid";
  moreDigits: boolean;
  /** The table gives velocity and momentum as a size and an angle. */
  polar: boolean;
  /** The table gives angular momentum, and the stage the point about which it is taken. */
  angularMomentum: boolean;
  /** Spin is read in rad/s, and not in degrees a second. */
  radians: boolean;
}

export const OPENING_VIEW: View = {
  camera: "flat",
  arrows: true,
  spinArrows: false,
  angularArrows: false,
  momentumArrows: false,
  changeArrows: false,
  forces: false,
  values: false,
  centreOfMass: false,
  forecast: true,
  trails: true,
  strobe: false,
  strobeInterval: 0.2,
  ruler: false,
  rulerPoints: null,
  protractor: false,
  protractorPoints: null,
  momentumDiagram: false,
  kineticEnergy: true,
  grid: true,
  colorBySpeed: false,
  follow: false,
  partition: "none",
  moreDigits: false,
  polar: false,
  angularMomentum: false,
  radians: false,
};

export const TABS = [
  "Bodies",
  "World",
  "Impacts",
  "Equations",
  "Compare",
  "Data",
  "Gas",
  "Throws",
] as const;
export type Tab = (typeof TABS)[number];

export const ORIGIN: Vector = [0, 0];

export interface ImportedRun extends PreviewedRun {
  /** The measurement with the user's choices, as it was when another run took its place. */
  left?: SceneMeasurement;
}

export interface ViewState {
  view: View;
  setView: (patch: Partial<View>) => void;
  /** The quadtree or grid on show, as it stood at or shortly before the playhead. */
  partition: ReturnType<typeof describePartition> | null;
  showPartition: (partition: ViewState["partition"]) => void;
  /** The point about which angular momentum is taken, in the frame on show. */
  pivot: Vector;
  setPivot: (pivot: Vector) => void;
  /** Whether the stage draws the frames that the equations speak of. */
  showBodyFrames: boolean;
  setShowBodyFrames: (show: boolean) => void;

  /** Bodies, ramps and joints. */
  selected: ItemRef[];
  /** With `extend`, adds the body to the selection or takes it out. */
  select: (body: ItemRef | null, extend?: boolean) => void;
  /** The body last chosen, on a chart or on the stage. Read it through `studiedBody`. */
  studied: BodyRef | null;
  study: (body: BodyRef) => void;

  charts: ChartChoices;
  setCharts: (patch: Partial<ChartChoices>) => void;
  /** The span of time that the charts show, or null for the whole run. */
  timeWindow: TimeWindow | null;
  setTimeWindow: (window: TimeWindow | null) => void;

  /** The tab that Details shows, or null while it is closed. One not on offer stands for Bodies. */
  tab: Tab | null;
  showTab: (tab: Tab | null) => void;
  /** Whether the tab's sheet, if it has one, lies over the charts. */
  sheetOpen: boolean;
  showSheet: (open: boolean) => void;

  /** The data that the preview is open for. A measurement that is taken in is part of the scene. */
  incoming: Source | null;
  /** Answer files to mark. Without a lesson, they are marked by the one that they name. */
  marking: { lesson: Lesson | null; files: File[] } | null;
  previewData: (source: Source | null) => void;
  /** The files taken in, the latest first. Undo may bring back the measurement of any of them. */
  imported: { source: Source; runs: ImportedRun[] }[];
}

const MOST_SELECTED = 6;

/** Opening a scene drops the settings that mean something only in the last one. */
export function viewOfNewScene({ charts, announcement }: Lab): Partial<Lab> {
  return {
    pivot: ORIGIN,
    timeWindow: null,
    studied: null,
    charts: forAnotherScene(charts),
    announcement: { ...announcement, text: "" },
  };
}

export const createView: Creator<ViewState> = (set, get) => ({
  view: OPENING_VIEW,
  setView(patch) {
    const view = { ...get().view, ...patch };
    // The centre of mass divides the line between two balls in the ratio of their masses.
    if (view.centreOfMass && hasMystery(get())) {
      view.centreOfMass = false;
      get().notify("The centre of mass is hidden while a mass is hidden.");
    }
    set({ view });
  },
  partition: null,
  showPartition: (partition) => set({ partition }),
  pivot: ORIGIN,
  setPivot: (pivot) => set({ pivot }),
  showBodyFrames: false,
  setShowBodyFrames: (showBodyFrames) => set({ showBodyFrames }),

  selected: [],
  select(body, extend = false) {
    const { selected: before, studied } = get();
    const others = before.filter((other) => !body || !sameBody(other, body));
    const wasSelected = others.length < before.length;
    let selected = body ? [body] : [];
    if (body && extend) selected = wasSelected ? others : [...others, body].slice(-MOST_SELECTED);
    else if (others.length === 0 && selected.length === before.length) return;
    set({ selected, studied: selected.findLast(isBody) ?? studied });
  },
  studied: null,
  study(body) {
    // In a crowd only a selected body is recorded. Selecting the box would bring up its settings.
    if (isInner(body)) get().select(body);
    set({ studied: body });
  },

  charts: OPENING_CHARTS,
  setCharts: (patch) => set({ charts: { ...get().charts, ...patch } }),
  timeWindow: null,
  setTimeWindow: (timeWindow) => set({ timeWindow }),

  tab: null,
  showTab: (tab) => set({ tab, sheetOpen: true }),
  sheetOpen: true,
  showSheet: (sheetOpen) => set({ sheetOpen }),

  incoming: null,
  marking: null,
  previewData(incoming) {
    if (incoming && get().assignment) get().notify("Leave the assignment to open a measurement.");
    else if (incoming && isSolid(get().scene)) {
      get().notify("A measurement is taken in the plane: open a scene in two dimensions first.");
    } else set({ incoming });
  },
  imported: [],
});
