// How a chart shows several runs: overlaid, or on small charts of their own.
import { DWARFING, peakEnergy } from "./energy.ts";
import { type Chart, type ChartedRun, chartExtent, type Series } from "./series.ts";
import { timeAxis, type TimeAxis } from "./time-window.ts";

/** A run this many times as long as another squeezes it against the axis. */
const OUTLASTING = 3;
/** Variants of one scene are kept together for longer, since their difference is the point. */
const ALLOWANCE_FOR_VARIANTS = 4;

function isLike(a: ChartedRun, b: ChartedRun): boolean {
  const allowance = a.scene.title === b.scene.title ? ALLOWANCE_FOR_VARIANTS : 1;
  const exceeds = (sizeOf: (run: ChartedRun) => number, limit: number) => {
    const [least, most] = [sizeOf(a), sizeOf(b)].toSorted((x, y) => x - y);
    return least > 0 && most > allowance * limit * least;
  };
  return !exceeds(peakEnergy, DWARFING) && !exceeds((run) => run.recording.duration, OUTLASTING);
}

/** Whether some run is too small or too short to be read on another's axes. */
export function needSeparating(runs: readonly ChartedRun[]): boolean {
  return runs.some((a) => runs.some((b) => !isLike(a, b)));
}

/** Beside other runs, the present one's total goes by the run's name as theirs do. */
export function withPresentNamed(chart: Chart, label: string): Chart {
  const series = chart.series.map((line) => (line.main && !line.pin ? { ...line, label } : line));
  return { ...chart, series };
}

/** The part of a chart that belongs to one run. */
export function partOfRun(chart: Chart, run: ChartedRun): Chart {
  const own = ({ pin }: Pick<Series, "pin">) => pin?.id === run.pin?.id;
  return { ...chart, series: chart.series.filter(own), stems: chart.stems?.filter(own) };
}

/** A small chart for each run. Runs that are alike share their axes, so that they compare by eye. */
export function separated(chart: Chart, runs: readonly ChartedRun[], times: TimeAxis) {
  const families: ChartedRun[][] = [];
  for (const run of runs) {
    const family = families.find((members) => members.every((other) => isLike(run, other)));
    if (family) family.push(run);
    else families.push([run]);
  }
  return runs.map((run) => {
    const family = families.find((members) => members.includes(run)) ?? [run];
    const spans = family.flatMap((member) => chartExtent(partOfRun(chart, member)));
    const end = Math.max(...family.map(({ recording }) => recording.duration));
    const zoomed = times.whole !== undefined;
    return {
      run,
      chart: { ...partOfRun(chart, run), alone: true, spans: zoomed ? [] : spans },
      times: zoomed ? times : timeAxis(null, end),
    };
  });
}
