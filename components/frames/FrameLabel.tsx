import { LAB } from "../../src/frames/frame.ts";
import { frameMotion, frameTitle } from "../../src/frames/wording.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import "./frames.css";

/** A frame is called inertial only once the whole run has been seen. */
function verdict({ recorded }: Lab): string | null {
  if (!recorded) return null;
  const motion = frameMotion(recorded.recording.frame);
  if (motion) return `${motion}, not inertial`;
  return recorded.recording.complete ? "inertial" : null;
}

/** Says on the stage which frame is on show, unless it is the lab's. */
export function FrameLabel() {
  const frame = useLab((lab) => lab.referenceFrame);
  const choose = useLab((lab) => lab.setReferenceFrame);
  const kind = useLab(verdict);
  if (frame.kind === "lab") return null;
  return (
    <div className="frame-label" data-accelerating={kind !== null && kind !== "inertial"}>
      <span role="status" aria-label="Frame of reference">
        <strong>{frameTitle(frame)}</strong> {kind}
      </span>
      <Button small aria-label="Back to the lab frame" onClick={() => choose(LAB)}>
        Lab
      </Button>
    </div>
  );
}
