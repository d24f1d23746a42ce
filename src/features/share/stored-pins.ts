import { shallow } from "zustand/shallow";
import { readPins, writePins, type PinProblem, type SavedPin } from "../../run/pins.ts";
import { savedPin } from "../../store/pins.ts";
import { onStoredElsewhere, readStored, setAside, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { isOwn } from "./session.ts";

const KEY = "pins";

const { getState: get, setState: set } = useLab;

const samePins = (a: SavedPin[], b: SavedPin[]) =>
  a.length === b.length && a.every((pin, place) => shallow(savedPin(pin), savedPin(b[place])));

/** Shows the user's stored pins, and stores each change. A link's or a lesson's are never stored. */
export function keepPins(): void {
  /** What was in storage when this tab last read or wrote it. */
  let storedText: string | undefined;
  /** What is stored but could not be read. It must be safe elsewhere before it is overwritten. */
  let unread: unknown[] = [];
  /** The pins that need no saving. Null while those on show are being read, or are put aside. */
  let saved: SavedPin[] | null = get().pins;

  /** Each tab writes its whole list, and one that was asleep has missed the others' events. */
  function syncPins(): PinProblem[] {
    const stored = readStored(KEY);
    if (!isOwn(get()) || JSON.stringify(stored) === storedText) return [];
    storedText = JSON.stringify(stored);
    const { pins, problems } = readPins(stored);
    unread = problems.map((problem) => problem.unread);
    saved = null;
    get().showPins(pins);
    saved = get().pins;
    return problems;
  }

  function save(): boolean {
    saved = get().pins;
    unread = unread.filter((stored) => !setAside(stored));
    const written = unread.length === 0 && writeStored(KEY, writePins(get().pins));
    storedText = JSON.stringify(readStored(KEY));
    return written;
  }

  const problems = syncPins();
  if (problems.length > 0) {
    const kept = save() ? " You can download what was stored from the list of scenes." : "";
    for (const { message } of problems) get().notify(message + kept);
  }

  set({ syncPins });
  onStoredElsewhere(KEY, syncPins);
  useLab.subscribe((now, before) => {
    if (!isOwn(now)) saved = null;
    else if (!isOwn(before)) {
      saved = now.pins;
      syncPins();
    } else if (saved && now.pins !== before.pins && !samePins(now.pins, saved)) save();
  });
}
