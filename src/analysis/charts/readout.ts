import { justAfter } from "../../../physics/index.ts";
import { countBefore, type Trace } from "../../run/trace.ts";
import type { Lab } from "../../store/store.ts";
import type { Axis } from "../../text/axis.ts";
import { endOf, shown, shownAt, type Series } from "./series.ts";

type Playhead = Pick<Lab, "time" | "run" | "presentRun" | "present" | "setup">;

/** A smaller share of a value is beyond the digits of its label. */
const UNSEEN = 1e-4;

/** The values of the samples on either side of `t`; none if `t` is itself a sample's instant. */
function around(trace: Trace, t: number): number[] {
  const next = 2 * countBefore(trace, 2, t);
  const between = t > justAfter(trace[next - 2]) && justAfter(t) < trace[next];
  return between ? [trace[next - 1], trace[next + 1]] : [];
}

/** In a crowd, or late in a long run, an impact's step is spread between two samples. */
function isSmeared({ trace, impacts }: Series, t: number): boolean {
  const [first, last] = impacts ? around(impacts, t) : [];
  const [from, to] = around(trace, t);
  return last > first && Math.abs(to - from) > UNSEEN * Math.abs(from);
}

/**
 * A line's value at the playhead, whichever run it is of, so that a chart's labels are for one
 * instant. Null if the line or the axis does not reach that far. `run` is the run that is charted.
 */
export function readout(line: Series, times: Axis, run: number, lab: Playhead) {
  const { time } = lab;
  if (time < times.least || time > justAfter(times.most)) return null;
  if (line.measure && run === lab.run && run === lab.presentRun) {
    return { value: shown(line, line.measure(lab.present, lab.setup)), exact: true };
  }
  if (time > justAfter(endOf(line))) return null;
  return { value: shownAt(line, time), exact: !line.thinned && !isSmeared(line, time) };
}
