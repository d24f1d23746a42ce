import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface MeasurementSlice {
  measurement: null;
}

export const createMeasurementSlice: StateCreator<Lab, [], [], MeasurementSlice> = () => ({
  measurement: null,
});
