import { BUILT_IN_SCENES } from "../scene/built-in/index.ts";
import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import { readStored, writeStored } from "./storage.ts";

export const SCENE = "scene";
const SET_ASIDE = "scenes-set-aside";

let mayOverwrite = false;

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

/** A stored scene that does not load must be safe elsewhere before it is overwritten. */
function isSafeToOverwrite(): boolean {
  const stored = readStored(SCENE);
  try {
    if (stored !== undefined) loadScene(stored);
    return true;
  } catch {
    return setAside(stored);
  }
}

/** Stores the scene that the lab opens with in a new tab. */
export function storeScene(scene: Scene): void {
  mayOverwrite ||= isSafeToOverwrite();
  if (mayOverwrite) writeStored(SCENE, scene);
}
