import { createStore } from "zustand";

/** Why a part did not come: the network failed, or the site has moved on to another release. */
export type Trouble = "unreachable" | "gone";

/** Milliseconds between the tries that nobody has asked for. */
const BETWEEN_TRIES = 20_000;

/** What the user is being told. */
export const missingParts = createStore<{ trouble: Trouble | null }>(() => ({ trouble: null }));

const fetched = new Set<string>();
/** The parts that have failed and not yet come, each with what starts its next try. */
const waiting = new Map<string[], (asked: boolean) => void>();

export function dismissTrouble(): void {
  missingParts.setState({ trouble: null });
}

export function retryParts(): void {
  dismissTrouble();
  for (const wake of waiting.values()) wake(true);
}

async function fetchFile(file: string): Promise<Trouble | null> {
  if (fetched.has(file)) return null;
  try {
    const response = await fetch(file);
    if (response.status === 404) return "gone";
    // A network's sign-in page answers in the place of any file.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html"))
      return "unreachable";
    await response.arrayBuffer();
    fetched.add(file);
    return null;
  } catch {
    return "unreachable";
  }
}

/** Resolves to whether the try was asked for. If not, its failure is no news. */
function nextTry(files: string[]): Promise<boolean> {
  addEventListener("online", retryParts, { once: true });
  return new Promise((wake) => {
    waiting.set(files, wake);
    setTimeout(() => wake(false), BETWEEN_TRIES);
  });
}

/**
 * Resolves once the browser holds the files of a module that loads on demand, however many tries
 * that takes. The site's build calls it before every import(), and lists the files in the page.
 */
export async function fetchPart(module: string): Promise<void> {
  const list = document.getElementById("parts")?.textContent ?? "{}";
  const files = (JSON.parse(list) as Record<string, string[]>)[module] ?? [];
  for (let asked = true; ; asked = await nextTry(files)) {
    const trouble = (await Promise.all(files.map(fetchFile))).find(Boolean);
    if (!trouble) break;
    if (asked) missingParts.setState({ trouble });
  }
  waiting.delete(files);
  if (waiting.size === 0) dismissTrouble();
}
