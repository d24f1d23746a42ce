import { placeLabels } from "../../src/analysis/charts/label-layout.ts";
import type { LayerProps } from "../../src/analysis/charts/plot-frame.ts";
import { fullLabel, shown } from "../../src/analysis/charts/series.ts";
import { Dots } from "./Dots.tsx";
import "./plot.css";

/** Where the key goes: in the margin if the lines' labels leave it a row, or else in the plot. */
function keyPlace({ chart, frame }: Omit<LayerProps, "name">) {
  const { rem, top, bottom } = frame;
  const wishes = chart.series
    .toSorted((a, b) => Number(b.main) - Number(a.main))
    .map((line) => {
      const y = frame.y(shown(line, line.trace.at(-1) ?? 0));
      return { x: 0, width: rem, y, rows: line.pin ? 2 : 1 };
    });
  // Labels push each other apart, most of all when every line has reached its end.
  const heights = placeLabels(wishes, 0.92 * rem, top + 0.1 * rem, bottom - rem / 2);
  const isFree = (row: number) =>
    wishes.every(({ y, rows }, k) =>
      [y, heights[k] ?? row].every((at) => Math.abs(at - row) >= ((rows + 1) * rem) / 2),
    );
  const rows = Array.from({ length: 10 }, (_, k) => top + (k / 10) * (bottom - top));
  const y = rows.find(isFree);
  return y === undefined
    ? { x: (frame.left + frame.right) / 2, y: top }
    : { x: frame.width - 2, y };
}

/** A measurement's points over a chart's lines: round for this run, square for a pinned one. */
export default function PointLayer({ chart, frame }: LayerProps) {
  const lines = chart.series.filter(({ measured }) => measured?.trace.length);
  const words = lines.map(({ measured }) => (measured?.simulated ? "simulated" : "measured"));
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
      <text {...keyPlace({ chart, frame })} dy="0.35em" textAnchor="end">
        ● {[...new Set(words)].join(", ")}
      </text>
    </svg>
  );
}
