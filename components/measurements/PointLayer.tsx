import type { LayerProps } from "../../src/charts/plot-frame.ts";
import { fullLabel, shown } from "../../src/charts/series.ts";
import { Dots } from "./plot/Dots.tsx";
import "./plot/plot.css";

/** The row of the margin that is furthest from the labels at the lines' ends. */
function freeRow({ chart, frame }: Omit<LayerProps, "name">): number {
  const ends = chart.series.map((line) => frame.y(shown(line, line.trace.at(-1) ?? 0)));
  const rows = [0, 0.2, 0.4, 0.6, 0.8].map(
    (share) => frame.top + share * (frame.bottom - frame.top),
  );
  const room = rows.map((y) => Math.min(2 * frame.rem, ...ends.map((end) => Math.abs(end - y))));
  return rows[room.indexOf(Math.max(...room))] ?? frame.top;
}

/** A measurement's points over a chart's lines: round for this run, square for a pinned one. */
export default function PointLayer({ chart, frame }: LayerProps) {
  const lines = chart.series.filter(({ measured }) => measured?.trace.length);
  const words = lines.map(({ measured }) => (measured?.simulated ? "simulated data" : "measured"));
  return (
    <svg className="plot-layer measured-points" aria-hidden="true">
      {lines
        .toSorted((a, b) => Number(!a.pin) - Number(!b.pin) || Number(b.main) - Number(a.main))
        .map((line, index) => (
          <Dots
            key={index}
            name={fullLabel(line)}
            trace={line.measured!.trace}
            x={frame.x}
            y={(value) => frame.y(shown(line, value))}
            color={line.color}
            square={Boolean(line.pin)}
            // A pinned point is larger, so that it shows from under one of this run.
            size={frame.rem * (line.main ? 0.42 : 0.32) * (line.pin ? 1.3 : 1)}
            haloed
          />
        ))}
      <text x={frame.width - 2} y={freeRow({ chart, frame })} dy="0.35em" textAnchor="end">
        ● {[...new Set(words)].join(", ")}
      </text>
    </svg>
  );
}
