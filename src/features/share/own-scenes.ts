import type { StoreApi } from "zustand";
import { LEAVE_FIRST } from "../assignment/locks.ts";
import { originOf } from "../../scene/edits/continuation.ts";
import { describeError } from "../../run/messages.ts";
import { buildSetup } from "../../scene/build-setup.ts";
import type { Scene } from "../../scene/scene.ts";
import { readStored, writeStored } from "../../store/storage.ts";
import type { Lab } from "../../store/store.ts";
import { goTo } from "./follow-address.ts";
import { entryNamedIn, Keeper, WORK } from "./keeper.ts";
import { readWork, type KeptWork } from "./kept-work.ts";
import { unpack } from "./packing.ts";
import { findShelved, type Shelved } from "./shelf.ts";

let keeper: Keeper | null = null;

/** Saves the work on show at once, and gives the id of its entry on the shelf, if it has one. */
export function keepNow(): string | null {
  return keeper?.entry() ?? null;
}

function takeUp(store: StoreApi<Lab>, id: string, { setUp, drafts }: KeptWork): void {
  const lab = store.getState();
  store.setState({ workId: id, drafts, assignmentDraft: setUp.assignment ?? null });
  if (setUp.comparison.mode !== "runs") lab.showTab("Compare");
  lab.setComparison(setUp.comparison);
}

async function read(entry: Shelved, notify: Lab["notify"]): Promise<KeptWork | null> {
  try {
    return await readWork(unpack(entry.code));
  } catch (error) {
    notify(`“${entry.name}” could not be opened. ${describeError(error)}`);
    return null;
  }
}

/**
 * Starts the run of what this tab last showed, or else of the scene stored last, and keeps the
 * user's work from then on. `offerFile` is for a scene that cannot be kept. Call it once.
 */
export async function resumeWork(
  store: StoreApi<Lab>,
  offerFile: (message: string, scene: Scene) => void,
): Promise<void> {
  const { scene: stored, setup, startRun, notify } = store.getState();
  const ofTab = findShelved(entryNamedIn(readStored(WORK, { inTab: true })));
  const entry = ofTab ?? findShelved(entryNamedIn(readStored(WORK)));
  const work = entry && (await read(entry, notify));
  const scene = work?.setUp.scene;
  // An older release, still open in another tab, stores a scene and leaves the entry as it was.
  const built = scene && (originOf(scene)?.built ?? scene);
  if (entry && work && scene && (ofTab || JSON.stringify(built) === JSON.stringify(stored))) {
    startRun(scene, buildSetup(scene), 0);
    takeUp(store, entry.id, work);
    writeStored(WORK, { version: 1, entry: entry.id }, { quietly: true, inTab: true });
  } else startRun(stored, setup, 0);
  keeper = new Keeper(store, offerFile);
}

/** A saved set-up opens as a link does. An edited scene opens to be worked on. */
export async function openShelved(store: StoreApi<Lab>, entry: Shelved): Promise<void> {
  if (!entry.edited) return goTo(store, { kind: "shelf", code: entry.id });
  const lab = store.getState();
  if (lab.assignment) return lab.notify(LEAVE_FIRST);
  const wasShelved = findShelved(entry.id) !== undefined;
  // Saving what is on show replaces its entry, which may be this one.
  const isOnShow = keepNow() === entry.id || (wasShelved && !findShelved(entry.id));
  if (isOnShow && !lab.lesson) return;
  const work = await read(entry, lab.notify);
  if (!work) return;
  const { scene, pins } = work.setUp;
  lab.commitScene({ scene, setup: buildSetup(scene) }, "opened");
  takeUp(store, entry.id, work);
  for (const pin of pins) lab.compareWith(pin.scene, pin.name);
}
