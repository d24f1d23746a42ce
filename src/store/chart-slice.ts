import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface ChartSlice {
  /** The span of time that the charts show, or null for the whole run. */
  timeWindow: [from: number, to: number] | null;
  setTimeWindow: (window: ChartSlice["timeWindow"]) => void;
}

export const createChartSlice: StateCreator<Lab, [], [], ChartSlice> = (set) => ({
  timeWindow: null,
  setTimeWindow: (timeWindow) => set({ timeWindow }),
});
