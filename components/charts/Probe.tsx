import { useState, type PointerEvent } from "react";
import type { PlotFrame } from "../../src/charts/plot-frame.ts";
import type { Chart } from "../../src/charts/series.ts";
import { tooltipRows } from "../../src/charts/tooltip.ts";
import { formatTime } from "../../src/run/clock.ts";
import type { Lab } from "../../src/store/store.ts";
import { useReadout } from "./use-readout.ts";

interface ProbeProps {
  chart: Chart;
  frame: PlotFrame;
}

const selectTime = (lab: Lab) => lab.time;

function Tooltip({ chart, frame, t }: ProbeProps & { t: number }) {
  const rows = tooltipRows(chart, frame, t, useReadout(selectTime));
  if (rows.length === 0) return null;
  const x = frame.x(t);
  const side = x > frame.width / 2 ? { right: frame.width - x + 12 } : { left: x + 12 };
  return (
    <>
      <div
        className="plot-cursor"
        style={{ left: x, top: frame.top, height: frame.bottom - frame.top }}
      />
      <div className="plot-tooltip" role="tooltip" style={side}>
        <span>{chart.stems ? "Impact" : `At ${formatTime(t, frame.times.most)} s`}</span>
        <span>{chart.unit}</span>
        {rows.flatMap(({ label, color, value }, index) => [
          <b key={`label ${index}`} style={{ color }}>
            {label}
          </b>,
          <b key={`value ${index}`}>{value}</b>,
        ])}
      </div>
    </>
  );
}

/** Reads the chart under the pointer. It is apart from the curves, so moving redraws none of them. */
export function Probe({ chart, frame }: ProbeProps) {
  const [t, setT] = useState<number | null>(null);
  function follow({ clientX, currentTarget }: PointerEvent) {
    const time = frame.timeAt(clientX - currentTarget.getBoundingClientRect().left);
    // The values shown are those at the time shown, to its last digit.
    setT(Math.min(frame.times.most, Number(formatTime(time, frame.times.most))));
  }
  return (
    <div
      className="plot-layer plot-probe"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerLeave={() => setT(null)}
    >
      {t !== null && <Tooltip chart={chart} frame={frame} t={t} />}
    </div>
  );
}
