import type { ChartArea } from "./plot-area.ts";
import { endOf, shownAt, type Series } from "./series.ts";

const TAGS_A_LINE = 3;

/** A body's number, or as few of a name's letters as tell it from the others. */
function tagOf(label: string, labels: string[]): string {
  const numbered = /^((\w)\w+) (\d+)( K)?$/.exec(label);
  if (numbered) return (numbered[1] === "Ball" ? "" : numbered[2]) + numbered[3];
  // Cut short, a formula would name another quantity: E for E − ΩL.
  if (label.includes(" − ")) return label;
  let length = 1;
  const shares = (other: string) => other !== label && other.startsWith(label.slice(0, length));
  while (length < label.length && labels.some(shares)) length++;
  return label.slice(0, length);
}

/**
 * Short names along this run's thin lines, so that one can be followed through a crossing without
 * its colour. The total is told by its thickness, and a pinned run by its dashes.
 */
export function lineTags(series: Series[], area: ChartArea) {
  const lines = series.filter(({ main, pin }) => !main && !pin);
  if (lines.length < 2) return [];
  const labels = lines.map(({ label }) => label);
  const { least, most } = area.xAxis;
  // The lines take turns along the axis, so that two which coincide are both named.
  return Array.from({ length: TAGS_A_LINE * lines.length }).flatMap((_, place, { length }) => {
    const line = lines[place % lines.length];
    const t = least + ((place + 0.5) / length) * (most - least);
    if (t > endOf(line)) return [];
    const [x, y] = [area.x(t), area.y(shownAt(line, t))];
    if (y < area.top - 1) return [];
    return [{ text: tagOf(line.label, labels), color: line.color, t, x, y }];
  });
}
