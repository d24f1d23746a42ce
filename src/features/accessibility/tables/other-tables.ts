import type { PhasePoint } from "../../../analysis/equations/phase-portrait.ts";
import { formatTick } from "../../../text/quantities.ts";
import { multiples, roundStep } from "../../../text/axis.ts";
import { formatCount } from "../../../text/readings.ts";
import type { Speeds } from "../../../run/speeds.ts";
import { countBefore, type Trace } from "../../../run/trace.ts";
import { fourFigures, NO_VALUE, type Table } from "./table.ts";

const INTERVALS = 20;

/** The histogram's bars, and the height of its curve at the middle of each. */
export function speedTable({ counts, binWidth, maxwell, beyond }: Speeds, curve: boolean): Table {
  const rows = counts.map((count, bin) => {
    const place = ((bin + 0.5) / counts.length) * (maxwell.length - 1);
    const [below, share] = [Math.floor(place), place % 1];
    const expected = (1 - share) * maxwell[below] + share * maxwell[below + 1];
    return [
      `${formatTick(bin * binWidth)} to ${formatTick((bin + 1) * binWidth)}`,
      formatCount(count),
      ...(curve ? [expected.toFixed(1)] : []),
    ];
  });
  const rest = `${formatTick(counts.length * binWidth)} or more`;
  if (beyond > 0) rows.push([rest, formatCount(beyond), ...(curve ? [NO_VALUE] : [])]);
  const columns = ["Speed (m/s)", "Balls", ...(curve ? ["Maxwell, 2D (balls)"] : [])];
  return { title: "Balls by speed", columns, rows, notes: [] };
}

export interface Separation {
  name: string;
  trace: Trace;
}

/** A separation grows by factors, so it is read as its log axis draws it. */
function separationAt(trace: Trace, t: number): string {
  const next = 2 * countBefore(trace, 2, t);
  if (next === trace.length) return NO_VALUE;
  if (next === 0 || trace[next - 1] === 0) return fourFigures(trace[next + 1]);
  const share = (t - trace[next - 2]) / (trace[next] - trace[next - 2]);
  return fourFigures(trace[next - 1] ** (1 - share) * trace[next + 1] ** share);
}

export function twinTable(lines: Separation[], end: number): Table {
  const times = multiples(roundStep(end / INTERVALS), 0, end);
  return {
    title: "Separation from the twin",
    columns: ["Time (s)", ...lines.map(({ name }) => `${name} (m)`)],
    rows: times.map((t) => [formatTick(t), ...lines.map(({ trace }) => separationAt(trace, t))]),
    notes: [],
  };
}

/** The recorded states nearest to round times, up to the playhead. `factor` gives their units. */
export function phaseTable(
  path: PhasePoint[],
  titles: string[],
  factor: number,
  now: number,
): Table {
  const end = path.at(-1)?.t ?? 0;
  const points = multiples(roundStep(end / (2 * INTERVALS)), 0, Math.min(end, now)).map(
    (time) => path.find(({ t }) => t >= time * (1 - 1e-9)) ?? path[0],
  );
  const rows = points.map(({ t, value, rate }) =>
    [t, factor * value, factor * rate].map(fourFigures),
  );
  const table = { title: "Phase portrait", columns: ["Time (s)", ...titles], rows, notes: [] };
  return now < end ? { ...table, wholeAt: end } : table;
}
