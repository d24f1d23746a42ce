// What "Totals only" takes off a chart.
import type { Chart, Series } from "./series.ts";

/** A body's curve, and in a comparison each form of energy too. A ledger's entries always stay. */
function isPart({ body, part }: Series, comparing: boolean): boolean {
  return body !== undefined || (comparing && part === true);
}

/** Whether a chart has parts as well as a total. */
export function hasParts({ series }: Chart, comparing: boolean): boolean {
  return series.some(({ main }) => main) && series.some((line) => isPart(line, comparing));
}

/** Unless `strictly`, the parts stay that were asked of a pin, or that are set against data. */
export function totalsOf(chart: Chart, { comparing = false, strictly = true } = {}): Chart {
  if (!hasParts(chart, comparing)) return chart;
  const kept = (line: Series) =>
    !isPart(line, comparing) || (!strictly && (line.pin ?? line.measured));
  return { ...chart, series: chart.series.filter(kept) };
}
