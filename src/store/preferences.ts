// What belongs to the device and its user, and so is in no link or scene.
import { isRecord } from "../scene/fields/readers.ts";
import type { Theme } from "../text/contrast.ts";
import { readStored, readVersioned, writeStored } from "./storage.ts";
import type { Creator, Lab } from "./store.ts";

/** How impacts are made known without sight. */
export interface Hearing {
  sound: boolean;
  /** Whether a screen reader is told of them. */
  speech: boolean;
}

export interface HearingState {
  hearing: Hearing;
  setHearing: (patch: Partial<Hearing>) => void;
  /** The latest words for a screen reader. `count` tells a repeat from the words before it. */
  announcement: { text: string; count: number };
  announce: (text: string) => void;
}

const HEARING_KEY = "hearing";

export const createHearing: Creator<HearingState> = (set, get) => {
  const { sound, speech }: Record<string, unknown> = Object(readStored(HEARING_KEY));
  return {
    hearing: { sound: sound === true, speech: speech !== false },
    setHearing: (patch) => set({ hearing: { ...get().hearing, ...patch } }),
    announcement: { text: "", count: 0 },
    announce: (text) => set({ announcement: { text, count: get().announcement.count + 1 } }),
  };
};

export type ThemeChoice = Theme | "system";

interface Display {
  presenting: boolean;
  /** Without the charts, the stage has the whole width. */
  chartsShown: boolean;
  /** The screen is black, so that the class looks at the teacher. */
  blanked: boolean;
  keysListed: boolean;
  themeChoice: ThemeChoice;
  systemTheme: Theme;
}

export interface DisplayState extends Display {
  setDisplay: (patch: Partial<Display>) => void;
  chooseTheme: (choice: ThemeChoice) => void;
}

export const DISPLAY_KEY = "display";

export function themeOf({ themeChoice, systemTheme }: Display): Theme {
  return themeChoice === "system" ? systemTheme : themeChoice;
}

/** From `{ version: 1, theme }`, which app/index.html also reads, before the first paint. */
export function storedTheme(): ThemeChoice {
  const { theme } = readVersioned(DISPLAY_KEY);
  return theme === "light" || theme === "dark" ? theme : "system";
}

export const createDisplay: Creator<DisplayState> = (set) => ({
  presenting: false,
  chartsShown: true,
  blanked: false,
  keysListed: false,
  themeChoice: storedTheme(),
  systemTheme: "light",
  setDisplay: (patch) => set(patch),
  chooseTheme: (themeChoice) => set({ themeChoice }),
});

/** A listener for the store. */
export function storePreferences({ hearing, themeChoice }: Lab, before: Lab): void {
  if (themeChoice !== before.themeChoice && themeChoice !== storedTheme()) {
    writeStored(DISPLAY_KEY, { version: 1, theme: themeChoice });
  }
  if (hearing === before.hearing) return;
  // Whatever else is stored, a later release's perhaps, is kept.
  const stored = readStored(HEARING_KEY);
  const others = isRecord(stored) ? stored : { unread: stored };
  writeStored(HEARING_KEY, { version: 1, ...others, ...hearing });
}
