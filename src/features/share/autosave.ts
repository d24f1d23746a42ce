// Puts whatever the user edits on the shelf, one entry for each scene that they opened, and reopens
// it after a reload. Every save gives its entry a new id, so a second tab that edits the same scene
// finds the old id gone, and adds an entry of its own.
import { describeError } from "../../scene/fields/scene-error.ts";
import type { Pin } from "../../run/pins.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import { BUILT_IN_SCENES } from "../../scene/built-in/index.ts";
import { originOf } from "../../scene/edits/continuation.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import { readScene } from "../../scene/schema.ts";
import { newId, type Loaded } from "../../store/document.ts";
import { savedPin } from "../../store/pins.ts";
import {
  askToPersist,
  readStored,
  readVersioned,
  setAside,
  writeStored,
} from "../../store/storage.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { isEditorOnShow } from "../../store/writing.ts";
import { LEAVE_FIRST } from "../../assignment/locks.ts";
import { pack, unpack } from "./packing.ts";
import { readWork, type KeptWork } from "./read-session.ts";
import { captureWork, isOwn } from "./session.ts";
import { findShelved, keepEdited, LONGEST_SHELF_NAME, tidyName, type Shelved } from "./shelf.ts";

/** The scene that a new tab opens with. */
const SCENE = "scene";
/** Names the shelf's entry for the user's own scene: that of this tab, and that last stored. */
const WORK = "work";
/** Milliseconds of quiet before a save, so that a drag is written once. */
const DELAY = 300;
const WATCHED = ["workId", "scene", "drafts", "assignmentDraft", "comparison", "pins"] as const;
/** In characters. More would take seconds to pack, and would not fit in a browser's 5 MB. */
const LONGEST_KEPT = 8_000_000;
const EDITED = " (edited)";

const { getState: get, setState: set } = useLab;

/** How far one work has been saved. */
interface SaveState {
  /** The id of its entry, which may since have been removed or replaced. */
  entry: string | null;
  /** What it held when it was opened, if that needs no keeping. */
  untouched: string | null;
  /** What it held when it was last kept or opened. */
  known: string | null;
}

/** Lets the user download a scene that cannot be kept. */
export type OfferFile = (message: string, scene: Scene) => void;

const builtOf = (scene: Scene) => originOf(scene)?.built ?? scene;

/** The pins on show, without those that the lesson's step brings. */
export function pinsMade({ pins, lesson }: Lab): Pin[] {
  const brought = lesson?.plan.steps[lesson.step].pins ?? [];
  return pins.filter((pin) => !brought.some(({ name }) => name === pin.name));
}

/** What is worth keeping. The user's own pins are stored apart, and a lesson sets up the rest. */
function contentOf(lab: Lab) {
  const { scene, origin, comparison, assignment, drafts } = captureWork(lab);
  const pins = isOwn(lab) ? [] : pinsMade(lab).map(savedPin);
  if (lab.lesson) return { scene, origin, pins };
  const beside = comparison.beside?.kind === "pin" ? null : comparison.beside;
  return { scene, origin, comparison: { ...comparison, beside }, assignment, drafts, pins };
}

function isBuiltIn(scene: Scene): boolean {
  const source = BUILT_IN_SCENES.find(({ input }) => input.title === scene.title);
  return !!source && JSON.stringify(readScene(source.input)) === JSON.stringify(scene);
}

/** A stored scene that does not load is set aside, and `safe` says whether it may be overwritten. */
function readStoredScene(): { loaded?: Loaded; fault?: string; safe: boolean } {
  const stored = readStored(SCENE);
  try {
    return { loaded: stored === undefined ? undefined : loadScene(stored), safe: true };
  } catch (error) {
    return { fault: describeError(error), safe: setAside(stored) };
  }
}

class Autosave {
  private readonly works = new Map<string, SaveState>();
  private readonly offerFile: OfferFile;
  /** The store as last looked at, between changes and never in the middle of one. */
  private seen = get();
  /** The store when the user's own scene was last stored. */
  private stored = get();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private outOfRoom = false;
  private mayOverwrite = false;
  private askedToPersist = false;

  constructor(offerFile: OfferFile) {
    this.offerFile = offerFile;
    // A scene that came from storage with no entry may be the only copy of someone's work.
    const { workId, scene } = this.seen;
    const accounted = readVersioned(WORK).entry === null || findShelved(workId);
    this.track(this.seen, !accounted && readStored(SCENE) !== undefined && !isBuiltIn(scene));
    if (this.works.get(workId)?.known === null) this.saveSoon();

    useLab.subscribe((now, before) => {
      if (WATCHED.some((key) => now[key] !== before[key])) queueMicrotask(() => this.noteChanges());
    });
    addEventListener("pagehide", () => this.saveNow());
    document.addEventListener("visibilitychange", () => this.saveNow());
  }

  saveNow(): string | null {
    this.noteChanges();
    this.flush();
    return this.works.get(this.seen.workId)?.entry ?? null;
  }

  /** Work that is opened from the shelf has its entry's id as its own. */
  private track(lab: Lab, isOnlyCopy: boolean): void {
    if (this.works.has(lab.workId)) return;
    const content = JSON.stringify(contentOf(lab));
    const entry = findShelved(lab.workId)?.edited ? lab.workId : null;
    this.works.set(lab.workId, {
      entry,
      untouched: entry || isOnlyCopy ? null : content,
      known: isOnlyCopy && !entry ? null : content,
    });
  }

  private noteChanges(): void {
    const [lab, before] = [get(), this.seen];
    if (WATCHED.every((key) => lab[key] === before[key])) return;
    if (lab.workId !== before.workId) {
      this.saveLeftWork();
      // A model that was built from a measurement is in no file.
      this.track(lab, isOwn(lab) && lab.scene.measurement !== undefined);
    } else if (lab.lesson && before.scene.measurement && !lab.scene.measurement) {
      // A lesson that sets its step up again must not take a measurement off the shelf.
      this.saveLeftWork();
      const work = this.works.get(lab.workId);
      if (work) work.entry = null;
    }
    this.seen = lab;
    this.saveSoon();
  }

  private saveLeftWork(): void {
    this.flush();
    const { scene, workId, lesson, notify } = this.seen;
    const kept = findShelved(this.works.get(workId)?.entry);
    if (this.outOfRoom) {
      this.offerFile(`There is no room to keep your changes to “${scene.title}”.`, builtOf(scene));
    } else if (lesson && kept) notify(`Your changes are in the list of scenes, as “${kept.name}”.`);
    this.outOfRoom = false;
  }

  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY);
    // A hidden page may be ended without another word, as on an iPad.
    if (document.visibilityState === "hidden") this.flush();
  }

  private flush(): void {
    if (this.timer === undefined && !this.outOfRoom) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const lab = this.seen;
    const work = this.works.get(lab.workId);
    // An assignment's scene holds its answer, an embedded lab has no shelf, and a lesson that is
    // being written keeps its own scenes.
    if (!work || lab.assignment || lab.embedded || isEditorOnShow(lab)) return;
    const { entry } = work;
    this.outOfRoom = !this.shelve(lab, work);
    if (!isOwn(lab)) return;
    const changed = lab.scene !== this.stored.scene || lab.workId !== this.stored.workId;
    if (!changed && entry === work.entry && !this.outOfRoom) return;
    this.stored = lab;
    // An entry that is not on the shelf tells the next load to keep the stored scene.
    const pointer = { version: 1, entry: this.outOfRoom ? "" : work.entry };
    for (const inTab of [true, false]) writeStored(WORK, pointer, { quietly: true, inTab });
    this.mayOverwrite ||= readStoredScene().safe;
    if (this.mayOverwrite) writeStored(SCENE, builtOf(lab.scene));
  }

  /** False if there was no room. */
  private shelve(lab: Lab, work: SaveState): boolean {
    const content = contentOf(lab);
    const text = JSON.stringify(content);
    if (text === work.known) return true;
    if (text.length > LONGEST_KEPT) {
      if (!this.outOfRoom) this.offerFile("This scene is too large for the shelf.", lab.scene);
      return false;
    }
    const name = tidyName(lab.scene.title).slice(0, LONGEST_SHELF_NAME - EDITED.length) + EDITED;
    const isEdited = text !== work.untouched;
    const entry = isEdited ? { id: newId(), name, saved: Date.now(), code: pack(content) } : null;
    if (!keepEdited(work.entry, entry)) return false;
    Object.assign(work, { entry: entry?.id ?? null, known: text });
    if (!this.askedToPersist) void askToPersist();
    this.askedToPersist = true;
    return true;
  }
}

let autosave: Autosave | null = null;

/** Saves the work on show at once, and gives the id of its entry on the shelf, if it has one. */
export function keepNow(): string | null {
  return autosave?.saveNow() ?? null;
}

function readEntry({ name, code }: Shelved): KeptWork | null {
  try {
    return readWork(unpack(code));
  } catch (error) {
    get().notify(`“${name}” could not be opened. ${describeError(error)}`);
    return null;
  }
}

function takeUp(workId: string, { drafts, assignment, comparison }: KeptWork): void {
  set({ workId, drafts, assignmentDraft: assignment ?? null });
  if (comparison.mode !== "runs") get().showTab("Compare");
  get().setComparison(comparison);
}

/** Starts the run of what this tab last showed, or else of the scene stored last. Call it once. */
export function resumeWork(offerFile: OfferFile): void {
  const { loaded = get(), fault, safe } = readStoredScene();
  const kept = safe ? " It is kept: download it from the list of scenes." : "";
  if (fault) get().notify(`Your last scene could not be reopened. ${fault}${kept}`);

  const ofTab = findShelved(readVersioned(WORK, { inTab: true }).entry);
  const entry = ofTab ?? findShelved(readVersioned(WORK).entry);
  const work = entry && readEntry(entry);
  // An older release, still open in another tab, stores a scene and leaves the entry as it was.
  if (work && (ofTab || JSON.stringify(builtOf(work.scene)) === JSON.stringify(loaded.scene))) {
    get().startRun(work.scene, buildSetup(work.scene), 0);
    takeUp(entry.id, work);
    writeStored(WORK, { version: 1, entry: entry.id }, { quietly: true, inTab: true });
  } else get().startRun(loaded.scene, loaded.setup, 0);
  autosave = new Autosave(offerFile);
}

/** Opens an entry that is kept as the user edits, to be worked on. */
export function openEdited(entry: Shelved): void {
  const lab = get();
  if (lab.assignment) return lab.notify(LEAVE_FIRST);
  const wasShelved = findShelved(entry.id) !== undefined;
  // Saving what is on show replaces its entry, which may be this one.
  const isOnShow = keepNow() === entry.id || (wasShelved && !findShelved(entry.id));
  const work = (!isOnShow || lab.lesson) && readEntry(entry);
  if (!work) return;
  lab.commitScene({ scene: work.scene, setup: buildSetup(work.scene) }, "opened");
  takeUp(entry.id, work);
  for (const { scene, name } of work.pins) lab.compareWith(scene, name);
}
