import { useMemo, useState } from "react";
import type { PlotArea } from "../../../src/analysis/charts/plot-area.ts";
import { pinColor, ROUNDING } from "../../../src/analysis/charts/series.ts";
import {
  coordinateIn,
  coordinatesOf,
  phasePath,
  type PhasePoint,
  wrapsRound,
} from "../../../src/analysis/equations/phase-portrait.ts";
import type { Coordinate } from "../../../src/analysis/equations/reduced.ts";
import { readMotion } from "../../../src/analysis/visibility/readings.ts";
import { phaseTable } from "../../../src/features/accessibility/tables/other-tables.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import { PIN_STYLES } from "../../../src/run/pins.ts";
import type { Recording } from "../../../src/run/recording.ts";
import { bodyColor, type BodyRef, exists } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { closeAxis, valueAxis } from "../../../src/text/axis.ts";
import { themed } from "../../../src/text/contrast.ts";
import { angleUnits } from "../../../src/text/rounding.ts";
import { Segmented } from "../../controls/Segmented.tsx";
import { useThrottledLab } from "../../controls/store-hooks.ts";
import { StudyPlot } from "../../plot/StudyPlot.tsx";
import { TableButton } from "../../plot/TableButton.tsx";
import { useChartedRuns } from "../charts/use-charted-runs.ts";

/** An axis with a little room at each end, so that a closed curve does not lie on the frame. */
function axisFor(values: number[]) {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const most = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return closeAxis(least, most, ROUNDING) ?? valueAxis(1.05 * least, 1.05 * most, ROUNDING, 5);
}

function whyNone(recording?: Recording): string {
  if (!recording) return "There is no run to show yet.";
  return recording.thinned
    ? "Only the highs and lows of this run were kept. Shorten it for a phase portrait."
    : "Among many bodies, only the selected ones are recorded.";
}

interface TraceProps {
  area: PlotArea;
  body: BodyRef;
  coordinate: Coordinate;
  path: PhasePoint[];
  factor: number;
}

/** This run up to the playhead, over all of it drawn faintly, and a dot for the present state. */
function Trace({ area, body, coordinate, path, factor }: TraceProps) {
  const lab = useThrottledLab();
  const steps = useMemo(
    () =>
      path.map((point, k) => {
        const pen = k === 0 || wrapsRound(coordinate, path[k - 1], point) ? "M" : "L";
        const pixel = [area.x(factor * point.value), area.y(factor * point.rate)];
        return pen + pixel.map((part) => part.toFixed(1)).join(" ");
      }),
    [path, area, coordinate, factor],
  );
  if (!exists(lab.setup, body)) return null;
  const [value, rate] = coordinate.of(readMotion(lab, body));
  const past = path.findLastIndex(({ t }) => t <= lab.time) + 1;
  const color = themed(bodyColor(lab.scene, body));
  return (
    <g className="phase-trace" style={{ color }} strokeWidth={area.rem / 6}>
      {lab.view.forecast && !lab.prediction?.step.predict && (
        <path d={steps.join("")} opacity={0.25} />
      )}
      <path d={steps.slice(0, past).join("")} />
      <circle cx={area.x(factor * value)} cy={area.y(factor * rate)} r={0.36 * area.rem} />
    </g>
  );
}

/** One body's rate against its coordinate, in this run and the pinned ones. */
export default function PhasePortrait({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const inLab = useLab((lab) => lab.referenceFrame.kind === "lab");
  const frame = useLab((lab) => frameTitle(lab.referenceFrame, lab.scene));
  const radians = useLab((lab) => lab.view.radians);
  const { runs } = useChartedRuns();
  const [chosen, choose] = useState("");
  const offered = useMemo(
    () => coordinatesOf(scene, setup, body, inLab),
    [scene, setup, body, inLab],
  );
  const coordinate = offered.find(({ name }) => name === chosen) ?? offered[0];
  const turn = angleUnits(radians);
  const factor = coordinate.angular ? turn.perRadian : 1;
  const { path, lines, x, y } = useMemo(() => {
    const paths = runs.flatMap((run) => {
      const like = run.pin ? coordinateIn(run.scene, body, inLab, coordinate) : coordinate;
      const points = like && phasePath(run.recording, body, like);
      return points ? [{ pin: run.pin, like, points }] : [];
    });
    const all = paths.flatMap(({ points }) => points);
    const curves = paths.flatMap(({ pin, like, points }) => {
      if (!pin) return [];
      const broken = points.flatMap((point, k) => {
        const here = { x: factor * point.value, y: factor * point.rate };
        return k > 0 && wrapsRound(like, points[k - 1], point)
          ? [{ ...here, y: null }, here]
          : here;
      });
      const { dash } = PIN_STYLES[pin.style];
      return [{ name: pin.name, color: pinColor(pin), dash, points: broken }];
    });
    return {
      path: paths.find(({ pin }) => !pin)?.points,
      lines: curves,
      x: axisFor(all.map(({ value }) => factor * value)),
      y: axisFor(all.map(({ rate }) => factor * rate)),
    };
  }, [runs, body, inLab, coordinate, factor]);

  const [unit, perSecond] = coordinate.angular ? [turn.angle, turn.spin] : ["m", "m/s"];
  const { name, symbol } = coordinate;
  const titles = [
    `${name === symbol ? "Position" : name}, ${symbol} (${unit})`,
    `Rate, d${symbol}/dt (${perSecond})`,
  ];
  const options = offered.map((one) => ({ value: one.name, label: one.name }));
  const own = runs.find(({ pin }) => !pin)?.recording;
  return (
    <div className="phase-portrait">
      {offered.length > 1 && (
        <Segmented label="Coordinate" options={options} value={name} onChange={choose} />
      )}
      {path ? (
        <StudyPlot
          x={{ ...x, title: titles[0] }}
          y={{ ...y, title: inLab ? titles[1] : `${titles[1]}: ${frame}` }}
          lines={lines}
          keyed
          marks={(area) => <Trace {...{ area, body, coordinate, path, factor }} />}
          controls={
            <TableButton
              name="Phase portrait"
              tables={({ time }) => [phaseTable(path, titles, factor, time)]}
            />
          }
        />
      ) : (
        <p>{whyNone(own)}</p>
      )}
    </div>
  );
}
