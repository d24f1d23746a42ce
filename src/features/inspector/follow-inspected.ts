import type { StoreApi } from "zustand";
import { justAfter } from "../../../physics/index.ts";
import { broughtTo } from "../../analysis/charts/time-window.ts";
import { sideAt, timeOf } from "../../analysis/impacts/inspection.ts";
import { addressOf, happenedBy, impactAt, listedCount } from "../../run/impact-list.ts";
import type { ImpactAddress } from "../../run/replay.ts";
import { NOT_INSPECTING } from "../../store/inspector.ts";
import type { Lab } from "../../store/store.ts";

/** The present run's list. An earlier run may stand in on the charts, but not here. */
function listOf({ recorded, run }: Lab): Float64Array | null {
  return recorded?.run === run ? recorded.recording.impacts : null;
}

/** Has the inspected impact replayed, and keeps it in step with edits and with the playhead. */
export function followInspected({ getState: get, setState: set, subscribe }: StoreApi<Lab>): void {
  /** The impact whose replay was last asked for. */
  let asked: { run: number; index: number; address: ImpactAddress } | null = null;

  function replay(): void {
    const { inspected: index, pendingSide, run, scene, setup, recorded, seek } = get();
    const list = listOf(get());
    if (index === null || !list) return;
    if (index >= listedCount(list)) {
      if (recorded?.recording.complete) set(NOT_INSPECTING);
      return;
    }
    const address = addressOf(list, index);
    if (asked?.run !== run || asked.index !== index) {
      const asking = (asked = { run, index, address });
      const replaying = get().captureImpact(address);
      void replaying.then((capture) => {
        if (asked !== asking || get().run !== run) return;
        set(capture ? { inspection: { ...asking, scene, setup, capture } } : NOT_INSPECTING);
      });
    }
    if (!pendingSide) return;
    set({ pendingSide: null });
    seek(timeOf(address, pendingSide));
  }

  /** After an edit the same impact of the new run is opened, unless the run has a new start. */
  function followEdit(now: Lab, before: Lab): void {
    if (now.targetTime === 0 && before.targetTime > 0) return set(NOT_INSPECTING);
    const side = asked && !now.playing ? sideAt(asked.address, before.targetTime) : null;
    if (side && !now.pendingSide) set({ pendingSide: side });
  }

  /** With the tab open, pausing on an impact by any means inspects it. */
  function followPlayhead(now: Lab): void {
    const list = listOf(now);
    if (!list || now.playing || now.tab !== "Impacts" || now.pendingSide) return;
    if (asked?.run === now.run && sideAt(asked.address, now.targetTime)) return;
    const last = happenedBy(list, now.targetTime) - 1;
    if (last < 0) return;
    const { end, place } = addressOf(list, last);
    if (now.targetTime <= justAfter(end)) set({ inspected: last - place });
  }

  function bringIntoView({ sheetOpen, timeWindow, recorded, setCharts }: Lab, index: number): void {
    // The sheet takes the charts' place, and would be left covering the whole lab.
    if (sheetOpen) setCharts({ enlarged: null });
    const impacts = recorded?.recording.impacts;
    if (!timeWindow || !impacts || index >= listedCount(impacts)) return;
    set({ timeWindow: broughtTo(timeWindow, impactAt(impacts, index).t) });
  }

  subscribe((now, before) => {
    const changed = (key: keyof Lab) => now[key] !== before[key];
    if (now.inspected === null) asked = null;
    else {
      if (changed("sceneEpoch")) return set(NOT_INSPECTING);
      if (changed("run")) return followEdit(now, before);
      if (now.playing && now.pendingSide) set({ pendingSide: null });
      if (changed("inspected")) bringIntoView(now, now.inspected);
      const newSide = now.pendingSide && changed("pendingSide");
      if (changed("inspected") || changed("recorded") || newSide) return replay();
    }
    if (changed("targetTime") || changed("tab")) followPlayhead(now);
  });
}
