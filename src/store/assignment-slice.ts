import type { StateCreator } from "zustand";
import type { Assignment } from "../assignment/assignment.ts";
import type { Lab } from "./store.ts";

export interface AssignmentSlice {
  assignment: Assignment | null;
  /** Sets an assignment, as `readAssignment` gives it, on the scene that has just been opened. */
  startAssignment: (assignment: Assignment) => void;
  leaveAssignment: () => void;
}

export const createAssignmentSlice: StateCreator<Lab, [], [], AssignmentSlice> = (set) => ({
  assignment: null,
  startAssignment: (assignment) => set({ assignment }),
  leaveAssignment: () => set({ assignment: null }),
});
