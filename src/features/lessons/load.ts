// The lessons' code is fetched only once a lesson or a prediction is asked for.
import { isRecord } from "../../scene/fields/readers.ts";
import { readLessonFragment } from "../../store/fragment.ts";
import { LESSON_KEY, PREDICTION } from "../../store/lesson.ts";
import { readVersioned } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";

let loading: Promise<void> | undefined;

/** Fetches the lessons, and has them follow the address and the store from then on. */
export function loadLessons(): Promise<void> {
  loading ??= import("./progress.ts").then((file) => file.keepLessonProgress());
  return loading;
}

async function loadIfWanted(): Promise<void> {
  const { drafts, prediction, conceal } = useLab.getState();
  const kept = drafts[PREDICTION];
  // The run is hidden at once, though its round has to wait for the code.
  if (kept !== undefined && !prediction && !(isRecord(kept) && kept.revealed === true))
    conceal(true);
  const begun = readVersioned(LESSON_KEY, { inTab: true }).id !== undefined;
  // `reportMissingParts` tells the user of a failure.
  if (kept !== undefined || begun || readLessonFragment(location.hash))
    await loadLessons().catch(() => {});
}

/** Settles once any lesson or prediction that the page opens with is on show. */
export function watchForLessons(): Promise<void> {
  useLab.subscribe(({ drafts }, before) => {
    const kept = drafts[PREDICTION];
    if (kept !== undefined && kept !== before.drafts[PREDICTION]) void loadIfWanted();
  });
  addEventListener("hashchange", () => void loadIfWanted());
  return loadIfWanted();
}
