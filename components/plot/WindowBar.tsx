import { useEffect } from "react";
import { resolutionNote } from "../../src/analysis/charts/crop.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import { formatInstant, type TimeAxis } from "../../src/analysis/charts/time-axis.ts";
import { frameTitle } from "../../src/frames/wording.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { IconButton } from "./PlotButtons.tsx";
import { panBy } from "./use-time-gestures.ts";

function shrink() {
  useLab.getState().setCharts({ enlarged: null });
}

function BackToLab() {
  useEffect(() => {
    // A menu that Escape closes has already claimed the key.
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape" && !event.defaultPrevented) shrink();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <Button small onClick={shrink}>
      <Icon name="left" /> Back to the stage
    </Button>
  );
}

function Span({ times, end }: { times: TimeAxis; end: number }) {
  const ahead = useLab((lab) => lab.time <= times.least && times.least < lab.end);
  const { seek, setTimeWindow } = useLab.getState();
  return (
    <>
      <span className="window-span">
        <IconButton name="Earlier" disabled={times.least === 0} onClick={() => panBy(-0.5, end)}>
          <Icon name="left" />
        </IconButton>
        <output aria-label="Time on the charts">
          {formatInstant(times.least, times)} to {formatInstant(times.most, times)} s
        </output>
        <IconButton name="Later" disabled={times.most >= end} onClick={() => panBy(0.5, end)}>
          <Icon name="right" />
        </IconButton>
      </span>
      {ahead && (
        <Button small title="Lines are drawn up to the playhead" onClick={() => seek(times.most)}>
          Run to here
        </Button>
      )}
      <Button small onClick={() => setTimeWindow(null)}>
        Whole run
      </Button>
    </>
  );
}

/** Above charts that are zoomed or enlarged: where they are, and the way back. */
export function WindowBar({ times, charts }: { times: TimeAxis; charts: readonly Chart[] }) {
  const enlarged = useLab((lab) => lab.charts.enlarged !== null);
  const frame = useLab((lab) => lab.referenceFrame);
  const { least, most, whole } = times;
  if (whole === undefined && !enlarged) return null;
  const note = whole !== undefined && resolutionNote(charts, [least, most]);
  return (
    <div className="chart-bar window-bar">
      {enlarged && <BackToLab />}
      {enlarged && frame.kind !== "lab" && <strong>{frameTitle(frame)}</strong>}
      {whole !== undefined && <Span times={times} end={whole} />}
      {note && <p>{note}</p>}
    </div>
  );
}
