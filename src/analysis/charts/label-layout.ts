export interface LabelWish {
  /** The label's left edge and width, and the height of the line's end, in pixels. */
  x: number;
  width: number;
  y: number;
  rows?: number;
}

/** Heights as near the wished ones as `gap` between neighbours allows, in the same order. */
function spread(wished: number[], gap: number, top: number, bottom: number): number[] {
  const order = [...wished.keys()].toSorted((a, b) => wished[a] - wished[b]);
  // Labels that touch move as one stack, centred on the mean of their wishes.
  const stacks: { count: number; sum: number; first: number }[] = [];
  for (const index of order) {
    let stack = { count: 1, sum: wished[index], first: 0 };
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
  return wished.map((_, index) => heights[order.indexOf(index)]);
}

/** A height for each label's first row, so that none overlap; null for the later ones if they cannot all fit. */
export function placeLabels(
  wishes: LabelWish[],
  gap: number,
  top: number,
  bottom: number,
): (number | null)[] {
  const columns: { right: number; members: number[] }[] = [];
  for (const index of [...wishes.keys()].toSorted((a, b) => wishes[a].x - wishes[b].x)) {
    const { x, width } = wishes[index];
    const column = columns.at(-1);
    if (column && x < column.right) {
      column.members.push(index);
      column.right = Math.max(column.right, x + width);
    } else {
      columns.push({ right: x + width, members: [index] });
    }
  }
  const room = Math.floor((bottom - top) / gap) + 1;
  const placed: (number | null)[] = wishes.map(() => null);
  for (const { members } of columns) {
    // A label of several rows is laid out as that many labels with one wish.
    const rows: number[] = [];
    for (const index of members.toSorted((a, b) => a - b)) {
      const count = wishes[index].rows ?? 1;
      if (rows.length + count <= room) rows.push(...Array.from({ length: count }, () => index));
    }
    // Rounded, so that equal lines do not swap labels as their last bits wander.
    const wished = rows.map((index) => Math.round(100 * wishes[index].y) / 100);
    spread(wished, gap, top, bottom).forEach((y, place) => (placed[rows[place]] ??= y));
  }
  return placed;
}
