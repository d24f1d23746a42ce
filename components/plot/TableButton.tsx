import { Fragment, useRef, useState } from "react";
import type { Table } from "../../src/features/accessibility/tables/table.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import "./table.css";

/** Make them from the very data that the chart draws, so that they can show no more than it does. */
type Tables = (lab: Lab) => Table[];

function Rows({ title, columns, wordy = [], rows, notes }: Table) {
  return (
    <>
      <table className="data-table" aria-label={title}>
        <thead>
          <tr>
            {columns.map((column, place) => (
              <th key={place} scope="col" data-wordy={wordy.includes(place)}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, place) => (
                <td key={place} data-wordy={wordy.includes(place + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(rows.length === 0 ? ["Nothing so far."] : notes).map((note) => (
        <p key={note} className="data-table-note">
          {note}
        </p>
      ))}
    </>
  );
}

export function TableDialog({ tables, onClose }: { tables: Tables; onClose: () => void }) {
  const lab = useLab();
  const element = useRef<HTMLDivElement>(null);
  const all = tables(lab);
  const { title, columns, wholeAt } = all[0];

  function goTo(end: number) {
    // The button is about to go, and must not take the focus with it.
    element.current?.focus({ preventScroll: true });
    lab.seek(end);
  }

  return (
    <Dialog title={title} wide={columns.length > 4} onClose={onClose}>
      {wholeAt !== undefined && (
        <p className="data-table-reach">
          Like the chart, this run’s rows stop at the playhead.
          <Button small onClick={() => goTo(wholeAt)}>
            Go to the end
          </Button>
        </p>
      )}
      <div ref={element} className="data-tables" tabIndex={-1}>
        {all.map((table, place) => (
          <Fragment key={place}>
            {place > 0 && <h3>{table.title}</h3>}
            <Rows {...table} />
          </Fragment>
        ))}
      </div>
    </Dialog>
  );
}

/** Opens a chart as tables. `name` is the chart's: "Energy chart". */
export function TableButton({ name, tables }: { name: string; tables: Tables }) {
  const [open, setOpen] = useState(false);
  const label = `Table of the ${name.toLowerCase()}`;
  function show() {
    useLab.getState().pause();
    setOpen(true);
  }
  return (
    <>
      <Button
        small
        variant="quiet"
        className="table-button"
        aria-label={label}
        aria-haspopup="dialog"
        title={label}
        onClick={show}
      >
        <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2.5 3h11v10h-11zM2.5 6.5h11M6.5 3v10" />
        </svg>
      </Button>
      {open && <TableDialog tables={tables} onClose={() => setOpen(false)} />}
    </>
  );
}
