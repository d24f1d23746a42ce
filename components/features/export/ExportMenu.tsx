import { useState } from "react";
import { useLab } from "../../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import type { ExportKind } from "./ExportDialog.tsx";

const ExportDialog = onDemand(() => import("./ExportDialog.tsx"));

const ITEMS: [ExportKind, string][] = [
  ["data", "Data as CSV…"],
  ["charts", "Charts as SVG or PNG…"],
  ["video", "Video as MP4 or WebM…"],
];

export function ExportMenu() {
  const [kind, setKind] = useState<ExportKind | null>(null);
  const concealed = useLab((lab) => lab.concealed);
  if (concealed && kind) setKind(null);
  return (
    <>
      <Menu label="Export" align="end">
        {concealed && <MenuHeading>Reveal the prediction first</MenuHeading>}
        {ITEMS.map(([item, name]) => (
          <MenuItem key={item} disabled={concealed} onSelect={() => setKind(item)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
      {kind && <ExportDialog kind={kind} onClose={() => setKind(null)} />}
    </>
  );
}
