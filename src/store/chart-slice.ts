import type { StateCreator } from "zustand";
import type { EnergyView } from "../analysis/charts/energy-chart.ts";
import type { MomentumPart, MomentumView } from "../analysis/charts/momentum-chart.ts";
import type { MotionPart } from "../analysis/charts/motion-charts.ts";
import { broughtTo, type TimeWindow } from "../analysis/charts/time-window.ts";
import { impactAt, listedCount } from "../run/impact-list.ts";
import type { BodyRef } from "../scene/kinds/index.ts";
import type { Lab } from "./store.ts";

export type EnergyUnit = "joules" | "share";

/** What the charts show. None of it changes the run, and none of it enters undo. */
export interface ChartChoices {
  momentumPart: MomentumPart;
  momentumView: MomentumView;
  energyView: EnergyView;
  /** Null leaves it to the runs on show. */
  energyUnit: EnergyUnit | null;
  /** Which of the studied body's coordinates, with their rates, replace the usual charts. */
  motion: MotionPart | null;
  /** The chart that fills the page, by its name: "Energy chart". */
  enlarged: string | null;
}

export const OPENING_CHARTS: ChartChoices = {
  momentumPart: "x",
  momentumView: "bodies",
  energyView: "bodies",
  energyUnit: null,
  motion: null,
  enlarged: null,
};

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
