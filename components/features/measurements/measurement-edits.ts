import {
  isSwapped,
  massOfJoined,
  withChoicesOf,
  withMeasurement,
} from "../../../src/analysis/measurements/edits.ts";
import {
  loneMassOf,
  withLoneMass,
  type Masses,
} from "../../../src/analysis/measurements/lone-mass.ts";
import { patched } from "../../../src/scene/edits/scene-edits.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { useDraft } from "../../controls/store-hooks.ts";

const CHOSEN = "fit-chosen-impacts";
const LONE_MASS = "fit-lone-mass";

/** Tells the runs of a file apart. */
export const trialOf = ({ name, t }: SceneMeasurement): string => [name, t[0], t.at(-1)].join();

function readChosen(stored: unknown): Map<string, number> {
  const entries = typeof stored === "object" && stored !== null ? Object.entries(stored) : [];
  return new Map(entries.filter(([, index]) => Number.isInteger(index)));
}

/** The place of the impact that is being worked on. Each run has its own. */
export function useChosenImpact(trial: string): [number, (index: number) => void] {
  const [chosen] = useDraft(CHOSEN, readChosen);
  const choose = (index: number) =>
    useLab.getState().setDraft(CHOSEN, { ...Object.fromEntries(chosen), [trial]: index });
  return [chosen.get(trial) ?? 0, choose];
}

const asStored = (stored: unknown) => stored;

function keepLoneMass(measurement: SceneMeasurement | undefined, masses: Masses): void {
  const { drafts, setDraft } = useLab.getState();
  setDraft(LONE_MASS, withLoneMass(drafts[LONE_MASS], measurement, masses));
}

/** One mass of two. It is kept after the other is typed, since that can be undone. */
export function useLoneMass(measurement: SceneMeasurement): [Masses, (masses: Masses) => void] {
  const [stored] = useDraft(LONE_MASS, asStored);
  return [loneMassOf(stored, measurement), (masses) => keepLoneMass(measurement, masses)];
}

/** Opening a scene clears the drafts, but a measurement's belong with it in its model. */
export function keepingFitDrafts(open: () => void): void {
  const { drafts, setDraft } = useLab.getState();
  open();
  for (const name of [CHOSEN, LONE_MASS]) setDraft(name, drafts[name]);
}

/** Puts a measurement in the scene, in place of any other, and brings it up. */
export function showMeasurement(measurement: SceneMeasurement): string | null {
  const { editScene, showTab, setCharts, drafts, scene: before } = useLab.getState();
  const unfiled = drafts[LONE_MASS];
  if (Array.isArray(unfiled)) keepLoneMass(before.measurement, unfiled);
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
  const typed = loneMassOf(useLab.getState().drafts[LONE_MASS], present);
  const followed = isSwapped(present, next) ? typed.toReversed() : typed;
  keepLoneMass(next, massOfJoined(present, next) ?? followed);
  return withChoicesOf(present, next);
}

/** For a control with no place of its own to show a refusal. */
export function showRefusal(refusal: string | null): void {
  if (refusal) useLab.getState().notify(refusal);
}
