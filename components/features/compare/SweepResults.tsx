import type { OutcomeTable } from "../../../src/features/compare/outcomes.ts";
import type { Dial } from "../../../src/features/parameters/dials.ts";
import { PIN_STYLES, sweepStyle } from "../../../src/run/pins.ts";
import { bodyColor } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { valueAxis } from "../../../src/text/axis.ts";
import { themed } from "../../../src/text/contrast.ts";
import { formatFigures, formatTick } from "../../../src/text/quantities.ts";
import { LineSample } from "../../controls/Icon.tsx";
import { StudyPlot } from "../../plot/StudyPlot.tsx";

function withUnit(name: string, unit: string): string {
  return unit ? `${name} (${unit})` : name;
}

/** A sweep's values and outcomes. Choosing a value puts its run on the second stage. */
export function SweepTable({ table, dial }: { table: OutcomeTable; dial: Dial }) {
  const beside = useLab((lab) => lab.comparison.beside);
  const moreDigits = useLab((lab) => lab.view.moreDigits);
  const setComparison = useLab((lab) => lab.setComparison);
  const { columns, rows, unit, whole } = table;
  const write = (value: number) =>
    whole ? String(value) : formatFigures(value, moreDigits ? 6 : 4);
  const touches = rows.some(({ run }) => run.scene.bumper);
  return (
    <table className="compare-table compare-values" aria-label="Values of the sweep">
      <thead>
        <tr>
          <th scope="col">{withUnit(dial.symbol, dial.unit)}</th>
          <th scope="col">{touches ? "Touch begins" : "First impact"} (s)</th>
          {columns.map(({ label }) => (
            <th key={label} scope="col">
              {withUnit(label, unit)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ run, values, remark }, index) => {
          const { color, dash } = PIN_STYLES[sweepStyle(index, rows.length)];
          const shown = beside?.kind === "sweep" && beside.index === index;
          const impact = run.reading?.impact;
          const timed = impact || values.length > 0;
          return (
            <tr key={index} data-shown={shown}>
              <th scope="row">
                <button
                  type="button"
                  style={{ color: themed(color) }}
                  aria-label={`Watch ${run.name}`}
                  aria-pressed={shown}
                  onClick={() => setComparison({ beside: shown ? null : { kind: "sweep", index } })}
                >
                  <LineSample dash={dash} />
                  {formatTick(run.value)}
                </button>
              </th>
              {timed && <td>{impact ? formatFigures(impact.t, moreDigits ? 5 : 3) : "none"}</td>}
              {values.map((value, column) => (
                <td key={column}>{write(value)}</td>
              ))}
              {values.length === 0 && (
                <td
                  className={run.error ? "compare-remark form-fault" : "compare-remark"}
                  colSpan={columns.length + (timed ? 0 : 1)}
                >
                  {remark}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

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
