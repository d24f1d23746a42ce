import { useStore } from "zustand";
import { formatReading } from "../../../src/scene/edits/readings.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { formatSeconds } from "../../../src/analysis/instruments/landmarks.ts";
import { trackedBodies } from "../../../src/run/bodies.ts";
import { useLab } from "../../../src/store/store.ts";
import { NumberField } from "../../controls/NumberField.tsx";
import { useThrottledLab } from "../../controls/use-throttled-lab.ts";
import { useStage } from "../stage-context.ts";

function setStrobeInterval(strobeInterval: number) {
  if (strobeInterval <= 0) return "The time between flashes must be more than 0 s.";
  useLab.getState().setView({ strobeInterval });
  return null;
}

export function StrobeKey() {
  const interval = useLab((lab) => lab.view.strobeInterval);
  const hint = useLab(({ setup, selected, time }) => {
    if (trackedBodies(setup, selected).length === 0) return "Select a ball to mark it";
    return time === 0 ? "Play to leave marks" : "× centre at an impact";
  });
  return (
    <div className="stage-key" role="group" aria-label="Strobe">
      <label className="stage-key-row strobe-interval">
        <strong>Strobe every</strong>
        <span>
          <NumberField
            label="Strobe interval"
            unit="s"
            value={interval}
            onCommit={setStrobeInterval}
          />{" "}
          s
        </span>
      </label>
      <span className="stage-key-note">{hint}</span>
    </div>
  );
}

export function EnergyKey() {
  const { present } = useThrottledLab();
  const { kinetic } = present.totals;
  const scale = Math.max(kinetic, present.start.kinetic, inLab(present).totals.kinetic);
  const energy = formatReading(kinetic, scale);
  return (
    <div className="stage-key">
      <div className="stage-key-row">
        Kinetic energy{" "}
        <output aria-label="Total kinetic energy" aria-live="off">
          {energy} J
        </output>
      </div>
    </div>
  );
}

/** Says so when the playhead is beyond the last mark or impact that there is room for. */
export function SurveyLimit() {
  const fullAt = useStore(useStage().bench.shown, ({ log }) => log.fullAt);
  const beyond = useLab((lab) => fullAt !== null && lab.time > fullAt);
  if (fullAt === null || !beyond) return null;
  return (
    <div className="stage-key stage-key-note" role="status">
      Too many marks: none is kept after {formatSeconds(fullAt)}.
    </div>
  );
}
