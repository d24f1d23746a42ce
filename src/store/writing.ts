// The lesson that a teacher is writing, as data. src/features/writing is its editor.
import type { Lesson } from "./lesson-plan.ts";
import type { Creator, Lab } from "./store.ts";

export interface Writing {
  /** Names it on the device. Two versions of one lesson share its id, and have a key each. */
  key: string;
  /** It may be unfinished: see `faultOf`. */
  lesson: Lesson;
  /** The place of the step that is on the stage. */
  place: number;
  /** Goes up whenever a step is put on the stage, so that its form can start afresh. */
  visits: number;
  /** The device had no room for its latest change. */
  unkept: boolean;
}

/** Under this key a tab stores which lesson it is writing. */
export const WRITING_KEY = "writing";

export interface WritingState {
  /** Meanwhile the teacher's own scene and pins are put aside. */
  writing: Writing | null;
  /** Closes any editor, and brings back what it put aside. */
  stopWriting: () => void;
}

/** The editor steps back while a lesson is played, as in a preview. */
export const isEditorOnShow = ({ writing, lesson }: Lab): boolean => writing !== null && !lesson;

export const createWriting: Creator<WritingState> = () => ({
  writing: null,
  // The editor supplies this.
  stopWriting: () => {},
});
