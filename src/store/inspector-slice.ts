import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface InspectorSlice {
  /** The impact that is open in the inspector, by its place in the recording's list. */
  inspected: number | null;
  inspectImpact: (index: number | null) => void;
}

export const createInspectorSlice: StateCreator<Lab, [], [], InspectorSlice> = (set) => ({
  inspected: null,
  inspectImpact: (inspected) => set({ inspected }),
});
