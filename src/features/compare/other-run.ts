import { shownName } from "../../analysis/charts/pin-names.ts";
import { sweepStyle, TWIN_STYLE, type Pin } from "../../run/pins.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Lab } from "../../store/store.ts";
import type { Comparison, ComparisonResults } from "../../run/comparison.ts";

export interface OtherRun {
  name: string;
  /** Its place in PIN_STYLES. */
  style: number;
  /** Null while it is being made, or if it cannot be, and then `trouble` says why. */
  scene: Scene | null;
  trouble: string | null;
}

export function otherRun(lab: {
  comparison: Comparison;
  compared: ComparisonResults;
  pins: Pin[];
  scene: Scene;
  concealed: boolean;
  hiddenBall: Lab["hiddenBall"];
}): OtherRun | null {
  const { beside, sweep } = lab.comparison;
  const { sweepRuns, twinPairs, charted, fault, of } = lab.compared;
  if (!beside || lab.concealed) return null;
  if (beside.kind === "pin") {
    const pin = lab.pins.find(({ id }) => id === beside.id);
    if (!pin) return null;
    const { style, scene, error } = pin;
    return { name: shownName(pin, lab), style, scene, trouble: error };
  }
  if (beside.kind === "twin") {
    const scene = (of?.mode === "twin" && charted.at(0)?.scene) || null;
    return { name: "Twin", style: TWIN_STYLE, scene, trouble: twinPairs.at(0)?.error ?? fault };
  }
  const run = sweepRuns.at(beside.index);
  return {
    name: run?.name ?? "Sweep",
    style: sweepStyle(beside.index, sweep.count),
    scene: run?.reading ? run.scene : null,
    trouble: run?.error ?? fault,
  };
}
