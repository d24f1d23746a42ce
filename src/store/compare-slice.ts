import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface CompareSlice {
  /** The id of the pinned run on the second stage. */
  beside: number | null;
}

export const createCompareSlice: StateCreator<Lab, [], [], CompareSlice> = () => ({ beside: null });
