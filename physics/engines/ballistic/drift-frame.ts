import { timeToClose } from "../../math/functions.ts";
import { COLUMN, DUE, EXIT_SIDE, recordOf, ROW, SINCE, VX, VY, type Flights } from "./flights.ts";
import { X, Y } from "./flights.ts";

/** Keeps a ball that has stopped on an edge from leaving after 0 ÷ 0 seconds. */
const HAIR = 1e-300;

/** The time to reach the edge ahead at a steady speed. */
export const timeToCover = (offset: number, speed: number): number =>
  (Math.abs(offset) + HAIR) / Math.abs(speed);

/**
 * The frame in which a broad phase draws its regions. Where something holds the balls it is the
 * world's. Otherwise it drifts and falls with them, or they would leave their regions ever faster.
 */
export class DriftFrame {
  readonly drifts: boolean;
  /** Stands for a missing edge. The time to fall to it must be a number. */
  readonly far: number;
  private readonly flights: Flights;
  private since = NaN;
  private driftX = NaN;
  private driftY = NaN;
  /** Gravity as felt in the frame. */
  private readonly ax: number;
  private readonly ay: number;
  /** The state in this frame of the ball that was last located. */
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  private readonly times = new Float64Array(2);

  constructor(flights: Flights, boxed: boolean) {
    this.flights = flights;
    this.drifts = !boxed;
    this.since = this.driftX = this.driftY = 0;
    this.far = flights.falling ? 1e100 : Infinity;
    this.ax = boxed ? flights.gx : 0;
    this.ay = boxed ? flights.gy : 0;
  }

  /** Takes up the balls' present mean velocity. */
  reset(): void {
    if (!this.drifts) return;
    const { flights } = this;
    this.since = flights.now;
    this.driftX = this.driftY = 0;
    for (let ball = 0; ball < flights.count; ball++) {
      this.locateInWorld(ball);
      this.driftX += this.vx / flights.count;
      this.driftY += this.vy / flights.count;
    }
  }

  locate(ball: number): void {
    this.locateInWorld(ball);
    if (this.drifts) this.subtractDrift();
  }

  private locateInWorld(ball: number): void {
    const { flights } = this;
    const { records, now } = flights;
    const free = flights.isFree(ball);
    const gx = free ? flights.gx : 0;
    const gy = free ? flights.gy : 0;
    const at = recordOf(ball);
    const flown = now - records[at + SINCE];
    this.x = records[at + X] + (records[at + VX] + gx * flown * 0.5) * flown;
    this.y = records[at + Y] + (records[at + VY] + gy * flown * 0.5) * flown;
    this.vx = records[at + VX] + gx * flown;
    this.vy = records[at + VY] + gy * flown;
  }

  /** Writes when, and by which side, the ball leaves its region. */
  planExit(ball: number, edges: number[]): void {
    this.locate(ball);
    const { x, y, vx, vy, ax, ay, times } = this;
    const { plans, now } = this.flights;
    const at = recordOf(ball);
    const column = plans[at + COLUMN] << 1;
    const row = plans[at + ROW] << 1;
    // Along a line only the edge ahead can be met. Picking it by index spares a random branch.
    let rightward = +(vx > 0);
    let upward = +(vy > 0);
    if (ax === 0) {
      times[0] = timeToCover(edges[column | rightward] - x, vx);
    } else {
      rightward = +passesUpperEdge(x - edges[column], edges[column | 1] - x, vx, ax);
      times[0] = timeToEdge(edges[column | rightward] - x, rightward, vx, ax);
    }
    if (ay === 0) {
      times[1] = timeToCover(edges[row | upward] - y, vy);
    } else {
      upward = +passesUpperEdge(y - edges[row], edges[row | 1] - y, vy, ay);
      times[1] = timeToEdge(edges[row | upward] - y, upward, vy, ay);
    }
    const axis = +(times[1] < times[0]);
    plans[at + EXIT_SIDE] = rightward + axis * (2 + upward - rightward);
    plans[at + DUE] = now + times[axis];
  }

  /** The same for a slot that follows a line, and may be a little outside its region already. */
  planHeldExit(slot: number, edges: number[]): void {
    this.locate(slot);
    const { plans, now, gx, gy } = this.flights;
    const at = recordOf(slot);
    let soonest = Infinity;
    for (let side = 0; side < 4; side++) {
      const upper = side & 1;
      const offset = edges[(plans[at + COLUMN + (side >> 1)] << 1) | upper];
      const time =
        side < 2
          ? timeToEdge(offset - this.x, upper, this.vx, this.ax - gx)
          : timeToEdge(offset - this.y, upper, this.vy, this.ay - gy);
      if (!(time < soonest)) continue;
      soonest = time;
      plans[at + EXIT_SIDE] = side;
    }
    plans[at + DUE] = now + soonest;
  }

  private subtractDrift(): void {
    const { gx, gy, now } = this.flights;
    const drifted = now - this.since;
    this.x -= (this.driftX + (gx * drifted) / 2) * drifted;
    this.y -= (this.driftY + (gy * drifted) / 2) * drifted;
    this.vx -= this.driftX + gx * drifted;
    this.vy -= this.driftY + gy * drifted;
  }
}

/** Under an acceleration a ball leaves by the edge that it falls to, unless it reaches the other first. */
function passesUpperEdge(below: number, above: number, speed: number, pull: number): boolean {
  const climb = speed * Math.abs(speed);
  // Rounding can leave a ball just outside.
  return pull < 0 ? climb > -2 * pull * Math.abs(above) : climb >= -2 * pull * Math.abs(below);
}

/** `upper` is 1 for the edge on the positive side, and 0 for the other. */
function timeToEdge(offset: number, upper: number, speed: number, pull: number): number {
  const outward = 2 * upper - 1;
  return timeToClose(outward * offset, -outward * speed, -outward * pull);
}
