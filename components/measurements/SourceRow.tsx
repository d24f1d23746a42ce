import type { SceneMeasurement } from "../../src/scene/measurement.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import {
  changeMeasurement,
  showMeasurement,
  tell,
  withPresentChoices,
} from "./measurement-edits.ts";
import { OpenButton } from "./OpenButton.tsx";
import { RunSelect } from "./RunSelect.tsx";

/** What the measurement is, and the way back to its file while the page still has that. */
export function SourceRow({ measurement }: { measurement: SceneMeasurement }) {
  const imported = useLab((lab) => lab.imported);
  const previewData = useLab((lab) => lab.previewData);
  const { name, t } = measurement;
  const runs = imported?.runs ?? [];
  const index = runs.findIndex(
    ({ measurement: other }) => other.name === name && other.t.length === t.length,
  );

  const choose = (run: number) => tell(showMeasurement(withPresentChoices(runs[run].measurement)));

  return (
    <div className="data-row data-source">
      {index >= 0 && runs.length > 1 && <RunSelect runs={runs} value={index} onChange={choose} />}
      <strong title={name}>{index >= 0 ? imported?.source.name : name}</strong>
      {measurement.simulated && <span className="data-badge">Simulated, not measured</span>}
      {imported && index >= 0 && (
        <Button small onClick={() => previewData({ ...imported.source, run: index })}>
          Columns…
        </Button>
      )}
      <OpenButton small className="data-next">
        Next file…
      </OpenButton>
      <Button
        small
        aria-label="Remove the measurement"
        onClick={() => tell(changeMeasurement(null))}
      >
        Remove
      </Button>
    </div>
  );
}
