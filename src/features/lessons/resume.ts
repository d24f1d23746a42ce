// A lesson in progress outlives a reload. Its step is in the address, except during a visit to a
// link, whose address stays; so the tab keeps the step too, with the drafts made in it.
import type { StoreApi } from "zustand";
import { isRecord } from "../../scene/fields/readers.ts";
import { readStored, writeStored } from "../../store/storage.ts";
import type { Lab } from "../../store/store.ts";
import type { Drafts } from "../../store/work-slice.ts";

const KEY = "lesson";

interface Progress {
  id: string;
  step: number;
  drafts: Drafts;
  /** The step's scene had been edited. A reload sets the step up afresh. */
  edited: boolean;
}

function readProgress(): Progress | null {
  const stored = readStored(KEY, { inTab: true });
  if (!isRecord(stored) || stored.version !== 1 || stored.address !== location.hash) return null;
  const { id, step, drafts } = stored;
  const sound = typeof id === "string" && typeof step === "number" && isRecord(drafts);
  return sound ? { id, step, drafts, edited: stored.edited === true } : null;
}

/** Takes up the lesson that this tab was in, once any link has opened, and notes it from then on. */
export function keepLessonProgress(store: StoreApi<Lab>): void {
  let waiting = readProgress();

  async function resume({ id, step, drafts, edited }: Progress) {
    const { startLesson } = await import("./course.ts");
    if (!store.getState().lesson) startLesson(id, step);
    const { lesson, notify } = store.getState();
    if (lesson?.id === id && lesson.step === step) store.setState({ drafts });
    if (edited) notify("Your changes to this step are at the top of the list of scenes.");
  }

  function resumeIfReady() {
    const { arriving, lesson, visit } = store.getState();
    // Outside a visit, the address starts the lesson.
    if (!waiting || arriving || !(visit || lesson)) return;
    void resume(waiting);
    waiting = null;
  }

  function note() {
    const { lesson, drafts, scene, prediction } = store.getState();
    const edited = scene !== prediction?.scene;
    const progress = lesson && {
      id: lesson.id,
      step: lesson.step,
      drafts,
      edited,
      address: location.hash,
    };
    writeStored(KEY, { version: 1, ...progress }, { inTab: true, quietly: !lesson });
  }

  store.subscribe((now, before) => {
    resumeIfReady();
    const worked = now.drafts !== before.drafts || now.scene !== before.scene;
    if (now.lesson !== before.lesson || (now.lesson && worked)) queueMicrotask(note);
  });
}
