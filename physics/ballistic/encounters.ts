import type { Rectangle } from "../broad-phase/bounds.ts";
import { wallId } from "../impact.ts";
import type { Scales } from "../scales.ts";
import { CLOSED_GAP } from "../tolerances.ts";
import type { Flights } from "./flights.ts";
import { enqueue } from "./neighbourhood.ts";
import { IMPACT_TIME, PARTNER, PARTNER_VERSION, recordOf } from "./record.ts";
import { RADIUS, SINCE, VERSION, VX, VY, X, Y } from "./record.ts";
import { timeToClose } from "./time-of-impact.ts";

/**
 * Finds when a ball meets its neighbours and the walls, and keeps the soonest in its plan. A time
 * is worked out from the later of the two balls' own last impacts, never from the present, so it
 * has the same bits whenever and by whichever broad phase the pair is found.
 */
export class Encounters {
  /** Counts the balls and walls that are found touching a ball that has just been hit. */
  touching = 0;
  /** Counts the pairs that are tested. */
  tests = 0;
  private readonly flights: Flights;
  private readonly found: Int32Array;
  /** Each wall's x or y, in the order of `WALLS`. */
  private readonly walls: Float64Array;
  private readonly scales: Scales;

  constructor(flights: Flights, found: Int32Array, walls: Rectangle | null, scales: Scales) {
    this.flights = flights;
    this.found = found;
    this.walls = Float64Array.from(walls ? [walls.left, walls.right, walls.bottom, walls.top] : []);
    this.scales = scales;
  }

  /** The widest gap that counts as closed at this ball, however far it has flown. */
  closedGap(ball: number): number {
    const { records } = this.flights;
    const at = recordOf(ball);
    const far = (CLOSED_GAP / 64) * (Math.abs(records[at + X]) + Math.abs(records[at + Y]));
    return far > this.scales.closedGap ? far : this.scales.closedGap;
  }

  /** As of the ball's last impact. */
  wallGap(ball: number, wall: number): number {
    const { records } = this.flights;
    const at = recordOf(ball);
    const offset = records[at + X + (wall >> 1)] - this.walls[wall];
    return (wall & 1 ? -offset : offset) - records[at + RADIUS];
  }

  /**
   * Tests the ball against the queue of neighbours that runs to `end`. All balls fall alike, so two
   * of them part as d + u t, and touch when |d + u t| = σ: u² t² + 2 (d·u) t + d² − σ² = 0. The
   * discriminant's root is σ times the closing speed. Swapping the balls only flips signs, so either
   * one finds the same bits. This is the hottest loop, and calls in it would box their numbers.
   */
  testNeighbours(ball: number, end: number, except: number): void {
    const { found, flights } = this;
    const { records, plans, count } = flights;
    const at = recordOf(ball);
    const x = records[at + X];
    const y = records[at + Y];
    const vx = records[at + VX];
    const vy = records[at + VY];
    const since = records[at + SINCE];
    const radius = records[at + RADIUS];
    const closed = 2 * this.closedGap(ball);
    let soonest = plans[at + IMPACT_TIME];
    let last = end | 0;

    for (let k = count | 0; k < last; k = (k + 1) | 0) {
      const other = found[k];
      last = enqueue(found, last, found[other]);
      if (other === ball || other === except) continue;
      const to = recordOf(other);
      const otherSince = records[to + SINCE];
      // One of these flights is 0, and the other brings the earlier record up to the later one.
      const lead = otherSince - since;
      const flown = (Math.abs(lead) + lead) * 0.5;
      const otherFlown = flown - lead;
      let dx = x + vx * flown - (records[to + X] + records[to + VX] * otherFlown);
      let dy = y + vy * flown - (records[to + Y] + records[to + VY] * otherFlown);
      let ux = vx - records[to + VX];
      let uy = vy - records[to + VY];
      if (flights.falling) {
        const drop = lead * Math.abs(lead) * 0.5;
        dx += flights.gx * drop;
        dy += flights.gy * drop;
        ux += flights.gx * lead;
        uy += flights.gy * lead;
      }
      const reach = radius + records[to + RADIUS];
      let clearance = dx * dx + dy * dy - reach * reach;
      if (clearance <= closed * reach) {
        this.touching++;
        if (clearance < 0) clearance = 0;
      }
      // With the sign of −d·u on its square, one comparison also rejects balls that are parting.
      const approach = dx * ux + dy * uy;
      const discriminant = -approach * Math.abs(approach) - (ux * ux + uy * uy) * clearance;
      if (!(discriminant > 0)) continue;
      const slowest = 2 * this.scales.stillSpeed * reach;
      if (discriminant <= slowest * slowest) continue;

      const when =
        (lead > 0 ? otherSince : since) + clearance / (Math.sqrt(discriminant) - approach);
      if (when < soonest || (when === soonest && other < plans[at + PARTNER])) {
        plans[at + IMPACT_TIME] = soonest = when;
        plans[at + PARTNER] = other;
        plans[at + PARTNER_VERSION] = records[to + VERSION];
      }
    }
    this.tests += last - count + 1;
  }

  testWalls(ball: number): void {
    const { records, plans, gx, gy } = this.flights;
    const at = recordOf(ball);
    const closed = this.closedGap(ball);
    for (let wall = 0; wall < this.walls.length; wall++) {
      const axis = wall >> 1;
      const inward = 1 - 2 * (wall & 1);
      const gap = this.wallGap(ball, wall);
      const rate = inward * records[at + VX + axis];
      const acceleration = inward * (axis === 0 ? gx : gy);
      if (gap <= closed) this.touching++;
      if (acceleration >= 0 && rate >= -2 * this.scales.stillSpeed) continue;

      const when = records[at + SINCE] + timeToClose(gap, rate, acceleration);
      const soonest = plans[at + IMPACT_TIME];
      if (when < soonest || (when === soonest && wallId(wall) < plans[at + PARTNER])) {
        plans[at + IMPACT_TIME] = when;
        plans[at + PARTNER] = wallId(wall);
      }
    }
  }
}
