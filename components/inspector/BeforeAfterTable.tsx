import type { Vector } from "../../physics/setup.ts";
import { formatEntry } from "../../src/editing/readings.ts";
import type { Column, Row, Table } from "../../src/inspector/table.ts";
import { themed } from "../../src/present/legible.ts";
import { bodyRef } from "../../src/run/bodies.ts";
import { isLoaded } from "../../src/run/die-centre.ts";
import { bodyColor } from "../../src/scene/colors.ts";
import type { Scene } from "../../src/scene/scene.ts";

interface Props {
  table: Table;
  /** The point that L is about. */
  pivot: Vector;
  scene: Scene;
  ballCount: number;
}

/** Speed and direction follow from the components, so a narrow table can do without them. */
function isSpare({ subscript, adds, dimension }: Column): boolean {
  return !subscript && !adds && dimension !== "spin";
}

export function BeforeAfterTable({ table, pivot, scene, ballCount }: Props) {
  const { columns, before, after, change, omitted } = table;
  const cellsOf = (cells: string[]) =>
    cells.map((cell, k) => (
      <td key={k} data-spare={isSpare(columns[k])}>
        {cell}
      </td>
    ));
  const about = pivot.map((part) => formatEntry(part, Math.hypot(...pivot) || 1)).join(", ");
  const side = (name: string, rows: Row[]) => (
    <tbody aria-label={name}>
      {rows.map(({ party, cells }, place) => (
        <tr key={party?.id ?? "total"} data-total={!party}>
          {place === 0 && (
            <th scope="rowgroup" rowSpan={rows.length} data-upright={rows.length > 2}>
              <span>{name}</span>
            </th>
          )}
          <th
            scope="row"
            style={party ? { color: themed(bodyColor(scene, bodyRef(party.id, ballCount))) } : {}}
          >
            {party?.label ?? "Total"}
          </th>
          {cellsOf(cells)}
        </tr>
      ))}
    </tbody>
  );
  return (
    <div className="before-after">
      <table aria-label="Before and after">
        <thead>
          <tr>
            <td colSpan={2} />
            {columns.map(({ symbol, subscript = "", unit }, k) => (
              <th key={symbol + subscript} scope="col" data-spare={isSpare(columns[k])}>
                {symbol}
                <sub>{subscript}</sub> <small>{unit}</small>
              </th>
            ))}
          </tr>
        </thead>
        {side("Before", before)}
        {side("After", after)}
        <tfoot>
          <tr data-total>
            <th scope="row" colSpan={2}>
              Change
            </th>
            {cellsOf(change)}
          </tr>
        </tfoot>
      </table>
      {before.some(({ party }) => party && isLoaded(scene, bodyRef(party.id, ballCount))) && (
        <p className="impact-note">
          A die’s v here is its centre of mass’s. The stage gives its crossing’s.
        </p>
      )}
      {before.some(({ party }) => party?.kind === "clump") && (
        <p className="impact-note">The v of joined balls is their centre of mass’s.</p>
      )}
      {columns.some(({ symbol }) => symbol === "L") && (
        <p className="impact-note">L is taken about the point ({about}) m, and includes spin.</p>
      )}
      {omitted > 0 && <p className="impact-note">The totals include {omitted} more bodies.</p>}
    </div>
  );
}
