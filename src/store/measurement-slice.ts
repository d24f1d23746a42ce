import type { StateCreator } from "zustand";
import type { PreviewedRun, Source } from "../analysis/measurements/preview.ts";
import type { SceneMeasurement } from "../scene/measurement.ts";
import type { Lab } from "./store.ts";

export interface ImportedRun extends PreviewedRun {
  /** The measurement with the user's choices, as it was when another run took its place. */
  left?: SceneMeasurement;
}

/** The measurement itself is part of the scene. This is only how one gets there. */
export interface MeasurementSlice {
  /** What the preview is open for. */
  incoming: Source | null;
  /** The files taken in, the latest first. Undo may bring back the measurement of any of them. */
  imported: { source: Source; runs: ImportedRun[] }[];
  previewData: (source: Source | null) => void;
}

export const createMeasurementSlice: StateCreator<Lab, [], [], MeasurementSlice> = (set, get) => ({
  incoming: null,
  imported: [],
  previewData(incoming) {
    if (incoming && get().assignment) get().notify("Leave the assignment to open a measurement.");
    else set({ incoming });
  },
});
