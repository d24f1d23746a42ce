import {
  columnName,
  withColumn,
  type Assignment,
  type ColumnChange,
  type Plan,
  type RunLayout,
} from "../../../../src/analysis/measurements/columns/plan.ts";
import { briefCell } from "../../../../src/analysis/measurements/tables/cells.ts";
import type { Table } from "../../../../src/analysis/measurements/tables/table.ts";
import {
  FRAMES,
  LENGTH_UNITS,
  PIXELS,
  TIME_UNITS,
} from "../../../../src/analysis/measurements/tables/units.ts";

const UNITS = {
  time: [...Object.keys(TIME_UNITS), FRAMES],
  position: [...Object.keys(LENGTH_UNITS), PIXELS],
};

interface UnitSelectProps {
  label: string;
  of: keyof typeof UNITS;
  unit: string | null;
  onChange: (unit: string) => void;
}

export function UnitSelect({ label, of, unit, onChange }: UnitSelectProps) {
  const known = unit !== null && UNITS[of].includes(unit);
  return (
    <select
      className="field data-select"
      aria-label={label}
      value={known ? unit : ""}
      onChange={({ target }) => onChange(target.value)}
    >
      {!known && <option value="">{unit === null ? "not given" : `${unit}?`}</option>}
      {UNITS[of].map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}

interface ColumnTableProps {
  tables: Table[];
  plan: Plan;
  layouts: RunLayout[];
  /** The run on show. The columns of the others are left out. */
  layout: RunLayout | undefined;
  onChange: (plan: Plan) => void;
}

function meaningOf({ role, body, steps }: ColumnChange): string {
  if (role === "skip") return "Not used";
  if (role === "time") return steps ? "Time step" : "Time";
  return `${role} of body ${body! + 1}`;
}

function meaningsFor(own: Assignment): Map<string, ColumnChange> {
  const positions = [0, 1].flatMap((body) => (["x", "y"] as const).map((role) => ({ role, body })));
  const times = [false, true].map((steps) => ({ role: "time" as const, steps }));
  const changes: ColumnChange[] = [{ role: "skip" }, ...times, ...positions];
  return new Map([...changes, own].map((change) => [meaningOf(change), change]));
}

export function ColumnTable({ tables, plan, layouts, layout, onChange }: ColumnTableProps) {
  const others = new Set(layouts.filter((other) => layout && other !== layout).map((l) => l.name));
  const belongs = (each: Assignment) =>
    !others.has(each.run) || layout?.series.some(({ time }) => time === each);
  return (
    <table className="data-figures data-columns">
      <thead>
        <tr>
          {["Column", "Begins", "Taken for", "Unit", "Why"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {plan.columns.map((each, index) => {
          if (!belongs(each)) return null;
          const { header, group, cells } = tables[each.table].columns[each.column];
          const place = [tables.length > 1 && tables[each.table].name, group].filter(Boolean);
          const name = columnName(tables, each);
          const meanings = meaningsFor(each);
          const change = (to: ColumnChange = {}) => onChange(withColumn(plan, index, to));
          return (
            <tr key={index} data-used={each.role !== "skip"}>
              <th scope="row">{[...place, header || `Column ${each.column + 1}`].join(": ")}</th>
              <td title={cells.join("\n")}>
                <span>{cells.map((cell) => briefCell(cell) || "–").join(" | ")}</span>
              </td>
              <td>
                <select
                  className="field data-select"
                  aria-label={`Meaning of ${name}`}
                  value={meaningOf(each)}
                  onChange={({ target }) => change(meanings.get(target.value))}
                >
                  {[...meanings.keys()].map((meaning) => (
                    <option key={meaning}>{meaning}</option>
                  ))}
                </select>
              </td>
              <td>
                {each.role !== "skip" && (
                  <UnitSelect
                    label={`Unit of ${name}`}
                    of={each.role === "time" ? "time" : "position"}
                    unit={each.unit}
                    onChange={(unit) => change({ unit })}
                  />
                )}
              </td>
              <td>
                {each.assumed && <span className="data-badge">Guess</span>} {each.why}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
