import { useEffect, useState } from "react";
import { altersNumbers } from "../../src/analysis/visibility/policy.ts";
import { useLab } from "../../src/store/store.ts";
import { Menu, MenuHeading, MenuItem } from "../controls/Menu.tsx";
import { saveScene } from "../controls/download.ts";
import { onDemand } from "../controls/on-demand.tsx";
import type { ExportKind } from "../features/export/ExportDialog.tsx";
import { Gallery } from "../features/gallery/GalleryButton.tsx";
import { acceptDropsAndPastes, chooseFiles } from "../features/measurements/open-files.ts";
import { DisplayItems } from "../features/presentation/DisplayItems.tsx";

const ExportDialog = onDemand(() => import("../features/export/ExportDialog.tsx"));
const Marking = onDemand(() => import("../features/marking/Marking.tsx"));
const PreviewDialog = onDemand(() => import("../features/measurements/preview/PreviewDialog.tsx"));

const EXPORTS: [ExportKind, string][] = [
  ["data", "Data as CSV…"],
  ["charts", "Charts as SVG or PNG…"],
  ["video", "Video as MP4 or WebM…"],
];

/** Open, save, the shelf, export and this device's settings, with the dialogs that they open. */
export function FileMenu() {
  const [shelfOpen, setShelfOpen] = useState(false);
  const [exporting, setExporting] = useState<ExportKind | null>(null);
  const incoming = useLab((lab) => lab.incoming);
  const marking = useLab((lab) => lab.marking);
  const concealed = useLab((lab) => lab.concealed);
  const secret = useLab((lab) => altersNumbers(lab) || (lab.concealed && lab.workingHidden));
  useEffect(acceptDropsAndPastes, []);
  if (concealed && exporting) setExporting(null);
  return (
    <>
      <Menu label="File" variant="quiet" align="end">
        <div className="menu-columns">
          <div>
            <MenuHeading>Scenes and measurements</MenuHeading>
            <MenuItem onSelect={chooseFiles}>Open…</MenuItem>
            <MenuItem disabled={secret} onSelect={() => saveScene(useLab.getState().scene)}>
              {secret ? "Save (it would give the answer away)" : "Save"}
            </MenuItem>
            <MenuItem onSelect={() => setShelfOpen(true)}>My shelf…</MenuItem>
            <MenuHeading>
              {concealed ? "Export: reveal the prediction first" : "Export"}
            </MenuHeading>
            {EXPORTS.map(([kind, name]) => (
              <MenuItem key={kind} disabled={concealed} onSelect={() => setExporting(kind)}>
                {name}
              </MenuItem>
            ))}
          </div>
          <div>
            <DisplayItems />
          </div>
        </div>
      </Menu>
      {shelfOpen && <Gallery purpose="shelf" onClose={() => setShelfOpen(false)} />}
      {exporting && <ExportDialog kind={exporting} onClose={() => setExporting(null)} />}
      {marking && <Marking {...marking} />}
      {incoming && <PreviewDialog source={incoming} />}
    </>
  );
}
