import { resolutionNote } from "../../src/analysis/charts/crop.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import {
  formatInstant,
  isNarrowest,
  type TimeAxis,
} from "../../src/analysis/charts/time-window.ts";
import { frameTitle } from "../../src/frames/frame.ts";
import { useLab } from "../../src/store/store.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { panBy, zoomByStep } from "./use-time-gestures.ts";

function shrink() {
  useLab.getState().setCharts({ enlarged: null });
}

function BackToLab() {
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
        <IconButton
          small
          repeats
          name="Earlier"
          icon="left"
          disabled={times.least === 0}
          onClick={() => panBy(-0.5, end)}
        />
        <output aria-label="Time on the charts">
          {formatInstant(times.least, times)} to {formatInstant(times.most, times)} s
        </output>
        <IconButton
          small
          repeats
          name="Later"
          icon="right"
          disabled={times.most >= end}
          onClick={() => panBy(0.5, end)}
        />
      </span>
      <IconButton
        small
        repeats
        name="Show more time"
        icon="minus"
        onClick={() => zoomByStep(-1, end)}
      />
      <IconButton
        small
        repeats
        name="Magnify time"
        icon="plus"
        disabled={isNarrowest([times.least, times.most], end)}
        onClick={() => zoomByStep(1, end)}
      />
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

/** With charts that are zoomed or enlarged: where they are, and the way back. */
export function WindowBar(props: { times: TimeAxis; charts: readonly Chart[]; enlarged: boolean }) {
  const { times, charts, enlarged } = props;
  const frame = useLab((lab) => lab.referenceFrame);
  const { least, most, whole } = times;
  if (whole === undefined && !enlarged) return null;
  const note = whole !== undefined && resolutionNote(charts, [least, most]);
  return (
    <div className="window-bar">
      {enlarged && <BackToLab />}
      {enlarged && frame.kind !== "lab" && (
        <strong>{frameTitle(frame, useLab.getState().scene)}</strong>
      )}
      {whole !== undefined && <Span times={times} end={whole} />}
      {note && <p>{note}</p>}
    </div>
  );
}
