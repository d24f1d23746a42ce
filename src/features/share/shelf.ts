import { describeError } from "../../scene/fields/scene-error.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import { parseJson } from "../../scene/json.ts";
import { newId } from "../../store/document.ts";
import { readStored, setAside, writeStored } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";

export const SHELF = "shelf";
export const LONGEST_SHELF_NAME = 80;

export interface Shelved {
  /** Stays the same through a renaming, so that a tab that shows it can be reloaded. */
  id: string;
  name: string;
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
  /** The session, packed as in a link. */
  code: string;
  /** The lab keeps this entry by itself, and replaces it as the user goes on editing. */
  edited?: boolean;
}

const NO_NAME = "Give the set-up a name.";
const NO_ROOM =
  "The shelf was not changed: this browser's storage is full or blocked. " +
  "Remove a set-up to make room, or keep this one as a link, with Share.";

function isShelved(entry: unknown): entry is Shelved {
  if (!isRecord(entry) || typeof entry.saved !== "number") return false;
  if (Number.isNaN(new Date(entry.saved).getTime())) return false;
  return [entry.id, entry.name, entry.code].every((field) => typeof field === "string");
}

/** Every sound entry, and whatever else was stored. */
export function readShelf(stored = readStored(SHELF)): { entries: Shelved[]; unread: unknown[] } {
  if (stored === undefined) return { entries: [], unread: [] };
  if (!isRecord(stored) || stored.version !== 1 || !Array.isArray(stored.entries)) {
    return { entries: [], unread: [stored] };
  }
  const unread = stored.entries.filter((entry) => !isShelved(entry));
  return { entries: stored.entries.filter(isShelved), unread };
}

export function findShelved(id: unknown): Shelved | undefined {
  return id ? readShelf().entries.find((entry) => entry.id === id) : undefined;
}

/** Starts from what is stored now, which another tab may have changed. Returns a refusal, or null. */
function change(edit: (entries: Shelved[]) => Shelved[] | string, quietly = true): string | null {
  const { entries: before, unread } = readShelf();
  const entries = edit(before);
  if (typeof entries === "string") return entries;
  const kept = unread.every(setAside) && writeStored(SHELF, { version: 1, entries }, { quietly });
  return kept ? null : NO_ROOM;
}

export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, " ").slice(0, LONGEST_SHELF_NAME);
}

/** A name that is taken gets a number. */
export function freeName(entries: Shelved[], wanted: string): string {
  const taken = new Set(entries.map(({ name }) => name));
  const base = tidyName(wanted);
  let name = base;
  for (let n = 2; taken.has(name); n++) name = `${base} (${n})`;
  return name;
}

function added(entries: Shelved[], entry: Shelved): Shelved[] {
  return [...entries, { ...entry, name: freeName(entries, entry.name) }];
}

const without = (entries: Shelved[], ids: string[]) =>
  entries.filter(({ id }) => !ids.includes(id));

/** Puts entries on the shelf, in the place of any with their ids. */
export function shelve(...incoming: Shelved[]): string | null {
  if (incoming.some(({ name }) => tidyName(name) === "")) return NO_NAME;
  const ids = incoming.map(({ id }) => id);
  return change((entries) => incoming.reduce(added, without(entries, ids)));
}

/** Adds those that the shelf lacks, and replaces none. Returns how many they were, or a refusal. */
function shelveAll(incoming: Shelved[]): number | string {
  let count = 0;
  const refusal = change((before) => {
    let entries = before;
    for (const entry of incoming) {
      const isCopy = ({ id, name, code }: Shelved) =>
        code === entry.code && (id === entry.id || name.startsWith(entry.name));
      if (before.some(isCopy)) continue;
      const clashes = entries.some(({ id }) => id === entry.id);
      entries = added(entries, clashes ? { ...entry, id: newId() } : entry);
      count++;
    }
    return entries;
  });
  return refusal ?? count;
}

/** Puts an edited scene, or nothing, in the place of its earlier entry. False if there is no room. */
export function keepEdited(earlier: string | null, entry: Shelved | null): boolean {
  const refusal = change((entries) => {
    const others = entries.filter(({ id, edited }) => !(edited && id === earlier));
    return entry ? added(others, { ...entry, edited: true }) : others;
  }, false);
  return !refusal;
}

/** An edited scene that is given a name becomes a saved session, which later edits leave alone. */
export function renameShelved(id: string, typed: string): string | null {
  const name = tidyName(typed);
  if (name === "") return NO_NAME;
  return change((entries) => {
    if (!entries.some((entry) => entry.id === id)) return "It is no longer on the shelf.";
    if (entries.some((entry) => entry.name === name && entry.id !== id)) {
      return "Another set-up has that name.";
    }
    return entries.map((entry) =>
      entry.id === id ? { ...entry, name, edited: undefined } : entry,
    );
  });
}

export function unshelve(...ids: string[]): string | null {
  return change((entries) => without(entries, ids));
}

/** Makes a change that costs the `lost` entries, as one step of the lab's undo. */
export function changeUndoably(lost: Shelved[], make: () => string | null, message: string) {
  const { removeUndoably, notify } = useLab.getState();
  const tell = (refusal: string | null) => refusal && notify(refusal);
  const refusal = make();
  if (refusal) return refusal;
  removeUndoably({ message, remove: () => tell(make()), restore: () => tell(shelve(...lost)) });
  return null;
}

export function removeShelved(entries: Shelved[]): string | null {
  const what = entries.length > 1 ? `${entries.length} set-ups` : `“${entries[0].name}”`;
  return changeUndoably(
    entries,
    () => unshelve(...entries.map(({ id }) => id)),
    `Removed ${what}.`,
  );
}

/** As a teacher would file them: "Week 2" before "Week 10". */
export function shelvedByName(): Shelved[] {
  return readShelf().entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function shelvedDate(saved: number): string {
  return new Date(saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

const FORMAT = "Impact Lab shelf";

/** The whole shelf as a file that Open takes back, in this browser or another. */
export function writeShelfFile(): string {
  const file = { format: FORMAT, version: 1, entries: readShelf().entries };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Adds a file's entries to the shelf, and returns how many were new, or a refusal. */
function takeShelfFile(bytes: Uint8Array): number | string {
  try {
    const { entries, unread } = readShelf(parseJson(new TextDecoder().decode(bytes)));
    if (unread.length > 0) return "This shelf is damaged, or from a newer Impact Lab.";
    return shelveAll(entries);
  } catch (error) {
    return describeError(error);
  }
}

/** Has Open take a shelf's file, as well as a scene's. */
export function acceptShelfFiles(): void {
  const { openFile: openSceneFile, notify } = useLab.getState();
  function openFile(bytes: Uint8Array): string | null {
    const start = new TextDecoder().decode(bytes.subarray(0, 100));
    if (/"format":\s*"([^"]*)"/.exec(start)?.[1] !== FORMAT) return openSceneFile(bytes);
    const count = takeShelfFile(bytes);
    if (typeof count === "string") return count;
    const news = `Added ${count === 1 ? "1 scene" : `${count} scenes`} to your shelf.`;
    notify(count > 0 ? news : "Everything in that file is on your shelf already.");
    return null;
  }
  useLab.setState({ openFile });
}
