import type { StoreApi } from "zustand";
import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import { SCENE } from "../store/autosave.ts";
import { readStored } from "../store/storage.ts";
import type { Lab } from "../store/store.ts";
import { readSettings } from "./read-settings.ts";
import { captureSetUp, showSetUp } from "./set-up.ts";

/** The stored scene, unless it is one of those already known or cannot be opened. */
function savedSince(known: unknown[]): Scene | null {
  const stored = readStored(SCENE);
  const text = JSON.stringify(stored);
  if (known.some((other) => JSON.stringify(other) === text)) return null;
  try {
    return loadScene(stored).scene;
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
    // The user may have gone on working in another tab.
    const scene = savedSince([stored, own.scene]);
    showSetUp(store, scene ? { ...readSettings({}, ""), scene, pins: own.pins } : own);
    store.setState({ past, future, drafted });
  };
}
