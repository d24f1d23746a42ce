import { frameMotion, frameTitle } from "../../../src/frames/wording.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import "./frames.css";

/** A frame is called inertial only once the whole run has been seen. */
function verdict({ recorded }: Lab): string | null {
  if (!recorded) return null;
  const { frame, complete } = recorded.recording;
  return frameMotion(frame) ?? (complete ? "inertial" : null);
}

/** Says on the stage which frame is on show, and whether it accelerates at any time in the run. */
export function FrameLabel() {
  const frame = useLab((lab) => lab.referenceFrame);
  const kind = useLab(verdict);
  return (
    <p className="frame-label" role="status" aria-label="Frame of reference">
      <span data-accelerating={kind !== null && kind !== "inertial"}>
        <strong>{frameTitle(frame)}</strong>
        {kind && `: ${kind}`}
      </span>
    </p>
  );
}
