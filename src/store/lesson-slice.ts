import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface LessonSlice {
  concealed: boolean;
}

/** A prediction is being made, so no result of the run may show. */
export function isConcealed(lab: Pick<Lab, "concealed">): boolean {
  return lab.concealed;
}

export const createLessonSlice: StateCreator<Lab, [], [], LessonSlice> = () => ({
  concealed: false,
});
