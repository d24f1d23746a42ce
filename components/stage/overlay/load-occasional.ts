import { rigsOf } from "../../../src/analysis/forces.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Overlay, StageParts } from "../core/stage-context.ts";

type Occasional = typeof import("./occasional.ts");

let loaded: Occasional | undefined;
let asked = false;

/** One of the overlays that are fetched on demand. Until then it draws nothing. */
export function occasional(name: keyof Occasional): Overlay {
  return (...given) => loaded?.[name](...given);
}

function isNeeded(lab: Lab, { instruments, viewpoint }: StageParts): boolean {
  const { scene, setup, view } = lab;
  const driven = rigsOf(setup).length > 0 || (!!scene.box && boxKind(scene.box) !== "fixed");
  const studied = lab.tab !== null || lab.prediction !== null || lab.showBodyFrames;
  const measured = instruments.shown.getState().tools.length > 0;
  const momenta = view.momentumArrows || view.changeArrows || view.values;
  const marked = view.strobe || view.centreOfMass || scene.measurement !== undefined;
  const carded = viewpoint.card !== null;
  if (viewpoint.space) return carded;
  return driven || marked || carded || studied || measured || momenta || scene.bumper !== undefined;
}

/** Fetches them the first time that any could have something to draw. */
export function loadOccasional(lab: Lab, stage: StageParts): void {
  if (asked || !isNeeded(lab, stage)) return;
  asked = true;
  import("./occasional.ts").then(
    (file) => {
      loaded = file;
      stage.cameras.redraw();
    },
    // A part that cannot be fetched is reported by the page as a whole.
    () => {},
  );
}
