import { useState } from "react";
import { simulatedExample } from "../../../src/analysis/measurements/example.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { showMeasurement, tell } from "./measurement-edits.ts";
import { previewPasted } from "./open-file.ts";
import { OpenButton } from "./OpenButton.tsx";

/** For a touch screen, which can paste only into a field. */
function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  function read(table: string) {
    onClose();
    previewPasted(table);
  }
  return (
    <Dialog title="Paste a table" onClose={onClose}>
      <div className="data-stack">
        <label className="data-stack">
          Copy the times and positions, with their headers, and paste them here.
          <textarea
            className="field data-paste"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onPaste={(event) => {
              // A whole table goes straight on: a large one would take a field seconds to lay out.
              const table = event.clipboardData.getData("text/plain");
              if (text !== "" || !table.trim().includes("\n")) return;
              event.preventDefault();
              read(table);
            }}
          />
        </label>
        <Button variant="primary" disabled={text.trim() === ""} onClick={() => read(text)}>
          Read the table
        </Button>
      </div>
    </Dialog>
  );
}

export function Invitation() {
  const last = useLab((lab) => lab.imported[0]?.source);
  const [pasting, setPasting] = useState(false);
  return (
    <div className="data-stack data-panel">
      <p>
        <strong>Put your own experiment on the graphs.</strong> Drop a file of positions over time
        anywhere on the page: from Tracker, Vernier or PASCO, or any CSV or Excel table. It stays on
        this device.
      </p>
      <div className="data-row">
        <OpenButton variant="primary">Choose a file</OpenButton>
        <Button onClick={() => setPasting(true)}>Paste a table</Button>
        <Button onClick={() => tell(showMeasurement(simulatedExample()))}>
          Try simulated data
        </Button>
        {last && (
          <Button title={last.name} onClick={() => useLab.getState().previewData({ ...last })}>
            Reopen the last data
          </Button>
        )}
      </div>
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </div>
  );
}
