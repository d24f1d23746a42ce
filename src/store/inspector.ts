import type { Inspection, Side } from "../analysis/impacts/inspection.ts";
import type { Creator } from "./store.ts";

export interface InspectorState {
  /** The impact that is open in the inspector, by its place in the recording's list. */
  inspected: number | null;
  /** Follows `inspected` and the run as soon as the player has replayed the impact. */
  inspection: Inspection | null;
  /** Where the playhead is to go once the inspected impact's time is known. */
  pendingSide: Side | null;
  pauseAtImpacts: boolean;
  /** Opens the inspector, and pauses just after the impact. */
  inspectImpact: (index: number | null) => void;
  /** Pauses on one side of the inspected impact. */
  showSide: (side: Side) => void;
  setPauseAtImpacts: (pause: boolean) => void;
}

export const NOT_INSPECTING = { inspected: null, inspection: null, pendingSide: null };

export const createInspector: Creator<InspectorState> = (set, get) => ({
  ...NOT_INSPECTING,
  inspectImpact(index) {
    if (index === null) return set(NOT_INSPECTING);
    get().pause();
    set({ inspected: index, pendingSide: "after", tab: "Impacts", sheetOpen: true });
  },
  showSide(pendingSide) {
    get().pause();
    set({ pendingSide });
  },
  pauseAtImpacts: false,
  setPauseAtImpacts: (pauseAtImpacts) => set({ pauseAtImpacts }),
});
