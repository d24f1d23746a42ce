import { isRecord } from "../scene/fields.ts";
import { setAside } from "../store/autosave.ts";
import { readStored, writeStored } from "../store/storage.ts";

export const SHELF = "shelf";
export const LONGEST_SHELF_NAME = 80;

export interface Shelved {
  /** Stays the same through a renaming, so that a tab that shows it can be reloaded. */
  id: string;
  name: string;
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
  /** The set-up, packed as in a link. */
  code: string;
}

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

/** Starts from what is stored now, which another tab may have changed. Returns a refusal, or null. */
function change(edit: (entries: Shelved[]) => Shelved[] | string): string | null {
  const { entries: before, unread } = readShelf();
  const entries = edit(before);
  if (typeof entries === "string") return entries;
  const kept =
    unread.every(setAside) && writeStored(SHELF, { version: 1, entries }, { quietly: true });
  return kept ? null : NO_ROOM;
}

export function tidyName(name: string): string {
  return name.trim().replace(/\s+/g, " ").slice(0, LONGEST_SHELF_NAME);
}

/** Puts an entry on the shelf, in the place of any with its id. A name that is taken gets a number. */
export function shelve(entry: Shelved): string | null {
  const base = tidyName(entry.name);
  if (base === "") return "Give the set-up a name.";
  return change((entries) => {
    const others = entries.filter(({ id }) => id !== entry.id);
    let name = base;
    for (let n = 2; others.some((other) => other.name === name); n++) name = `${base} (${n})`;
    return [...others, { ...entry, name }];
  });
}

export function renameShelved(id: string, typed: string): string | null {
  const name = tidyName(typed);
  if (name === "") return "Give the set-up a name.";
  return change((entries) => {
    if (!entries.some((entry) => entry.id === id)) return "It is no longer on the shelf.";
    if (entries.some((entry) => entry.name === name && entry.id !== id)) {
      return "Another set-up has that name.";
    }
    return entries.map((entry) => (entry.id === id ? { ...entry, name } : entry));
  });
}

export function unshelve(id: string): string | null {
  return change((entries) => entries.filter((entry) => entry.id !== id));
}

/** As a teacher would file them: "Week 2" before "Week 10". */
export function shelvedByName(): Shelved[] {
  return readShelf().entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
