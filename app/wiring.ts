// Joins the store to the features, to the workers, to storage and to the page's address.
import { isSolid } from "../physics/index.ts";
import { recordPins } from "../src/features/compare/record-pins.ts";
import { followInspected } from "../src/features/inspector/follow-inspected.ts";
import { watchForLessons } from "../src/features/lessons/load.ts";
import { resumeWork, type OfferFile } from "../src/features/share/autosave.ts";
import { openHandedLesson } from "../src/features/share/open-handout.ts";
import { acceptShelfFiles } from "../src/features/share/shelf.ts";
import { keepPins } from "../src/features/share/stored-pins.ts";
import { followVisits } from "../src/features/share/visits.ts";
import { resumeWriting } from "../src/features/writing/load.ts";
import { handout } from "../src/store/handout.ts";
import { storePreferences } from "../src/store/preferences.ts";
import { onStorageFailure } from "../src/store/storage.ts";
import { useLab, type Lab } from "../src/store/store.ts";
import { ORIGIN } from "../src/store/view.ts";

/** A point of one frame means nothing in another. */
function resetPivot({ referenceFrame, setPivot }: Lab, before: Lab): void {
  if (referenceFrame !== before.referenceFrame) setPivot(ORIGIN);
}

/** Nor does a point of one scene in another. */
function resetTools({ sceneEpoch, view, setView }: Lab, before: Lab): void {
  if (sceneEpoch !== before.sceneEpoch && view === before.view)
    setView({ rulerPoints: null, protractorPoints: null });
}

/** Sweeps and twins are read in the plane. Undo or a link may still bring one to a scene in space. */
function endStudyInSpace({ scene, comparison, setComparison }: Lab): void {
  if (isSolid(scene) && comparison.mode !== "runs") setComparison({ mode: "runs" });
}

/** Sweeps and twins are fetched when the first is asked for. */
function studyOnDemand(): void {
  const stop = useLab.subscribe(({ comparison }) => {
    if (comparison.mode === "runs") return;
    stop();
    import("../src/features/compare/studies.ts").then(
      ({ keepStudying }) => keepStudying(useLab),
      // `reportMissingParts` tells the user.
      () => {},
    );
  });
}

/** Call it once. The first render waits for it, so that a lesson opens on its own scene. */
export async function wireLab(offerFile: OfferFile): Promise<void> {
  onStorageFailure(useLab.getState().notify);
  useLab.subscribe(storePreferences);
  useLab.subscribe(resetPivot);
  useLab.subscribe(resetTools);
  followInspected(useLab);
  recordPins(useLab);
  useLab.subscribe(endStudyInSpace);
  studyOnDemand();

  // The user's own work comes first, so that a link or a lesson can put it aside.
  keepPins();
  acceptShelfFiles();
  resumeWork(offerFile);
  followVisits();
  await watchForLessons();
  if (handout?.kind === "lesson") await openHandedLesson(handout);
  else await resumeWriting();
}
