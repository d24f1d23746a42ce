import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface DisplaySlice {
  presenting: boolean;
}

export const createDisplaySlice: StateCreator<Lab, [], [], DisplaySlice> = () => ({
  presenting: false,
});
