import type { StateCreator } from "zustand";
import type { EnergyView } from "../charts/energy-chart.ts";
import type { MomentumPart, MomentumView } from "../charts/momentum-chart.ts";
import { broughtTo, type TimeWindow } from "../charts/time-window.ts";
import { impactAt, listedCount } from "../run/impact-list.ts";
import type { BodyRef } from "./state.ts";
import type { Lab } from "./store.ts";

export type EnergyUnit = "joules" | "share";

/** What the charts show. None of it changes the run, and none of it enters undo. */
export interface ChartChoices {
  momentumPart: MomentumPart;
  momentumView: MomentumView;
  energyView: EnergyView;
  /** Null leaves it to the runs on show. */
  energyUnit: EnergyUnit | null;
  /** The body whose coordinates and rates take the place of the usual charts. */
  motionOf: BodyRef | null;
  /** The chart that fills the page, by its name: "Energy chart". */
  enlarged: string | null;
}

export interface ChartSlice {
  /** The span of time that the charts show, or null for the whole run. */
  timeWindow: TimeWindow | null;
  setTimeWindow: (window: TimeWindow | null) => void;
  charts: ChartChoices;
  setCharts: (patch: Partial<ChartChoices>) => void;
  /** Whether the stage draws the frames that the equations speak of. */
  showBodyFrames: boolean;
  setShowBodyFrames: (show: boolean) => void;
}

export const createChartSlice: StateCreator<Lab, [], [], ChartSlice> = (set, get, store) => {
  store.subscribe(({ openings, inspected, recorded, timeWindow, setCharts }, before) => {
    if (openings !== before.openings) {
      set({ timeWindow: null });
      setCharts({ motionOf: null, enlarged: null });
    } else if (inspected !== before.inspected && inspected !== null && timeWindow && recorded) {
      const { impacts } = recorded.recording;
      if (inspected >= listedCount(impacts)) return;
      set({ timeWindow: broughtTo(timeWindow, impactAt(impacts, inspected).t) });
    }
  });
  return {
    timeWindow: null,
    setTimeWindow: (timeWindow) => set({ timeWindow }),
    charts: {
      momentumPart: "x",
      momentumView: "bodies",
      energyView: "bodies",
      energyUnit: null,
      motionOf: null,
      enlarged: null,
    },
    setCharts: (patch) => set({ charts: { ...get().charts, ...patch } }),
    showBodyFrames: false,
    setShowBodyFrames: (showBodyFrames) => set({ showBodyFrames }),
  };
};
