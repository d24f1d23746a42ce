import { useMemo } from "react";
import type { SceneMeasurement } from "../../../src/scene/measurement.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import {
  changeMeasurement,
  showMeasurement,
  tell,
  withPresentChoices,
} from "./measurement-edits.ts";
import { OpenButton } from "./OpenButton.tsx";
import { RunSelect } from "./RunSelect.tsx";

/** Two pasted tables can share a name and a length, so only their numbers tell them apart. */
const dataOf = ({ t, bodies }: SceneMeasurement) =>
  JSON.stringify([t, bodies.map(({ x, y }) => [x, y])]);

/** What the measurement is, and the way back to its file while the page still has that. */
export function SourceRow({ measurement }: { measurement: SceneMeasurement }) {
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
    tell(showMeasurement({ ...withPresentChoices(runs[run].measurement), ...runs[run].left }));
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
