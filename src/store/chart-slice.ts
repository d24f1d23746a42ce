import type { StateCreator } from "zustand";
import { OPENING_CHARTS, type ChartChoices } from "../analysis/charts/definitions.ts";
import { broughtTo, type TimeWindow } from "../analysis/charts/time-window.ts";
import { impactAt, listedCount } from "../run/impact-list.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { Lab } from "./store.ts";

export interface ChartSlice {
  /** The span of time that the charts show, or null for the whole run. */
  timeWindow: TimeWindow | null;
  setTimeWindow: (window: TimeWindow | null) => void;
  charts: ChartChoices;
  setCharts: (patch: Partial<ChartChoices>) => void;
  /** The body last chosen, here or on the stage. Read it through `studiedBody`. */
  studied: BodyRef | null;
  study: (body: BodyRef) => void;
  /** Whether the stage draws the frames that the equations speak of. */
  showBodyFrames: boolean;
  setShowBodyFrames: (show: boolean) => void;
}

export const createChartSlice: StateCreator<Lab, [], [], ChartSlice> = (set, get, store) => {
  store.subscribe((now, before) => {
    const { sceneEpoch, inspected, recorded, selected, sheetOpen, timeWindow, setCharts } = now;
    if (selected !== before.selected && selected.length > 0) set({ studied: selected.at(-1) });
    // A sheet takes the charts' place, and would be left covering the whole lab.
    if (sheetOpen && inspected !== before.inspected && inspected !== null)
      setCharts({ enlarged: null });
    if (sceneEpoch !== before.sceneEpoch) {
      set({ timeWindow: null, studied: null });
      setCharts({ motion: null, enlarged: null });
    } else if (inspected !== before.inspected && inspected !== null && timeWindow && recorded) {
      const { impacts } = recorded.recording;
      if (inspected >= listedCount(impacts)) return;
      set({ timeWindow: broughtTo(timeWindow, impactAt(impacts, inspected).t) });
    }
  });
  return {
    timeWindow: null,
    setTimeWindow: (timeWindow) => set({ timeWindow }),
    charts: OPENING_CHARTS,
    setCharts: (patch) => set({ charts: { ...get().charts, ...patch } }),
    studied: null,
    study(body) {
      // In a crowd only a selected body is recorded. Selecting the box would bring up its settings.
      if (body.kind !== "box") get().select(body);
      set({ studied: body });
    },
    showBodyFrames: false,
    setShowBodyFrames: (showBodyFrames) => set({ showBodyFrames }),
  };
};
