import { BOUND, enclose, quadtreeLeaves, setBound } from "./collision/broad-phase.ts";
import { cellAlong, largestRadii, layOutGrid } from "./collision/grid-layout.ts";
import { wallsOf } from "./engines/ballistic/layout.ts";
import type { Setup } from "./model/setup.ts";
import { BALL_STRIDE, type World } from "./model/world.ts";

/** How a broad phase divides the balls at one instant, for drawing. */
export interface Partition {
  /** x0, y0, x1, y1 of each line. */
  lines: Float64Array;
  pairsTested: number;
  allPairs: number;
}

const pairsAmong = (count: number) => (count * (count - 1)) / 2;

export function describePartition(
  setup: Setup,
  world: World,
  kind: "quadtree" | "grid",
  leafSize: number,
): Partition {
  const count = setup.radii.length;
  if (count === 0) return { lines: new Float64Array(0), pairsTested: 0, allPairs: 0 };
  const square = world.box.every((value, k) => value === (k < 2 ? setup.start.box[k] : 0));
  const { lines, pairsTested } =
    kind === "grid"
      ? describeGrid(setup, world, square)
      : describeTree(setup, world, square, leafSize);
  return { lines: Float64Array.from(lines), pairsTested, allPairs: pairsAmong(count) };
}

function describeTree(setup: Setup, { balls }: World, square: boolean, leafSize: number) {
  const bounds = new Float64Array(BOUND * setup.radii.length);
  setup.radii.forEach((radius, i) => {
    setBound(bounds, i, balls[BALL_STRIDE * i], balls[BALL_STRIDE * i + 1], radius);
  });
  const root = (square && wallsOf(setup)) || enclose(bounds);
  // Each leaf draws its own left and bottom sides, so the root's other two are added.
  const lines = [root.left, root.top, root.right, root.top];
  lines.push(root.right, root.bottom, root.right, root.top);
  let pairsTested = 0;
  for (const { left, bottom, right, top, items } of quadtreeLeaves(bounds, leafSize, root)) {
    lines.push(left, bottom, right, bottom, left, bottom, left, top);
    pairsTested += pairsAmong(items.length);
  }
  return { lines, pairsTested };
}

/** Each ball is tested against those in its own cell and the eight around it. */
function describeGrid(setup: Setup, { balls }: World, square: boolean) {
  const { radii } = setup;
  const centres = balls.filter((_, k) => k % BALL_STRIDE < 2);
  const walls = square ? wallsOf(setup) : null;
  const layout = layOutGrid({ centres, largestRadii: largestRadii(radii), walls });
  const { left, bottom, side, columns, rows } = layout;
  const right = Math.min(left + (columns + 1) * side, walls?.right ?? left + columns * side);
  const top = Math.min(bottom + (rows + 1) * side, walls?.top ?? bottom + rows * side);
  const lines: number[] = [];
  for (let c = 0; c < columns; c++) lines.push(left + c * side, bottom, left + c * side, top);
  for (let r = 0; r < rows; r++) lines.push(left, bottom + r * side, right, bottom + r * side);
  lines.push(right, bottom, right, top, left, top, right, top);

  const counts = new Int32Array((columns + 2) * (rows + 2));
  let [pairsTested, ordinary] = [0, 0];
  radii.forEach((radius, i) => {
    if (radius > layout.largestRadius) return;
    const row = cellAlong(centres[2 * i + 1] - bottom, side, rows);
    const cell = row * (columns + 2) + cellAlong(centres[2 * i] - left, side, columns);
    for (const middle of [cell - columns - 2, cell, cell + columns + 2]) {
      pairsTested += counts[middle - 1] + counts[middle] + counts[middle + 1];
    }
    counts[cell]++;
    ordinary++;
  });
  // An oversized ball is checked against every other.
  return { lines, pairsTested: pairsTested + pairsAmong(radii.length) - pairsAmong(ordinary) };
}
