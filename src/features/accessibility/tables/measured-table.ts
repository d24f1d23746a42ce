import type { ChartArea } from "../../../analysis/charts/plot-area.ts";
import { endOf, fullLabel, shown, shownAt, type Chart } from "../../../analysis/charts/series.ts";
import { formatInstant } from "../../../analysis/charts/time-window.ts";
import type { Table } from "./table.ts";

/** A line with more points than this has every second, or third, and so on, listed. */
const MOST_POINTS = 200;

/** An experiment's points, each beside what its line shows at that time, and only where that shows. */
export function measuredTable(chart: Chart, area: ChartArea, now: number): Table | null {
  const lines = chart.series.filter(({ measured }) => measured);
  const rows = lines.flatMap((line) => {
    const { trace } = line.measured!;
    return Array.from({ length: trace.length / 2 }, (_, i) => [trace[2 * i], trace[2 * i + 1]])
      .filter((_, i, { length }) => i % Math.ceil(length / MOST_POINTS) === 0)
      .filter(([t, value]) => Number.isFinite(value) && t <= endOf(line) && (line.pin || t <= now))
      .map(([t, value]) => [
        formatInstant(t, area.xAxis, 1),
        area.format(line, shown(line, value), 1),
        area.format(line, shownAt(line, t), 1),
        fullLabel(line),
      ]);
  });
  const columns = ["Time (s)", `Point (${chart.unit})`, `Line (${chart.unit})`, "Of"];
  const sampled = lines.some(({ measured }) => measured!.trace.length > 2 * MOST_POINTS);
  const notes = sampled ? ["Only some of the points are listed. Magnify time for all."] : [];
  return rows.length > 0 ? { title: "Measured points", columns, wordy: [3], rows, notes } : null;
}
