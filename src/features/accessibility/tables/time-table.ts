import { horizon, justAfter } from "../../../../physics/index.ts";
import { multiples, roundStep } from "../../../text/axis.ts";
import type { ChartArea } from "../../../analysis/charts/plot-area.ts";
import {
  endOf,
  fullLabel,
  shownAt,
  type Chart,
  type Series,
} from "../../../analysis/charts/series.ts";
import { formatInstant } from "../../../analysis/charts/time-window.ts";
import { bodyOrWallLabel } from "../../../scene/kinds/index.ts";
import { happenedBy, readImpacts } from "../../../run/impact-list.ts";
import type { Recording } from "../../../run/recording.ts";
import { fourFigures, NO_VALUE, type Table } from "./table.ts";

/** Rows at round times, across the axis. */
const INTERVALS = 20;
/** With more impacts than this in view, two rows for each would bury the rest. */
const MOST_IMPACTS = 100;

interface Moment {
  /** When the lines are read. */
  t: number;
  /** Where the playhead must have been for this run's values to show. */
  shownFrom: number;
  event: string;
}

interface Struck {
  recording: Recording;
  name?: string;
  until: number;
}

/** Impacts at one instant share a pair of rows. Null if there are too many. */
function aroundImpacts({ recording, name, until }: Struck, from: number): Moment[] | null {
  const { impacts, roster } = recording;
  const [first, last] = [happenedBy(impacts, from), happenedBy(impacts, until)];
  if (last - first > MOST_IMPACTS) return null;
  const instants: { began: number; t: number; pairs: string[] }[] = [];
  for (const { t, a, b, duration = 0 } of readImpacts(impacts, first, last)) {
    const pair = `${bodyOrWallLabel(a, roster)} and ${bodyOrWallLabel(b, roster)}`;
    const latest = instants.at(-1);
    if (latest && t <= justAfter(latest.t)) latest.pairs.push(pair);
    else instants.push({ began: t - duration, t, pairs: [pair] });
  }
  return instants.flatMap(({ began, t, pairs }) => {
    const who = `${name ? `${name}, ` : ""}${[...new Set(pairs)].join("; ")}`;
    return [
      { t: horizon(began), shownFrom: began, event: `Before: ${who}` },
      { t: justAfter(justAfter(t)), shownFrom: t, event: `After: ${who}` },
    ].filter((moment) => moment.shownFrom >= from);
  });
}

function runsOf({ series }: Chart, own: Recording | null, now: number, most: number): Struck[] {
  return [...new Set(series.map(({ pin }) => pin))].flatMap((pin) => {
    const recording = pin ? pin.recording : own;
    const until = pin ? most : Math.min(now, most);
    return recording ? [{ recording, name: pin?.name, until }] : [];
  });
}

function lineTable(chart: Chart, area: ChartArea, own: Recording | null, now: number): Table {
  const { least, most } = area.xAxis;
  const around = runsOf(chart, own, now, most).map((run) => aroundImpacts(run, least));
  const marked = (chart.moments ?? [])
    .filter(({ t, pin }) => t >= least && t <= most && (pin || t <= now))
    .map(({ t, event }) => ({ t, shownFrom: t, event }));
  const events = [...around.flatMap((moments) => moments ?? []), ...marked];
  const time = (t: number) => formatInstant(t, area.xAxis, 1);
  // A round time that reads the same as an impact's would be a third row for that instant.
  const taken = new Set(events.map(({ shownFrom }) => time(shownFrom)));
  const round = multiples(roundStep((most - least) / INTERVALS), least, most);
  const plain = [...round, ...(now >= least && now <= most ? [now] : [])]
    .filter((t) => !taken.has(time(t)) && taken.add(time(t)))
    .map((t) => ({ t, shownFrom: t, event: "" }));
  const cell = (line: Series, { t, shownFrom }: Moment) =>
    shownFrom <= endOf(line) && (line.pin || shownFrom <= now)
      ? `${line.thinned ? "≈ " : ""}${area.format(line, shownAt(line, t), 1)}`
      : NO_VALUE;
  const rows = [...plain, ...events]
    .toSorted((a, b) => a.t - b.t)
    .map((moment) => ({ moment, cells: chart.series.map((line) => cell(line, moment)) }))
    .filter(({ cells }) => cells.some((text) => text !== NO_VALUE))
    .map(({ moment, cells }) => [
      time(moment.shownFrom),
      ...cells,
      ...(events.length > 0 ? [moment.event] : []),
    ]);
  const columns = ["Time (s)", ...chart.series.map((line) => `${fullLabel(line)} (${chart.unit})`)];
  const notes = [
    around.includes(null) && "There are too many impacts for each to have rows. Magnify time.",
    chart.series.some(({ thinned }) => thinned) && "≈ marks a value read between recorded points.",
    chart.note,
  ].filter((note) => typeof note === "string");
  const table = { title: chart.title, columns, rows, notes };
  if (events.length === 0) return table;
  return { ...table, columns: [...columns, "Impact"], wordy: [columns.length] };
}

function stemTable({ title, stems = [] }: Chart, { xAxis: times }: ChartArea, now: number): Table {
  const several = stems.some(({ pin }) => pin);
  const rows = stems.flatMap(({ impacts, roster, pin }) =>
    impacts
      .filter(({ t }) => pin || t < now)
      .map(({ t, a, b, impulse }) => [
        formatInstant(t, times, 1),
        fourFigures(impulse),
        `${bodyOrWallLabel(a, roster)} and ${bodyOrWallLabel(b, roster)}`,
        ...(several ? [pin?.name ?? "This run"] : []),
      ]),
  );
  const columns = ["Time (s)", "Impulse (N·s)", "Between", ...(several ? ["Run"] : [])];
  return { title, columns, wordy: [2, 3], rows, notes: [] };
}

/** What a chart against time shows: pinned runs whole, and this run, `own`, up to `now`. */
export function timeTable(chart: Chart, area: ChartArea, own: Recording | null, now: number) {
  const table = chart.stems ? stemTable(chart, area, now) : lineTable(chart, area, own, now);
  const end = Math.min(area.xAxis.most, own?.reached ?? 0);
  return now < end ? { ...table, wholeAt: end } : table;
}
