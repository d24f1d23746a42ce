import { useMemo } from "react";
import { plotArea, type PlotArea, type PlotSize } from "../../../src/analysis/charts/plot-area.ts";
import { maxwellShares, speedShares } from "../../../src/features/lessons/format/pads.ts";
import { SpeedSurvey } from "../../../src/run/speeds.ts";
import { thin, type Trace } from "../../../src/run/trace.ts";
import type { Pad, Run } from "../../../src/store/lesson.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { axisBetween, axisUpTo } from "../../../src/text/axis.ts";
import { useReadout } from "../../controls/store-hooks.ts";
import { Axes, pixelsOf } from "../../plot/Axes.tsx";

interface MarkProps {
  pad: Pad;
  area: PlotArea;
}

/** In rem. */
const MARGINS = { left: 3.2, right: 1.4, top: 0.6, bottom: 2.4 };

/** A pad's plot area, with its value axis from `least` to `most`. */
export function padArea(pad: Pad, [least, most]: number[], size: PlotSize): PlotArea {
  const intervals = size.height > 12 * size.rem ? 7 : 5;
  return plotArea(size, MARGINS, axisUpTo(pad.across.end), axisBetween(least, most, intervals));
}

export function PadAxes({ pad, area }: MarkProps) {
  const { left, right, bottom, rem } = area;
  return (
    <>
      <Axes area={area} columns />
      <text x={(left + right) / 2} y={bottom + 2.1 * rem} textAnchor="middle">
        {pad.across.name} ({pad.across.unit})
      </text>
    </>
  );
}

/** Values at the stations, as a curve or, for the speeds, as the outline of bars. */
export function Drawn(props: MarkProps & { values: number[]; className: string }) {
  const { pad, area, values, className } = props;
  const { x, y } = area;
  const half = x(pad.stations[0]) - area.left;
  const steps = pad.stations.map((along, i) => `V${y(values[i])}H${x(along) + half}`);
  const points = pad.stations.map((along, i) => `${x(along)} ${y(values[i])}`);
  const path =
    pad.kind === "speeds" ? `${x(0)} ${y(0)}${steps.join("")}V${y(0)}` : points.join("L");
  return <path className={className} d={`M${path}`} />;
}

const selectPresent = ({ present }: Lab) => present;

export function LiveSpeeds(props: MarkProps) {
  const { pad, area } = props;
  const { world } = useReadout(selectPresent, 100);
  const setup = useLab((lab) => lab.setup);
  const onTrack = useLab((lab) => lab.scene.track);
  const survey = useMemo(() => new SpeedSurvey(setup), [setup]);
  const maxwell = onTrack ? [] : maxwellShares(pad, survey, world);
  const points = maxwell.map(([speed, share]) => `${area.x(speed)},${area.y(share)}`);
  return (
    <>
      <Drawn {...props} values={speedShares(pad, world)} className="pad-bars" />
      <polyline className="pad-maxwell" points={points.join(" ")} />
    </>
  );
}

/** The real curve, as far as the playhead. A touch is over in a blink, and is drawn whole. */
export function RealCurve({ pad, area, trace, run }: MarkProps & { trace: Trace; run: Run }) {
  const began = run.recording.touches.at(0)?.began ?? 0;
  const reached = useLab(({ time }) => {
    if (pad.kind !== "force") return Math.round(area.x(time));
    return time > began ? area.right : area.left;
  });
  const points = useMemo(() => pixelsOf(thin(trace, 400), area).join(" "), [trace, area]);
  return (
    <svg width={reached} height="100%">
      <polyline className="pad-real" points={points} />
    </svg>
  );
}
