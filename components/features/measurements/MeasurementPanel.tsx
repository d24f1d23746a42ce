import { useMemo, useState } from "react";
import { analyseKept } from "../../../src/analysis/measurements/fitting/analyse.ts";
import { modelledScene } from "../../../src/analysis/measurements/matching-scene.ts";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Sheet } from "../../controls/Sheet.tsx";
import { FitChoices } from "./FitChoices.tsx";
import { FitView } from "./FitView.tsx";
import { RunSelect } from "./lists.tsx";
import {
  changeMeasurement,
  keepingFitDrafts,
  showMeasurement,
  showRefusal,
  trialOf,
  useChosenImpact,
  withPresentChoices,
} from "./measurement-edits.ts";
import { ModelView } from "./ModelView.tsx";
import { chooseFiles } from "./open-files.ts";

/** Two pasted tables can share a name and a length, so only their numbers tell them apart. */
const dataOf = ({ t, bodies }: SceneMeasurement) =>
  JSON.stringify([t, bodies.map(({ x, y }) => [x, y])]);

/** What the measurement is, and the way back to its file while the page still has that. */
function SourceRow({ measurement }: { measurement: SceneMeasurement }) {
  const files = useLab((lab) => lab.imported);
  const previewData = useLab((lab) => lab.previewData);
  const { name } = measurement;
  const { imported, index } = useMemo(() => {
    const data = dataOf(measurement);
    const isShown = ({ measurement: other }: { measurement: SceneMeasurement }) =>
      other.name === measurement.name && dataOf(other) === data;
    const file = files.find((each) => each.runs.some(isShown));
    return { imported: file, index: file?.runs.findIndex(isShown) ?? -1 };
  }, [files, measurement]);
  const runs = imported?.runs ?? [];

  function choose(run: number) {
    // The model belongs to the scene, which may have changed by the time this run comes back.
    const { model: _, ...left } = measurement;
    const kept = runs.with(index, { ...runs[index], left });
    useLab.setState({
      imported: files.map((file) => (file === imported ? { ...file, runs: kept } : file)),
    });
    showRefusal(
      showMeasurement({ ...withPresentChoices(runs[run].measurement), ...runs[run].left }),
    );
  }

  return (
    <div className="data-row data-source">
      {runs.length > 1 && <RunSelect runs={runs} value={index} onChange={choose} />}
      <strong title={name}>{imported?.source.name ?? name}</strong>
      {measurement.simulated && <span className="data-badge">Simulated, not measured</span>}
      {imported && (
        <Button small onClick={() => previewData({ ...imported.source, run: index })}>
          Columns…
        </Button>
      )}
      <Button onClick={chooseFiles} small className="data-next">
        Next file…
      </Button>
      <Button
        small
        aria-label="Remove the measurement"
        onClick={() => showRefusal(changeMeasurement(null))}
      >
        Remove
      </Button>
    </div>
  );
}

const VIEWS = [
  { value: "fit", label: "Fit", title: "The impacts in the data" },
  { value: "model", label: "Model", title: "The data against this scene" },
] as const;

/** The Data tab of a scene that has a measurement. */
export function MeasurementPanel({ measurement }: { measurement: SceneMeasurement }) {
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
    keepingFitDrafts(() => showRefusal(openScene(modelledScene(measurement, analysis, impact))));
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
