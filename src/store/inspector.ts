import { sideAt, timeOf, type Inspection, type Side } from "../analysis/impacts/inspection.ts";
import type { StateCreator } from "zustand";
import { justAfter } from "../../physics/index.ts";
import type { ImpactAddress } from "../analysis/impacts/capture.ts";
import { addressOf, happenedBy, listedCount } from "../run/impact-list.ts";
import { createPanelSlice, type PanelSlice } from "./panel-slice.ts";
import type { Lab } from "./store.ts";

export interface InspectorSlice extends PanelSlice {
  /** The impact that is open in the inspector, by its place in the recording's list. */
  inspected: number | null;
  /** Follows `inspected` and the run as soon as the player has replayed the impact. */
  inspection: Inspection | null;
  pauseAtImpacts: boolean;
  /** Opens the inspector, and pauses just after the impact. */
  inspectImpact: (index: number | null) => void;
  /** Pauses on one side of the inspected impact. */
  showSide: (side: Side) => void;
  setPauseAtImpacts: (pause: boolean) => void;
}

/** The present run's list. An earlier run may stand in on the charts, but not here. */
function listOf({ recorded, run }: Lab): Float64Array | null {
  return recorded?.run === run ? recorded.recording.impacts : null;
}

const CLOSED = { inspected: null, inspection: null };

type Creator = StateCreator<Lab, [], [], InspectorSlice>;

export const createInspectorSlice: Creator = (set, get, store) => {
  /** The impact whose replay was last asked for. */
  let asked: { run: number; index: number; address: ImpactAddress } | null = null;
  /** Where to put the playhead once the inspected impact's time is known. */
  let owedSide: Side | null = null;

  function close(): void {
    asked = owedSide = null;
    set(CLOSED);
  }

  function refresh(): void {
    const { inspected: index, run, scene, setup, recorded, captureImpact, seek } = get();
    const list = listOf(get());
    if (index === null || !list) return;
    if (index >= listedCount(list)) {
      if (recorded?.recording.complete) close();
      return;
    }
    const address = addressOf(list, index);
    const side = owedSide;
    owedSide = null;
    if (asked?.run !== run || asked.index !== index) {
      const asking = (asked = { run, index, address });
      void captureImpact(address).then((capture) => {
        if (asked !== asking || get().run !== run) return;
        if (capture) set({ inspection: { ...asking, scene, setup, capture } });
        else close();
      });
    }
    if (side) seek(timeOf(address, side));
  }

  /** After an edit the same impact of the new run is opened, unless the run has a new start. */
  function followEdit(now: Lab, before: Lab): void {
    const side =
      owedSide ?? (asked && !now.playing ? sideAt(asked.address, before.targetTime) : null);
    if (now.targetTime === 0 && before.targetTime > 0) return close();
    owedSide = side;
  }

  /** With the tab open, pausing on an impact by any means inspects it. */
  function followPlayhead(now: Lab): void {
    const list = listOf(now);
    if (!list || now.playing || now.tab !== "Impacts" || owedSide) return;
    if (asked?.run === now.run && sideAt(asked.address, now.targetTime)) return;
    const last = happenedBy(list, now.targetTime) - 1;
    if (last < 0) return;
    const { end, place } = addressOf(list, last);
    if (now.targetTime > justAfter(end)) return;
    set({ inspected: last - place });
    refresh();
  }

  store.subscribe((now, before) => {
    if (now.inspected !== null) {
      if (now.sceneEpoch !== before.sceneEpoch) return close();
      if (now.run !== before.run) return followEdit(now, before);
      if (now.playing) owedSide = null;
      if (now.recorded !== before.recorded) return refresh();
    }
    if (now.targetTime !== before.targetTime || now.tab !== before.tab) followPlayhead(now);
  });

  function showSide(side: Side): void {
    get().pause();
    owedSide = side;
    refresh();
  }

  return {
    ...createPanelSlice(set, get, store),
    ...CLOSED,
    pauseAtImpacts: false,
    inspectImpact(index) {
      if (index === null) return close();
      get().pause();
      owedSide = "after";
      set({ inspected: index, tab: "Impacts", sheetOpen: true });
      refresh();
    },
    showSide,
    setPauseAtImpacts: (pauseAtImpacts) => set({ pauseAtImpacts }),
  };
};
