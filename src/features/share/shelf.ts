import { isRecord } from "../../scene/fields/readers.ts";
import { setAside } from "../../store/autosave.ts";
import { readStored, writeStored } from "../../store/storage.ts";
import { newId } from "../../store/work-slice.ts";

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
  /** The lab keeps this entry by itself, and replaces it as the user goes on editing. */
  edited?: boolean;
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

export function findShelved(id: string | null | undefined): Shelved | undefined {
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

/** Puts an entry on the shelf, in the place of any with its id. */
export function shelve(entry: Shelved): string | null {
  if (tidyName(entry.name) === "") return "Give the set-up a name.";
  return change((entries) =>
    added(
      entries.filter(({ id }) => id !== entry.id),
      entry,
    ),
  );
}

/** Adds those that the shelf lacks, and replaces none. Returns how many they were, or a refusal. */
export function shelveAll(incoming: Shelved[]): number | string {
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

/**
 * Puts an edited scene, or nothing, in the place of its earlier entry. Returns the id that it has
 * on the shelf, or false if there was no room.
 */
export function keepEdited(earlier: string | null, entry: Shelved | null): string | null | false {
  const refusal = change((entries) => {
    const others = entries.filter(({ id, edited }) => !(edited && id === earlier));
    return entry ? added(others, { ...entry, edited: true }) : others;
  }, false);
  return refusal ? false : (entry?.id ?? null);
}

/** An edited scene that is given a name becomes a saved set-up, which later edits leave alone. */
export function renameShelved(id: string, typed: string): string | null {
  const name = tidyName(typed);
  if (name === "") return "Give the set-up a name.";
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

export function unshelve(id: string): string | null {
  return change((entries) => entries.filter((entry) => entry.id !== id));
}

/** As a teacher would file them: "Week 2" before "Week 10". */
export function shelvedByName(): Shelved[] {
  return readShelf().entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function shelvedDate(saved: number): string {
  return new Date(saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
