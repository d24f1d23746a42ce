import { useLab } from "../../../src/store/store.ts";
import { LineSample, Icon } from "../../controls/Icon.tsx";
import { Button } from "../../controls/Button.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { GalleryButton } from "../gallery/GalleryButton.tsx";
import "./pins.css";

const PinChip = onDemand(() => import("./PinChip.tsx"));

/** Stands for the runs of a sweep, or for the twin, while they are on the charts. */
function StudyChip({ name }: { name: string }) {
  const { showTab, endStudy } = useLab.getState();
  return (
    <span className="pin-chip">
      <button type="button" className="pin-name" onClick={() => showTab("Compare")}>
        <LineSample dash="5 2" />
        <span>{name}</span>
      </button>
      <button
        type="button"
        className="pin-remove"
        aria-label={`End the ${name.toLowerCase()}`}
        onClick={endStudy}
      >
        <Icon name="close" />
      </button>
    </span>
  );
}

export function PinBar() {
  const pins = useLab((lab) => lab.pins);
  const pinRun = useLab((lab) => lab.pinRun);
  const mode = useLab((lab) => lab.comparison.mode);
  const chips = pins.length + (mode === "runs" ? 0 : 1);
  return (
    <div className="pin-bar" role="group" aria-label="Runs on the charts" data-pins={chips}>
      <div className="pin-actions">
        <Button title="Keep this run’s curves on the charts" onClick={() => pinRun()}>
          Pin run
        </Button>
        <GalleryButton purpose="compare">Compare with…</GalleryButton>
      </div>

      {chips === 0 && <span className="pin-hint">Compare runs</span>}
      {pins.map((pin) => (
        <PinChip key={pin.id} pin={pin} />
      ))}
      {mode !== "runs" && <StudyChip name={mode === "sweep" ? "Sweep" : "Twin"} />}
    </div>
  );
}
