// The lessons' code is fetched only once a lesson or a prediction is asked for.
import { isRecord } from "../../scene/fields/readers.ts";
import { isLessonAddress } from "../../store/fragment.ts";
import type { LessonOpening } from "../../store/lesson-plan.ts";
import { LESSON_KEY, PREDICTION } from "../../store/lesson.ts";
import { readVersioned } from "../../store/storage.ts";
import { useLab } from "../../store/store.ts";

let loading: Promise<void> | undefined;

/** Fetches the lessons, and has them follow the address and the store from then on. */
export function loadLessons(): Promise<void> {
  loading ??= import("./progress.ts").then((file) => file.keepLessonProgress());
  return loading;
}

/** Once they are fetched, the lessons put their own action in this one's place. */
async function openLesson(input: unknown, opening: LessonOpening): Promise<string | null> {
  await loadLessons().catch(() => {});
  const { openLesson: open } = useLab.getState();
  return open === openLesson ? "The lessons could not be loaded." : open(input, opening);
}

async function loadIfWanted(): Promise<void> {
  const { drafts, prediction, conceal, assigned } = useLab.getState();
  const kept = drafts[PREDICTION];
  // The run is hidden at once, though its round has to wait for the code.
  if (kept !== undefined && !prediction && !(isRecord(kept) && kept.revealed === true))
    conceal(true);
  const begun = readVersioned(LESSON_KEY, { inTab: true }).id !== undefined;
  // `reportMissingParts` tells the user of a failure.
  if (kept !== undefined || assigned || begun || isLessonAddress(location.hash))
    await loadLessons().catch(() => {});
}

/** Settles once any lesson or prediction that the page opens with is on show. */
export function watchForLessons(): Promise<void> {
  useLab.setState({ openLesson });
  useLab.subscribe(({ drafts, assigned }, before) => {
    const kept = drafts[PREDICTION];
    const isNew = kept !== undefined && kept !== before.drafts[PREDICTION];
    if (isNew || assigned !== before.assigned) void loadIfWanted();
  });
  addEventListener("hashchange", () => void loadIfWanted());
  return loadIfWanted();
}
