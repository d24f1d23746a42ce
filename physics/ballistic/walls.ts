import type { Rectangle } from "../broad-phase/bounds.ts";
import { wallId } from "../impact.ts";
import type { Flights } from "./flights.ts";
import { IMPACT_TIME, PARTNER, RADIUS, recordOf, SINCE, VX, X } from "./record.ts";
import { timeToClose } from "./time-of-impact.ts";

/** The walls of a box that stands still and square, or none, and when a ball meets them. */
export class Walls {
  private readonly flights: Flights;
  /** Each wall's x or y, in the order of `WALLS`. */
  private readonly places: Float64Array;

  constructor(flights: Flights, box: Rectangle | null) {
    this.flights = flights;
    this.places = Float64Array.from(box ? [box.left, box.right, box.bottom, box.top] : []);
  }

  /** As of the ball's last impact. */
  touches(ball: number, wall: number): boolean {
    return this.gap(ball, wall) <= this.flights.closedGap(ball);
  }

  /** Puts a wall in the ball's plan if it comes first. Returns how many walls the ball `touches`. */
  test(ball: number): number {
    const { records, plans, gx, gy, scales } = this.flights;
    const at = recordOf(ball);
    const closed = this.flights.closedGap(ball);
    let touching = 0;
    for (let wall = 0; wall < this.places.length; wall++) {
      const axis = wall >> 1;
      const inward = 1 - 2 * (wall & 1);
      const gap = this.gap(ball, wall);
      const rate = inward * records[at + VX + axis];
      const acceleration = inward * (axis === 0 ? gx : gy);
      if (gap <= closed) touching++;
      if (acceleration >= 0 && rate >= (gap <= closed ? -2 * scales.stillSpeed : 0)) continue;

      const when = records[at + SINCE] + timeToClose(gap, rate, acceleration);
      const soonest = plans[at + IMPACT_TIME];
      if (when < soonest || (when === soonest && wallId(wall) < plans[at + PARTNER])) {
        plans[at + IMPACT_TIME] = when;
        plans[at + PARTNER] = wallId(wall);
      }
    }
    return touching;
  }

  private gap(ball: number, wall: number): number {
    const { records } = this.flights;
    const at = recordOf(ball);
    const offset = records[at + X + (wall >> 1)] - this.places[wall];
    return (wall & 1 ? -offset : offset) - records[at + RADIUS];
  }
}
