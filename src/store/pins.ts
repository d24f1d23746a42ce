// The other runs that share the charts: those that are pinned, and a sweep or a twin.
import { hiddenButFor } from "../analysis/charts/legend.ts";
import { shownName } from "../analysis/charts/pin-names.ts";
import {
  DEFAULT_COMPARISON,
  NO_RESULTS,
  type Comparison,
  type ComparisonResults,
} from "../run/comparison.ts";
import { describeError } from "../scene/fields/scene-error.ts";
import { distinctName, freeStyle, MOST_PINS, type Pin, type SavedPin } from "../run/pins.ts";
import type { Recording } from "../run/recording.ts";
import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import type { Creator, Lab } from "./store.ts";

export interface PinState {
  /** One that has no recording yet is being computed. */
  pins: Pin[];
  /** Keeps the present run. Returns the pin's id, or null if there is no room. */
  pinRun: () => number | null;
  /** Pins the run of any scene, which is first passed through the loader. */
  compareWith: (input: unknown, name?: string) => number | null;
  renamePin: (id: number, name: string) => void;
  showPinBodies: (id: number, shown: boolean) => void;
  removePin: (id: number) => void;
  /** Replaces all the pins. One whose scene is on the charts already keeps its recording. */
  showPins: (pins: readonly SavedPin[]) => void;
  /** Takes in what other tabs have pinned, before any change. Whatever stores the pins supplies it. */
  syncPins: () => void;

  /** What the teacher has chosen, as plain JSON. */
  comparison: Comparison;
  /** What has been computed from `comparison` and the present scene. */
  compared: ComparisonResults;
  /** A change of mode brings that mode's own run to the second stage, unless `beside` is given. */
  setComparison: (patch: Partial<Comparison>) => void;
  /** Takes the sweep or the twin off the charts, as a step that can be undone. */
  endStudy: () => void;
}

export function savedPin({ name, scene, style, showBodies }: SavedPin): SavedPin {
  return { name, scene, style, showBodies };
}

function pinOf(scene: Scene, pins: readonly Pin[]): Pin | undefined {
  const text = JSON.stringify(scene);
  return pins.find((pin) => !pin.error && JSON.stringify(pin.scene) === text);
}

export const createPins: Creator<PinState> = (set, get) => {
  let lastId = 0;

  function synced(): Lab {
    get().syncPins();
    return get();
  }

  function change(id: number, part: Partial<Pin>): void {
    const { pins } = synced();
    set({ pins: pins.map((pin) => (pin.id === id ? { ...pin, ...part } : pin)) });
  }

  function add(scene: Scene, name: string, recording: Recording | null): number | null {
    const { pins, notify } = synced();
    const same = pinOf(scene, pins);
    if (same) {
      notify(`That run is already pinned, as “${shownName(same, get())}”.`);
      return same.id;
    }
    if (pins.length >= MOST_PINS) {
      notify(`The charts hold ${MOST_PINS} pinned runs. Remove one to make room.`);
      return null;
    }
    const looks = { name: distinctName(name, pins), style: freeStyle(pins), showBodies: false };
    const id = ++lastId;
    if (pins.length === 0) get().setCharts({ totalsOnly: null, separate: null });
    set({ pins: [...pins, { ...looks, id, scene, recording, error: null }] });
    get().setCharts({ hidden: hiddenButFor(looks.style, get().charts.hidden) });
    return id;
  }

  function showPins(list: readonly SavedPin[]): void {
    const unclaimed = new Set(get().pins);
    const pins = list.map(savedPin).map(({ scene, ...looks }) => {
      const known = pinOf(scene, [...unclaimed]);
      if (!known) return { ...looks, id: ++lastId, scene, recording: null, error: null };
      unclaimed.delete(known);
      return { ...known, ...looks };
    });
    set({ pins });
    const { beside } = get().comparison;
    const gone = beside?.kind === "pin" && !pins.some(({ id }) => id === beside.id);
    if (gone) setComparison({ beside: null });
  }

  /** Takes one run off the charts, and puts another at a place in the list. */
  function exchange(out: SavedPin | undefined, back: SavedPin | undefined, place: number): void {
    const { pins } = synced();
    const gone = out && JSON.stringify(out.scene);
    const kept: SavedPin[] = pins.filter(({ scene }) => JSON.stringify(scene) !== gone);
    if (back && kept.length < MOST_PINS && !pinOf(back.scene, pins)) {
      const looks = { name: distinctName(back.name, kept), style: freeStyle(kept, back.style) };
      kept.splice(place, 0, { ...back, ...looks });
    }
    showPins(kept);
  }

  function removePin(id: number): void {
    const place = get().pins.findIndex((pin) => pin.id === id);
    if (place < 0) return;
    const pin = get().pins[place];
    /** A later pin that gave up its place when the removal was undone. Redo brings it back. */
    let displaced: Pin | undefined;
    get().removeUndoably({
      message: `Removed the pin “${shownName(pin, get())}”.`,
      remove: () => exchange(pin, displaced, MOST_PINS),
      restore() {
        const { pins, notify } = synced();
        displaced = pinOf(pin.scene, pins) ? undefined : pins.at(MOST_PINS - 1);
        if (displaced) {
          const name = shownName(displaced, get());
          notify(`The charts hold ${MOST_PINS} pins, so “${name}” made way. Redo brings it back.`);
        }
        exchange(displaced, pin, place);
      },
    });
  }

  function setComparison(patch: Partial<Comparison>): void {
    const before = get().comparison;
    const next = { ...before, ...patch };
    if (next.mode !== before.mode && patch.beside === undefined) {
      next.beside = next.mode === "twin" ? { kind: "twin" } : null;
    }
    if (next.beside?.kind === "sweep" && next.beside.index >= next.sweep.count) next.beside = null;
    set({ comparison: next });
  }

  return {
    pins: [],
    pinRun() {
      const { scene, recorded, run, progress } = get();
      const whole = recorded?.run === run && !recorded.streaming && progress.state === "done";
      return add(scene, scene.title, whole ? recorded.recording : null);
    },
    compareWith(input, name) {
      try {
        const { scene } = loadScene(input);
        return add(scene, name ?? scene.title, null);
      } catch (error) {
        get().notify(`That scene cannot be compared. ${describeError(error)}`);
        return null;
      }
    },
    renamePin(id, name) {
      const others = synced().pins.filter((pin) => pin.id !== id);
      if (name.trim() !== "") change(id, { name: distinctName(name, others) });
    },
    showPinBodies(id, showBodies) {
      if (showBodies && get().charts.totalsOnly) get().setCharts({ totalsOnly: null });
      change(id, { showBodies });
    },
    removePin,
    showPins,
    syncPins: () => {},

    comparison: DEFAULT_COMPARISON,
    compared: NO_RESULTS,
    setComparison,
    endStudy() {
      const { mode, beside } = get().comparison;
      get().removeUndoably({
        message: `Ended the ${mode}.`,
        remove: () => setComparison({ mode: "runs" }),
        restore: () => setComparison({ mode, beside }),
      });
    },
  };
};
