// Shows the link or saved session that the address asks for, and the user's own work when it asks
// for none. Changes made during a visit go to its entry in the tab's history, which a reload and
// Back both keep.
import { describeError } from "../../scene/fields/scene-error.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import { newId } from "../../store/document.ts";
import {
  isEmbedded,
  pageAddress,
  readFragment,
  writeFragment,
  type Fragment,
} from "../../store/fragment.ts";
import { HANDED_OUT, handout, packedAt } from "../../store/handout.ts";
import { useLab } from "../../store/store.ts";
import { isEditorOnShow } from "../../store/writing.ts";
import { keepNow, openEdited } from "./autosave.ts";
import { forStudents } from "./link.ts";
import { withOwnSeed } from "./own-seed.ts";
import { unpack } from "./packing.ts";
import { readSession, readWork, type KeptWork } from "./read-session.ts";
import { captureWork, putAside, showSession, type Session } from "./session.ts";
import { findShelved, type Shelved } from "./shelf.ts";

/** Milliseconds of quiet before changes are noted. Safari allows about three notes a second. */
const DELAY = 400;
const WATCHED = [
  "scene",
  "pins",
  "comparison",
  "view",
  "charts",
  "referenceFrame",
  "tab",
  "assignmentDraft",
  "drafts",
] as const;
const NOT_SHELVED =
  "It is not on this browser's shelf. To pass a set-up to another device, use Share.";

const { getState: get, setState: set } = useLab;

let bringBack: (() => void) | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The notice about the last address that could not be opened. */
let failure = "";
/** Names the history's entry for the visit on show. */
let noteId = "";
/** How each visit was left. Back and Forward are heard too late to write that into its entry. */
const lastNotes = new Map<unknown, object>();

interface VisitedWork extends KeptWork {
  /** The id of the shelf's entry that holds the changes too. */
  entry?: string;
  visited?: boolean;
}

/** Null if it is no longer on the shelf. */
function asSent({ kind, code }: Fragment): KeptWork | null {
  if (kind !== "shelf") return { ...forStudents(readSession(unpack(packedAt(code)))), drafts: {} };
  const entry = findShelved(code);
  return entry ? readWork(unpack(entry.code)) : null;
}

function asChanged(): VisitedWork | null {
  const state: unknown = lastNotes.get(history.state?.noteId) ?? history.state;
  if (!isRecord(state) || state.version !== 1) return null;
  try {
    const entry = typeof state.entry === "string" ? state.entry : undefined;
    return { ...readWork(state.setUp), entry, visited: state.visited !== false };
  } catch (error) {
    get().notify(`Your changes could not be reopened. ${describeError(error)}`);
    return null;
  }
}

function isAtVisit(): boolean {
  const { visit } = get();
  return visit !== null && readFragment(location.hash)?.code === visit.code;
}

/** A lesson that is begun or written during a visit puts it aside. */
const isPutAside = () => get().lesson?.ofLink === false || get().writing !== null;

function takeNote() {
  const lab = get();
  return { version: 1, noteId, setUp: captureWork(lab), visited: lab.visited, entry: keepNow() };
}

/** Writes any change to the visited session into the tab's history, at once. */
export function noteVisit(): void {
  const lab = get();
  if (isPutAside() || !isAtVisit()) return;
  try {
    history.replaceState(takeNote(), "");
  } catch {
    lab.notify("Your changes to this set-up will not survive a reload. Use Save to keep them.");
  }
}

/** Unless a session is `assigned`, any assignment in the work is a draft. */
function begin(visit: Fragment, work: VisitedWork, assigned: Session | null): void {
  const given = assigned?.assignment;
  const { drafts, entry, visited = true } = work;
  get().stopWriting();
  get().leaveLesson();
  get().setAssignment(null);
  bringBack ??= putAside();
  set({ visit });
  showSession(work);
  const assignmentDraft = given ? null : (work.assignment ?? null);
  set({ drafts: { ...get().drafts, ...drafts }, assignmentDraft, visited });
  set({ past: [], future: [], ...(entry && { workId: entry }) });
  // What it hides is hidden at once, though its question has to wait for the lessons' code.
  if (given) get().setAssignment(withOwnSeed(given));
  if (assigned?.predicting) get().conceal(true);
  set({ assigned });
  clearTimeout(timer);
  lastNotes.delete(history.state?.noteId);
  noteId = newId();
  noteVisit();
}

function end(): void {
  if (!bringBack) return;
  get().stopWriting();
  get().leaveLesson();
  get().setAssignment(null);
  bringBack();
  bringBack = null;
  set({ visit: null, assigned: null });
}

function showAddressed(): void {
  const fragment = readFragment(location.hash);
  const { visit, embedded, dismiss, notify } = get();
  if (fragment && isEmbedded() !== embedded) return location.reload();
  dismiss(failure);
  // A jump to a place on the page is no reason to end a visit.
  if (!fragment && visit && /^#[^=]+$/.test(location.hash)) {
    history.replaceState(null, "", writeFragment(visit));
    return noteVisit();
  }
  if (visit && !isPutAside()) lastNotes.set(noteId, takeNote());
  if (!fragment) return end();
  const shelved = fragment.kind === "shelf";
  try {
    const sent = asSent(fragment);
    const work = asChanged() ?? sent;
    if (!work) throw new Error(NOT_SHELVED);
    // From the shelf an assignment comes to its author, to be changed and shared.
    begin(fragment, work, !shelved && sent?.assignment ? sent : null);
  } catch (error) {
    end();
    failure = `This ${shelved ? "set-up" : "link"} could not be opened. ${describeError(error)}`;
    notify(failure);
  }
}

/** Opens a link or a saved session as it was made, or with null the user's own. Back returns. */
export function goTo(fragment: Fragment | null): void {
  noteVisit();
  clearTimeout(timer);
  // An embedded lab shares its history with the page around it.
  const move = get().embedded ? "replaceState" : "pushState";
  history[move](null, "", pageAddress() + (fragment ? writeFragment(fragment) : ""));
  showAddressed();
}

function putInStep({ name, code }: Shelved): void {
  try {
    showSession(readWork(unpack(code)));
  } catch (error) {
    get().notify(`“${name}” could not be opened. ${describeError(error)}`);
  }
}

/**
 * A saved session opens as a link does, or sets the stage of the step that is being written. An
 * edited scene opens to be worked on.
 */
export function openShelved(entry: Shelved): void {
  if (entry.edited) openEdited(entry);
  else if (isEditorOnShow(get())) putInStep(entry);
  else goTo({ kind: "shelf", code: entry.id });
}

/** Opens the link in the address, now and whenever it changes. */
export function followVisits(): void {
  useLab.subscribe((now, before) => {
    if (!now.visit || WATCHED.every((key) => now[key] === before[key])) return;
    clearTimeout(timer);
    timer = setTimeout(noteVisit, DELAY);
  });
  // A reload reads the history's entry before `pagehide`. An iPad fires only the other two.
  addEventListener("beforeunload", noteVisit);
  addEventListener("pagehide", noteVisit);
  document.addEventListener("visibilitychange", noteVisit);
  // Back after starting again leads to the same address, with the earlier changes.
  addEventListener("popstate", ({ state }) => {
    if (state && isAtVisit()) showAddressed();
    else noteVisit();
  });
  addEventListener("hashchange", showAddressed);
  if (handout?.kind === "set-up" && !readFragment(location.hash)) {
    history.replaceState(null, "", pageAddress() + writeFragment(HANDED_OUT));
  }
  showAddressed();
}
