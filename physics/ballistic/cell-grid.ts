import type { Rectangle } from "../broad-phase/bounds.ts";
import {
  cellAlong,
  largestRadii,
  layOutGrid,
  type GridLayout,
} from "../broad-phase/grid-layout.ts";
import { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import { createFound, enqueue, type Neighbourhood } from "./neighbourhood.ts";
import { CELL, COLUMN, createNumbers, DUE, EXIT_SIDE, NONE, recordOf, ROW } from "./record.ts";
import { SINCE, VX, VY, X, Y } from "./record.ts";

/** × a cell. A ball leaves once it is this far past the edge, so it never dithers on one. */
const OVERSTEP = 0.004;
/** Stands for an outer cell's missing edge: far enough, and its square is still finite. */
const FAR = 1e100;

/**
 * A uniform grid in which each ball is listed in one cell and crosses to the next by an event.
 * A ring of empty cells surrounds it, so a scan needs no range check. Oversized balls have a
 * place but are in no cell's list: every ball checks them by their distance in cells.
 */
export class CellGrid implements Neighbourhood {
  readonly found: Int32Array;
  private readonly flights: Flights;
  private readonly plans: number[];
  private readonly walls: Rectangle | null;
  private readonly frame: DriftFrame;
  private readonly radii: Float64Array;
  /** Whether the balls move in straight lines through a grid that stands still. */
  private readonly straight: boolean;
  private layout: GridLayout;
  private stride = 0;
  /** Where a ball leaves each column by the left and by the right, and then likewise each row. */
  private edges = createNumbers(1);
  /** The first ball of each cell. The others follow it in `found`. */
  private heads = new Int32Array(0);
  /** Pairs of an oversized ball and how many cells away it can touch an ordinary one. */
  private oversized = new Int32Array(0);
  private anyOversized = false;

  constructor(flights: Flights, radii: Float64Array, walls: Rectangle | null) {
    this.flights = flights;
    this.plans = flights.plans;
    this.walls = walls;
    this.frame = new DriftFrame(flights, walls !== null);
    this.radii = largestRadii(radii);
    this.straight = walls !== null && !flights.falling;
    this.found = createFound(flights.count);
    this.layout = { left: 0, bottom: 0, side: 0, columns: 0, rows: 0, largestRadius: 0 };
  }

  rebuild(): void {
    const { flights, frame, plans, found } = this;
    frame.reset();
    this.layout = this.bestLayout();
    const { left, bottom, side, columns, rows, largestRadius } = this.layout;
    this.stride = (columns + 2) | 0;
    this.heads = new Int32Array(this.stride * (rows + 2)).fill(NONE);
    this.edges = layEdges(this.layout);
    const oversized: number[] = [];

    for (let ball = 0; ball < flights.count; ball++) {
      const at = recordOf(ball);
      frame.locate(ball);
      plans[at + COLUMN] = cellAlong(frame.x - left, side, columns);
      plans[at + ROW] = cellAlong(frame.y - bottom, side, rows);
      plans[at + CELL] = plans[at + ROW] * this.stride + plans[at + COLUMN];
      found[ball] = NONE;
      if (flights.radius(ball) <= largestRadius) {
        this.link(ball, plans[at + CELL] | 0);
        continue;
      }
      const reach = (flights.radius(ball) + largestRadius) / side;
      oversized.push(ball, Math.min(columns + rows, Math.ceil(reach + 4 * OVERSTEP)));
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
    const { stride } = this;
    const cell = this.plans[recordOf(ball) + CELL] | 0;
    let end = this.collect(cell, 1, this.flights.count);
    end = this.collect((cell - stride) | 0, 1, end);
    end = this.collect((cell + stride) | 0, 1, end);
    return this.anyOversized ? this.addOversized(ball, end) : end;
  }

  cross(ball: number): number {
    const { plans, stride } = this;
    const at = recordOf(ball);
    const side = plans[at + EXIT_SIDE] & 3;
    const step = 2 * (side & 1) - 1;
    const axis = side >> 1;
    plans[at + COLUMN + axis] += step;
    if (this.isOversized(ball)) return this.listAroundOversized(ball);

    const rise = (stride - 1) & -axis;
    const forward = Math.imul(step, rise + 1);
    const from = plans[at + CELL] | 0;
    const to = (from + forward) | 0;
    plans[at + CELL] = to;
    this.unlink(ball, from);
    this.link(ball, to);
    // Only the three cells ahead have just become adjacent.
    const end = this.collect((to + forward) | 0, (stride - rise) | 0, this.flights.count);
    return this.anyOversized ? this.addOversized(ball, end) : end;
  }

  planExit(ball: number): boolean {
    const { plans, edges } = this;
    const { columns, rows } = this.layout;
    const at = recordOf(ball);
    const column = plans[at + COLUMN] | 0;
    const row = plans[at + ROW] | 0;
    const left = column << 1;
    const bottom = (columns + row) << 1;
    if (this.straight) {
      // Without a branch: either way is as likely, so each would be mispredicted.
      const { records } = this.flights;
      const rightward = Number(records[at + VX] > 0);
      const upward = Number(records[at + VY] > 0);
      const sideways = Math.abs((edges[left | rightward] - records[at + X]) / records[at + VX]);
      const upright = Math.abs((edges[bottom | upward] - records[at + Y]) / records[at + VY]);
      const axis = Number(upright < sideways);
      plans[at + EXIT_SIDE] = rightward + ((2 + upward - rightward) & -axis);
      plans[at + DUE] = records[at + SINCE] + (upright < sideways ? upright : sideways);
    } else {
      this.planCurvedExit(ball, left, bottom);
    }
    return (
      column === 1 || column === columns || row === 1 || row === rows || this.isOversized(ball)
    );
  }

  private planCurvedExit(ball: number, left: number, bottom: number): void {
    const { frame, edges } = this;
    frame.edges[0] = edges[left];
    frame.edges[1] = edges[left + 1];
    frame.edges[2] = edges[bottom];
    frame.edges[3] = edges[bottom + 1];
    frame.planExit(ball);
  }

  private bestLayout(): GridLayout {
    const { flights, frame } = this;
    const centres = new Float64Array(2 * flights.count);
    for (let ball = 0; ball < flights.count; ball++) {
      frame.locate(ball);
      centres[2 * ball] = frame.x;
      centres[2 * ball + 1] = frame.y;
    }
    return layOutGrid({ centres, largestRadii: this.radii, walls: this.walls });
  }

  private isOversized(ball: number): boolean {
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

  /** Queues a cell, and the cells `step` to each side. */
  private collect(middle: number, step: number, end: number): number {
    const { heads, found } = this;
    end = enqueue(found, end, heads[(middle - step) | 0]);
    end = enqueue(found, end, heads[middle]);
    return enqueue(found, end, heads[(middle + step) | 0]);
  }

  private addOversized(ball: number, end: number): number {
    const { plans, oversized } = this;
    const at = recordOf(ball);
    for (let k = 0; k < oversized.length; k += 2) {
      const large = recordOf(oversized[k]);
      const across = Math.abs(plans[large + COLUMN] - plans[at + COLUMN]);
      const up = Math.abs(plans[large + ROW] - plans[at + ROW]);
      if (across <= oversized[k + 1] && up <= oversized[k + 1]) this.found[end++] = oversized[k];
    }
    return end;
  }

  private listAroundOversized(ball: number): number {
    const { plans, oversized, heads, found, stride } = this;
    let end = this.flights.count;
    let reach = 0;
    for (let k = 0; k < oversized.length; k += 2) {
      if (oversized[k] === ball) reach = oversized[k + 1];
      else found[end++] = oversized[k];
    }
    const column = plans[recordOf(ball) + COLUMN] | 0;
    const row = plans[recordOf(ball) + ROW] | 0;
    const left = Math.max(1, column - reach);
    const right = Math.min(this.layout.columns, column + reach) | 0;
    const top = Math.min(this.layout.rows, row + reach) | 0;
    for (let r = Math.max(1, row - reach); r <= top; r++) {
      for (let cell = r * stride + left; cell <= r * stride + right; cell++) {
        if (heads[cell] !== NONE) found[end++] = heads[cell];
      }
    }
    return end;
  }
}

/** Two edges a column, from column 1 at index 2, and after them two a row. */
function layEdges({ left, bottom, side, columns, rows }: GridLayout): number[] {
  const edges = createNumbers(2 * (1 + columns + rows));
  let at = 2;
  for (const [start, cells] of [
    [left, columns],
    [bottom, rows],
  ]) {
    for (let cell = 1; cell <= cells; cell++) {
      edges[at++] = cell === 1 ? -FAR : start + (cell - 1 - OVERSTEP) * side;
      edges[at++] = cell === cells ? FAR : start + (cell + OVERSTEP) * side;
    }
  }
  return edges;
}
