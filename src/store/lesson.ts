import type { StateCreator } from "zustand";
import { PREDICTION, readGuess } from "../features/lessons/guess.ts";
import type { Lesson } from "../features/lessons/lesson.ts";
import type { Prediction } from "../features/lessons/prediction.ts";
import type { Lab } from "./store.ts";

export interface LessonSlice {
  /** The lesson in progress, and the place of the step on show. */
  lesson: { id: string; plan: Lesson; step: number } | null;
  prediction: Prediction | null;
  /** Changes the prediction in progress, if there is one. */
  predict: (patch: Partial<Prediction>) => void;
  /** Forwards is reveal, then the result, then the next step. */
  stepLesson: (direction: 1 | -1) => void;
  /** Ends any lesson, and brings back what it put aside. A prediction stays kept with its scene. */
  leaveLesson: () => void;
}

export const createLessonSlice: StateCreator<Lab, [], [], LessonSlice> = (set, get, store) => {
  // A kept prediction comes back with its scene, and hides the run before the lessons' code loads.
  store.subscribe((now, before) => {
    const kept = now.drafts[PREDICTION];
    if (kept === undefined || kept === before.drafts[PREDICTION]) return;
    if (!now.prediction && !readGuess(kept).revealed) now.conceal(true);
    void import("../features/lessons/course.ts").then(({ takeUpGuess }) => takeUpGuess());
  });
  return {
    lesson: null,
    prediction: null,
    predict(patch) {
      const { prediction } = get();
      if (prediction) set({ prediction: { ...prediction, ...patch } });
    },
    // There is nothing to step or leave until src/lessons/course.ts has loaded and supplied these.
    stepLesson: () => {},
    leaveLesson: () => {},
  };
};
