import { justAfter } from "../../physics/engine.ts";
import type { Lab } from "../store/store.ts";
import type { Axis } from "./axis.ts";
import { endOf, shown, shownAt, type Series } from "./series.ts";

type Playhead = Pick<Lab, "time" | "run" | "presentRun" | "present" | "setup">;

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
  return { value: shownAt(line, time), exact: !line.thinned };
}
