import { useMemo } from "react";
import { formatTick } from "../../../src/text/quantities.ts";
import type { Run } from "../../../src/features/lessons/lesson.ts";
import { speedShares, type Pad } from "../../../src/features/lessons/pads.ts";
import { thin, type Trace } from "../../../src/run/trace.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { useReadout } from "../../controls/store-hooks.ts";
import type { PadFrame } from "./pad-frame.ts";

interface MarkProps {
  pad: Pad;
  frame: PadFrame;
}

export function PadAxes({ pad, frame }: MarkProps) {
  const { left, right, top, bottom, rem, x, y, valueTicks, acrossTicks } = frame;
  const rows = valueTicks.map((value) => `M${left} ${y(value)}H${right}`);
  const columns = acrossTicks.map((along) => `M${x(along)} ${top}V${bottom}`);
  return (
    <>
      <path className="pad-grid" d={[...rows, ...columns].join("")} />
      <path className="pad-zero" d={`M${left} ${y(0)}H${right}`} />
      {valueTicks.map((value) => (
        <text key={value} x={left - 6} y={y(value)} dy="0.35em" textAnchor="end">
          {formatTick(value)}
        </text>
      ))}
      {acrossTicks.map((along) => (
        <text key={along} x={x(along)} y={bottom + 1.1 * rem} textAnchor="middle">
          {formatTick(along)}
        </text>
      ))}
      <text x={(left + right) / 2} y={bottom + 2.1 * rem} textAnchor="middle">
        {pad.across.name} ({pad.across.unit})
      </text>
    </>
  );
}

/** Values at the stations, as a curve or, for the speeds, as the outline of bars. */
export function Drawn(props: MarkProps & { values: number[]; className: string }) {
  const { pad, frame, values, className } = props;
  const { x, y } = frame;
  const half = x(pad.stations[0]) - frame.left;
  const steps = pad.stations.map((along, i) => `V${y(values[i])}H${x(along) + half}`);
  const points = pad.stations.map((along, i) => `${x(along)} ${y(values[i])}`);
  const path =
    pad.kind === "speeds" ? `${x(0)} ${y(0)}${steps.join("")}V${y(0)}` : points.join("L");
  return <path className={className} d={`M${path}`} />;
}

const selectPresent = ({ present }: Lab) => present;

export function LiveSpeeds(props: MarkProps) {
  const { world } = useReadout(selectPresent, 100);
  return <Drawn {...props} values={speedShares(props.pad, world)} className="pad-bars" />;
}

/** The real curve, as far as the playhead. A touch is over in a blink, and is drawn whole. */
export function RealCurve({ pad, frame, trace, run }: MarkProps & { trace: Trace; run: Run }) {
  const began = run.recording.touches.at(0)?.began ?? 0;
  const reached = useLab(({ time }) => {
    if (pad.kind !== "force") return Math.round(frame.x(time));
    return time > began ? frame.right : frame.left;
  });
  const points = useMemo(() => {
    const kept = thin(trace, 400);
    return Array.from({ length: kept.length / 2 }, (_, i) =>
      [frame.x(kept[2 * i]), frame.y(kept[2 * i + 1])].join(),
    ).join(" ");
  }, [trace, frame]);
  return (
    <svg width={reached} height="100%">
      <polyline className="pad-real" points={points} />
    </svg>
  );
}
