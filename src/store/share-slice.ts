import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface ShareSlice {
  embedded: boolean;
}

export const createShareSlice: StateCreator<Lab, [], [], ShareSlice> = () => ({ embedded: false });
