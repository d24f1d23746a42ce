import { useState } from "react";
import { simulatedExample } from "../../../src/analysis/measurements/example.ts";
import { hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { showMeasurement, showRefusal } from "./measurement-edits.ts";
import { MeasurementPanel } from "./MeasurementPanel.tsx";
import { chooseFiles, previewPasted } from "./open-files.ts";
import "./data.css";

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

function NoMeasurement() {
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
        <Button onClick={chooseFiles} variant="primary">
          Choose a file
        </Button>
        <Button onClick={() => setPasting(true)}>Paste a table</Button>
        <Button onClick={() => showRefusal(showMeasurement(simulatedExample()))}>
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

export default function DataPanel() {
  const measurement = useLab((lab) => lab.scene.measurement);
  const concealed = useLab((lab) => lab.concealed);
  const secret = useLab(hasMystery);
  const assigned = useLab((lab) => lab.assignment !== null);
  if (concealed) return <p className="data-hint">Hidden until the prediction is revealed.</p>;
  if (secret || (assigned && !measurement)) {
    return <p className="data-hint">Leave the assignment to work with a measurement.</p>;
  }
  if (!measurement) return <NoMeasurement />;
  return <MeasurementPanel measurement={measurement} />;
}
