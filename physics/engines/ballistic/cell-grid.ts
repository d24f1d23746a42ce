import type { Rectangle } from "../../collision/broad-phase.ts";
import {
  cellAlong,
  largestRadii,
  layOutGrid,
  overstep,
  type GridLayout,
} from "../../collision/grid-layout.ts";
import type { Vector } from "../../math/functions.ts";
import { createNumbers } from "../../math/numbers.ts";
import type { DriftFrame } from "./drift-frame.ts";
import { COLUMN, EXIT_SIDE, NEAR_WALL, NONE, type Flights } from "./flights.ts";
import { recordOf, ROW } from "./flights.ts";
import { createFound, enqueue, type Neighbourhood } from "./neighbourhood.ts";

/** A fixed box that stays where it is, though it may be tilted or spin. */
export interface Enclosure {
  /** The rectangle that its walls never leave. */
  bounds: Rectangle;
  /** The range of x, at this y, in which no wall ever comes within the margin. It may be empty. */
  clearAt(y: number, margin: number): Vector;
}

/** × a cell. Added to an oversized ball's reach, for rounding and for gaps that count as closed. */
const SPARE_REACH = 0.05;

/**
 * A uniform grid in which each ball is listed in one cell and crosses to the next by an event.
 * A ring of empty cells surrounds it, so a scan needs no range check. Oversized balls have a
 * place but are in no cell's list: every ball checks them by their distance in cells. Only the
 * balls in the outer cells check an enclosure.
 */
export class CellGrid implements Neighbourhood {
  readonly found: Int32Array;
  /** A pair for each column from 1, and then for each row: the rows are numbered on from there. */
  edges = createNumbers(1);
  private readonly flights: Flights;
  private readonly plans: number[];
  private readonly enclosure: Enclosure | null;
  private readonly frame: DriftFrame;
  private readonly radii: Float64Array;
  private layout: GridLayout;
  private lastColumn = 0;
  private lastRow = 0;
  /** The first ball of each cell. The others follow it in `found`. */
  private heads = new Int32Array(0);
  /** Each oversized ball, and then how many columns and rows away it can touch an ordinary one. */
  private oversized = new Int32Array(0);
  private anyOversized = false;
  /** The enclosure's slot, if it has one and is oversized. It is not in that list. */
  private box = NONE;
  /** By row: the first and the last column of its inner cells, from which no wall can be met. */
  private inner = new Int32Array(0);

  constructor(flights: Flights, frame: DriftFrame, enclosure: Enclosure | null) {
    this.flights = flights;
    this.plans = flights.plans;
    this.enclosure = enclosure;
    this.frame = frame;
    this.radii = largestRadii(Float64Array.from(flights.ids, (_, slot) => flights.radius(slot)));
    this.found = createFound(flights.count);
    this.layout = { left: 0, bottom: 0, side: 0, columns: 0, rows: 0, largestRadius: 0 };
  }

  rebuild(): void {
    const { flights, frame } = this;
    this.layout = this.bestLayout();
    const { columns, rows } = this.layout;
    this.lastColumn = columns | 0;
    this.lastRow = (columns + rows) | 0;
    this.heads = new Int32Array((columns + 2) * (rows + 2)).fill(NONE);
    this.edges = layEdges(this.layout, frame.far);
    this.inner = this.findInnerCells();
    this.box = NONE;
    const oversized: number[] = [];

    for (let ball = 0; ball < flights.count; ball++) {
      if (this.enter(ball)) continue;
      if (this.enclosure && flights.ids[ball] < 0) this.box = ball;
      else oversized.push(ball, ...this.cellsReached(ball));
    }
    this.oversized = Int32Array.from(oversized);
    this.anyOversized = oversized.length > 0;
  }

  isOutgrown(): boolean {
    const [now, best] = [this.layout, this.bestLayout()];
    const differs = (a: number, b: number) => a > 1.2 * b || b > 1.2 * a;
    const moved = Math.abs(best.left - now.left) + Math.abs(best.bottom - now.bottom);
    return (
      differs(now.side, best.side) ||
      differs(now.columns * now.rows, best.columns * best.rows) ||
      moved > (now.side * (now.columns + now.rows)) / 8
    );
  }

  list(ball: number): number {
    if (this.isOversized(ball)) return this.listAroundOversized(ball);
    const { heads, found, plans } = this;
    const at = recordOf(ball);
    const stride = (this.lastColumn + 2) | 0;
    const cell = this.cellAt(plans[at + COLUMN] | 0, plans[at + ROW] | 0);
    // Written out: a loop or a helper for each row costs the whole run 2% more.
    const below = (cell - stride) | 0;
    const above = (cell + stride) | 0;
    let end = this.flights.count | 0;
    end = enqueue(found, end, heads[cell]);
    end = enqueue(found, end, heads[(cell - 1) | 0]);
    end = enqueue(found, end, heads[(cell + 1) | 0]);
    end = enqueue(found, end, heads[(below - 1) | 0]);
    end = enqueue(found, end, heads[below]);
    end = enqueue(found, end, heads[(below + 1) | 0]);
    end = enqueue(found, end, heads[(above - 1) | 0]);
    end = enqueue(found, end, heads[above]);
    end = enqueue(found, end, heads[(above + 1) | 0]);
    if (this.box !== NONE && plans[at + NEAR_WALL] > 0) found[end++] = this.box;
    return this.anyOversized ? this.addOversized(ball, end, false) : end;
  }

  cross(ball: number): number {
    const { plans, heads, found } = this;
    const at = recordOf(ball);
    const exit = plans[at + EXIT_SIDE] & 3;
    const step = 2 * (exit & 1) - 1;
    const across = step & ((exit >> 1) - 1);
    const up = step - across;
    const column = (plans[at + COLUMN] + across) | 0;
    const row = (plans[at + ROW] + up) | 0;
    plans[at + COLUMN] = column;
    plans[at + ROW] = row;
    if (this.isOversized(ball)) return this.listAroundOversized(ball);

    const stride = (this.lastColumn + 2) | 0;
    const forward = (across + Math.imul(up, stride)) | 0;
    const aside = (up + Math.imul(across, stride)) | 0;
    const cell = this.cellAt(column, row);
    const wasOuter = plans[at + NEAR_WALL];
    plans[at + NEAR_WALL] = +this.isOuter(column, row);
    this.unlink(ball, (cell - forward) | 0);
    this.link(ball, cell);
    // Only the three cells ahead have just become adjacent.
    const ahead = (cell + forward) | 0;
    let end = enqueue(found, this.flights.count, heads[ahead]);
    end = enqueue(found, end, heads[(ahead - aside) | 0]);
    end = enqueue(found, end, heads[(ahead + aside) | 0]);
    if (this.box !== NONE && plans[at + NEAR_WALL] > wasOuter) found[end++] = this.box;
    return this.anyOversized ? this.addOversized(ball, end, true) : end;
  }

  remove(ball: number): void {
    if (this.isOversized(ball)) return;
    const at = recordOf(ball);
    this.unlink(ball, this.cellAt(this.plans[at + COLUMN] | 0, this.plans[at + ROW] | 0));
  }

  insert(ball: number): boolean {
    this.enter(ball);
    return true;
  }

  /** Gives the ball its place. Returns whether it fits a cell, in which it is then listed. */
  private enter(ball: number): boolean {
    const { flights, frame, plans } = this;
    const { left, bottom, side, columns, rows, largestRadius } = this.layout;
    const at = recordOf(ball);
    frame.locate(ball);
    const column = cellAlong(frame.x - left, side, columns);
    const row = columns + cellAlong(frame.y - bottom, side, rows);
    const fits = flights.radius(ball) <= largestRadius;
    plans[at + COLUMN] = column;
    plans[at + ROW] = row;
    plans[at + NEAR_WALL] = +(!fits || this.isOuter(column, row));
    this.found[ball] = NONE;
    if (fits) this.link(ball, this.cellAt(column, row));
    return fits;
  }

  private cellsReached(ball: number): number[] {
    const { side, columns, rows, largestRadius } = this.layout;
    return this.flights.halfSpans(ball).map((span) => {
      const reach = span + largestRadius + 2 * overstep(this.layout);
      return Math.min(columns + rows, Math.ceil(reach / side + SPARE_REACH));
    });
  }

  private cellAt(column: number, row: number): number {
    const { lastColumn } = this;
    return (Math.imul(row - lastColumn, lastColumn + 2) + column) | 0;
  }

  private isOuter(column: number, row: number): boolean {
    return column < this.inner[row << 1] || column > this.inner[(row << 1) | 1];
  }

  /** The space that the walls never enter is convex, so it holds each cell whose corners it holds. */
  private findInnerCells(): Int32Array<ArrayBuffer> {
    const { lastColumn, lastRow, edges, enclosure, layout } = this;
    const { left, side, columns, largestRadius } = layout;
    const margin = largestRadius + SPARE_REACH * side;
    const beyond = overstep(layout);
    const clearAt = (y: number) => enclosure?.clearAt(y, margin) ?? [-Infinity, Infinity];
    const inner = new Int32Array(2 * (lastRow + 1));
    for (let row = lastColumn + 2; row < lastRow; row++) {
      const below = clearAt(edges[2 * row]);
      const above = clearAt(edges[2 * row + 1]);
      const from = Math.max(below[0], above[0]) + beyond;
      const to = Math.min(below[1], above[1]) - beyond;
      if (!(from < to)) continue;
      inner[2 * row] = cellAlong(from - left, side, columns) + 1;
      inner[2 * row + 1] = cellAlong(to - left, side, columns) - 1;
    }
    return inner;
  }

  private bestLayout(): GridLayout {
    const { flights, frame } = this;
    const centres = new Float64Array(2 * flights.count);
    for (let ball = 0; ball < flights.count; ball++) {
      frame.locate(ball);
      centres[2 * ball] = frame.x;
      centres[2 * ball + 1] = frame.y;
    }
    return layOutGrid({ centres, largestRadii: this.radii, walls: this.enclosure?.bounds ?? null });
  }

  private isOversized(ball: number): boolean {
    if (ball === this.box) return true;
    return this.anyOversized && this.flights.radius(ball) > this.layout.largestRadius;
  }

  private link(ball: number, cell: number): void {
    this.found[ball] = this.heads[cell];
    this.heads[cell] = ball;
  }

  private unlink(ball: number, cell: number): void {
    const { found, heads } = this;
    let before = heads[cell];
    if (before === ball) {
      heads[cell] = found[ball];
      return;
    }
    while (found[before] !== ball) before = found[before];
    found[before] = found[ball];
  }

  /** After a crossing, only one that is just within reach can be new. */
  private addOversized(ball: number, end: number, crossed: boolean): number {
    const { plans, oversized } = this;
    const at = recordOf(ball);
    for (let k = 0; k < oversized.length; k += 3) {
      const large = recordOf(oversized[k]);
      const across = Math.abs(plans[large + COLUMN] - plans[at + COLUMN]);
      const up = Math.abs(plans[large + ROW] - plans[at + ROW]);
      const spare = Math.min(oversized[k + 1] - across, oversized[k + 2] - up);
      if (crossed ? spare === 0 : spare >= 0) this.found[end++] = oversized[k];
    }
    return end;
  }

  private listAroundOversized(ball: number): number {
    const { plans, oversized, heads, found, lastColumn, lastRow, box } = this;
    let end = enqueue(found, this.flights.count, ball === box ? NONE : box);
    // The box reaches every cell.
    let across = lastRow;
    let up = lastRow;
    for (let k = 0; k < oversized.length; k += 3) {
      if (oversized[k] === ball) {
        across = oversized[k + 1];
        up = oversized[k + 2];
      } else {
        found[end++] = oversized[k];
      }
    }
    const column = plans[recordOf(ball) + COLUMN] | 0;
    const row = plans[recordOf(ball) + ROW] | 0;
    const left = Math.max(1, column - across);
    const right = Math.min(lastColumn, column + across);
    const top = Math.min(lastRow, row + up);
    for (let r = Math.max(lastColumn + 1, row - up); r <= top; r++) {
      const last = this.cellAt(right, r);
      for (let cell = this.cellAt(left, r); cell <= last; cell++) {
        if (heads[cell] !== NONE) found[end++] = heads[cell];
      }
    }
    return end;
  }
}

function layEdges(layout: GridLayout, far: number): number[] {
  const { left, bottom, side, columns, rows } = layout;
  const beyond = overstep(layout);
  const edges = createNumbers(2 * (1 + columns + rows));
  let at = 2;
  for (const [start, cells] of [
    [left, columns],
    [bottom, rows],
  ]) {
    for (let cell = 1; cell <= cells; cell++) {
      edges[at++] = cell === 1 ? -far : start + (cell - 1) * side - beyond;
      edges[at++] = cell === cells ? far : start + cell * side + beyond;
    }
  }
  return edges;
}
