import { patched } from "../../src/editing/scene-edits.ts";
import type { SceneMeasurement } from "../../src/scene/measurement.ts";
import { useLab } from "../../src/store/store.ts";

/** Puts a measurement in the scene, in place of any other, and brings it up. */
export function showMeasurement(measurement: SceneMeasurement): string | null {
  const { editScene, showTab, setCharts } = useLab.getState();
  const refusal = editScene((scene) => ({ ...scene, measurement }));
  if (refusal) return refusal;
  showTab("Data");
  setCharts({ enlarged: null });
  return null;
}

/** One step of undo. A field set to undefined is left to the analysis again. */
export function changeMeasurement(change: Partial<SceneMeasurement> | null): string | null {
  return useLab.getState().editScene(({ measurement, ...scene }) => ({
    ...scene,
    ...(measurement && change && { measurement: patched(measurement, change) }),
  }));
}

/** For a control with no place of its own to show a refusal. */
export function tell(refusal: string | null): void {
  if (refusal) useLab.getState().notify(refusal);
}
