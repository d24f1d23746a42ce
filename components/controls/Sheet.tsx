import { createContext, use, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useLab } from "../../src/store/store.ts";
import { Segmented } from "./Segmented.tsx";
import "./sheet.css";

/** The element, in the charts' column, that sheets are put into. */
export const SheetSlot = createContext<HTMLElement | null>(null);

interface SheetProps {
  title: string;
  /** Small controls for the sheet's bar. */
  tools?: ReactNode;
  children: ReactNode;
}

/** What a tab has no room for under the stage. It takes turns with the charts in their column. */
export function Sheet({ title, tools, children }: SheetProps) {
  const slot = use(SheetSlot);
  const open = useLab((lab) => lab.sheetOpen);
  const showSheet = useLab((lab) => lab.showSheet);
  if (!slot) return null;
  return createPortal(
    <>
      <div className="sheet-bar">
        <Segmented
          label="Beside the stage"
          options={[
            { value: "sheet", label: title },
            { value: "charts", label: "Charts" },
          ]}
          value={open ? "sheet" : "charts"}
          onChange={(choice) => showSheet(choice === "sheet")}
        />
        {open && tools}
      </div>
      <section className="sheet" aria-label={title} tabIndex={0} hidden={!open}>
        {children}
      </section>
    </>,
    slot,
  );
}
