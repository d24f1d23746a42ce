import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface AccessSlice {
  sound: boolean;
}

export const createAccessSlice: StateCreator<Lab, [], [], AccessSlice> = () => ({ sound: false });
