import type { Rectangle } from "../broad-phase/bounds.ts";
import {
  cellAlong,
  largestRadii,
  layOutGrid,
  type GridLayout,
} from "../broad-phase/grid-layout.ts";
import { after, createLists, firstHead, link, unlink } from "./ball-lists.ts";
import { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { COLUMN, DUE, EXIT_SIDE, NONE, RECORD, ROW } from "./record.ts";
import { SINCE, VX, VY, X, Y } from "./record.ts";

/** × a cell. Kept between balls that are not neighbours, so that rounding can hide no impact. */
const CLEARANCE = 0.01;
/** The share of the overstep by which a ball may enter a cell early. The rest keeps it inside. */
const HEAD_START = 0.9;
/** Stands for an outer cell's missing edge: far enough, and its square is still finite. */
const FAR = 1e100;

/**
 * A uniform grid in which each ball is listed in one cell and crosses to the next by an event.
 * Cells are wider than balls, so a ball may overstep its cell and still touch only neighbours; it
 * then crosses less often, and never dithers on an edge. A ring of empty cells surrounds the grid,
 * so a scan needs no range check. Oversized balls have a place but are in no cell's list: every
 * ball checks them by their distance in cells.
 */
export class CellGrid implements Neighbourhood {
  readonly found: Int32Array;
  private readonly flights: Flights;
  private readonly records: Float64Array;
  private readonly plans: Float64Array;
  private readonly walls: Rectangle | null;
  private readonly frame: DriftFrame;
  private readonly radii: Float64Array;
  /** Whether the balls move in straight lines through a grid that stands still. */
  private readonly straight: boolean;
  private layout: GridLayout;
  private stride = 0;
  /** × a cell. */
  private overstep = 0.5;
  /** A list a cell. */
  private links: Int32Array = new Int32Array(0);
  private readonly firstCell: number;
  /** Pairs of an oversized ball and how many cells away it can touch an ordinary one. */
  private oversized = new Int32Array(0);
  private anyOversized = false;

  constructor(flights: Flights, radii: Float64Array, walls: Rectangle | null) {
    this.flights = flights;
    this.records = flights.records;
    this.plans = flights.plans;
    this.walls = walls;
    this.firstCell = firstHead(flights.count);
    this.frame = new DriftFrame(flights, walls !== null);
    this.radii = largestRadii(radii);
    this.straight = walls !== null && !flights.falling;
    this.found = new Int32Array(flights.count + 1);
    this.layout = { left: 0, bottom: 0, side: 0, columns: 0, rows: 0, largestRadius: 0 };
  }

  rebuild(): void {
    const { flights, frame, plans } = this;
    frame.reset();
    this.layout = this.bestLayout();
    const { left, bottom, side, columns, rows, largestRadius } = this.layout;
    this.stride = (columns + 2) | 0;
    this.overstep = (1 - CLEARANCE - (2 * largestRadius) / side) / 2;
    this.links = createLists(flights.count, this.stride * (rows + 2));
    const oversized: number[] = [];

    for (let ball = 0; ball < flights.count; ball++) {
      const at = ball << RECORD;
      frame.locate(ball);
      plans[at | COLUMN] = cellAlong(frame.x - left, side, columns);
      plans[at | ROW] = cellAlong(frame.y - bottom, side, rows);
      if (flights.radius(ball) <= largestRadius) {
        link(this.links, ball, this.cellOf(ball));
        continue;
      }
      const reach = (flights.radius(ball) + largestRadius) / side + 2 * this.overstep;
      oversized.push(ball, Math.min(columns + rows, Math.ceil(reach + CLEARANCE)));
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
    return this.listAround(ball, this.cellOf(ball));
  }

  settle(ball: number): number {
    if (this.isOversized(ball)) return this.listAroundOversized(ball);
    const { plans, frame, links } = this;
    const { left, bottom, side, columns, rows } = this.layout;
    const at = ball << RECORD;
    frame.locate(ball);
    const lead = HEAD_START * this.overstep;
    const column = (frame.x - left) / side + (2 * Number(frame.vx > 0) - 1) * lead;
    const row = (frame.y - bottom) / side + (2 * Number(frame.vy > 0) - 1) * lead;
    plans[at | COLUMN] = column < columns ? (column > 0 ? (column | 0) + 1 : 1) : columns;
    plans[at | ROW] = row < rows ? (row > 0 ? (row | 0) + 1 : 1) : rows;
    const cell = this.cellOf(ball);
    unlink(links, ball);
    const count = this.listAround(ball, cell);
    link(links, ball, cell);
    return count;
  }

  cross(ball: number): number {
    const { plans, stride } = this;
    const at = ball << RECORD;
    const side = plans[at | EXIT_SIDE] | 0;
    const step = 2 * (side & 1) - 1;
    const axis = side >> 1;
    const from = this.cellOf(ball);
    plans[at + COLUMN + axis] += step;
    if (this.isOversized(ball)) return this.listAroundOversized(ball);

    const forward = Math.imul(step, 1 + Math.imul(axis, stride - 1));
    unlink(this.links, ball);
    link(this.links, ball, from + forward);
    // Only the three cells ahead have just become adjacent.
    const firsts = this.collect(from + 2 * forward, stride - Math.imul(axis, stride - 1), 0);
    const count = this.addCellmates(0, firsts);
    return this.anyOversized ? this.addOversized(ball, count) : count;
  }

  planExit(ball: number): boolean {
    const { records, plans, overstep } = this;
    const { left, bottom, side, columns, rows } = this.layout;
    const at = ball << RECORD;
    const column = plans[at | COLUMN];
    const row = plans[at | ROW];
    const outer = column === 1 || column === columns || row === 1 || row === rows;
    if (outer || !this.straight) {
      const { edges } = this.frame;
      edges[0] = column === 1 ? -FAR : left + (column - 1 - overstep) * side;
      edges[1] = column === columns ? FAR : left + (column + overstep) * side;
      edges[2] = row === 1 ? -FAR : bottom + (row - 1 - overstep) * side;
      edges[3] = row === rows ? FAR : bottom + (row + overstep) * side;
      this.frame.planExit(ball);
      return outer || this.isOversized(ball);
    }

    // The usual case, without a branch: either way is as likely, so each would be mispredicted.
    const vx = records[at | VX];
    const vy = records[at | VY];
    const rightward = Number(vx > 0);
    const upward = Number(vy > 0);
    const edgeX = left + (column - (1 + overstep) + rightward * (1 + 2 * overstep)) * side;
    const edgeY = bottom + (row - (1 + overstep) + upward * (1 + 2 * overstep)) * side;
    const sideways = Math.abs((edgeX - records[at | X]) / vx);
    const upright = Math.abs((edgeY - records[at | Y]) / vy);
    const axis = Number(upright < sideways);
    plans[at | EXIT_SIDE] = rightward + ((2 + upward - rightward) & -axis);
    plans[at | DUE] = records[at | SINCE] + (upright < sideways ? upright : sideways);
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
    return (this.firstCell + this.plans[at | ROW] * this.stride + this.plans[at | COLUMN]) | 0;
  }

  private listAround(ball: number, cell: number): number {
    const { stride } = this;
    let count = this.collect(cell, 1, 0);
    count = this.collect((cell - stride) | 0, 1, count);
    count = this.addCellmates(0, this.collect((cell + stride) | 0, 1, count));
    return this.anyOversized ? this.addOversized(ball, count) : count;
  }

  /** Adds the balls that follow, in their cells, those found from `from` on. */
  private addCellmates(from: number, count: number): number {
    const { links, found } = this;
    for (let k = from; k < count; k++) {
      count = (count + (~(found[count] = after(links, found[k])) >>> 31)) | 0;
    }
    return count;
  }

  /**
   * Adds a cell, and the cells `step` to each side, to the `count` entries found so far. The count
   * moves on by the complement of the sign bit, which skips an empty cell without a branch.
   */
  private collect(middle: number, step: number, count: number): number {
    const { links, found } = this;
    count = (count + (~(found[count] = links[(middle - step) | 0]) >>> 31)) | 0;
    count = (count + (~(found[count] = links[middle]) >>> 31)) | 0;
    return (count + (~(found[count] = links[(middle + step) | 0]) >>> 31)) | 0;
  }

  private addOversized(ball: number, count: number): number {
    const { plans, oversized } = this;
    const at = ball << RECORD;
    for (let k = 0; k < oversized.length; k += 2) {
      const large = oversized[k] << RECORD;
      const across = Math.abs(plans[large | COLUMN] - plans[at | COLUMN]);
      const up = Math.abs(plans[large | ROW] - plans[at | ROW]);
      if (across <= oversized[k + 1] && up <= oversized[k + 1]) this.found[count++] = oversized[k];
    }
    return count;
  }

  private listAroundOversized(ball: number): number {
    const { plans, oversized, links, found, stride } = this;
    let count = 0;
    let reach = 0;
    for (let k = 0; k < oversized.length; k += 2) {
      if (oversized[k] === ball) reach = oversized[k + 1];
      else found[count++] = oversized[k];
    }
    const large = count;
    const column = plans[(ball << RECORD) | COLUMN] | 0;
    const row = plans[(ball << RECORD) | ROW] | 0;
    const left = Math.max(1, column - reach);
    const right = Math.min(this.layout.columns, column + reach) | 0;
    const top = Math.min(this.layout.rows, row + reach) | 0;
    for (let r = Math.max(1, row - reach); r <= top; r++) {
      for (
        let cell = this.firstCell + r * stride + left;
        cell <= this.firstCell + r * stride + right;
        cell++
      ) {
        if (links[cell] !== NONE) found[count++] = links[cell];
      }
    }
    return this.addCellmates(large, count);
  }
}
