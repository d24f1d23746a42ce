import {
  touchCaveat,
  type ChartedTouch,
  forceChart,
  touchIndexAt,
} from "../../../src/analysis/charts/force.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { themed } from "../../../src/text/contrast.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { useCallback, useMemo, useState } from "react";
import { justAfter } from "../../../physics/index.ts";
import type { ChartedRun } from "../../../src/analysis/charts/series.ts";
import { MOST_TOUCHES } from "../../../src/run/touches.ts";
import { TableButton } from "../../plot/TableButton.tsx";
import { ChartCard } from "../../plot/Plot.tsx";
import { forceTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import "./force-plot.css";
import { ForceCurves } from "./ForceCurves.tsx";
import { EnlargeButton, IconButton } from "../../plot/zoom.tsx";

/** What each charted touch comes to. This run's figures wait for the playhead, so a class can predict. */
function TouchTable({ touches }: { touches: ChartedTouch[] }) {
  const own = touches.at(0)?.touch;
  const known = useLab((lab) => !!own && lab.time >= own.began + (own.ended ? own.duration : 0));
  if (!own) return null;
  const caveat = known && touchCaveat(own);
  return (
    <footer className="touch-table">
      <table aria-label="Touches">
        <thead>
          <tr>
            <th scope="col">Linear bumper</th>
            <th scope="col">Area = impulse</th>
            <th scope="col">Peak force</th>
            <th scope="col">Contact time</th>
          </tr>
        </thead>
        <tbody>
          {touches.map(({ touch, pin, stiffness, lines }) => {
            const cell = (value: number, unit: string, whole = touch.ended) => (
              <td>{whole && (pin || known) ? formatQuantity(value, unit) : "–"}</td>
            );
            return (
              <tr
                key={pin?.id ?? 0}
                style={pin && { color: themed(lines[0].color) }}
                title={pin?.name}
              >
                <th scope="row">
                  {formatQuantity(stiffness, "N/m")}
                  {pin && !pin.name.startsWith("k = ") && `, ${pin.name}`}
                </th>
                {cell(touch.area, "N·s")}
                {cell(touch.peak, "N", true)}
                {cell(touch.duration, "s")}
              </tr>
            );
          })}
        </tbody>
      </table>
      {caveat && <p>{caveat}</p>}
    </footer>
  );
}

const NAME = "Force chart";

/** Both forces of the touch at the playhead, on a time axis of its own. */
export default function ForcePlot({ runs }: { runs: ChartedRun[] }) {
  const { touches } = runs[0].recording;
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
  const last = touches.length - 1;
  const controls = (
    <>
      <span className="touch-steps">
        {last < 0 && "Nothing touches"}
        {last === 0 && "from first contact"}
        {last > 0 && (
          <>
            <IconButton
              name="Previous touch"
              icon="left"
              disabled={index === 0}
              onClick={() => goTo(index - 1)}
            />
            Touch {index + 1} of {count}
            <IconButton
              name="Next touch"
              icon="right"
              disabled={index === last}
              onClick={() => goTo(index + 1)}
            />
          </>
        )}
      </span>
      <TableButton name={NAME} tables={({ time }) => [forceTable(chart, time)]} />
      <EnlargeButton name={NAME} />
    </>
  );
  return (
    <ChartCard className="force-chart" name={NAME} chart={chart} controls={controls}>
      <ForceCurves chart={chart} onSeek={(share) => goTo(index, share)} />
      <TouchTable touches={chart.touches} />
    </ChartCard>
  );
}

/** An instant at which the touch is just over. */
function endOf({ began, duration }: { began: number; duration: number }): number {
  return justAfter(began + duration);
}
