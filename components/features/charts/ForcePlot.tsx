import { useCallback, useMemo, useState } from "react";
import { justAfter } from "../../../physics/index.ts";
import { forceChart, touchIndexAt } from "../../../src/analysis/charts/force-chart.ts";
import type { ChartedRun } from "../../../src/analysis/charts/series.ts";
import { MOST_TOUCHES } from "../../../src/run/touch-writer.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { Icon } from "../../controls/Icon.tsx";
import "./force-plot.css";
import { ForceCurves } from "./ForceCurves.tsx";
import { IconButton } from "../../plot/PlotButtons.tsx";
import { TouchTable } from "./TouchTable.tsx";

const NAME = "Force chart";

/** Both forces of the touch at the playhead, on a time axis of its own. */
export default function ForcePlot({ runs }: { runs: ChartedRun[] }) {
  const { touches } = runs[0].recording;
  const enlarged = useLab((lab) => lab.charts.enlarged === NAME);
  const setCharts = useLab((lab) => lab.setCharts);
  // Touches can overlap in time, so the one that was asked for stays while the playhead is in it.
  const [asked, setAsked] = useState(0);
  const pick = useCallback(
    ({ targetTime }: Lab) => {
      const kept = touches.at(asked);
      const inside = kept && targetTime >= kept.began && targetTime <= endOf(kept);
      return inside ? asked : touchIndexAt(touches, targetTime);
    },
    [touches, asked],
  );
  const index = useLab(pick);
  const chart = useMemo(() => forceChart(runs, index), [runs, index]);

  function goTo(place: number, share?: number) {
    const touch = touches[place];
    if (!touch) return;
    const { pause, seek } = useLab.getState();
    const within = touch.began + (share ?? Infinity) * chart.span * chart.seconds;
    setAsked(place);
    pause();
    seek(Math.min(within, endOf(touch)));
  }

  const count = `${touches.length === MOST_TOUCHES ? "the first " : ""}${touches.length}`;
  return (
    <section className="card chart force-chart" aria-label={NAME} data-enlarged={enlarged}>
      <header>
        <h2>
          {chart.title} <span>{chart.unit}</span>
        </h2>
        {touches.length > 1 ? (
          <span className="touch-steps">
            <IconButton
              name="Previous touch"
              disabled={index === 0}
              onClick={() => goTo(index - 1)}
            >
              <Icon name="left" />
            </IconButton>
            Touch {index + 1} of {count}
            <IconButton
              name="Next touch"
              disabled={index === touches.length - 1}
              onClick={() => goTo(index + 1)}
            >
              <Icon name="right" />
            </IconButton>
          </span>
        ) : (
          <span className="touch-steps">
            {touches.length > 0 ? "from first contact" : "Nothing touches"}
          </span>
        )}
        <TableButton name={NAME} source={{ kind: "force", chart }} />
        <IconButton
          repeats={false}
          name={`${enlarged ? "Shrink" : "Enlarge"} the force chart`}
          onClick={() => setCharts({ enlarged: enlarged ? null : NAME })}
        >
          <Icon name={enlarged ? "close" : "fit"} />
        </IconButton>
      </header>
      <ForceCurves chart={chart} onSeek={(share) => goTo(index, share)} />
      <TouchTable touches={chart.touches} />
    </section>
  );
}

/** An instant at which the touch is just over. */
function endOf({ began, duration }: { began: number; duration: number }): number {
  return justAfter(began + duration);
}
