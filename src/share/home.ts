import type { StoreApi } from "zustand";
import { loadScene } from "../scene/load.ts";
import { SCENE } from "../store/autosave.ts";
import { readStored } from "../store/storage.ts";
import type { Lab } from "../store/store.ts";
import { captureSetUp, showSetUp } from "./set-up.ts";

/** The stored scene, unless it is one of those already known or cannot be opened. */
function savedSince(known: unknown[]): ReturnType<typeof loadScene> | null {
  const stored = readStored(SCENE);
  const text = JSON.stringify(stored);
  if (known.some((other) => JSON.stringify(other) === text)) return null;
  try {
    return loadScene(stored);
  } catch {
    return null;
  }
}

/** Remembers the user's own set-up, with its undo. Returns what brings it back. */
export function leaveHome(store: StoreApi<Lab>): () => void {
  const { past, future, drafted } = store.getState();
  const own = captureSetUp(store.getState());
  const stored = readStored(SCENE);
  return () => {
    store.getState().returnPins("visit");
    showSetUp(store, own);
    store.setState({ past, future });
    // The user may have gone on working in another tab. This tab's scene is then one undo away.
    const newer = savedSince([stored, own.scene]);
    if (newer) store.getState().commitScene(newer, "opened");
    store.setState({ drafted });
  };
}
