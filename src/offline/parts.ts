import { createStore } from "zustand";

/** Why a part did not come: the network failed, or the site has moved on to another release. */
export type Trouble = "unreachable" | "gone";

/** The parts that are waiting for another try. */
export const missingParts = createStore<{ trouble: Trouble | null; waiting: (() => void)[] }>(
  () => ({ trouble: null, waiting: [] }),
);

export function retryParts(): void {
  const { waiting } = missingParts.getState();
  missingParts.setState({ trouble: null, waiting: [] });
  for (const wake of waiting) wake();
}

const fetched = new Set<string>();

async function fetchFile(file: string): Promise<Trouble | null> {
  if (fetched.has(file)) return null;
  try {
    const response = await fetch(file);
    if (response.status === 404) return "gone";
    if (!response.ok || response.headers.get("Content-Type")?.includes("html"))
      return "unreachable";
    await response.arrayBuffer();
    fetched.add(file);
    return null;
  } catch {
    return "unreachable";
  }
}

function anotherTry(trouble: Trouble): Promise<void> {
  addEventListener("online", retryParts, { once: true });
  return new Promise((wake) =>
    missingParts.setState(({ waiting }) => ({ trouble, waiting: [...waiting, wake] })),
  );
}

/**
 * Resolves once the browser holds the files of a module that loads on demand, however many tries
 * that takes. The site's build calls it before every import(), and lists the files in the page.
 */
export async function fetchPart(module: string): Promise<void> {
  const list = document.getElementById("parts")?.textContent ?? "{}";
  const files = (JSON.parse(list) as Record<string, string[]>)[module] ?? [];
  const trouble = (await Promise.all(files.map(fetchFile))).find(Boolean);
  if (trouble) await anotherTry(trouble).then(() => fetchPart(module));
}
