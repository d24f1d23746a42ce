import { isRecord } from "../scene/fields/readers.ts";
import { isEmbedded } from "./fragment.ts";
import { handout } from "./handout.ts";

/** The device's settings. All else that a handout stores is its own. */
const OF_DEVICE = new Set(["display", "hearing"]);
const nameOf = (key: string) =>
  `impact-lab:${handout && !OF_DEVICE.has(key) ? `handout:${handout.id}:` : ""}${key}`;

const BLOCKED =
  "This browser blocks storage, so your work will not survive a reload. Use Save to keep it.";
const FULL =
  "The browser's storage is full, so your latest work will not survive a reload. " +
  "Use Save to keep it.";

let report: (message: string) => void = () => {};
/** Keys whose last write failed: the user is told once, and again only after a success. */
const failing = new Set<string>();

/** A lab embedded in another page neither reads nor writes the visitor's own things. */
const standIn = isEmbedded() ? new Map<string, unknown>() : null;

export function onStorageFailure(listener: (message: string) => void): void {
  report = listener;
}

/** Calls back when another tab or window of the lab has written this key. Returns what stops it. */
export function onStoredElsewhere(key: string, listener: () => void): () => void {
  function onStorage(event: StorageEvent) {
    if (event.key === nameOf(key) && !standIn) listener();
  }
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** With `inTab`, the value is this tab's alone, and lasts until the tab is closed. */
const areaOf = (inTab: boolean) => (inTab ? sessionStorage : localStorage);

/** Asks the browser not to clear the lab's storage by itself. Resolves to whether it agrees. */
export async function askToPersist(): Promise<boolean> {
  // There is no storage manager over plain HTTP or in WebKitGTK, and a sandboxed frame is refused.
  return "storage" in navigator && navigator.storage.persist().catch(() => false);
}

/** The stored JSON value; the raw text if it is not JSON; undefined if there is none. */
export function readStored(key: string, { inTab = false } = {}): unknown {
  if (standIn) return standIn.get(key);
  let text: string | null;
  try {
    text = areaOf(inTab).getItem(nameOf(key));
  } catch {
    return undefined;
  }
  if (text === null) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Returns false if the value could not be stored, and tells the user unless the caller will. */
export function writeStored(
  key: string,
  value: unknown,
  { quietly = false, inTab = false } = {},
): boolean {
  try {
    if (standIn) standIn.set(key, value);
    else areaOf(inTab).setItem(nameOf(key), JSON.stringify(value));
    failing.delete(key);
    return true;
  } catch (error) {
    if (quietly) return false;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!failing.has(key)) report(full ? FULL : BLOCKED);
    failing.add(key);
    return false;
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(nameOf(key));
  } catch {
    // Blocked storage holds nothing.
  }
}

/** The device's keys that begin with `prefix`. */
export function storedKeys(prefix: string): string[] {
  try {
    const names = Array.from({ length: standIn ? 0 : localStorage.length }, (_, at) =>
      localStorage.key(at),
    );
    return names.flatMap((name) =>
      name?.startsWith(nameOf(prefix)) ? name.slice(nameOf("").length) : [],
    );
  } catch {
    return [];
  }
}

/** The fields of a stored `{ version: 1, … }`, or none if anything else is there. */
export function readVersioned(key: string, { inTab = false } = {}): Record<string, unknown> {
  const stored = readStored(key, { inTab });
  return isRecord(stored) && stored.version === 1 ? stored : {};
}

const SET_ASIDE = "scenes-set-aside";

/** What was stored but could not be opened, perhaps because a newer release wrote it. */
export function scenesSetAside(): unknown[] {
  const kept = readStored(SET_ASIDE) ?? [];
  return Array.isArray(kept) ? kept : [kept];
}

/** Keeps an unreadable value for download, before its key is overwritten. False if it cannot. */
export function setAside(stored: unknown): boolean {
  const kept = scenesSetAside();
  const text = JSON.stringify(stored);
  const known = kept.some((other) => JSON.stringify(other) === text);
  return known || writeStored(SET_ASIDE, [...kept, stored]);
}
