import { useMemo, useState } from "react";
import { analyseKept } from "../../../src/analysis/measurements/analyse-kept.ts";
import { modelledScene } from "../../../src/analysis/measurements/modelled-scene.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { keepingFitDrafts, trialOf, useChosenImpact } from "./fit-drafts.ts";
import { FitChoices } from "./FitChoices.tsx";
import { FitView } from "./FitView.tsx";
import { tell } from "./measurement-edits.ts";
import { ModelView } from "./ModelView.tsx";
import { SourceRow } from "./SourceRow.tsx";

const VIEWS = [
  { value: "fit", label: "Fit", title: "The impacts in the data" },
  { value: "model", label: "Model", title: "The data against this scene" },
] as const;

/** The Data tab of a scene that has a measurement. */
export function Workbench({ measurement }: { measurement: SceneMeasurement }) {
  const { openScene, showSheet, pinRun, renamePin } = useLab.getState();
  const analysis = useMemo(() => analyseKept(measurement), [measurement]);
  const trial = trialOf(measurement);
  const [wanted, setWanted] = useChosenImpact(trial);
  const [view, setView] = useState<"fit" | "model">("model");
  const chosen = Math.max(0, Math.min(wanted, analysis.windows.length - 1));
  const impact = analysis.impacts.find(({ windows }) => windows === analysis.windows[chosen]);
  const { model, simulated, name } = measurement;

  const balls = useLab((lab) => lab.scene.balls);
  const otherMasses = model && measurement.masses?.some((mass, k) => mass !== balls[k]?.mass);

  function pin() {
    const before = useLab.getState().pins;
    const id = pinRun();
    if (id === null) return;
    // The model's title is so long that its label would cover the points.
    const fresh = useLab.getState().pins.find((each) => each.id === id && !before.includes(each));
    if (fresh?.name.startsWith("Model of ")) renamePin(id, name.split(", ")[0]);
    showSheet(false);
  }

  function build() {
    if (!impact) return;
    keepingFitDrafts(() => tell(openScene(modelledScene(measurement, analysis, impact))));
    setView("model");
    showSheet(true);
  }

  return (
    <div className="data-stack data-panel">
      <SourceRow measurement={measurement} />
      <FitChoices key={trial} measurement={measurement} analysis={analysis} />
      <div className="data-row">
        <Button
          small
          variant={model && !otherMasses ? "plain" : "primary"}
          disabled={!impact}
          onClick={build}
        >
          {model ? "Rebuild the scene" : "Build the matching scene"}
        </Button>
        {model ? (
          <Button small title="Keep these points and curves on the charts" onClick={pin}>
            Pin with its points
          </Button>
        ) : (
          <span className="data-hint">
            {impact
              ? "It replaces the scene on the stage. You can undo it."
              : "That needs a restitution."}
          </span>
        )}
        {otherMasses && <span className="data-badge">The model has other masses</span>}
      </div>
      <Sheet
        title={simulated ? "Simulated data" : "Measurement"}
        tools={model && <Segmented label="View" options={VIEWS} value={view} onChange={setView} />}
      >
        {model && view === "model" ? (
          <ModelView
            measurement={measurement}
            impact={impact}
            warnings={[...analysis.questions.map(({ text }) => text), ...analysis.warnings]}
          />
        ) : (
          <FitView
            key={trial}
            {...{ measurement, analysis, chosen, impact }}
            onChoose={setWanted}
          />
        )}
      </Sheet>
    </div>
  );
}
