import type { ReactNode } from "react";
import type { TimeAxis } from "../../src/analysis/charts/time-axis.ts";
import { isNarrowest } from "../../src/analysis/charts/time-window.ts";
import { useLab } from "../../src/store/store.ts";
import { Button, type ButtonProps } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { zoomByStep } from "./use-time-gestures.ts";

export function IconButton({ name, ...rest }: ButtonProps & { name: string; children: ReactNode }) {
  return <Button small repeats variant="quiet" aria-label={name} title={name} {...rest} />;
}

/** The charts zoom as one, so the style sheet shows only the last chart's pair. */
function ZoomPair({ times }: { times: TimeAxis }) {
  const end = times.whole ?? times.most;
  return (
    <span className="plot-zoom">
      <IconButton
        name="Show more time"
        disabled={times.whole === undefined}
        onClick={() => zoomByStep(-1, end)}
      >
        <Icon name="minus" />
      </IconButton>
      <IconButton
        name="Magnify time"
        disabled={isNarrowest([times.least, times.most], end)}
        onClick={() => zoomByStep(1, end)}
      >
        <Icon name="plus" />
      </IconButton>
    </span>
  );
}

interface PlotButtonsProps {
  name: string;
  times?: TimeAxis;
  enlarged: boolean;
  children?: ReactNode;
}

/** In a plot's corner. Without `times`, the plot has an axis of its own and does not zoom. */
export function PlotButtons({ name, times, enlarged, children }: PlotButtonsProps) {
  const setCharts = useLab((lab) => lab.setCharts);
  return (
    <div className="plot-buttons">
      {times && <ZoomPair times={times} />}
      {children}
      <IconButton
        repeats={false}
        name={`${enlarged ? "Shrink" : "Enlarge"} the ${name.toLowerCase()}`}
        onClick={() => setCharts({ enlarged: enlarged ? null : name })}
      >
        <Icon name={enlarged ? "close" : "fit"} />
      </IconButton>
    </div>
  );
}
