import { BOUND, enclose, type Region } from "./bounds.ts";

/** The occupied cells of a uniform grid with about a cell an item. An item is in all it reaches. */
export function gridCells(bounds: Float64Array): Region[] {
  const count = bounds.length / BOUND;
  const { left, bottom, right, top } = enclose(bounds);
  const [width, height] = [right - left, top - bottom];
  let widths = 0;
  for (let at = 0; at < bounds.length; at += BOUND) widths += bounds[at + 2] - bounds[at];
  const side = Math.max(
    widths / count,
    Math.sqrt((width * height) / count),
    Math.max(width, height) / count,
  );

  /** The cell whose edges, as they round, hold the coordinate. */
  const cellOf = (coordinate: number, origin: number) => {
    const cell = Math.floor((coordinate - origin) / side);
    if (coordinate < origin + cell * side) return cell - 1;
    return coordinate < origin + (cell + 1) * side ? cell : cell + 1;
  };
  const columns = cellOf(right, left) + 1;
  const cells = new Map<number, Region>();
  for (let i = 0; i < count; i++) {
    const [x0, y0, x1, y1] = bounds.subarray(BOUND * i, BOUND * (i + 1));
    for (let row = cellOf(y0, bottom); row <= cellOf(y1, bottom); row++) {
      for (let column = cellOf(x0, left); column <= cellOf(x1, left); column++) {
        const cell = cells.get(row * columns + column) ?? {
          left: left + column * side,
          bottom: bottom + row * side,
          right: left + (column + 1) * side,
          top: bottom + (row + 1) * side,
          items: [],
        };
        cell.items.push(i);
        cells.set(row * columns + column, cell);
      }
    }
  }
  return [...cells.values()];
}
