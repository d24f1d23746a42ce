import { useMemo, useState, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { CHARTS } from "../../../src/analysis/charts/definitions.ts";
import { withoutCurves } from "../../../src/analysis/charts/legend.ts";
import { useLab } from "../../../src/store/store.ts";
import { Menu } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { Legend } from "../../plot/Legend.tsx";
import { Plot, type PlotProps } from "../../plot/Plot.tsx";
import { ChartMenu, type ChartMenuProps } from "./ChartMenu.tsx";

const ChartTable = onDemand(() => import("./ChartTable.tsx"));
const RunPlots = onDemand(() => import("./RunPlots.tsx"));

export interface ChartPanelProps extends PlotProps, ChartMenuProps {
  /** Beside the title. */
  controls?: ReactNode;
  /** Under the plot, after the chart's note. */
  footer?: ReactNode;
}

/** One chart of the column: its title, which is its menu, its legend, its plot and its note. */
export function ChartPanel(props: ChartPanelProps) {
  const { id, chart, times, run, marks, controls, footer, input, separate } = props;
  const [tableOpen, setTableOpen] = useState(false);
  const enlarged = useLab((lab) => lab.charts.enlarged === id);
  const prefix = `${id}: `;
  const hidden = useLab(
    useShallow(({ charts }) =>
      charts.hidden.flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
    ),
  );
  const drawn = useMemo(() => withoutCurves(chart, hidden), [chart, hidden]);

  function toggle(key: string) {
    const { charts, setCharts } = useLab.getState();
    const others = charts.hidden.filter((other) => other !== prefix + key);
    setCharts({ hidden: hidden.includes(key) ? others : [...others, prefix + key] });
  }
  function showTable() {
    useLab.getState().pause();
    setTableOpen(true);
  }

  return (
    <section
      className="chart"
      aria-label={CHARTS[id].name}
      data-chart={id}
      data-enlarged={enlarged}
    >
      <header>
        <h2>
          <Menu small variant="quiet" label={chart.title}>
            <ChartMenu {...props} onTable={showTable} />
          </Menu>
          <span>{chart.unit}</span>
        </h2>
        {controls}
        {!separate && <Legend chart={chart} run={run} hidden={hidden} onToggle={toggle} />}
      </header>
      {separate ? (
        <RunPlots
          {...{ chart, drawn, times, run, marks, hidden }}
          runs={input.runs}
          onToggle={toggle}
        />
      ) : (
        <Plot chart={drawn} times={times} run={run} marks={marks} />
      )}
      {(chart.note || footer) && (
        <footer>
          {chart.note && <p>{chart.note}</p>}
          {footer}
        </footer>
      )}
      {tableOpen && (
        <ChartTable chart={drawn} times={times} run={run} onClose={() => setTableOpen(false)} />
      )}
    </section>
  );
}
