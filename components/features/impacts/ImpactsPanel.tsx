import { useLab, type Lab } from "../../../src/store/store.ts";
import { onDemand } from "../../controls/on-demand.tsx";
import { useReadout } from "../../controls/store-hooks.ts";
import { ImpactList } from "./ImpactList.tsx";
import "./inspector.css";

const Inspector = onDemand(() => import("./Inspector.tsx"));

const selectRecorded = (lab: Lab) => lab.recorded;

function PauseOption() {
  const pauses = useLab((lab) => lab.pauseAtImpacts);
  const setPauses = useLab((lab) => lab.setPauseAtImpacts);
  return (
    <label className="impacts-pause">
      <input type="checkbox" checked={pauses} onChange={() => setPauses(!pauses)} />
      Pause at every impact
    </label>
  );
}

/** The run's impacts in order, and what happened in the chosen one. */
export default function ImpactsPanel() {
  const recorded = useReadout(selectRecorded, 300);
  if (!recorded || recorded.recording.impactCount === 0) {
    return (
      <p className="impact-note">
        {recorded?.recording.complete ? "Nothing collides in this run." : "No impacts so far."}
      </p>
    );
  }
  return (
    <div className="impacts">
      <ImpactList recorded={recorded} />
      <div className="impacts-side">
        <PauseOption />
        <Inspector />
      </div>
    </div>
  );
}
