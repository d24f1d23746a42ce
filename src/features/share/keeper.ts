import type { StoreApi } from "zustand";
import { originOf } from "../../scene/edits/continuation.ts";
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import type { Scene } from "../../scene/scene.ts";
import { readScene } from "../../scene/schema.ts";
import { SCENE, storeScene } from "../../store/autosave.ts";
import { askToPersist, readStored, writeStored } from "../../store/storage.ts";
import type { Lab } from "../../store/store.ts";
import { newId } from "../../store/work-slice.ts";
import { captureWork } from "./kept-work.ts";
import { pack } from "./packing.ts";
import { findShelved, keepEdited, LONGEST_SHELF_NAME, tidyName } from "./shelf.ts";

/** Names the shelf's entry for the user's own scene: that of this tab, and that last stored. */
export const WORK = "work";
/** Milliseconds of quiet before a save, so that a drag is written once. */
const DELAY = 300;
const WATCHED = ["workId", "scene", "drafts", "assignmentDraft", "comparison", "pins"] as const;
/** In characters. More would take seconds to pack, and would not fit in a browser's 5 MB. */
const LONGEST_KEPT = 8_000_000;
const EDITED = " (edited)";

/** How one work stands with the shelf. */
interface Standing {
  /** The id of its entry, which may since have been removed or replaced. */
  entry: string | null;
  /** What it held when it was opened, if that needs no keeping. */
  untouched: string | null;
  /** What it held when it was last kept or opened. */
  known: string | null;
}

const isOwn = (lab: Lab) => !lab.visit && !lab.lesson;
const builtOf = (scene: Scene) => originOf(scene)?.built ?? scene;

export function entryNamedIn(stored: unknown): string | null {
  return isRecord(stored) && typeof stored.entry === "string" ? stored.entry : null;
}

/** What is worth keeping. The user's own pins are stored apart, and a lesson sets its own. */
function contentOf(lab: Lab) {
  const { scene, origin, comparison, assignment, drafts, pins } = captureWork(lab);
  if (lab.lesson) return { scene, origin };
  const studies = {
    ...comparison,
    beside: comparison.beside?.kind === "pin" ? null : comparison.beside,
  };
  return { scene, origin, comparison: studies, assignment, drafts, pins: lab.visit ? pins : [] };
}

function isBuiltIn(scene: Scene): boolean {
  const source = BUILT_IN_SCENES.find(({ input }) => input.title === scene.title);
  return !!source && JSON.stringify(readScene(source.input)) === JSON.stringify(scene);
}

/**
 * Puts whatever the user edits on the shelf, one entry for each scene that they opened. Every save
 * gives its entry a new id, so a second tab that edits the same scene finds the old id gone, and
 * adds an entry of its own.
 */
export class Keeper {
  private readonly store: StoreApi<Lab>;
  private readonly standings = new Map<string, Standing>();
  private readonly offerFile: (message: string, scene: Scene) => void;
  /** The lab as last looked at, between changes and never in the middle of one. */
  private seen: Lab;
  private own: Lab;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private unkept = false;
  private askedToPersist = false;

  constructor(store: StoreApi<Lab>, offerFile: Keeper["offerFile"]) {
    this.store = store;
    this.offerFile = offerFile;
    this.seen = this.own = store.getState();
    this.meetStored(this.seen);
    store.subscribe((now, before) => {
      if (WATCHED.some((key) => now[key] !== before[key])) queueMicrotask(() => this.look());
    });
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** Saves at once what is waiting to be saved. */
  save(): void {
    this.look();
    this.flush();
  }

  /** The id of the shelf's entry for the work on show. */
  entry(): string | null {
    this.save();
    return this.standings.get(this.seen.workId)?.entry ?? null;
  }

  /** A scene that came from storage with no entry may be the only copy of someone's work. */
  private meetStored(lab: Lab): void {
    const pointer = readStored(WORK);
    const accounted = (isRecord(pointer) && pointer.entry === null) || findShelved(lab.workId);
    this.meet(lab, !accounted && readStored(SCENE) !== undefined && !isBuiltIn(lab.scene));
    if (this.standings.get(lab.workId)?.known === null) this.saveSoon();
  }

  /** Work that is opened from the shelf has its entry's id as its own. */
  private meet(lab: Lab, isOnlyCopy: boolean): void {
    if (this.standings.has(lab.workId)) return;
    const content = JSON.stringify(contentOf(lab));
    const entry = findShelved(lab.workId)?.edited ? lab.workId : null;
    this.standings.set(lab.workId, {
      entry,
      untouched: entry || isOnlyCopy ? null : content,
      known: isOnlyCopy && !entry ? null : content,
    });
  }

  private look(): void {
    const [lab, before] = [this.store.getState(), this.seen];
    if (WATCHED.every((key) => lab[key] === before[key])) return;
    if (lab.workId !== before.workId) {
      this.leave();
      // A model that was built from a measurement is in no file.
      this.meet(lab, isOwn(lab) && lab.scene.measurement !== undefined);
    } else if (lab.lesson && before.scene.measurement && !lab.scene.measurement) {
      // A lesson that sets its step up again must not take a measurement off the shelf.
      this.leave();
      const standing = this.standings.get(lab.workId);
      if (standing) standing.entry = null;
    }
    this.seen = lab;
    this.saveSoon();
  }

  private leave(): void {
    this.flush();
    const { scene, workId, lesson } = this.seen;
    const kept = findShelved(this.standings.get(workId)?.entry);
    if (this.unkept) {
      this.offerFile(`There is no room to keep your changes to “${scene.title}”.`, builtOf(scene));
    } else if (lesson && kept) {
      this.seen.notify(`Your changes are in the list of scenes, as “${kept.name}”.`);
    }
    this.unkept = false;
  }

  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY);
    // A hidden page may be ended without another word, as on an iPad.
    if (document.visibilityState === "hidden") this.flush();
  }

  private flush(): void {
    if (this.timer === undefined && !this.unkept) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const lab = this.seen;
    const standing = this.standings.get(lab.workId);
    // An assignment's scene holds its answer, and an embedded lab has no shelf.
    if (!standing || lab.assignment || lab.embedded) return;
    const { entry } = standing;
    this.unkept = !this.shelve(lab, standing);
    if (!isOwn(lab)) return;
    const changed = lab.scene !== this.own.scene || lab.workId !== this.own.workId;
    if (!changed && entry === standing.entry && !this.unkept) return;
    this.own = lab;
    // An entry that is not on the shelf tells the next load to keep the stored scene.
    const pointer = { version: 1, entry: this.unkept ? "" : standing.entry };
    writeStored(WORK, pointer, { quietly: true, inTab: true });
    writeStored(WORK, pointer, { quietly: true });
    storeScene(builtOf(lab.scene));
  }

  /** False if there was no room. */
  private shelve(lab: Lab, standing: Standing): boolean {
    const content = contentOf(lab);
    const text = JSON.stringify(content);
    if (text === standing.known) return true;
    const name = tidyName(lab.scene.title).slice(0, LONGEST_SHELF_NAME - EDITED.length) + EDITED;
    if (text.length > LONGEST_KEPT) {
      if (!this.unkept) this.offerFile("This scene is too large for the shelf.", lab.scene);
      return false;
    }
    const isEdited = text !== standing.untouched;
    const entry = isEdited ? { id: newId(), name, saved: Date.now(), code: pack(content) } : null;
    const kept = keepEdited(standing.entry, entry);
    if (kept === false) return false;
    Object.assign(standing, { entry: kept, known: text });
    if (!this.askedToPersist) void askToPersist();
    this.askedToPersist = true;
    return true;
  }
}
