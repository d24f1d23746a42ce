import { formatFigures, formatTick } from "../../../src/text/quantities.ts";
import type { OutcomeTable } from "../../../src/features/compare/outcomes.ts";
import type { Dial } from "../../../src/features/compare/parameters.ts";
import { themed } from "../../../src/text/contrast.ts";
import { PIN_STYLES, sweepStyle } from "../../../src/run/pins.ts";
import { useLab } from "../../../src/store/store.ts";
import { LineSample } from "../../controls/Icon.tsx";

export function withUnit(name: string, unit: string): string {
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
