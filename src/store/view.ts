import type { StateCreator } from "zustand";
import type { describePartition, Vector } from "../../physics/index.ts";
import type { Lab } from "./store.ts";

/** How the scene is looked at, as plain JSON. None of it changes the run or enters undo. */
export interface View {
  /** What dragging a body sets: its velocity or its position. */
  tool: "aim" | "move";
  camera: "flat" | "3d";
  arrows: boolean;
  momentumArrows: boolean;
  /** Each body's change of momentum in its latest impact. */
  changeArrows: boolean;
  /** Writes each body's mass, speed and momentum beside it. */
  values: boolean;
  centreOfMass: boolean;
  forecast: boolean;
  /** Draws the path that every body has taken. */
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
  /** The total kinetic energy, written on the stage. */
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
}

export const OPENING_VIEW: View = {
  tool: "aim",
  camera: "flat",
  arrows: true,
  momentumArrows: false,
  changeArrows: false,
  values: false,
  centreOfMass: false,
  forecast: true,
  trails: false,
  strobe: false,
  strobeInterval: 0.2,
  ruler: false,
  rulerPoints: null,
  protractor: false,
  protractorPoints: null,
  momentumDiagram: false,
  kineticEnergy: false,
  grid: true,
  colorBySpeed: false,
  follow: false,
  partition: "none",
  moreDigits: false,
  polar: false,
  angularMomentum: false,
};

/** Whether the stage should leave room on its left for a key. */
export function hasSideKeys(view: View): boolean {
  const { colorBySpeed, partition, momentumDiagram, strobe, kineticEnergy } = view;
  return colorBySpeed || partition !== "none" || momentumDiagram || strobe || kineticEnergy;
}

export interface ViewSlice {
  view: View;
  setView: (patch: Partial<View>) => void;
  /** The quadtree or grid on show, as it stood at or shortly before the playhead. */
  partition: ReturnType<typeof describePartition> | null;
  showPartition: (partition: ViewSlice["partition"]) => void;
}

export const createViewSlice: StateCreator<Lab, [], [], ViewSlice> = (set, get) => ({
  view: OPENING_VIEW,
  partition: null,
  showPartition: (partition) => set({ partition }),
  setView: (patch) => set({ view: { ...get().view, ...patch } }),
});
