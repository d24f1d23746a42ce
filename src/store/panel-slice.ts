import type { StateCreator } from "zustand";
import type { Lab } from "./store.ts";

export const TABS = ["Bodies", "World", "Impacts", "Equations", "Compare", "Data", "Gas"] as const;
export type Tab = (typeof TABS)[number];

export interface PanelSlice {
  /** The tab under the stage. One that the scene does not offer stands for Bodies. */
  tab: Tab;
  /** Whether the tab's sheet, if it has one, lies over the charts. */
  sheetOpen: boolean;
  showTab: (tab: Tab) => void;
  showSheet: (open: boolean) => void;
}

export const createPanelSlice: StateCreator<Lab, [], [], PanelSlice> = (set) => ({
  tab: "Bodies",
  sheetOpen: true,
  showTab: (tab) => set({ tab, sheetOpen: true }),
  showSheet: (sheetOpen) => set({ sheetOpen }),
});
