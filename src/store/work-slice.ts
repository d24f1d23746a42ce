import type { StateCreator } from "zustand";
import type { Assignment } from "../features/assignment/assignment.ts";
import type { Lab } from "./store.ts";

/** Plain JSON by name. It may come from storage, so whoever reads a draft checks it. */
export type Drafts = Record<string, unknown>;

/** What belongs to the scene on show without being part of it, and is put away with it. */
export interface Work {
  /** Stays the same through every edit. Opening a scene begins a new work. */
  workId: string;
  /** The assignment that the teacher is writing. */
  assignmentDraft: Assignment | null;
  /** Other unfinished work, such as a half-typed formula. It enters no link or scene file. */
  drafts: Drafts;
  /** Whether this is the link or shelved set-up being visited, and not a scene opened since. */
  visited: boolean;
}

export interface WorkSlice extends Work {
  /** Undefined removes the draft. */
  setDraft: (name: string, value: unknown) => void;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

export function newWork(): Work {
  return { workId: newId(), assignmentDraft: null, drafts: {}, visited: false };
}

export function workOf({ workId, assignmentDraft, drafts, visited }: Work): Work {
  return { workId, assignmentDraft, drafts, visited };
}

export const createWorkSlice: StateCreator<Lab, [], [], WorkSlice> = (set, get) => ({
  ...newWork(),
  setDraft(name, value) {
    const { [name]: before, ...others } = get().drafts;
    if (value === before) return;
    set({ drafts: value === undefined ? others : { ...others, [name]: value } });
  },
});
