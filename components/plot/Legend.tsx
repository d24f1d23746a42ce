import { useLayoutEffect, useMemo, useRef } from "react";
import { legendOf, readLegend, widthOf } from "../../src/analysis/charts/legend.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import { useLab } from "../../src/store/store.ts";
import { themed } from "../../src/text/contrast.ts";
import { followPlayhead, setText } from "../controls/live-text.ts";
import "./legend.css";

/** With more entries than this, the type is smaller. */
const MOST_AT_FULL_SIZE = 6;

export interface LegendProps {
  /** With its hidden curves. */
  chart: Chart;
  /** The number of the present run as charted. */
  run: number;
  /** The curves that are switched off, by `curveKey`. */
  hidden: readonly string[];
  onToggle: (key: string) => void;
}

/** Names each curve and gives its value at the playhead. A click on an entry hides its curve. */
export function Legend({ chart, run, hidden, onToggle }: LegendProps) {
  const element = useRef<HTMLDivElement>(null);
  const moreDigits = useLab((lab) => lab.view.moreDigits);
  const entries = useMemo(() => legendOf(chart, moreDigits ? 2 : 0), [chart, moreDigits]);

  useLayoutEffect(() => {
    const values = [...(element.current?.querySelectorAll("b") ?? [])];
    const rooms = entries.map(() => 0);
    return followPlayhead((lab) => {
      const live = run === lab.run && run === lab.presentRun ? lab : undefined;
      readLegend(chart, entries, lab, live).forEach(({ digits, exact }, k) => {
        setText(values[k].previousElementSibling, exact ? "" : "≈");
        setText(values[k], digits);
        const room = Math.max(rooms[k], entries[k].room, widthOf(digits));
        if (room > rooms[k]) values[k].style.setProperty("--digits", String((rooms[k] = room)));
      });
    });
  }, [chart, entries, run]);

  const points = chart.series.flatMap(({ measured }) =>
    measured?.trace.length ? [measured.simulated ? "simulated" : "measured"] : [],
  );
  if (entries.length === 0) return null;
  return (
    <div
      ref={element}
      className="legend"
      role="group"
      aria-label="Curves, with their values now"
      data-single={entries.length === 1}
      data-crowded={entries.length > MOST_AT_FULL_SIZE}
    >
      {entries.map(({ key, label, fullLabel, color, dash, main }, k) => (
        <button
          key={k}
          type="button"
          className="line-label"
          style={{ color: themed(color) }}
          title={`${hidden.includes(key) ? "Show" : "Hide"} ${fullLabel}`}
          aria-pressed={!hidden.includes(key)}
          onClick={() => onToggle(key)}
        >
          <svg viewBox="0 0 22 6" aria-hidden="true">
            <line x2="22" y1="3" y2="3" strokeWidth={main ? 5 : 3.5} strokeDasharray={dash} />
          </svg>
          <span>{label}</span>
          <span className="visually-hidden">: </span>
          <i />
          <b />
          {chart.alone && main && !chart.stems && <small> {chart.unit}</small>}
        </button>
      ))}
      {points.length > 0 && <span>● {[...new Set(points)].join(", ")}</span>}
    </div>
  );
}
