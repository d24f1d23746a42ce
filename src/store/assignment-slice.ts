import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface AssignmentSlice {
  assignment: null;
}

export const createAssignmentSlice: StateCreator<Lab, [], [], AssignmentSlice> = () => ({
  assignment: null,
});
