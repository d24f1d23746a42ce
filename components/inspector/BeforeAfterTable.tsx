import type { Row, Table } from "../../src/inspector/table.ts";
import { bodyRef } from "../../src/run/bodies.ts";
import { bodyColor } from "../../src/scene/colors.ts";
import type { Scene } from "../../src/scene/scene.ts";

interface Props {
  table: Table;
  scene: Scene;
  ballCount: number;
}

function cellsOf(cells: string[]) {
  return cells.map((cell, column) => <td key={column}>{cell}</td>);
}

export function BeforeAfterTable({ table, scene, ballCount }: Props) {
  const { columns, before, after, change, omitted } = table;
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
            style={party ? { color: bodyColor(scene, bodyRef(party.id, ballCount)) } : {}}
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
            {columns.map(({ symbol, subscript = "", unit }) => (
              <th key={symbol + subscript} scope="col">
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
      {omitted > 0 && <p className="impact-note">The totals include {omitted} more bodies.</p>}
    </div>
  );
}
