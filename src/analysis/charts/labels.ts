import type { ChartArea } from "./plot-area.ts";
import { endOf, shownAt, type Series } from "./series.ts";

/** Where a label would be if no other were in its way. */
export interface LabelPlace {
  /** The label's left edge and width, and the height of the line's end, in pixels. */
  x: number;
  width: number;
  y: number;
  rows?: number;
}

/** Heights as near the wanted ones as `gap` between neighbours allows, in the same order. */
function spread(wanted: number[], gap: number, top: number, bottom: number): number[] {
  const order = [...wanted.keys()].toSorted((a, b) => wanted[a] - wanted[b]);
  // Labels that touch move as one stack, centred on the mean of their wanted heights.
  const stacks: { count: number; sum: number; first: number }[] = [];
  for (const index of order) {
    let stack = { count: 1, sum: wanted[index], first: 0 };
    for (;;) {
      const height = (stack.count - 1) * gap;
      stack.first = Math.max(top, Math.min(bottom - height, stack.sum / stack.count - height / 2));
      const above = stacks.at(-1);
      if (!above || above.first + above.count * gap <= stack.first) break;
      stacks.pop();
      stack = { count: above.count + stack.count, sum: above.sum + stack.sum, first: 0 };
    }
    stacks.push(stack);
  }
  const heights = stacks.flatMap(({ count, first }) =>
    Array.from({ length: count }, (_, place) => first + place * gap),
  );
  return wanted.map((_, index) => heights[order.indexOf(index)]);
}

/** A height for each label's first row, so that none overlap. The last get null if there is no room. */
export function placeLabels(
  labels: LabelPlace[],
  gap: number,
  top: number,
  bottom: number,
): (number | null)[] {
  const columns: { right: number; members: number[] }[] = [];
  for (const index of [...labels.keys()].toSorted((a, b) => labels[a].x - labels[b].x)) {
    const { x, width } = labels[index];
    const column = columns.at(-1);
    if (column && x < column.right) {
      column.members.push(index);
      column.right = Math.max(column.right, x + width);
    } else {
      columns.push({ right: x + width, members: [index] });
    }
  }
  const room = Math.floor((bottom - top) / gap) + 1;
  const placed: (number | null)[] = labels.map(() => null);
  for (const { members } of columns) {
    // A label of several rows is laid out as that many labels with one wanted height.
    const rows: number[] = [];
    for (const index of members.toSorted((a, b) => a - b)) {
      const count = labels[index].rows ?? 1;
      if (rows.length + count <= room) rows.push(...Array.from({ length: count }, () => index));
    }
    // Rounded, so that equal lines do not swap labels as their last bits wander.
    const wanted = rows.map((index) => Math.round(100 * labels[index].y) / 100);
    spread(wanted, gap, top, bottom).forEach((y, place) => (placed[rows[place]] ??= y));
  }
  return placed;
}

const TAGS_A_LINE = 3;

/** A body's number, or as few of a name's letters as tell it from the others. */
function tagOf(label: string, labels: string[]): string {
  const numbered = /^(\w)\w+ (\d+)$/.exec(label);
  if (numbered) return numbered[1] === "B" ? numbered[2] : numbered[1] + numbered[2];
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
    return [{ text: tagOf(line.label, labels), color: line.color, x, y }];
  });
}
