import { positionAt, type Span } from "../../../src/analysis/measurements/data/curve.ts";
import {
  coordinatesOf,
  type Coordinate,
} from "../../../src/analysis/measurements/data/measured-run.ts";
import type { Analysis } from "../../../src/analysis/measurements/fitting/analyse.ts";
import type { MeasuredImpact } from "../../../src/analysis/measurements/fitting/measure-impact.ts";
import type { Windows } from "../../../src/analysis/measurements/fitting/window-fit.ts";
import { bodyColor } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { DataPlot, type Area } from "./plot/DataPlot.tsx";
import { WindowBands } from "./plot/WindowBands.tsx";

const CURVE_STEPS = 24;

interface FitPlotsProps {
  analysis: Analysis;
  span: Span;
  chosen: number;
  impact: MeasuredImpact | undefined;
  onChoose: (index: number) => void;
  onChange: (pair: Windows) => void;
  /** Set while the user is to point at an impact. */
  onPoint: ((time: number) => void) | null;
}

/** A coordinate's two fitted curves, each from the far end of its window to the impact. */
function fittedCurves({ fits, windows, t }: MeasuredImpact, { body, axis }: Coordinate) {
  const { curves } = fits.find((fit) => fit.body === body && fit.axis === axis)!;
  const ends = [windows.before[0], t.value, windows.after[1]];
  return curves.map((curve, side) => {
    const times = Array.from(
      { length: CURVE_STEPS + 1 },
      (_, step) => ends[side] + ((ends[side + 1] - ends[side]) * step) / CURVE_STEPS,
    );
    return Float64Array.from(times.flatMap((time) => [time, positionAt(curve, time)]));
  });
}

/** Position against time, a plot an axis, with every impact and the windows of each. */
export function FitPlots(props: FitPlotsProps) {
  const { analysis, span, chosen, impact, onChoose, onChange, onPoint } = props;
  const scene = useLab((lab) => lab.scene);
  const { run, windows, impacts, flipped } = analysis;
  // Until there is a model, the scene's balls have nothing to do with these bodies.
  const colours = scene.measurement?.model ? scene : { ...scene, balls: [], gas: [] };
  const coordinates = coordinatesOf(run);
  const axes = [0, 1].filter((axis) => coordinates.some((each) => each.axis === axis));

  function marksOf(coordinate: Coordinate) {
    const { body, values } = coordinate;
    const { name } = run.tracks[body];
    const numbered = run.tracks.length === 1 || name.endsWith(`${body + 1}`);
    const seen = [...run.t].flatMap((t, row) =>
      Number.isNaN(values[row]) ? [] : [t, values[row]],
    );
    return {
      name: `${numbered ? "" : `${body + 1}: `}${name}${flipped && body === 1 ? ", flipped" : ""}`,
      color: bodyColor(colours, { kind: "ball", index: body }),
      square: body === 1,
      points: Float64Array.from(seen),
      curves: impact ? fittedCurves(impact, coordinate) : [],
    };
  }

  function others({ x, top, bottom, left, right }: Area) {
    const place = (t: number) => Math.max(left, Math.min(right, x(t)));
    return windows.flatMap(({ before, after }, index) =>
      (index === chosen ? [] : [before, after]).map(([from, to], side) => (
        <rect
          key={`${index} ${side}`}
          className="fit-other"
          x={place(from)}
          width={place(to) - place(from)}
          y={top}
          height={bottom - top}
          onClick={() => onChoose(index)}
        />
      )),
    );
  }

  return axes.map((axis) => (
    <DataPlot
      key={axis}
      title={axes.length > 1 ? `Position ${"xy"[axis]}` : "Position"}
      unit="m"
      span={span}
      marks={coordinates.filter((each) => each.axis === axis).map(marksOf)}
    >
      {(area) => (
        <>
          {others(area)}
          {impacts
            .map(({ t }) => area.x(t.value))
            .filter((x) => x >= area.left && x <= area.right)
            .map((x, k) => (
              <line key={k} className="fit-impact" x1={x} x2={x} y1={area.top} y2={area.bottom} />
            ))}
          {windows[chosen] && (
            <WindowBands
              {...{ area, onChange }}
              t={run.t}
              pair={windows[chosen]}
              plot={axes.length > 1 ? `, on ${"xy"[axis]}` : ""}
            />
          )}
          {onPoint && (
            <rect
              className="fit-pointing"
              x={area.left}
              width={area.right - area.left}
              y={area.top}
              height={area.bottom - area.top}
              onClick={({ clientX, currentTarget }) =>
                onPoint(
                  span[0] + (clientX - currentTarget.getBoundingClientRect().left) * area.pace,
                )
              }
            />
          )}
        </>
      )}
    </DataPlot>
  ));
}
