import type { MeasuredRun } from "../measured-run.ts";
import type { Corner } from "./corners.ts";
import { countBelow, rowsIn } from "./curve.ts";
import type { Flight } from "./flights.ts";
import { inFreeFlight } from "./free-flight.ts";
import { measureImpact, type MeasuredImpact } from "./measure-impact.ts";
import type { Survey } from "./survey.ts";
import type { Windows } from "./window-fit.ts";

/** A flight of this many points can spare the one next to an impact, which may be inside it. */
const ENOUGH_TO_TRIM = 8;
/** Rows from one window to the next, at an impact that took no time. */
const SHARP_WIDTH = 3;
const MOST_RECUTS = 3;
/** × the scatter. A new cut that fits worse than this has put a jump inside a window. */
const MOST_WORSENING = 3;

const scatterOf = ({ fits }: MeasuredImpact) => Math.hypot(...fits.flatMap(({ noises }) => noises));

export function windowsBetween({ t }: Survey, before: Flight, after: Flight): Windows {
  const spare = ({ points }: Flight) => Number(points >= ENOUGH_TO_TRIM);
  const shifted = (time: number, rows: number) => t[countBelow(t, time) + rows];
  return {
    before: [shifted(before.span[0], spare(before)), shifted(before.span[1], -spare(before))],
    after: [shifted(after.span[0], spare(after)), shifted(after.span[1], -spare(after))],
  };
}

/**
 * Lines through the few points about a corner, and the windows for measuring it. Each window runs
 * to the far end of its flight, or as far as the motion is free.
 */
export function measureCorner(run: MeasuredRun, { t }: Survey, flights: Flight[], corner: Corner) {
  const linesAt = (cut: number) => {
    const first = Math.max(0, corner.first + cut - corner.cut);
    const last = Math.min(t.length - 1, corner.last + cut - corner.cut);
    const near: Windows = { before: [t[first], t[cut - 1]], after: [t[cut], t[last]] };
    return { near, lines: measureImpact(run, near, { shape: "lines" }) };
  };
  const rough = linesAt(corner.cut);
  // The lines meet nearer to the impact than the cut is.
  const recut = rough.lines && linesAt(countBelow(t, rough.lines.t.value));
  const { near, lines } = recut?.lines ? recut : rough;
  const flightAt = (when: number) => flights.find(({ span }) => span[0] <= when && when <= span[1]);
  const { before, after } = near;
  const whole: Windows = {
    before: [flightAt(before[0])?.span[0] ?? before[0], before[1]],
    after: [after[0], flightAt(after[1])?.span[1] ?? after[1]],
  };
  const event = measureImpact(run, whole, { shape: "clear bends" });
  return { lines, windows: event ? inFreeFlight(run, event) : whole };
}

/**
 * In noisy data the cut between two flights may be several rows off, as a parabola can bend round
 * a corner. The fitted curves meet nearer the truth, so the cut is moved there and they are redone.
 */
export function measureEvent(
  run: MeasuredRun,
  { t }: Survey,
  windows: Windows,
): MeasuredImpact | null {
  let event = measureImpact(run, windows, { shape: "clear bends" });
  for (let round = 0; event && round < MOST_RECUTS; round++) {
    const { before, after } = event.windows;
    const width = rowsIn(t, [before[1], after[0]]) - 1;
    if (width > SHARP_WIDTH || (event.t.value > before[1] && event.t.value < after[0])) break;
    const next = countBelow(t, event.t.value);
    const spare = width >> 1;
    const moved: Windows = {
      before: [before[0], t[next - 1 - spare] ?? -Infinity],
      after: [t[next + spare] ?? Infinity, after[1]],
    };
    if (Math.min(rowsIn(t, moved.before), rowsIn(t, moved.after)) <= ENOUGH_TO_TRIM) break;
    const redone = measureImpact(run, moved, { shape: "clear bends" });
    if (redone && scatterOf(redone) > MOST_WORSENING * scatterOf(event)) break;
    event = redone;
  }
  return event;
}
