import { useRef, type ReactNode } from "react";
import { tickPower, type Axis } from "../../src/text/axis.ts";
import { themed } from "../../src/text/contrast.ts";
import { plotArea, type PlotArea } from "../../src/analysis/charts/plot-area.ts";
import { Axes, usePlotSize } from "./Axes.tsx";
import Curves, { type Curve } from "./Curves.tsx";
import "./study-plot.css";

export interface PlotAxis extends Axis {
  title: string;
}

interface StudyPlotProps {
  x: PlotAxis;
  y: PlotAxis;
  lines: Curve[];
  dots?: boolean;
  /** Names even a single line. */
  keyed?: boolean;
  /** SVG to lay over the lines. */
  marks?: (area: PlotArea) => ReactNode;
  /** Beside the title. */
  controls?: ReactNode;
  /** Laid over the plotting area, which it fills. */
  children?: ReactNode;
}

/** In rem. */
const MARGIN = { left: 3.9, right: 1.4, top: 0.6, bottom: 1.6 };

/** A plot against something other than the charts' own time axis, with a key if it needs one. */
export function StudyPlot(props: StudyPlotProps) {
  const { x, y, lines, dots = false, keyed, marks, controls, children } = props;
  const area = useRef<HTMLDivElement>(null);
  const size = usePlotSize(area);
  const plot = size && plotArea(size, MARGIN, x, y);
  const { left, right, top, bottom } = MARGIN;
  return (
    <figure className="study-plot" aria-label={`${y.title} against ${x.title}`}>
      <div className="study-head">
        <strong>{y.title}</strong>
        {(keyed || lines.length > 1) &&
          lines.map(({ name, color, dash }, index) => (
            <span key={index} className="study-key" style={{ color: themed(color) }}>
              <svg viewBox="0 0 32 4" aria-hidden="true">
                <line x2="32" y1="2" y2="2" strokeDasharray={dash} />
              </svg>
              {name}
            </span>
          ))}
        {controls}
      </div>
      <div ref={area} className="study-area">
        {plot && (
          <>
            <svg className="plot-layer">
              <Axes area={plot} power={y.format ? 0 : tickPower(y)} columns />
            </svg>
            <Curves area={plot} curves={lines} dots={dots} />
            {marks && <svg className="plot-layer">{marks(plot)}</svg>}
          </>
        )}
        <div
          className="study-marks"
          style={{ inset: `${top}rem ${right}rem ${bottom}rem ${left}rem` }}
        >
          {children}
        </div>
      </div>
      <figcaption>{x.title}</figcaption>
    </figure>
  );
}
