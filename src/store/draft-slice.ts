import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

/** Plain JSON by name. It may come from storage, so whoever reads a draft checks it. */
export type Drafts = Record<string, unknown>;

export interface DraftSlice {
  /**
   * Unfinished work that belongs to the scene on show, such as a half-typed formula. It is stored
   * with the scene and put away with it. It is no part of undo, a link or a scene file.
   */
  drafts: Drafts;
  /** Undefined removes the draft. */
  setDraft: (name: string, value: unknown) => void;
}

export const createDraftSlice: StateCreator<Lab, [], [], DraftSlice> = (set, get) => ({
  drafts: {},
  setDraft(name, value) {
    const { [name]: before, ...others } = get().drafts;
    if (value === before) return;
    set({ drafts: value === undefined ? others : { ...others, [name]: value } });
  },
});
