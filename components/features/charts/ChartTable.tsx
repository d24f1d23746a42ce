import { partOnAxis } from "../../../src/analysis/charts/crop.ts";
import { chartArea } from "../../../src/analysis/charts/plot-area.ts";
import { measuredTable } from "../../../src/features/accessibility/tables/measured-table.ts";
import { timeTable } from "../../../src/features/accessibility/tables/time-table.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { PlotProps } from "../../plot/Plot.tsx";
import { TableDialog } from "../../plot/TableButton.tsx";

/** A table reads a plot's time axis and its way of writing values, which any size will give. */
const ANY_SIZE = { width: 480, height: 160, rem: 16 };

function tablesOf({ chart: whole, times, run }: PlotProps, lab: Lab) {
  const { recorded, time, referenceFrame: frame } = lab;
  const chart = partOnAxis(whole, times);
  const area = chartArea(chart, times, ANY_SIZE);
  const table = timeTable(chart, area, recorded?.run === run ? recorded.recording : null, time);
  const title =
    frame.kind === "lab" ? table.title : `${table.title} (${frameTitle(frame, lab.scene)})`;
  const measured = measuredTable(chart, area, time);
  return [{ ...table, title }, ...(measured ? [measured] : [])];
}

/** A chart against time, as a dialog of tables. */
export default function ChartTable({ onClose, ...plot }: PlotProps & { onClose: () => void }) {
  return <TableDialog tables={(lab) => tablesOf(plot, lab)} onClose={onClose} />;
}
