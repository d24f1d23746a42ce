import type { StoreApi } from "zustand";
import { BUILT_IN_SCENES } from "../scene/built-in.ts";
import { loadScene } from "../scene/load.ts";
import { readStored, writeStored } from "./storage.ts";
import type { Lab } from "./store.ts";

export const SCENE = "scene";
const SET_ASIDE = "scenes-set-aside";
/** Milliseconds of quiet before a save, so that a drag is written once. */
const DELAY = 300;

/** The stored scene, or else the first built-in one. */
export function restoreScene(notify: (message: string) => void): ReturnType<typeof loadScene> {
  const stored = readStored(SCENE);
  try {
    if (stored !== undefined) return loadScene(stored);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const kept = setAside(stored) ? " It is kept: download it from the list of scenes." : "";
    notify(`Your last scene could not be reopened. ${cause}${kept}`);
  }
  return loadScene(BUILT_IN_SCENES[0].input);
}

/** Stored scenes that this version could not open, perhaps because a newer one wrote them. */
export function scenesSetAside(): unknown[] {
  const kept = readStored(SET_ASIDE) ?? [];
  return Array.isArray(kept) ? kept : [kept];
}

/** False if it could not be kept. */
export function setAside(stored: unknown): boolean {
  const kept = scenesSetAside();
  const text = JSON.stringify(stored);
  const known = kept.some((other) => JSON.stringify(other) === text);
  return known || writeStored(SET_ASIDE, [...kept, stored]);
}

/** Saves the user's own scene after each change, and never a link's or a lesson's. Call it once. */
export function keepSceneSaved(store: StoreApi<Lab>): void {
  // A stored scene that does not load must be safe elsewhere before it is overwritten.
  let mayOverwrite = false;
  let own = store.getState().scene;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isSafeToOverwrite(): boolean {
    const stored = readStored(SCENE);
    try {
      if (stored !== undefined) loadScene(stored);
      return true;
    } catch {
      return setAside(stored);
    }
  }

  function save() {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    mayOverwrite ||= isSafeToOverwrite();
    if (mayOverwrite) writeStored(SCENE, own);
  }

  store.subscribe(() => {
    const { scene, visit, lesson } = store.getState();
    if (visit || lesson || scene === own) return;
    own = scene;
    clearTimeout(timer);
    timer = setTimeout(save, DELAY);
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
