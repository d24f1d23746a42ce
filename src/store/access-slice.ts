import type { StateCreator } from "zustand";
import { isRecord } from "../scene/fields/readers.ts";
import { readStored, writeStored } from "./storage.ts";
import type { Lab } from "./store.ts";

/** How this device tells of impacts. It belongs to the student, so no link or scene carries it. */
export interface Hearing {
  sound: boolean;
  /** Whether a screen reader is told of them. */
  speech: boolean;
}

export interface AccessSlice {
  hearing: Hearing;
  setHearing: (patch: Partial<Hearing>) => void;
  /** The latest words for a screen reader. `count` tells a repeat from the words before it. */
  announcement: { text: string; count: number };
  announce: (text: string) => void;
}

const KEY = "hearing";

function stored(): Record<string, unknown> {
  const value = readStored(KEY);
  if (value === undefined) return {};
  return isRecord(value) ? { ...value } : { unread: value };
}

function restoreHearing(): Hearing {
  const { sound, speech } = stored();
  return { sound: sound === true, speech: speech !== false };
}

export const createAccessSlice: StateCreator<Lab, [], [], AccessSlice> = (set, get, store) => {
  // The last words stay in the page, where they must not outlive their scene or spoil a prediction.
  store.subscribe((now, before) => {
    const stale = now.sceneEpoch !== before.sceneEpoch || (now.concealed && !before.concealed);
    if (stale && now.announcement.text) now.announce("");
  });
  return {
    hearing: restoreHearing(),
    setHearing(patch) {
      const hearing = { ...get().hearing, ...patch };
      set({ hearing });
      // Whatever else is there, a later release's perhaps, is kept.
      writeStored(KEY, { version: 1, ...stored(), ...hearing });
    },
    announcement: { text: "", count: 0 },
    announce: (text) => set({ announcement: { text, count: get().announcement.count + 1 } }),
  };
};
