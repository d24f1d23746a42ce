const PREFIX = "impact-lab:";
const BLOCKED =
  "This browser blocks storage, so your work will not survive a reload. Use Save to keep it.";
const FULL =
  "The browser's storage is full, so your latest work will not survive a reload. " +
  "Use Save to keep it.";

let report: (message: string) => void = () => {};
/** Keys whose last write failed: the user is told once, and again only after a success. */
const failing = new Set<string>();

export function onStorageFailure(listener: (message: string) => void): void {
  report = listener;
}

/** Calls back when another tab or window of the lab has written this key. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) listener();
  });
}

/** The stored JSON value; the raw text if it is not JSON; undefined if there is none. */
export function readStored(key: string): unknown {
  let text: string | null;
  try {
    text = localStorage.getItem(PREFIX + key);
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

/** Returns false, and tells the user, if the value could not be stored. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    failing.delete(key);
    return true;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!failing.has(key)) report(full ? FULL : BLOCKED);
    failing.add(key);
    return false;
  }
}
