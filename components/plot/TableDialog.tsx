import { useRef } from "react";
import { measuredTable } from "../../src/features/accessibility/tables/measured-table.ts";
import {
  forceTable,
  speedTable,
  twinTable,
  type Separation,
} from "../../src/features/accessibility/tables/other-tables.ts";
import type { Table } from "../../src/features/accessibility/tables/table.ts";
import { timeTable } from "../../src/features/accessibility/tables/time-table.ts";
import type { ForceChart } from "../../src/analysis/charts/force-chart.ts";
import type { PlotFrame } from "../../src/analysis/charts/plot-frame.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import { frameTitle } from "../../src/frames/wording.ts";
import type { Speeds } from "../../src/run/speeds.ts";
import type { Recorded } from "../../src/run/run-state.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import "./table.css";

/** The very data that a chart is drawn from, so that its table can show no more than it does. */
export type TableSource =
  | { kind: "time"; chart: Chart; frame: PlotFrame; run: number }
  | { kind: "force"; chart: ForceChart }
  | { kind: "speeds"; speeds: Speeds; showMaxwell: boolean }
  | { kind: "twin"; lines: Separation[]; end: number };

function tableOf(source: TableSource, recorded: Recorded | null, now: number): Table {
  if (source.kind === "force") return forceTable(source.chart, now);
  if (source.kind === "speeds") return speedTable(source.speeds, source.showMaxwell);
  if (source.kind === "twin") return twinTable(source.lines, source.end);
  const own = recorded?.run === source.run ? recorded.recording : null;
  return timeTable(source.chart, source.frame, own, now);
}

function Rows({ title, columns, wordy = [], rows, notes }: Table) {
  return (
    <>
      <table className="data-table" aria-label={title}>
        <thead>
          <tr>
            {columns.map((column, place) => (
              <th key={place} scope="col" data-wordy={wordy.includes(place)}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, place) => (
                <td key={place} data-wordy={wordy.includes(place + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(rows.length === 0 ? ["Nothing so far."] : notes).map((note) => (
        <p key={note} className="data-table-note">
          {note}
        </p>
      ))}
    </>
  );
}

export default function TableDialog(props: { source: TableSource; onClose: () => void }) {
  const { source, onClose } = props;
  const time = useLab((lab) => lab.time);
  const recorded = useLab((lab) => lab.recorded);
  const frame = useLab((lab) => lab.referenceFrame);
  const element = useRef<HTMLDivElement>(null);
  const table = tableOf(source, recorded, time);
  const { title, columns, wholeAt } = table;
  const measured = source.kind === "time" && measuredTable(source.chart, source.frame, time);
  const framed = source.kind === "time" && frame.kind !== "lab";
  const heading = framed ? `${title} (${frameTitle(frame)})` : title;

  function reveal(end: number) {
    // The button is about to go, and must not take the focus with it.
    element.current?.focus({ preventScroll: true });
    useLab.getState().seek(end);
  }

  return (
    <Dialog title={heading} wide={columns.length > 4} onClose={onClose}>
      {wholeAt !== undefined && (
        <p className="data-table-reach">
          Like the chart, this run’s rows stop at the playhead.
          <Button small onClick={() => reveal(wholeAt)}>
            Go to the end
          </Button>
        </p>
      )}
      <div ref={element} className="data-tables" tabIndex={-1}>
        <Rows {...table} title={heading} />
        {measured && (
          <>
            <h3>{measured.title}</h3>
            <Rows {...measured} />
          </>
        )}
      </div>
    </Dialog>
  );
}
