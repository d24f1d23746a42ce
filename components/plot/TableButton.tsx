import { lazy, Suspense, useState } from "react";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import type { TableSource } from "./TableDialog.tsx";
import "../features/accessibility/access.css";

const TableDialog = lazy(() => import("./TableDialog.tsx"));

/** Opens a chart as a table. `name` is the chart's: "Energy chart". */
export function TableButton({ name, source }: { name: string; source: TableSource }) {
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
      <Suspense>{open && <TableDialog source={source} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
