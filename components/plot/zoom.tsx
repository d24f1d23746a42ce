import type { ComponentProps } from "react";
import { resolutionNote } from "../../src/analysis/charts/crop.ts";
import type { Chart } from "../../src/analysis/charts/series.ts";
import {
  formatInstant,
  isNarrowest,
  type TimeAxis,
} from "../../src/analysis/charts/time-window.ts";
import { frameTitle } from "../../src/frames/frame.ts";
import { useLab } from "../../src/store/store.ts";
import { Button, type ButtonProps } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { panBy, zoomByStep } from "./use-time-gestures.ts";

interface IconButtonProps extends ButtonProps {
  name: string;
  icon: ComponentProps<typeof Icon>["name"];
}

export function IconButton({ name, icon, ...rest }: IconButtonProps) {
  return (
    <Button small repeats variant="quiet" aria-label={name} title={name} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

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
          name="Earlier"
          icon="left"
          disabled={times.least === 0}
          onClick={() => panBy(-0.5, end)}
        />
        <output aria-label="Time on the charts">
          {formatInstant(times.least, times)} to {formatInstant(times.most, times)} s
        </output>
        <IconButton
          name="Later"
          icon="right"
          disabled={times.most >= end}
          onClick={() => panBy(0.5, end)}
        />
      </span>
      <IconButton name="Show more time" icon="minus" onClick={() => zoomByStep(-1, end)} />
      <IconButton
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
      {enlarged && frame.kind !== "lab" && <strong>{frameTitle(frame)}</strong>}
      {whole !== undefined && <Span times={times} end={whole} />}
      {note && <p>{note}</p>}
    </div>
  );
}
