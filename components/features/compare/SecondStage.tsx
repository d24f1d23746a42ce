import { useLayoutEffect, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { presentName } from "../../../src/analysis/charts/pin-names.ts";
import { otherRun, StageStores, type OtherRun } from "../../../src/features/compare/second-run.ts";
import { formatTick } from "../../../src/text/quantities.ts";
import { sameFrame } from "../../../src/frames/frame.ts";
import { frameMotion } from "../../../src/frames/tracker.ts";
import { themed } from "../../../src/text/contrast.ts";
import { PIN_STYLES } from "../../../src/run/pins.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { useLab } from "../../../src/store/store.ts";
import { LineSample, Icon } from "../../controls/Icon.tsx";
import { Button } from "../../controls/Button.tsx";
import { StageCanvas } from "../../stage/StageCanvas.tsx";
import { useStageLab } from "../../stage/core/stage-context.ts";

function seconds(time: number): string {
  return `${formatTick(roundToFigures(time, 4))} s`;
}

/** The names of the two stages, each under its own. */
function StageNames({ other }: { other: OtherRun }) {
  const setComparison = useLab((lab) => lab.setComparison);
  const name = useLab(presentName);
  const end = useStageLab((lab) => lab.end);
  const over = useLab((lab) => lab.time > end);
  const { state, reason } = useStageLab((lab) => lab.progress);
  const seeking = useStageLab((lab) => lab.seeking);
  const own = useStageLab((lab) => lab.referenceFrame);
  const unframed = useLab((lab) => !sameFrame(lab.referenceFrame, own));
  const motion = useStageLab(({ recorded }) => recorded && frameMotion(recorded.recording.frame));
  const { color, dash } = PIN_STYLES[other.style];
  const ending = `${state === "done" || state === "computing" ? "ended" : state} at ${seconds(end)}`;
  return (
    <div className="stage-names">
      <p>
        <LineSample /> <span title={name}>{name}</span>
      </p>
      <p style={{ color: themed(color) }}>
        <LineSample dash={dash} /> <span title={other.name}>{other.name}</span>
        {other.scene && unframed && <small>in the lab frame</small>}
        {other.scene && motion && (
          <small title={`Its frame is ${motion}`}>accelerating frame</small>
        )}
        {other.scene && over && <small title={reason}>{ending}</small>}
        {other.scene && !over && seeking && <small className="stage-late">catching up…</small>}
        <Button
          small
          variant="quiet"
          aria-label="Close the second stage"
          onClick={() => setComparison({ beside: null })}
        >
          <Icon name="close" />
        </Button>
      </p>
    </div>
  );
}

function SecondStage({ other }: { other: OtherRun }) {
  const seeking = useStageLab((lab) => lab.seeking);
  const failure = useStageLab(({ progress }) => progress.state === "failed" && progress.reason);
  const message = other.scene ? failure : (other.trouble ?? "Computing…");
  return (
    <div className="stage-pane" data-late={seeking}>
      {message ? (
        <p className="stage-message" role="status">
          {message}
        </p>
      ) : (
        <StageCanvas label={`The run beside it: ${other.name}`} />
      )}
    </div>
  );
}

/** What the stage needs to show a second run beside the first. */
export function useSecondStage() {
  const [stores] = useState(() => new StageStores(useLab));
  useLayoutEffect(() => stores.follow(), [stores]);
  const other = useLab(useShallow(otherRun));
  const beside = other && {
    pane: <SecondStage other={other} />,
    names: <StageNames other={other} />,
  };
  return { stores, beside };
}
