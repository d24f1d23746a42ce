import { formatTick } from "../../../src/text/quantities.ts";
import { valueAxis } from "../../../src/text/axis.ts";
import type { OutcomeTable } from "../../../src/features/compare/outcomes.ts";
import type { Dial } from "../../../src/features/compare/parameters.ts";
import { bodyColor } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { StudyPlot } from "./StudyPlot.tsx";
import { withUnit } from "./SweepTable.tsx";

const DASHES = [undefined, "8 4", "2 4", "12 3 3 3", "14 6", "4 8"];
/** Characters that fit along the axis on a phone. */
const ROOM_FOR_TICKS = 36;

export function OutcomePlot(props: { table: OutcomeTable; dial: Dial; logarithmic: boolean }) {
  const { table, dial, logarithmic } = props;
  const scene = useLab((lab) => lab.scene);
  const swept = table.rows.map(({ run }) => run.value);
  const found = table.rows.flatMap(({ values }) => values);
  const crowded =
    swept.length * Math.max(...swept.map((value) => formatTick(value).length)) > ROOM_FOR_TICKS;
  const x = {
    title: withUnit(dial.name, dial.unit) + (logarithmic ? ", on a log axis" : ""),
    least: Math.min(...swept),
    most: Math.max(...swept),
    ticks: swept.filter((_, index) => !crowded || index % 2 === 0).toSorted((a, b) => a - b),
    logarithmic,
    format: formatTick,
  };
  const y = {
    ...valueAxis(Math.min(0, ...found), Math.max(0, ...found), 0),
    title: withUnit(table.name, table.unit),
    format: formatTick,
  };
  const straight = { least: 0, most: 180, ticks: [0, 45, 90, 135, 180] };
  const lines = table.columns.map(({ label, body }, column) => ({
    name: label,
    color: body ? bodyColor(scene, body) : "var(--ink)",
    dash: DASHES[column],
    points: table.rows.map(({ run, values }) => ({ x: run.value, y: values.at(column) ?? null })),
  }));
  return <StudyPlot x={x} y={table.unit === "°" ? { ...y, ...straight } : y} lines={lines} dots />;
}
