import type { Rectangle } from "../broad-phase/bounds.ts";
import { largestRadii, layOutGrid, type GridLayout } from "../broad-phase/grid-layout.ts";
import { DriftFrame } from "./drift-frame.ts";
import { RADIUS, RECORD, type Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";

const NONE = -1;
/** A ball's place: its column and row, the side it will leave by, and the next ball in its cell. */
const PLACE = 4;
const COLUMN = 0;
const ROW = 1;
const EXIT_SIDE = 2;
const NEXT = 3;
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
  readonly exits: Float64Array;
  private readonly flights: Flights;
  private readonly walls: Rectangle | null;
  private readonly frame: DriftFrame;
  private readonly radii: Float64Array;
  private readonly places: Int32Array;
  private layout: GridLayout;
  private stride = 0;
  private heads = new Int32Array(0);
  /** Pairs of an oversized ball and how many cells away it can touch an ordinary one. */
  private oversized = new Int32Array(0);

  constructor(flights: Flights, radii: Float64Array, walls: Rectangle | null) {
    this.flights = flights;
    this.walls = walls;
    this.frame = new DriftFrame(flights, walls !== null);
    this.radii = largestRadii(radii);
    this.found = new Int32Array(flights.count);
    this.exits = new Float64Array(flights.count);
    this.places = new Int32Array(PLACE * flights.count);
    this.layout = { left: 0, bottom: 0, side: 0, columns: 0, rows: 0, largestRadius: 0 };
  }

  rebuild(): void {
    const { flights, frame, places } = this;
    frame.reset();
    this.layout = this.bestLayout();
    const { left, bottom, side, columns, rows, largestRadius } = this.layout;
    this.stride = columns + 2;
    this.heads = new Int32Array(this.stride * (rows + 2)).fill(NONE);
    const oversized: number[] = [];
    const cellOf = (offset: number, cells: number) =>
      1 + Math.max(0, Math.min(cells - 1, Math.floor(offset / side)));
    for (let ball = 0; ball < flights.count; ball++) {
      frame.locate(ball);
      places[PLACE * ball + COLUMN] = cellOf(frame.x - left, columns);
      places[PLACE * ball + ROW] = cellOf(frame.y - bottom, rows);
      if (!this.isOversized(ball)) {
        this.link(ball);
        continue;
      }
      const reach = (flights.records[RECORD * ball + RADIUS] + largestRadius) / side;
      oversized.push(ball, Math.min(columns + rows, Math.ceil(reach + 4 * OVERSTEP)));
    }
    this.oversized = Int32Array.from(oversized);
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
    let count = this.collect(cell - stride, 1, ball, 0);
    count = this.collect(cell, 1, ball, count);
    count = this.collect(cell + stride, 1, ball, count);
    return this.oversized.length > 0 ? this.addOversized(ball, count) : count;
  }

  cross(ball: number): number {
    const { places, stride } = this;
    const side = places[PLACE * ball + EXIT_SIDE];
    const step = 2 * (side & 1) - 1;
    const axis = side >> 1;
    if (this.isOversized(ball)) {
      places[PLACE * ball + axis] += step;
      return this.listAroundOversized(ball);
    }
    this.unlink(ball);
    places[PLACE * ball + axis] += step;
    this.link(ball);
    // Only the three cells ahead have just become adjacent.
    const ahead = this.cellOf(ball) + step * (axis === 0 ? 1 : stride);
    const count = this.collect(ahead, axis === 0 ? stride : 1, ball, 0);
    return this.oversized.length > 0 ? this.addOversized(ball, count) : count;
  }

  planExit(ball: number): void {
    const { frame, places } = this;
    const { left, bottom, side, columns, rows } = this.layout;
    const column = places[PLACE * ball + COLUMN];
    const row = places[PLACE * ball + ROW];
    frame.left = column === 1 ? -FAR : left + (column - 1 - OVERSTEP) * side;
    frame.right = column === columns ? FAR : left + (column + OVERSTEP) * side;
    frame.bottom = row === 1 ? -FAR : bottom + (row - 1 - OVERSTEP) * side;
    frame.top = row === rows ? FAR : bottom + (row + OVERSTEP) * side;
    frame.planExit(ball);
    this.exits[ball] = frame.exitTime;
    places[PLACE * ball + EXIT_SIDE] = frame.exitSide;
  }

  mayReachWall(ball: number): boolean {
    const { columns, rows } = this.layout;
    const column = this.places[PLACE * ball + COLUMN];
    const row = this.places[PLACE * ball + ROW];
    return (
      column === 1 || column === columns || row === 1 || row === rows || this.isOversized(ball)
    );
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
    return this.flights.records[RECORD * ball + RADIUS] > this.layout.largestRadius;
  }

  private cellOf(ball: number): number {
    return this.places[PLACE * ball + ROW] * this.stride + this.places[PLACE * ball + COLUMN];
  }

  private link(ball: number): void {
    const cell = this.cellOf(ball);
    this.places[PLACE * ball + NEXT] = this.heads[cell];
    this.heads[cell] = ball;
  }

  private unlink(ball: number): void {
    const { places, heads } = this;
    const cell = this.cellOf(ball);
    const next = places[PLACE * ball + NEXT];
    let before = heads[cell];
    if (before === ball) {
      heads[cell] = next;
      return;
    }
    while (places[PLACE * before + NEXT] !== ball) before = places[PLACE * before + NEXT];
    places[PLACE * before + NEXT] = next;
  }

  /** Adds the balls of a cell, and of the cells `step` to each side, to the `count` found so far. */
  private collect(middle: number, step: number, except: number, count: number): number {
    const { places, heads, found } = this;
    for (let cell = middle - step; cell <= middle + step; cell += step) {
      for (let other = heads[cell]; other !== NONE; other = places[PLACE * other + NEXT]) {
        if (other !== except) found[count++] = other;
      }
    }
    return count;
  }

  private addOversized(ball: number, count: number): number {
    const { places, oversized } = this;
    for (let k = 0; k < oversized.length; k += 2) {
      const large = oversized[k];
      const across = Math.abs(places[PLACE * large + COLUMN] - places[PLACE * ball + COLUMN]);
      const up = Math.abs(places[PLACE * large + ROW] - places[PLACE * ball + ROW]);
      if (Math.max(across, up) <= oversized[k + 1]) this.found[count++] = large;
    }
    return count;
  }

  private listAroundOversized(ball: number): number {
    const { places, oversized, heads, found } = this;
    let count = 0;
    let reach = 0;
    for (let k = 0; k < oversized.length; k += 2) {
      if (oversized[k] === ball) reach = oversized[k + 1];
      else found[count++] = oversized[k];
    }
    const column = places[PLACE * ball + COLUMN];
    const row = places[PLACE * ball + ROW];
    const left = Math.max(1, column - reach);
    const right = Math.min(this.layout.columns, column + reach);
    for (let r = Math.max(1, row - reach); r <= Math.min(this.layout.rows, row + reach); r++) {
      for (let cell = r * this.stride + left; cell <= r * this.stride + right; cell++) {
        for (let other = heads[cell]; other !== NONE; other = places[PLACE * other + NEXT]) {
          found[count++] = other;
        }
      }
    }
    return count;
  }
}
