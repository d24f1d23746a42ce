// Keeps the lesson that is being written on the device, and this tab's place in it.
import { readPins, writePins, type SavedPin } from "../../run/pins.ts";
import { newId } from "../../store/document.ts";
import type { Lesson } from "../../store/lesson-plan.ts";
import { askToPersist, onStoredElsewhere, readStored, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";
import { WRITING_KEY, type Writing } from "../../store/writing.ts";
import { hasUnkeptLessons, keepLesson, storageKeyOf, titleOf } from "./my-lessons.ts";
import { sparePins } from "./stage.ts";

/** Milliseconds of quiet before a save, so that a drag is written once. */
const DELAY = 300;

/** Under this key a tab stores the teacher's pins while a lesson is being written. */
const PINS_KEY = "writing-pins";

const { getState: get, setState: set } = useLab;

const storedText = (key: string) => JSON.stringify(readStored(storageKeyOf(key)));

/** The teacher's pins as this tab's editor last had them, if it kept any. */
export function pinsBeforeReload(): SavedPin[] | undefined {
  const { pins } = readPins(readStored(PINS_KEY, { inTab: true }));
  return pins.length > 0 ? pins : undefined;
}

function warnOfLoss(event: Event): void {
  if (hasUnkeptLessons()) event.preventDefault();
}

export class Keeper {
  /** The lesson that needs no saving. One that is opened and never changed is not stored. */
  private saved: Lesson;
  /** What was in storage when this tab last read or wrote it. */
  private seen: string | undefined;
  /** The store's pins when they were last stored. */
  private pins: SavedPin[] | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stops: (() => void)[];

  /** `takeUp` shows what another tab has stored, and returns it, or null if it cannot. */
  constructor({ key, lesson }: Writing, takeUp: () => Lesson | null) {
    this.saved = lesson;
    this.seen = storedText(key);
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["beforeunload", "pagehide", "blur"]) {
      addEventListener(type, () => this.saveNow(), { signal });
    }
    document.addEventListener("visibilitychange", () => this.saveNow(), { signal });
    // Put after the listener that saves, and left in place when the editor closes.
    removeEventListener("beforeunload", warnOfLoss);
    addEventListener("beforeunload", warnOfLoss);
    this.stops = [
      () => listening.abort(),
      useLab.subscribe((now, before) => {
        if (now.writing !== before.writing || now.pins !== before.pins) this.saveSoon();
      }),
      onStoredElsewhere(storageKeyOf(key), () => {
        const { writing } = get();
        if (writing?.lesson !== this.saved || writing.unkept) return;
        const theirs = takeUp();
        if (theirs) [this.saved, this.seen] = [theirs, storedText(key)];
      }),
    ];
    this.saveNow();
  }

  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.saveNow(), DELAY);
  }

  /** False if it could not keep another tab's changes, which must then not be overwritten. */
  private keepOtherVersion({ key, lesson }: Writing): boolean {
    const theirs = readStored(storageKeyOf(key));
    if (theirs === undefined || JSON.stringify(theirs) === this.seen) return true;
    const kept = keepLesson(newId(), theirs);
    get().notify(
      `“${titleOf(lesson)}” was changed in another tab too. Both versions are in the Lessons menu.`,
    );
    this.seen = JSON.stringify(theirs);
    return kept;
  }

  /** While a lesson is played, the pins on show are its own. */
  private savePins(): void {
    const { pins, lesson } = get();
    if (lesson || pins === this.pins) return;
    this.pins = pins;
    const spare = sparePins();
    writeStored(PINS_KEY, writePins(spare), { inTab: true, quietly: spare.length === 0 });
  }

  saveNow(): void {
    clearTimeout(this.timer);
    const { writing } = get();
    if (!writing) return;
    const { key, lesson, place } = writing;
    let { unkept } = writing;
    if (lesson !== this.saved || unkept) {
      if (this.seen === undefined) void askToPersist();
      const othersKept = this.keepOtherVersion(writing);
      unkept = !keepLesson(key, lesson) || !othersKept;
      [this.saved, this.seen] = [lesson, storedText(key)];
      if (unkept !== writing.unkept) set({ writing: { ...writing, unkept } });
    }
    // A tab's own storage has room of its own, for a lesson that is not on the device.
    const held = (unkept || !this.seen) && { lesson, unkept };
    const note = { version: 1, key, place, address: location.hash, ...held };
    writeStored(WRITING_KEY, note, { inTab: true, quietly: true });
    this.savePins();
  }

  stop(): void {
    this.saveNow();
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
    writeStored(WRITING_KEY, { version: 1 }, { inTab: true, quietly: true });
  }
}
