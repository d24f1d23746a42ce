import { patched } from "../../../src/scene/edits/scene-edits.ts";
import { isSwapped, withChoicesOf } from "../../../src/analysis/measurements/carry-choices.ts";
import { withMeasurement } from "../../../src/analysis/measurements/modelled-scene.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { swapLoneMass } from "./fit-drafts.ts";

/** Puts a measurement in the scene, in place of any other, and brings it up. */
export function showMeasurement(measurement: SceneMeasurement): string | null {
  const { editScene, showTab, setCharts } = useLab.getState();
  const refusal = editScene((scene) => withMeasurement(scene, measurement));
  if (refusal) return refusal;
  showTab("Data");
  setCharts({ enlarged: null });
  return null;
}

/** One step of undo. A field set to undefined is left to the analysis again. */
export function changeMeasurement(change: Partial<SceneMeasurement> | null): string | null {
  return useLab.getState().editScene((scene) => {
    const { measurement } = scene;
    return withMeasurement(scene, measurement && change ? patched(measurement, change) : undefined);
  });
}

/** For another run or reading of the file in use, which is most often of the same bodies. */
export function withPresentChoices(next: SceneMeasurement): SceneMeasurement {
  const present = useLab.getState().scene.measurement;
  if (!present) return next;
  if (isSwapped(present, next)) swapLoneMass();
  return withChoicesOf(present, next);
}

/** For a control with no place of its own to show a refusal. */
export function tell(refusal: string | null): void {
  if (refusal) useLab.getState().notify(refusal);
}
