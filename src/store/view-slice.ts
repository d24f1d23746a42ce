import type { StateCreator } from "zustand";
import type { describePartition } from "../../physics/partition.ts";
import type { Lab } from "./store.ts";

/** How the scene is looked at. None of it changes the run, and none of it enters undo. */
export interface View {
  /** What dragging a body sets: its velocity or its position. */
  tool: "aim" | "move";
  camera: "flat" | "3d";
  arrows: boolean;
  forecast: boolean;
  grid: boolean;
  colorBySpeed: boolean;
  /** Draws the path that each selected body has taken. */
  follow: boolean;
  partition: "none" | "quadtree" | "grid";
  moreDigits: boolean;
}

export interface ViewSlice {
  view: View;
  setView: (patch: Partial<View>) => void;
  /** The quadtree or grid on show, as it stood at or shortly before the playhead. */
  partition: ReturnType<typeof describePartition> | null;
  showPartition: (partition: ViewSlice["partition"]) => void;
}

export const createViewSlice: StateCreator<Lab, [], [], ViewSlice> = (set, get) => ({
  view: {
    tool: "aim",
    camera: "flat",
    arrows: true,
    forecast: true,
    grid: true,
    colorBySpeed: false,
    follow: false,
    partition: "none",
    moreDigits: false,
  },
  partition: null,
  showPartition: (partition) => set({ partition }),
  setView: (patch) => set({ view: { ...get().view, ...patch } }),
});
