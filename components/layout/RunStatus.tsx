import { useEffect, useMemo, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { formatTime } from "../../src/run/clock.ts";
import { sceneNotes } from "../../src/scene/notes.ts";
import { type Lab, useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";

/** A run that is ready sooner than this, in milliseconds, needs no progress report. */
const PATIENCE = 700;
const NO_NOTES: string[] = [];

/** Whether a wait has outlasted the patience. `waitOf` numbers the wait, or gives null for none. */
function useIsSlow(waitOf: (lab: Lab) => number | null): boolean {
  const wait = useLab(waitOf);
  const [slowWait, setSlowWait] = useState<number | null>(null);
  useEffect(() => {
    if (wait === null) return undefined;
    const timer = window.setTimeout(() => setSlowWait(wait), PATIENCE);
    return () => {
      window.clearTimeout(timer);
      setSlowWait(null);
    };
  }, [wait]);
  return wait !== null && wait === slowWait;
}

/** Progress and slipping, in the bar itself. */
export function RunProgress() {
  const slow = useIsSlow((lab) => (lab.progress.state === "computing" ? lab.run : null));
  const charting = useIsSlow(({ progress, recorded, run }) =>
    progress.state === "done" && recorded?.streaming ? run : null,
  );
  // A busy player may take long even to say that it is seeking, so the page times the wait itself.
  const behind = useIsSlow(({ playing, time, targetTime, progress, run }) =>
    !playing && time !== targetTime && progress.state !== "failed" ? run : null,
  );
  const state = useLab((lab) => lab.progress.state);
  const percent = useLab((lab) => Math.floor((100 * lab.progress.reached) / lab.scene.duration));
  const achievedSpeed = useLab((lab) => (lab.playing ? lab.achievedSpeed : null));
  const seeking = useLab((lab) => lab.seeking && !lab.playing) || behind;
  const { cancelRun, resumeRun } = useLab.getState();
  const cancelled = state === "cancelled";
  if (!slow && !charting && !cancelled && achievedSpeed === null && !seeking) return null;
  return (
    <div className="run-progress">
      <div>
        {slow && <p>Computing {percent}%</p>}
        {charting && <p>Computing the charts…</p>}
        {cancelled && <p>Cancelled at {percent}%</p>}
        {seeking && <p>Finding that time…</p>}
        {achievedSpeed !== null && (
          <p
            className="run-slipping"
            title="This computer cannot keep up. The physics is unchanged."
          >
            Slowed to {achievedSpeed}×
          </p>
        )}
      </div>
      {(slow || cancelled) && (
        <Button small onClick={cancelled ? resumeRun : cancelRun}>
          {cancelled ? "Resume" : "Cancel"}
        </Button>
      )}
    </div>
  );
}

/** Why a run fell short, and the notes on the scene and the run, in a row above the bar. */
export function RunMessages() {
  const { state, reason, at } = useLab(
    useShallow(({ progress, scene: { duration } }) => ({
      state: progress.state,
      reason: progress.reason,
      at: progress.state === "stopped" ? formatTime(progress.reached, duration, 1) : "",
    })),
  );
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const ofScene = useMemo(() => sceneNotes(scene, setup), [scene, setup]);
  const ofRun = useLab(useShallow((lab) => lab.recorded?.recording.notes ?? NO_NOTES));
  const notes = [...ofScene, ...ofRun];
  const resumeRun = useLab((lab) => lab.resumeRun);
  return (
    <div className="run-messages" aria-live="polite">
      {state === "stopped" && (
        <p className="run-trouble">
          <b>The run stops at {at} s.</b> {reason}
        </p>
      )}
      {state === "failed" && (
        <p className="run-trouble">
          <b>The run could not be computed.</b> {reason}{" "}
          <Button small onClick={resumeRun}>
            Try again
          </Button>
        </p>
      )}
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </div>
  );
}
