import { LIMITS } from "../scene/limits.ts";
import type { SceneMeasurement } from "../scene/measurement.ts";
import type { SceneInput } from "../scene/scene-input.ts";
import type { Analysis } from "./analysis/analyse.ts";
import type { MeasuredImpact } from "./analysis/measure-impact.ts";
import { matchingScene } from "./matching-scene.ts";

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
    description: `Balls are the model. Dashed rings are the ${points}.`,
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
