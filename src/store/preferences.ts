import type { StateCreator } from "zustand";
import type { Theme } from "../text/contrast.ts";
import { readStored, writeStored } from "./storage.ts";
import type { Lab } from "./store.ts";

export type ThemeChoice = Theme | "system";

interface Display {
  presenting: boolean;
  /** What is shown with the stage while presenting. */
  presentedCharts: boolean;
  presentedTables: boolean;
  /** The screen is black, so that the class looks at the teacher. */
  blanked: boolean;
  keysListed: boolean;
  themeChoice: ThemeChoice;
  systemTheme: Theme;
}

export interface DisplaySlice extends Display {
  setDisplay: (patch: Partial<Display>) => void;
  /** Remembered on this device. */
  chooseTheme: (choice: ThemeChoice) => void;
}

export const DISPLAY_KEY = "display";

export function themeOf({ themeChoice, systemTheme }: Display): Theme {
  return themeChoice === "system" ? systemTheme : themeChoice;
}

/** From `{ version: 1, theme }`, which app/index.html also reads, before the first paint. */
export function storedTheme(): ThemeChoice {
  const { version, theme }: Record<string, unknown> = Object(readStored(DISPLAY_KEY));
  return version === 1 && (theme === "light" || theme === "dark") ? theme : "system";
}

export const createDisplaySlice: StateCreator<Lab, [], [], DisplaySlice> = (set) => ({
  presenting: false,
  presentedCharts: true,
  presentedTables: false,
  blanked: false,
  keysListed: false,
  themeChoice: storedTheme(),
  systemTheme: "light",
  setDisplay: (patch) => set(patch),
  chooseTheme(themeChoice) {
    set({ themeChoice });
    writeStored(DISPLAY_KEY, { version: 1, theme: themeChoice });
  },
});
