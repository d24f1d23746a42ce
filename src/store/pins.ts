import type { StateCreator } from "zustand";
import { LAB, sameFrame } from "../frames/frame.ts";
import { describeError } from "../run/messages.ts";
import { shownName } from "../analysis/charts/pin-names.ts";
import { recordOrder } from "../run/pin-order.ts";
import {
  distinctName,
  freeStyle,
  MOST_PINS,
  readPins,
  writePins,
  type Pin,
  type SavedPin,
} from "../run/pins.ts";
import type { Recording } from "../run/recording.ts";
import { connectRecorder } from "../run/workers.ts";
import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import { setAside } from "./autosave.ts";
import { onStoredElsewhere, readStored, writeStored } from "./storage.ts";
import type { Lab } from "./store.ts";

/** A lesson may be taken during a visit to a link. */
type Borrower = "lesson" | "visit";

export interface PinSlice {
  pins: Pin[];
  /** Keeps the present run. Returns the pin's id, or null if there is no room. */
  pinRun: () => number | null;
  /** Pins the run of any scene, which is first passed through the loader. */
  compareWith: (input: unknown, name?: string) => number | null;
  renamePin: (id: number, name: string) => void;
  showPinBodies: (id: number, shown: boolean) => void;
  removePin: (id: number) => void;
  /** Shows other pins, or none, in the place of those on show. Nothing is stored meanwhile. */
  lendPins: (to?: Borrower, pins?: readonly SavedPin[]) => void;
  returnPins: (from?: Borrower) => void;
}

const KEY = "pins";

function pinOf(scene: Scene, pins: readonly Pin[]): Pin | undefined {
  const text = JSON.stringify(scene);
  return pins.find((pin) => !pin.error && JSON.stringify(pin.scene) === text);
}

export const createPinSlice: StateCreator<Lab, [], [], PinSlice> = (set, get, store) => {
  let lastId = 0;
  let frame = LAB;
  let framings = 0;
  /** What is stored but could not be read. It must be safe elsewhere before it is overwritten. */
  let unread: unknown[] = [];
  /** What was in storage when this tab last read or wrote it. */
  let seen = JSON.stringify(readStored(KEY));
  /** The pins that each borrower put aside. The first are the user's own. */
  const loans = new Map<Borrower, readonly SavedPin[]>();

  const order = connectRecorder(
    (report) => {
      if ("error" in report) return fail(report.run, report.error);
      if (report.early || !sameFrame(report.recording.frame.reference, frame)) return;
      change(report.run, { recording: report.recording });
      if (report.recording.complete) order({ type: "drop", slot: report.slot });
    },
    (message, again) => {
      for (const { id, scene, recording, error } of get().pins) {
        if (recording?.complete || error) continue;
        if (again) order(recordOrder(slotOf(id), id, scene, frame));
        else fail(id, message);
      }
    },
  );

  /** A slot for each frame, so that dropping a finished job cannot drop its successor. */
  function slotOf(id: number): string {
    return `pin ${id} ${framings}`;
  }

  store.subscribe(({ referenceFrame, pins }) => {
    if (sameFrame(referenceFrame, frame)) return;
    frame = referenceFrame;
    for (const { id } of pins) order({ type: "drop", slot: slotOf(id) });
    framings++;
    for (const { id, scene } of pins) order(recordOrder(slotOf(id), id, scene, frame));
    if (pins.length > 0) set({ pins: pins.map((pin) => ({ ...pin, recording: null })) });
  });

  function change(id: number, part: Partial<Pin>): void {
    set({ pins: get().pins.map((pin) => (pin.id === id ? { ...pin, ...part } : pin)) });
  }

  function fail(id: number, error: string): void {
    const pin = get().pins.find((candidate) => candidate.id === id);
    if (pin) get().notify(`The pinned run “${pin.name}” could not be computed. ${error}`);
    change(id, { error });
  }

  function save(pins: readonly SavedPin[] = get().pins): boolean {
    if (loans.size > 0) return true;
    unread = unread.filter((stored) => !setAside(stored));
    const saved = unread.length === 0 && writeStored(KEY, writePins(pins));
    seen = JSON.stringify(readStored(KEY));
    return saved;
  }

  function begin(saved: SavedPin, recording: Recording | null = null): Pin {
    const id = ++lastId;
    if (!recording) order(recordOrder(slotOf(id), id, saved.scene, frame));
    return { ...saved, id, recording, error: null };
  }

  function add(scene: Scene, name: string, recording: Recording | null): number | null {
    takeInOtherTabs();
    const { pins, notify } = get();
    const twin = pinOf(scene, pins);
    if (twin) {
      notify(`That run is already pinned, as “${shownName(twin, get())}”.`);
      return twin.id;
    }
    if (pins.length >= MOST_PINS) {
      notify(`The charts hold ${MOST_PINS} pinned runs. Remove one to make room.`);
      return null;
    }
    const saved = {
      scene,
      name: distinctName(name, pins),
      style: freeStyle(pins),
      showBodies: false,
    };
    const pin = begin(saved, recording);
    set({ pins: [...pins, pin] });
    save();
    return pin.id;
  }

  function show(list: readonly SavedPin[]): void {
    const unclaimed = new Set(get().pins);
    const pins = list.map(({ name, scene, style, showBodies }) => {
      const known = pinOf(scene, [...unclaimed]);
      if (known) unclaimed.delete(known);
      const looks = { name, style, showBodies };
      return known ? { ...known, ...looks } : begin({ ...looks, scene });
    });
    for (const { id } of unclaimed) order({ type: "drop", slot: slotOf(id) });
    set({ pins });
  }

  /** Each tab writes its whole list, and one that was asleep has missed the others' events. */
  function takeInOtherTabs(): void {
    const raw = readStored(KEY);
    if (JSON.stringify(raw) === seen) return;
    seen = JSON.stringify(raw);
    const stored = readPins(raw);
    unread = stored.problems.map((problem) => problem.unread);
    const [first] = loans.keys();
    if (first) loans.set(first, stored.pins);
    else show(stored.pins);
  }
  onStoredElsewhere(KEY, takeInOtherTabs);

  /** Takes one run off the charts, and puts another at a place in the list. */
  function exchange(out: SavedPin | undefined, back: SavedPin | undefined, place: number): void {
    const gone = out && JSON.stringify(out.scene);
    const kept: SavedPin[] = get().pins.filter(({ scene }) => JSON.stringify(scene) !== gone);
    if (back && kept.length < MOST_PINS && !pinOf(back.scene, get().pins)) {
      const looks = { name: distinctName(back.name, kept), style: freeStyle(kept, back.style) };
      kept.splice(place, 0, { ...back, ...looks });
    }
    show(kept);
    save();
  }

  function removePin(id: number): void {
    const place = get().pins.findIndex((pin) => pin.id === id);
    if (place < 0) return;
    const pin = get().pins[place];
    /** A later pin that gave up its place when the removal was undone. Redo brings it back. */
    let displaced: Pin | undefined;
    get().removeUndoably({
      message: `Removed the pin “${shownName(pin, get())}”.`,
      remove() {
        takeInOtherTabs();
        exchange(pin, displaced, MOST_PINS);
      },
      restore() {
        takeInOtherTabs();
        const { pins, notify } = get();
        displaced = pinOf(pin.scene, pins) ? undefined : pins.at(MOST_PINS - 1);
        if (displaced) {
          const name = shownName(displaced, get());
          notify(`The charts hold ${MOST_PINS} pins, so “${name}” made way. Redo brings it back.`);
        }
        exchange(displaced, pin, place);
      },
    });
  }

  const { pins: restored, problems } = readPins(readStored(KEY));
  unread = problems.map((problem) => problem.unread);
  if (problems.length > 0) {
    const kept = save(restored) ? " You can download what was stored from the list of scenes." : "";
    queueMicrotask(() => problems.forEach(({ message }) => get().notify(message + kept)));
  }

  return {
    pins: restored.map((saved) => begin(saved)),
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
      if (name.trim() === "") return;
      takeInOtherTabs();
      const others = get().pins.filter((pin) => pin.id !== id);
      change(id, { name: distinctName(name, others) });
      save();
    },
    showPinBodies(id, showBodies) {
      takeInOtherTabs();
      change(id, { showBodies });
      save();
    },
    removePin,
    lendPins(to = "lesson", pins = []) {
      if (!loans.has(to)) loans.set(to, get().pins);
      show(pins);
    },
    returnPins(from = "lesson") {
      const pins = loans.get(from);
      loans.delete(from);
      if (pins) show(pins);
    },
  };
};
