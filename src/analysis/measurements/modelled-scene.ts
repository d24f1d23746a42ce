import { patched } from "../../scene/edits/scene-edits.ts";
import { LIMITS } from "../../scene/fields/limits.ts";
import type { SceneMeasurement } from "../../scene/measurement.ts";
import type { SceneInput } from "../../scene/scene-input.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Analysis } from "./fitting/analyse.ts";
import type { MeasuredImpact } from "./fitting/measure-impact.ts";
import { matchingScene } from "./matching-scene.ts";

const CAPTION = "Balls are the model. Dashed rings are the";

const modelTitle = (name: string) => `Model of ${name}`.slice(0, LIMITS.titleLength);

/** A title that names the measurement follows it. One that the user wrote stays. */
function titleWith({ title, measurement: old }: Scene, next: SceneMeasurement | undefined): string {
  if (!old || old.name === next?.name) return title;
  if (title !== modelTitle(old.name) && title !== old.name) return title;
  return next?.name || modelTitle("a measurement");
}

/** The scene with another measurement, or none. The caption about the rings goes with them. */
export function withMeasurement(scene: Scene, measurement: SceneMeasurement | undefined): Scene {
  const stale = !measurement?.model && scene.description?.startsWith(CAPTION);
  const title = titleWith(scene, measurement);
  return patched(scene, { measurement, title, ...(stale && { description: undefined }) });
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
    title: modelTitle(measurement.name),
    description: `${CAPTION} ${points}.`,
    measurement: {
      ...measurement,
      flipped: analysis.flipped,
      model: {
        ...alignment,
        impacts: [...analysis.impacts, ...analysis.questions.map((each) => each.impact)].map(
          ({ t }) => t.value,
        ),
        assumptions: [
          "The model has no friction, and its impact takes no time.",
          "It arrives at the impact with the fitted velocities.",
          ...assumptions,
        ],
      },
    },
  };
}
