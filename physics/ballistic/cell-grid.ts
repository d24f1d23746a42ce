import type { Rectangle } from "../broad-phase/bounds.ts";
import {
  cellAlong,
  largestRadii,
  layOutGrid,
  type GridLayout,
} from "../broad-phase/grid-layout.ts";
import { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { CELLMATE, COLUMN, DUE, EXIT_SIDE, NONE, RECORD, ROW } from "./record.ts";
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
  private readonly records: Float64Array;
  private readonly walls: Rectangle | null;
  private readonly frame: DriftFrame;
  private readonly radii: Float64Array;
  /** Whether the balls move in straight lines through a grid that stands still. */
  private readonly straight: boolean;
  private layout: GridLayout;
  private stride = 0;
  /** The first ball of each cell. */
  private heads = new Int32Array(0);
  /** Pairs of an oversized ball and how many cells away it can touch an ordinary one. */
  private oversized = new Int32Array(0);
  private anyOversized = false;

  constructor(flights: Flights, radii: Float64Array, walls: Rectangle | null) {
    this.flights = flights;
    this.records = flights.records;
    this.walls = walls;
    this.frame = new DriftFrame(flights, walls !== null);
    this.radii = largestRadii(radii);
    this.straight = walls !== null && !flights.falling;
    this.found = new Int32Array(2 * flights.count + 1);
    this.layout = { left: 0, bottom: 0, side: 0, columns: 0, rows: 0, largestRadius: 0 };
  }

  rebuild(): void {
    const { flights, frame, records } = this;
    frame.reset();
    this.layout = this.bestLayout();
    const { left, bottom, side, columns, rows, largestRadius } = this.layout;
    this.stride = (columns + 2) | 0;
    this.heads = new Int32Array(this.stride * (rows + 2)).fill(NONE);
    const oversized: number[] = [];

    for (let ball = 0; ball < flights.count; ball++) {
      const at = ball << RECORD;
      frame.locate(ball);
      records[at + COLUMN] = cellAlong(frame.x - left, side, columns);
      records[at + ROW] = cellAlong(frame.y - bottom, side, rows);
      records[at + CELLMATE] = NONE;
      if (flights.radius(ball) <= largestRadius) {
        this.link(ball, this.cellOf(ball));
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
    const cell = this.cellOf(ball);
    let count = this.collect(cell, 1, 0);
    count = this.collect(cell - stride, 1, count);
    count = this.collect(cell + stride, 1, count);
    return this.anyOversized ? this.addOversized(ball, count) : count;
  }

  cross(ball: number): number {
    const { records, stride } = this;
    const at = ball << RECORD;
    const side = records[at + EXIT_SIDE] | 0;
    const step = 2 * (side & 1) - 1;
    const axis = side >> 1;
    const from = this.cellOf(ball);
    records[at + COLUMN + axis] += step;
    if (this.isOversized(ball)) return this.listAroundOversized(ball);

    const forward = Math.imul(step, 1 + Math.imul(axis, stride - 1));
    this.unlink(ball, from);
    this.link(ball, from + forward);
    // Only the three cells ahead have just become adjacent.
    const count = this.collect(from + 2 * forward, stride - Math.imul(axis, stride - 1), 0);
    return this.anyOversized ? this.addOversized(ball, count) : count;
  }

  planExit(ball: number): boolean {
    const { records } = this;
    const { left, bottom, side, columns, rows } = this.layout;
    const at = ball << RECORD;
    const column = records[at + COLUMN];
    const row = records[at + ROW];
    const outer = column === 1 || column === columns || row === 1 || row === rows;
    if (outer || !this.straight) {
      const { edges } = this.frame;
      edges[0] = column === 1 ? -FAR : left + (column - 1 - OVERSTEP) * side;
      edges[1] = column === columns ? FAR : left + (column + OVERSTEP) * side;
      edges[2] = row === 1 ? -FAR : bottom + (row - 1 - OVERSTEP) * side;
      edges[3] = row === rows ? FAR : bottom + (row + OVERSTEP) * side;
      this.frame.planExit(ball);
      return outer || this.isOversized(ball);
    }

    // The usual case, without a branch: either way is as likely, so each would be mispredicted.
    const vx = records[at + VX];
    const vy = records[at + VY];
    const rightward = Number(vx > 0);
    const upward = Number(vy > 0);
    const edgeX = left + (column - (1 + OVERSTEP) + rightward * (1 + 2 * OVERSTEP)) * side;
    const edgeY = bottom + (row - (1 + OVERSTEP) + upward * (1 + 2 * OVERSTEP)) * side;
    const sideways = Math.abs((edgeX - records[at + X]) / vx);
    const upright = Math.abs((edgeY - records[at + Y]) / vy);
    const axis = Number(upright < sideways);
    records[at + EXIT_SIDE] = rightward + ((2 + upward - rightward) & -axis);
    records[at + DUE] = records[at + SINCE] + (upright < sideways ? upright : sideways);
    return this.isOversized(ball);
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

  private cellOf(ball: number): number {
    const at = ball << RECORD;
    return (this.records[at + ROW] * this.stride + this.records[at + COLUMN]) | 0;
  }

  private link(ball: number, cell: number): void {
    this.records[(ball << RECORD) + CELLMATE] = this.heads[cell];
    this.heads[cell] = ball;
  }

  private unlink(ball: number, cell: number): void {
    const { records, heads } = this;
    const next = records[(ball << RECORD) + CELLMATE];
    if (heads[cell] === ball) {
      heads[cell] = next;
      return;
    }
    let at = heads[cell] << RECORD;
    while (records[at + CELLMATE] !== ball) at = records[at + CELLMATE] << RECORD;
    records[at + CELLMATE] = next;
  }

  /**
   * Adds a cell, and the cells `step` to each side, to the `count` entries found so far. The count
   * moves on by the complement of the sign bit, which skips an empty cell without a branch.
   */
  private collect(middle: number, step: number, count: number): number {
    const { heads, found } = this;
    count = (count + (~(found[count] = heads[(middle - step) | 0]) >>> 31)) | 0;
    count = (count + (~(found[count] = heads[middle]) >>> 31)) | 0;
    return (count + (~(found[count] = heads[(middle + step) | 0]) >>> 31)) | 0;
  }

  private addOversized(ball: number, count: number): number {
    const { records, oversized } = this;
    const at = ball << RECORD;
    for (let k = 0; k < oversized.length; k += 2) {
      const large = oversized[k] << RECORD;
      const across = Math.abs(records[large + COLUMN] - records[at + COLUMN]);
      const up = Math.abs(records[large + ROW] - records[at + ROW]);
      if (across <= oversized[k + 1] && up <= oversized[k + 1]) this.found[count++] = oversized[k];
    }
    return count;
  }

  private listAroundOversized(ball: number): number {
    const { records, oversized, heads, found, stride } = this;
    let count = 0;
    let reach = 0;
    for (let k = 0; k < oversized.length; k += 2) {
      if (oversized[k] === ball) reach = oversized[k + 1];
      else found[count++] = oversized[k];
    }
    const column = records[(ball << RECORD) + COLUMN] | 0;
    const row = records[(ball << RECORD) + ROW] | 0;
    const left = Math.max(1, column - reach);
    const right = Math.min(this.layout.columns, column + reach) | 0;
    const top = Math.min(this.layout.rows, row + reach) | 0;
    for (let r = Math.max(1, row - reach); r <= top; r++) {
      for (let cell = r * stride + left; cell <= r * stride + right; cell++) {
        if (heads[cell] !== NONE) found[count++] = heads[cell];
      }
    }
    return count;
  }
}
