import {
  touchCaveat,
  type ChartedTouch,
  forceChart,
  touchIndexAt,
  touchWindow,
} from "../../../src/analysis/charts/force.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { themed } from "../../../src/text/contrast.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { useCallback, useMemo, useState } from "react";
import { justAfter } from "../../../physics/index.ts";
import { pinColor, type ChartedRun } from "../../../src/analysis/charts/series.ts";
import { MOST_TOUCHES, type TouchRecord } from "../../../src/run/touches.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import type { LayerProps } from "../../plot/layers.tsx";
import { goTo } from "../../plot/use-time-gestures.ts";
import type { ChartPanelProps } from "./ChartPanel.tsx";
import "./force-panel.css";

const NO_RUNS: ChartedRun[] = [];
const NO_TOUCHES: TouchRecord[] = [];

/** What each charted touch comes to. This run's figures wait for the playhead, so a class can predict. */
function TouchTable({ touches }: { touches: ChartedTouch[] }) {
  const own = touches.at(0)?.touch;
  const known = useLab((lab) => !!own && lab.time >= own.began + (own.ended ? own.duration : 0));
  if (!own) return null;
  const caveat = known && touchCaveat(own);
  return (
    <div className="touch-table">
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
          {touches.map(({ touch, pin, stiffness }) => {
            const cell = (value: number, unit: string, whole = touch.ended) => (
              <td>{whole && (pin || known) ? formatQuantity(value, unit) : "–"}</td>
            );
            return (
              <tr
                key={pin?.id ?? 0}
                style={pin && { color: themed(pinColor(pin)) }}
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
    </div>
  );
}

/** In rem: the room that an impulse's figure needs beside its touch. */
const LABEL_ROOM = 5.5;

/** Once this run's touch is over, writes each force's impulse beside its area. */
function Impulses({ chart, area, touch }: LayerProps & { touch?: TouchRecord }) {
  const over = useLab((lab) => !!touch?.ended && lab.time >= touch.began + touch.duration);
  if (!touch || !over) return null;
  const { x, y, left, right, rem } = area;
  const [start, end] = [x(touch.began), x(touch.began + touch.duration)];
  if (end < left || start > right) return null;
  // Where a zoom leaves no room beside the area, the area has room within it.
  const middle = (Math.max(left, start) + Math.min(right, end)) / 2;
  const places = [
    { room: start - left, x: start, textAnchor: "end" },
    { room: right - end, x: end, textAnchor: "start" },
    { room: Infinity, x: middle, textAnchor: "middle" },
  ] as const;
  const place = places.find(({ room }) => room > LABEL_ROOM * rem)!;
  const lines = chart.series.filter(({ pin }) => !pin);
  return lines.map(({ label, color, factor }) => {
    const peak = factor * touch.way * touch.peak;
    // Beside the area it is high up, clear of a softer bumper's pinned curve.
    const height = (place.x === middle ? 0.4 : 0.75) * Math.abs(y(peak) - y(0));
    return (
      <text
        key={label}
        className="force-label"
        x={place.x}
        y={y(0) - Math.sign(peak) * Math.max(height, 0.7 * rem)}
        dy="0.35em"
        textAnchor={place.textAnchor}
        fill={themed(color)}
      >
        {peak > 0 ? "+" : "−"}
        {formatQuantity(touch.area, "N·s")}
      </text>
    );
  });
}

/** What the force chart adds to a panel. It turns to the pair of bodies whose touch is at the playhead. */
export function useForcePanel({ id, input, times }: ChartPanelProps): Partial<ChartPanelProps> {
  const runs = id === "force" ? input.runs : NO_RUNS;
  const touches = runs.at(0)?.recording.touches ?? NO_TOUCHES;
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

  if (id !== "force") return {};

  function magnify(place: number) {
    useLab.getState().setTimeWindow(touchWindow(forceChart(runs, place).touches));
  }
  function turnTo(place: number) {
    setAsked(place);
    goTo(endOf(touches[place]));
    if (times.whole !== undefined) magnify(place);
  }

  const count = `${touches.length === MOST_TOUCHES ? "the first " : ""}${touches.length}`;
  const last = touches.length - 1;
  const controls = (
    <div className="chart-aside">
      {last < 0 && "Nothing touches"}
      {last > 0 && (
        <span className="touch-steps">
          <IconButton
            small
            repeats
            name="Previous touch"
            icon="left"
            disabled={index === 0}
            onClick={() => turnTo(index - 1)}
          />
          Touch {index + 1} of {count}
          <IconButton
            small
            repeats
            name="Next touch"
            icon="right"
            disabled={index === last}
            onClick={() => turnTo(index + 1)}
          />
        </span>
      )}
      {last >= 0 && (
        <Button small variant="quiet" className="chart-buttons" onClick={() => magnify(index)}>
          Zoom to touch
        </Button>
      )}
    </div>
  );
  return {
    chart,
    controls,
    marks: (area, drawn) => (
      <Impulses touch={chart.touches.at(0)?.touch} chart={drawn} area={area} />
    ),
    footer: <TouchTable touches={chart.touches} />,
  };
}

/** An instant at which the touch is just over. */
function endOf({ began, duration }: { began: number; duration: number }): number {
  return justAfter(began + duration);
}
