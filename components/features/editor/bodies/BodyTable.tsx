import { ApparatusTable } from "./ApparatusTable.tsx";
import { memo, useEffect, useMemo } from "react";
import {
  bodyCount,
  BOX,
  idOf,
  refOf,
  itemKey,
  isInner,
  isLoaded,
  type ItemRef,
  INNER_KINDS,
  KINDS,
} from "../../../../src/scene/kinds/index.ts";
import {
  formatCount,
  formatEntry,
  formatReading,
  formatTerm,
  formatTotal,
} from "../../../../src/text/readings.ts";
import { useLab } from "../../../../src/store/store.ts";
import { HIDDEN } from "../../../../src/text/quantities.ts";
import { SkipList } from "../../../controls/SkipList.tsx";
import { useThrottledLab } from "../../../controls/store-hooks.ts";
import { BodyRow } from "./BodyRow.tsx";
import { columnsFor, readingsOf, totalsOf, type Column, type Totals } from "./columns.tsx";
import { useMedia } from "../../../controls/use-media.ts";
import { scalesOf } from "./scales.ts";
import { useCutColumns } from "./use-cut-columns.ts";
import { useRowWindow } from "./use-row-window.ts";
import "./bodies.css";

const STILL = 1e-12;
const LOADED_IN_SPACE =
  "A loaded block’s position and velocity are those of its middle. Its m, p and K include the load.";
const PHONE = "(max-width: 640px)";

function Spacer({ height }: { height: number }) {
  return height > 0 ? <tr aria-hidden="true" style={{ height }} /> : null;
}

const Heading = memo(function Heading({ columns, cut }: { columns: Column[]; cut: string }) {
  return (
    <thead>
      <tr>
        <td />
        {columns.map(({ key, symbol, unit }) => (
          <th key={key} scope="col" data-column={key} data-cut={cut.split(" ").includes(key)}>
            {symbol} <span>({unit})</span>
          </th>
        ))}
        <td />
      </tr>
    </thead>
  );
});

interface BodyTableProps {
  onOpen: (body: ItemRef) => void;
  /** The body whose More about button takes the focus. */
  returnTo: ItemRef | null;
}

/** Every body's values at the playhead. Only the rows in view exist, however many balls there are. */
export function BodyTable({ onOpen, returnTo }: BodyTableProps) {
  const lab = useThrottledLab();
  const { scene, setup, present, selected, view } = lab;
  const bodies = bodyCount(setup);
  const count = bodies + Number(scene.box?.mass !== undefined);
  const { scroller, onScroll, first, end, above, below, reveal } = useRowWindow(count);
  const narrow = useMedia(PHONE);
  const cut = useCutColumns(scroller);

  const picked = selected.at(-1);
  const pickedRow = picked && isInner(picked) ? idOf(setup, picked) : null;
  useEffect(() => {
    if (pickedRow !== null) reveal(pickedRow);
  }, [pickedRow, reveal]);

  useEffect(() => {
    if (!returnTo) return undefined;
    if (isInner(returnTo)) reveal(idOf(useLab.getState().setup, returnTo));
    // Its row may exist only after the scroll has been rendered.
    const button = `[data-opens="${itemKey(returnTo)}"]`;
    const focus = () => scroller.current?.querySelector<HTMLElement>(button)?.focus();
    const request = requestAnimationFrame(focus);
    return () => cancelAnimationFrame(request);
  }, [returnTo, reveal, scroller]);

  const { track, dimensions } = scene;
  const columns = useMemo(
    () => columnsFor({ track, dimensions }, view, narrow),
    [track, dimensions, view, narrow],
  );
  const totals = totalsOf(lab);
  const rows = Array.from({ length: end - first }, (_, i) => first + i)
    .map((row) => (row < bodies ? refOf(setup, row) : BOX))
    .map((body) => ({ body, readings: readingsOf(lab, body) }));
  const scales = scalesOf(
    rows.map((row) => row.readings),
    present,
    bodies,
  );
  function format({ kind, set, total }: Column, value: number, row: Totals): string {
    if (Number.isNaN(kind === "bearing" ? row.momentum : value)) return HIDDEN;
    if (kind === "angle" || kind === "bearing") {
      // What is only the engine's rounding has no direction.
      const still = row.momentum <= STILL * (scales.get("momentum") ?? 0);
      if (still && !set) return "–";
      return formatReading(still ? 0 : value, 100, view.moreDigits ? 4 : 1);
    }
    // A mass or a size stands alone: a light ball beside a heavy one must not read as 0.00.
    const scale =
      kind === "mass" || kind === "size" ? value : Math.max(scales.get(kind) ?? 0, Math.abs(value));
    if (view.moreDigits) return formatReading(value, scale, 6);
    if (row === totals && !set) return formatTotal(value, scale);
    if (set) return formatEntry(value, scale);
    return total ? formatTerm(value, totals[total], scale) : formatReading(value, scale);
  }

  return (
    <SkipList rows={count}>
      <div
        ref={scroller}
        className="body-table"
        data-solid={dimensions === 3}
        data-digits={view.moreDigits}
        data-more={cut.includes(columns[columns.length - 1].key)}
        onScroll={onScroll}
      >
        <table aria-label="Bodies">
          <Heading columns={columns} cut={cut.join(" ")} />
          <tbody>
            <Spacer height={above} />
            {rows.map((row, i) => (
              <BodyRow
                key={itemKey(row.body)}
                {...row}
                {...{ lab, columns, cut, format, onOpen }}
                // Bringing a row into view renders its neighbours, for Tab to go on to.
                onFocus={({ target }) => target.matches(":focus-visible") && reveal(first + i)}
              />
            ))}
            <Spacer height={below} />
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{count > 4 ? `All ${formatCount(count)}` : "Total"}</th>
              {columns.map((column) => (
                <td
                  key={column.key}
                  data-under-field={Boolean(column.set)}
                  data-cut={cut.includes(column.key)}
                >
                  {column.total && format(column, totals[column.total], totals)}
                </td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
        <ApparatusTable onOpen={onOpen} />
        {INNER_KINDS.filter((kind) =>
          rows.some(({ body }) => body.kind === kind && isLoaded(setup, body)),
        ).map((kind) => (
          <p key={kind} className="form-note">
            {dimensions === 3 ? LOADED_IN_SPACE : KINDS[kind].loaded?.note}
          </p>
        ))}
      </div>
    </SkipList>
  );
}
