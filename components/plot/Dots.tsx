import { themed } from "../../src/text/contrast.ts";
import type { Trace } from "../../src/run/trace.ts";

export interface Scales {
  x: (t: number) => number;
  y: (value: number) => number;
}

/** An SVG path through a trace's points, with `step` making each one's command. */
export function pathOf(trace: Trace, { x, y }: Scales, step: (at: string, k: number) => string) {
  return Array.from({ length: trace.length / 2 }, (_, k) =>
    step(`${x(trace[2 * k]).toFixed(1)} ${y(trace[2 * k + 1]).toFixed(1)}`, k),
  ).join("");
}

interface DotsProps extends Scales {
  name: string;
  trace: Trace;
  color: string;
  /** Across, in pixels. */
  size: number;
  square: boolean;
  /** Sets each dot off from a line of its own colour. */
  haloed?: boolean;
}

/** One path for all the points: each is the cap of a line with no length. */
export function Dots({ name, trace, color, size, square, haloed, ...scales }: DotsProps) {
  const d = pathOf(trace, scales, (at) => `M${at}h0`);
  return (
    <g strokeLinecap={square ? "square" : "round"}>
      {haloed && <path d={d} stroke="var(--surface)" strokeWidth={size + 1.5} />}
      <path
        data-points={name}
        d={d}
        style={{ stroke: themed(color) }}
        strokeWidth={square ? 0.88 * size : size}
      />
    </g>
  );
}
