import { patched } from "../editing/scene-edits.ts";
import { LIMITS } from "../scene/limits.ts";
import type { SceneMeasurement } from "../scene/measurement.ts";
import type { SceneInput } from "../scene/scene-input.ts";
import type { Scene } from "../scene/scene.ts";
import type { Analysis } from "./analysis/analyse.ts";
import type { MeasuredImpact } from "./analysis/measure-impact.ts";
import { matchingScene } from "./matching-scene.ts";

const CAPTION = "Balls are the model. Dashed rings are the";

/** The scene with another measurement, or none. The caption about the rings goes with them. */
export function withMeasurement(scene: Scene, measurement: SceneMeasurement | undefined): Scene {
  const stale = !measurement?.model && scene.description?.startsWith(CAPTION);
  return patched(scene, { measurement, ...(stale && { description: undefined }) });
}

/** The scene that matches an impact, carrying the measurement laid over it. */
export function modelledScene(
  measurement: SceneMeasurement,
  analysis: Analysis,
  impact: MeasuredImpact,
): SceneInput {
  const { scene, alignment, assumptions } = matchingScene(analysis, impact);
  const points = measurement.simulated ? "simulated data" : "measured positions";
  return {
    ...scene,
    title: scene.title?.slice(0, LIMITS.titleLength),
    description: `${CAPTION} ${points}.`,
    measurement: {
      ...measurement,
      flipped: analysis.flipped,
      model: {
        ...alignment,
        impacts: analysis.impacts.map(({ t }) => t.value),
        assumptions: [
          "The model has no friction, and its impact takes no time.",
          "It arrives at the impact with the fitted velocities.",
          ...assumptions,
        ],
      },
    },
  };
}
