import { BOUND, enclose, setBound } from "../broad-phase/bounds.ts";
import { visitPairs } from "../broad-phase/pairs.ts";
import { norm } from "../math.ts";
import { DriftFrame } from "./drift-frame.ts";
import type { Flights } from "./flights.ts";
import { createFound, type Neighbourhood } from "./neighbourhood.ts";

/** The share of its padding that a ball may use; the rest covers rounding. */
const USABLE_PADDING = 0.99;

/**
 * The quadtree as a source of exact events. Each ball's bound is padded, the tree lists the pairs
 * whose bounds overlap, and it is built again when any ball leaves its bound.
 */
export class PaddedTree implements Neighbourhood {
  readonly found: Int32Array;

  private readonly flights: Flights;
  private readonly frame: DriftFrame;
  private readonly leafSize: number;
  /** Where each ball's centre may roam. */
  private readonly ranges: Float64Array;
  /** Ball i's neighbours are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`. */
  private readonly starts: Int32Array;
  private neighbours = new Int32Array(0);

  constructor(flights: Flights, boxed: boolean, leafSize: number) {
    this.flights = flights;
    this.frame = new DriftFrame(flights, boxed);
    this.leafSize = leafSize;
    this.found = createFound(flights.count);
    this.ranges = new Float64Array(BOUND * flights.count);
    this.starts = new Int32Array(flights.count + 1);
  }

  rebuild(): void {
    const { starts, leafSize } = this;
    const pairs: number[] = [];
    visitPairs(this.padBounds(), { broadPhase: "quadtree", leafSize }, (i, j) => pairs.push(i, j));

    starts.fill(0);
    for (const ball of pairs) starts[ball]++;
    for (let ball = 1; ball < starts.length; ball++) starts[ball] += starts[ball - 1];
    this.neighbours = new Int32Array(pairs.length);
    for (let k = 0; k < pairs.length; k++) this.neighbours[--starts[pairs[k]]] = pairs[k ^ 1];
  }

  isOutgrown(): boolean {
    return false;
  }

  list(ball: number): number {
    const { found, starts, neighbours } = this;
    let end = this.flights.count;
    for (let k = starts[ball]; k < starts[ball + 1]; k++) found[end++] = neighbours[k];
    return end;
  }

  cross(): number {
    return -1;
  }

  planExit(ball: number): boolean {
    const { frame, ranges } = this;
    frame.edges[0] = ranges[BOUND * ball];
    frame.edges[2] = ranges[BOUND * ball + 1];
    frame.edges[1] = ranges[BOUND * ball + 2];
    frame.edges[3] = ranges[BOUND * ball + 3];
    frame.planExit(ball);

    return true;
  }

  /** Pads by half the spacing of the balls, and more for a fast one, which would leave first. */
  private padBounds(): Float64Array {
    const { flights, frame } = this;
    const { count } = flights;
    const bounds = new Float64Array(BOUND * count);
    frame.reset();
    let meanSpeed = 0;
    for (let ball = 0; ball < count; ball++) {
      frame.locate(ball);
      setBound(bounds, ball, frame.x, frame.y, flights.radius(ball));
      meanSpeed += norm(frame.vx, frame.vy) / count;
    }
    const { left, bottom, right, top } = enclose(bounds);
    const [width, height] = [right - left, top - bottom];
    const spacing = Math.max(Math.sqrt((width * height) / count), (width + height) / count);

    for (let ball = 0; ball < count; ball++) {
      frame.locate(ball);
      const haste = meanSpeed > 0 ? norm(frame.vx, frame.vy) / meanSpeed : 0;
      const padding = (spacing / 2) * Math.min(8, Math.max(1, haste));
      setBound(bounds, ball, frame.x, frame.y, flights.radius(ball) + padding);
      setBound(this.ranges, ball, frame.x, frame.y, USABLE_PADDING * padding);
    }
    return bounds;
  }
}
