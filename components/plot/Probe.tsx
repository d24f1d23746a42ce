import { useRef, useState, type MouseEvent } from "react";
import { pickImpact, tooltipRows } from "../../src/analysis/charts/readout.ts";
import { formatInstant } from "../../src/analysis/charts/time-window.ts";
import { themed } from "../../src/text/contrast.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { useReadout } from "../controls/store-hooks.ts";
import type { LayerProps } from "./layers.tsx";
import { goTo, useTimeGestures } from "./use-time-gestures.ts";

const selectTime = (lab: Lab) => lab.time;

function Tooltip({ chart, area, t }: LayerProps & { t: number }) {
  const rows = tooltipRows(chart, area, t, useReadout(selectTime));
  if (rows.length === 0) return null;
  const x = area.x(t);
  const side = x > area.width / 2 ? { right: area.width - x + 12 } : { left: x + 12 };
  return (
    <>
      <div
        className="plot-cursor"
        style={{ left: x, top: area.top, height: area.bottom - area.top }}
      />
      <div className="plot-tooltip" role="tooltip" style={side}>
        <span>{chart.stems ? "Impact" : `At ${formatInstant(t, area.xAxis)} s`}</span>
        <span>{chart.unit}</span>
        {rows.flatMap(({ label, color, value }, index) => [
          <b key={`label ${index}`} style={{ color: themed(color) }}>
            {label}
          </b>,
          <b key={`value ${index}`}>{value}</b>,
        ])}
      </div>
    </>
  );
}

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): [number, number] {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Takes the pointer and the keys. It is apart from the curves, so hovering redraws none of them. */
export function Probe({ chart, area, run }: LayerProps & { run: number }) {
  const element = useRef<HTMLDivElement>(null);
  const [hover, setHover] = useState<{ x: number; onImpact: boolean } | null>(null);
  const { onKeyDown, wasDragged } = useTimeGestures(element, area);
  const { least, most, whole } = area.xAxis;

  function impactUnder(event: MouseEvent): number | null {
    const { recorded, time } = useLab.getState();
    if (recorded?.run !== run) return null;
    return pickImpact(recorded.recording.impacts, chart, area, pixelOf(event), time);
  }
  function follow(event: MouseEvent) {
    setHover({ x: pixelOf(event)[0], onImpact: impactUnder(event) !== null });
  }
  function inspect(event: MouseEvent) {
    if (wasDragged()) return;
    const index = impactUnder(event);
    if (index === null) goTo(area.timeAt(pixelOf(event)[0]));
    else useLab.getState().inspectImpact(index);
  }
  // The values shown are those at the time shown, to its last digit.
  const t = hover && Number(formatInstant(area.timeAt(hover.x), area.xAxis));
  return (
    <div
      ref={element}
      className="plot-layer plot-probe"
      role="application"
      tabIndex={0}
      aria-label={`${chart.title} against time. Plus and minus zoom, arrows pan, Shift and arrows move the playhead, 0 shows it all.`}
      data-zoomed={whole !== undefined}
      data-on-impact={hover?.onImpact}
      onKeyDown={onKeyDown}
      onClick={inspect}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerLeave={() => setHover(null)}
    >
      {t !== null && <Tooltip chart={chart} area={area} t={Math.max(least, Math.min(most, t))} />}
    </div>
  );
}
