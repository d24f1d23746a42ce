import { RECORD, SINCE, VX, VY, X, Y, type Flights } from "./flights.ts";
import { timeToClose } from "./time-of-impact.ts";

/**
 * The frame in which a broad phase draws its regions. In a box it is the world's. In open space it
 * drifts and falls with the balls, which would otherwise leave their regions ever faster.
 */
export class DriftFrame {
  private readonly flights: Flights;
  private readonly drifts: boolean;
  private since = 0;
  private driftX = 0;
  private driftY = 0;
  /** Gravity as felt in the frame. */
  private readonly ax: number;
  private readonly ay: number;
  /** The state in this frame of the ball that was last located. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** The result of `planExit`: when, and by which side in the order of `WALLS`. */
  exitTime = 0;
  exitSide = 0;
  /** The region for `planExit`. */
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;

  constructor(flights: Flights, boxed: boolean) {
    this.flights = flights;
    this.drifts = !boxed;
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
      this.driftX += flights.velocity(ball, 0, flights.now) / flights.count;
      this.driftY += flights.velocity(ball, 1, flights.now) / flights.count;
    }
  }

  locate(ball: number): void {
    const { records, gx, gy, now } = this.flights;
    const at = RECORD * ball;
    const flown = now - records[at + SINCE];
    this.x = records[at + X] + (records[at + VX] + (gx * flown) / 2) * flown;
    this.y = records[at + Y] + (records[at + VY] + (gy * flown) / 2) * flown;
    this.vx = records[at + VX] + gx * flown;
    this.vy = records[at + VY] + gy * flown;
    if (this.drifts) this.subtractDrift();
  }

  planExit(ball: number): void {
    this.locate(ball);
    const { x, y, vx, vy, ax, ay } = this;
    const left = timeToClose(x - this.left, vx, ax);
    const right = timeToClose(this.right - x, -vx, -ax);
    const bottom = timeToClose(y - this.bottom, vy, ay);
    const top = timeToClose(this.top - y, -vy, -ay);
    const sideways = left < right ? left : right;
    const upright = bottom < top ? bottom : top;
    if (sideways < upright) this.exitSide = left < right ? 0 : 1;
    else this.exitSide = bottom < top ? 2 : 3;
    this.exitTime = this.flights.now + (sideways < upright ? sideways : upright);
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
