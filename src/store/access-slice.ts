import type { StateCreator } from "zustand";
import { isRecord } from "../scene/fields.ts";
import { isConcealed } from "./lesson-slice.ts";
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
  said: { text: string; count: number };
  say: (text: string) => void;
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
    const stale = now.openings !== before.openings || (isConcealed(now) && !isConcealed(before));
    if (stale && now.said.text) now.say("");
  });
  return {
    hearing: restoreHearing(),
    setHearing(patch) {
      const hearing = { ...get().hearing, ...patch };
      set({ hearing });
      // Whatever else is there, a later release's perhaps, is kept.
      writeStored(KEY, { version: 1, ...stored(), ...hearing });
    },
    said: { text: "", count: 0 },
    say: (text) => set({ said: { text, count: get().said.count + 1 } }),
  };
};
