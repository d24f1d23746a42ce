import { useRef } from "react";
import { type AnyVector, isSolid, type Roster } from "../../../physics/index.ts";
import { formatEntry } from "../../../src/text/readings.ts";
import type { Row, Table } from "../../../src/analysis/impacts/report/table.ts";
import { themed } from "../../../src/text/contrast.ts";
import { bodyRef, isLoaded, bodyColor } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useFit } from "./Working.tsx";

interface Props {
  table: Table;
  /** The point that L is about. */
  pivot: AnyVector;
  scene: Scene;
  roster: Roster;
}

/** The most columns of one block, tried in turn when the whole table is too wide. */
const BLOCK_WIDTHS = [4, 2, 1];
/** These keep a vector's three parts together. */
const SOLID_WIDTHS = [6, 3, 1];

/** The places of each block's columns. The velocities go apart from what has a total. */
function blocksOf(columns: Table["columns"], most: number): number[][] {
  return [false, true].flatMap((adds) => {
    const places = [...columns.keys()].filter((k) => Boolean(columns[k].adds) === adds);
    const count = Math.ceil(places.length / most);
    return Array.from({ length: count }, (_, n) => places.slice(n * most, (n + 1) * most));
  });
}

function Block(props: Omit<Props, "pivot"> & { places: number[]; name: string }) {
  const { table, scene, roster, places, name } = props;
  const { columns, before, after, change } = table;
  const hasTotals = places.some((k) => columns[k].adds);
  const cellsOf = (cells: string[]) => places.map((k) => <td key={k}>{cells[k]}</td>);
  function side(title: string, all: Row[]) {
    const rows = all.filter(({ body }) => body ?? hasTotals);
    return (
      <tbody aria-label={title}>
        {rows.map(({ body, cells }, place) => (
          <tr key={body?.id ?? "total"} data-total={!body}>
            {place === 0 && (
              <th scope="rowgroup" rowSpan={rows.length} data-upright={rows.length > 2}>
                <span>{title}</span>
              </th>
            )}
            <th
              scope="row"
              style={body ? { color: themed(bodyColor(scene, bodyRef(body.id, roster))) } : {}}
            >
              {body?.label ?? "Total"}
            </th>
            {cellsOf(cells)}
          </tr>
        ))}
      </tbody>
    );
  }
  return (
    <table aria-label={name}>
      <thead>
        <tr>
          <td colSpan={2} />
          {places.map((k) => (
            <th key={k} scope="col">
              {columns[k].symbol}
              <sub>{columns[k].subscript}</sub> <small>{columns[k].unit}</small>
            </th>
          ))}
        </tr>
      </thead>
      {side("Before", before)}
      {side("After", after)}
      {hasTotals && (
        <tfoot>
          <tr data-total>
            <th scope="row" colSpan={2}>
              Change
            </th>
            {cellsOf(change)}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

/** A table that is too wide is set in blocks, one under another, so that no number is cut. */
export function BeforeAfterTable({ pivot, ...props }: Props) {
  const { table, scene, roster } = props;
  const { columns, before, omitted } = table;
  const view = useRef<HTMLDivElement>(null);
  const steps = useFit(view, table, BLOCK_WIDTHS.length);
  const widths = isSolid(scene) ? SOLID_WIDTHS : BLOCK_WIDTHS;
  const blocks = steps === 0 ? [[...columns.keys()]] : blocksOf(columns, widths[steps - 1]);
  const about = pivot.map((part) => formatEntry(part, Math.hypot(...pivot) || 1)).join(", ");
  return (
    <div ref={view} className="before-after">
      {blocks.map((places, n) => (
        <Block
          key={n}
          {...props}
          places={places}
          name={n ? `Table, part ${n + 1}` : "Before and after"}
        />
      ))}
      {before.some(({ body }) => body && isLoaded(scene, bodyRef(body.id, roster))) && (
        <p className="impact-note">
          Here v is that of the centre of mass. On the stage it is that of{" "}
          {isSolid(scene) ? "the block’s middle" : "a die’s crossing, or of a block’s position"}.
        </p>
      )}
      {before.some(({ body }) => body?.kind === "clump") && (
        <p className="impact-note">The v of joined bodies is that of their centre of mass.</p>
      )}
      {columns.some(({ symbol }) => symbol === "L") && (
        <p className="impact-note">L is taken about the point ({about}) m, and includes spin.</p>
      )}
      {omitted > 0 && <p className="impact-note">The totals include {omitted} more bodies.</p>}
    </div>
  );
}
