import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export interface LessonSlice {
  lesson: null;
}

export const createLessonSlice: StateCreator<Lab, [], [], LessonSlice> = () => ({ lesson: null });
