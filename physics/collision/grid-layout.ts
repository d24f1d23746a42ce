import { BOUND, enclose, setBound, type Rectangle } from "./broad-phase.ts";

/** Fewer balls a cell mean more crossings, and more mean more pairs to test. Found by timing. */
const BALLS_A_CELL = 0.45;
const MOST_CELLS_A_BALL = 8;
const MOST_OVERSIZED = 256;
/** What keeping one more ball apart costs each prediction, against testing one more pair. */
const OVERSIZED_COST = 0.25;

export interface GridLayout {
  left: number;
  bottom: number;
  side: number;
  columns: number;
  rows: number;
  /** Balls of a larger radius do not fit a cell, and are kept apart. */
  largestRadius: number;
}

interface Occupants {
  /** x0, y0, x1, y1, … */
  centres: Float64Array;
  /** In falling order; only the first `MOST_OVERSIZED` + 1 matter. */
  largestRadii: Float64Array;
  walls: Rectangle | null;
}

export function largestRadii(radii: Float64Array): Float64Array {
  return radii
    .toSorted()
    .slice(-MOST_OVERSIZED - 1)
    .reverse();
}

/** The grid that makes exact events cheapest. Its cells are at least 2% wider than any ball in them. */
export function layOutGrid({ centres, largestRadii: radii, walls }: Occupants): GridLayout {
  const count = centres.length / 2;
  const occupied = encloseCentres(centres, radii[radii.length - 1]);
  const density = localDensity(centres, occupied);

  // Leave room to spread before the next layout. The outer cells reach to infinity in any case.
  const room = Math.max(occupied.right - occupied.left, occupied.top - occupied.bottom) / 2;
  const left = Math.max(occupied.left - room, walls?.left ?? -Infinity);
  const bottom = Math.max(occupied.bottom - room, walls?.bottom ?? -Infinity);
  const width = Math.min(occupied.right + room, walls?.right ?? Infinity) - left;
  const height = Math.min(occupied.top + room, walls?.top ?? Infinity) - bottom;

  const mostCells = MOST_CELLS_A_BALL * count;
  const idealSide = Math.max(
    Math.sqrt(BALLS_A_CELL / density),
    Math.sqrt((width * height) / mostCells),
    Math.max(width, height) / count,
  );
  let best = { cost: Infinity, side: 0, largestRadius: 0 };
  radii.forEach((largestRadius, oversized) => {
    const side = Math.max(idealSide, 2.04 * largestRadius);
    const cost = 9 * density * side * side + OVERSIZED_COST * oversized;
    if (cost < best.cost) best = { cost, side, largestRadius };
  });
  const { side, largestRadius } = best;
  const cellsIn = (length: number) => Math.max(1, Math.floor(length / side));
  return { left, bottom, side, columns: cellsIn(width), rows: cellsIn(height), largestRadius };
}

/**
 * How far a ball goes past its cell's edge before it leaves. A little keeps it from dithering there,
 * and more spares crossings. Balls two cells apart stay clear by at least 1% of a cell.
 */
export function overstep({ side, largestRadius }: GridLayout): number {
  return 0.45 * (side - 2.02 * largestRadius);
}

/** The column or row, from 1, at this offset from the grid's corner. The outer ones have no end. */
export function cellAlong(offset: number, side: number, cells: number): number {
  return 1 + Math.max(0, Math.min(cells - 1, Math.floor(offset / side)));
}

function encloseCentres(centres: Float64Array, radius: number): Rectangle {
  const bounds = new Float64Array((BOUND * centres.length) / 2);
  for (let ball = 0; 2 * ball < centres.length; ball++) {
    const x = centres[2 * ball];
    const y = centres[2 * ball + 1];
    // Far enough out, adding a radius changes nothing, and would leave the rectangle no area.
    setBound(bounds, ball, x, y, Math.max(radius, Number.EPSILON * (Math.abs(x) + Math.abs(y))));
  }
  return enclose(bounds);
}

/** Balls per m² around a typical ball, which in an atmosphere or a cluster is far above the mean. */
function localDensity(centres: Float64Array, { left, bottom, right, top }: Rectangle): number {
  const count = centres.length / 2;
  const patches = Math.ceil(Math.sqrt(count / 32));
  const [width, height] = [(right - left) / patches, (top - bottom) / patches];
  const counts = new Int32Array(patches * patches);
  let sumOfSquares = 0;
  for (let at = 0; at < centres.length; at += 2) {
    const column = Math.min(patches - 1, Math.floor((centres[at] - left) / width));
    const row = Math.min(patches - 1, Math.floor((centres[at + 1] - bottom) / height));
    sumOfSquares += 2 * counts[row * patches + column]++ + 1;
  }
  return sumOfSquares / count / (width * height);
}
