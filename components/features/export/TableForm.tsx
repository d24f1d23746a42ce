import { useMemo, useState } from "react";
import { isSolid } from "../../../physics/index.ts";
import { makeTable, MOST_NUMBERS, sizeOfSamples } from "../../../src/features/export/make-table.ts";
import {
  MOST_IMPACT_ROWS,
  showsTotals,
  type TableJob,
} from "../../../src/features/export/tables.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import { useLab } from "../../../src/store/store.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { download } from "../../controls/download.ts";
import { Field, Quantity } from "../../controls/Fields.tsx";
import { TaskBar, useTask } from "./TaskBar.tsx";

const KINDS = [
  { value: "samples", label: "Samples" },
  { value: "impacts", label: "Impacts" },
] as const;

const DECIMALS = [
  { value: "point", label: "1.5", title: "A decimal point, with commas between cells" },
  { value: "comma", label: "1,5", title: "A decimal comma, with semicolons between cells" },
] as const;

const count = (number: number) => number.toLocaleString("en");

export function TableForm() {
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const frame = useLab((lab) => lab.referenceFrame);
  const [mystery, noise] = [useLab(hasMystery), useLab((lab) => lab.noise)];
  const [kind, setKind] = useState<TableJob["kind"]>("samples");
  const [every, setEvery] = useState(scene.duration / 100);
  const [decimal, setDecimal] = useState<"point" | "comma">(
    (1.5).toLocaleString().includes(",") ? "comma" : "point",
  );
  const totals = showsTotals({ mystery, noise });
  const { size, fault } = useMemo(
    () => sizeOfSamples(setup, scene.duration, every, totals),
    [setup, scene, every, totals],
  );
  const task = useTask();
  const samples = kind === "samples";

  function save() {
    const job = { kind, scene, every, decimalComma: decimal === "comma", mystery, noise };
    task.start(async (work) => {
      const { file, rows, caveat } = await makeTable(job, work);
      download(`${scene.title.slice(0, 40)} ${kind}`, "csv", file);
      return `Saved ${count(rows)} ${rows === 1 ? "row" : "rows"}. ${caveat ?? ""}`;
    });
  }

  return (
    <div className="export">
      <fieldset disabled={task.working}>
        <Field name="Table">
          <Segmented label="Table" value={kind} options={KINDS} onChange={setKind} />
        </Field>
        <Field name="Decimals">
          <Segmented label="Decimals" value={decimal} options={DECIMALS} onChange={setDecimal} />
        </Field>
        {samples && (
          <Quantity
            name="Interval"
            unit="s"
            value={every}
            onCommit={(value) => (value > 0 ? setEvery(value) : "The interval must be above 0 s.")}
          />
        )}
      </fieldset>
      <p>
        {samples
          ? `Every body’s position and velocity${totals ? ", with the totals" : ""}: ${size} The limit is ${count(MOST_NUMBERS)} numbers.`
          : `A row for each impact, up to the first ${count(MOST_IMPACT_ROWS)}.`}
      </p>
      <p className="form-note">
        The file counts bodies from 0, so Ball 1 is ball:0
        {isSolid(scene) && " and Die 1 is block:0"}. Angles are in radians.
        {decimal === "comma" && " Semicolons part the cells."}
      </p>
      {frame.kind !== "lab" && (
        <p className="export-caveat">
          The file is in the lab frame, and will differ from the screen (
          {frameTitle(frame, useLab.getState().scene)}).
        </p>
      )}
      {!totals && (
        <p className="export-caveat">
          This assignment leaves out momenta, energies and impulses.
          {noise && " Readings carry its measurement noise."}
        </p>
      )}
      <TaskBar
        task={task}
        action={{ name: "Save CSV", fault: samples ? fault : null, onStart: save }}
      />
    </div>
  );
}
