// Ties a step to the stage: it is shown there, and takes every change that the teacher makes there.
import { freeStyle, MOST_PINS, type SavedPin } from "../../run/pins.ts";
import { reversed, type Shift } from "../../scene/edits/renumbering.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Step } from "../../store/lesson-plan.ts";
import { savedPin } from "../../store/pins.ts";
import { useLab, type Lab } from "../../store/store.ts";
import { showSession } from "../share/session.ts";
import { restored, withOtherScene, withScene } from "./references.ts";
import { isSame, withFittingAsk, withoutPinBeside } from "./steps.ts";

/** What a step takes from the stage besides its scene. The playhead and the selection stay out. */
const VIEWED = [
  "view",
  "charts",
  "referenceFrame",
  "pivot",
  "timeWindow",
  "speed",
  "pauseAtImpacts",
  "showBodyFrames",
] as const;

const { getState: get, setState: set } = useLab;

export const isPinOf = (pins: readonly SavedPin[], { scene }: SavedPin): boolean =>
  pins.some((pin) => isSame(pin.scene, scene));

/** The pins that are on the charts only because the step on show brought them. */
let brought: SavedPin[] = [];

/** The pins on the charts that are the teacher's own. */
export const sparePins = (): SavedPin[] => get().pins.filter((pin) => !isPinOf(brought, pin));

export function forgetBroughtPins(): void {
  brought = [];
}

/** Leaves undo as it is, and the teacher's own pins on the charts, to be chosen from. */
export function putOnStage(step: Step): void {
  const { past, future, tab } = get();
  const spare = sparePins();
  brought = step.pins.filter((pin) => !isPinOf(spare, pin));
  const pins = [...step.pins];
  for (const pin of spare) {
    if (pins.length >= MOST_PINS || isPinOf(pins, pin)) continue;
    pins.push({ ...pin, style: freeStyle(pins, pin.style) });
  }
  showSession({ ...step, pins, tab });
  set({ past, future, gesture: "none" });
}

/** The step as it was with a scene, and as it became when that scene was replaced. */
const changes = new WeakMap<Scene, { before: Step; after: Step }>();

/** How the bodies were renumbered as a scene was replaced, which undo has a note of. */
function shiftsFrom(left: Scene, { past, future }: Lab): Shift[] {
  const notes = [past.at(-1), future.at(-1)];
  const note = notes.find((each) => each && "scene" in each && each.scene === left);
  return note && "scene" in note ? reversed(note.shifts) : [];
}

function withSceneOnShow(step: Step, lab: Lab, before: Lab): Step {
  const { scene } = lab;
  const followed = withFittingAsk(
    step,
    lab.sceneEpoch === before.sceneEpoch
      ? withScene(step, scene, shiftsFrom(before.scene, lab))
      : withOtherScene(step, scene),
  );
  const undone = changes.get(scene);
  const after = undone?.after.scene === before.scene ? restored(step, followed, undone) : followed;
  changes.set(before.scene, { before: step, after });
  return after;
}

/** The step with whatever has changed on the stage since `before`. Itself, if nothing has. */
export function takenFromStage(step: Step, lab: Lab, before: Lab): Step {
  const pins = step.pins.map((pin) => {
    const shown = lab.pins !== before.pins && lab.pins.find((each) => isPinOf([each], pin));
    return shown ? savedPin(shown) : pin;
  });
  const changed = [
    ...VIEWED.map((key) => [key, lab[key], before[key]] as const),
    ["comparison", withoutPinBeside(lab.comparison), withoutPinBeside(before.comparison)] as const,
    ["pins", pins, step.pins] as const,
  ].filter(([, now, was]) => !isSame(now, was));
  const staged = lab.scene === before.scene ? step : withSceneOnShow(step, lab, before);
  if (changed.length === 0) return staged;
  return { ...staged, ...Object.fromEntries(changed.map(([key, now]) => [key, now])) };
}

export function differsOnStage(now: Lab, before: Lab): boolean {
  const watched = [...VIEWED, "scene", "pins", "comparison"] as const;
  return watched.some((key) => now[key] !== before[key]);
}
