import type { StateCreator } from "zustand";
import { createPanelSlice, type PanelSlice } from "./panel-slice.ts";
import type { Lab } from "./store.ts";

export interface InspectorSlice extends PanelSlice {
  /** The impact that is open in the inspector, by its place in the recording's list. */
  inspected: number | null;
  inspectImpact: (index: number | null) => void;
}

export const createInspectorSlice: StateCreator<Lab, [], [], InspectorSlice> = (
  set,
  get,
  store,
) => ({
  ...createPanelSlice(set, get, store),
  inspected: null,
  inspectImpact: (inspected) => set({ inspected }),
});
