import type { Vector } from "../../../physics/index.ts";
import type { Drawing } from "../../../src/features/marking/drawings.ts";

const SIDE = 100;

/** A guess far off the axes is drawn to just beyond the edge. */
const within = (share: number) => (SIDE * Math.min(2, Math.max(-1, share))).toFixed(1);
const pointOf = ([x, y]: Vector) => `${within(x)} ${within(1 - y)}`;
const pathOf = (line: Vector[]) => (line.length > 0 ? `M${line.map(pointOf).join("L")}` : "");
/** A line of no length has a round cap, which marks an arrow's tip. */
const tipOf = (line: Vector[]) => (line.length > 0 ? `M${pointOf(line[1])}h0` : "");

/** One student's drawing of an arrow or a curve over the run's, or those of a whole class. */
export function Drawings({ drawings, label }: { drawings: Drawing[]; label: string }) {
  const [{ kind, zero }] = drawings;
  const isArrow = kind === "arrow";
  const faint = Math.max(0.12, 1 / Math.sqrt(drawings.length));
  const lines = (part: "drawn" | "real") => {
    const paths = drawings.map((drawing) => [
      pathOf(drawing[part]),
      isArrow && tipOf(drawing[part]),
    ]);
    const shown =
      part === "real" ? [...new Map(paths.map((each) => [each[0], each])).values()] : paths;
    return (
      <g className={`marking-${part}`} strokeOpacity={shown.length > 1 ? faint : 1}>
        {shown.map(([line, tip], place) => (
          <g key={place}>
            <path d={line || undefined} />
            {tip && <path className="marking-tip" d={tip} />}
          </g>
        ))}
      </g>
    );
  };
  return (
    <svg
      className="marking-drawing"
      data-kind={kind}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      preserveAspectRatio="none"
    >
      <title>{label}</title>
      <path
        className="marking-axis"
        d={`M0 ${within(1 - zero)}H${SIDE}${isArrow ? "M50 0V100" : ""}`}
      />
      {lines("real")}
      {lines("drawn")}
    </svg>
  );
}

export function DrawingLegend() {
  return (
    <p className="marking-note">
      Solid blue lines are students’ drawings, and dashed lines are their own runs.
    </p>
  );
}
