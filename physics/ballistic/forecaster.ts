import type { Rectangle } from "../broad-phase/bounds.ts";
import { wallId } from "../impact.ts";
import type { Scales } from "../scales.ts";
import { CLOSED_GAP } from "../tolerances.ts";
import { Calendar } from "./calendar.ts";
import type { Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import {
  CELLMATE,
  DUE,
  IMPACT_TIME,
  NONE,
  PARTNER,
  PARTNER_VERSION,
  RADIUS,
  RECORD,
} from "./record.ts";
import { SINCE, VERSION, VX, VY, X, Y } from "./record.ts";
import { timeToClose } from "./time-of-impact.ts";

/** The broad phase is checked after this many pair tests a ball. */
const TESTS_A_REVIEW = 1000;
/** The quick test takes balls to be this much larger, so that its rounding can miss nothing. */
const QUICK_MARGIN = 1.005;

/**
 * Keeps each ball's next event, an impact or an exit from its region, in the calendar. A time of
 * impact is worked out from the later of the two balls' own last impacts, never from the present,
 * so it has the same bits whenever and by whichever broad phase the pair is found.
 */
export class Forecaster {
  readonly calendar: Calendar;
  readonly neighbourhood: Neighbourhood;
  /** Counts the balls and walls that forecasts find touching a ball that has just been hit. */
  touching = 0;
  private readonly flights: Flights;
  private readonly records: Float64Array;
  private readonly found: Int32Array;
  /** Each wall's x or y, in the order of `WALLS`. */
  private readonly walls: Float64Array | null;
  private readonly scales: Scales;
  private testsToReview = 0;

  constructor(flights: Flights, near: Neighbourhood, walls: Rectangle | null, scales: Scales) {
    this.flights = flights;
    this.records = flights.records;
    this.neighbourhood = near;
    this.found = near.found;
    this.walls = walls && Float64Array.of(walls.left, walls.right, walls.bottom, walls.top);
    this.scales = scales;
    this.calendar = new Calendar(flights);
    if (flights.count > 0) this.rebuild();
  }

  /** Works out the ball's next event afresh. It cannot meet `except`, which it has just left. */
  forecast(ball: number, except = NONE): void {
    this.records[(ball << RECORD) + IMPACT_TIME] = Infinity;
    this.consider(ball, this.neighbourhood.list(ball), except);
  }

  /** Whether the ball's due event is an impact that still stands. If not, deals with the event. */
  confirm(ball: number): boolean {
    const { neighbourhood, records } = this;
    const at = ball << RECORD;
    if (this.testsToReview < 0) {
      this.testsToReview = TESTS_A_REVIEW * this.flights.count;
      if (neighbourhood.isOutgrown()) this.rebuild();
    } else if (records[at + DUE] < records[at + IMPACT_TIME]) {
      const newcomers = neighbourhood.cross(ball);
      if (newcomers < 0) this.rebuild();
      else this.consider(ball, newcomers, NONE);
    } else {
      const partner = records[at + PARTNER] | 0;
      if (partner < 0) return true;
      if (records[(partner << RECORD) + VERSION] === records[at + PARTNER_VERSION]) return true;
      this.forecast(ball);
    }
    return false;
  }

  /** The widest gap that counts as closed at this ball, however far it has flown. */
  closedGap(ball: number): number {
    const { records } = this;
    const at = ball << RECORD;
    const far = (CLOSED_GAP / 64) * (Math.abs(records[at + X]) + Math.abs(records[at + Y]));
    return far > this.scales.closedGap ? far : this.scales.closedGap;
  }

  /** As of the ball's last impact. */
  wallGap(ball: number, wall: number): number {
    const at = ball << RECORD;
    const offset = this.records[at + X + (wall >> 1)] - this.walls![wall];
    return (wall & 1 ? -offset : offset) - this.records[at + RADIUS];
  }

  private rebuild(): void {
    this.neighbourhood.rebuild();
    for (let ball = 0; ball < this.flights.count; ball++) this.forecast(ball);
    this.touching = 0;
    this.testsToReview = TESTS_A_REVIEW * this.flights.count;
  }

  /** Tests the ball against the `count` entries just found, and files its next event. */
  private consider(ball: number, count: number, except: number): void {
    const { records, walls } = this;
    const at = ball << RECORD;
    this.testNeighbours(ball, count, except);
    if (this.neighbourhood.planExit(ball) && walls !== null) this.testWalls(ball);
    const impact = records[at + IMPACT_TIME];
    if (impact < records[at + DUE]) records[at + DUE] = impact;
    this.calendar.file(ball);
  }

  /** The hottest loop: passes on only the neighbours that are close, or heading to be. */
  private testNeighbours(ball: number, count: number, except: number): void {
    const { records, found } = this;
    const { gx, gy } = this.flights;
    const falling = gx !== 0 || gy !== 0;
    const at = ball << RECORD;
    const x = records[at | X];
    const y = records[at | Y];
    const vx = records[at | VX];
    const vy = records[at | VY];
    const since = records[at | SINCE];
    const radius = records[at | RADIUS];
    let tests = 1;
    let kept = count;

    for (let k = 0, next = NONE; next !== NONE || k < count; tests = (tests + 1) | 0) {
      const other = next === NONE ? found[k++] : next;
      const to = other << RECORD;
      next = records[to | CELLMATE] | 0;
      if (other === ball || other === except) continue;
      // The pair as it was, or would have been, at this ball's last impact.
      const flown = since - records[to | SINCE];
      const otherVx = records[to | VX];
      const otherVy = records[to | VY];
      let ux = vx - otherVx;
      let uy = vy - otherVy;
      let dx = x - records[to | X] - otherVx * flown;
      let dy = y - records[to | Y] - otherVy * flown;
      if (falling) {
        ux -= gx * flown;
        uy -= gy * flown;
        dx -= gx * flown * flown * 0.5;
        dy -= gy * flown * flown * 0.5;
      }
      const reach = (radius + records[to | RADIUS]) * QUICK_MARGIN;
      const approach = dx * ux + dy * uy;
      const closing = approach - Math.abs(approach);
      const clearance = dx * dx + dy * dy - reach * reach;
      if (4 * clearance * (ux * ux + uy * uy) <= closing * closing) found[kept++] = other;
    }
    this.testsToReview -= tests;
    for (let k = count; k < kept; k++) this.testPair(ball, found[k]);
  }

  /**
   * All balls fall alike, so two of them part as d + u t, and touch when |d + u t| = σ:
   * u² t² + 2 (d·u) t + d² − σ² = 0. The discriminant's root is σ times the closing speed.
   * Swapping the balls only flips signs, so either one finds the same bits.
   */
  private testPair(ball: number, other: number): void {
    const { records } = this;
    const { gx, gy } = this.flights;
    const a = ball << RECORD;
    const b = other << RECORD;
    // One of these flights is 0, and the other brings the earlier record up to the later one's time.
    const lead = records[b | SINCE] - records[a | SINCE];
    const flownA = (Math.abs(lead) + lead) * 0.5;
    const flownB = flownA - lead;
    const drop = lead * Math.abs(lead) * 0.5;
    const ax = records[a | X] + records[a | VX] * flownA;
    const ay = records[a | Y] + records[a | VY] * flownA;
    const dx = ax - (records[b | X] + records[b | VX] * flownB) + gx * drop;
    const dy = ay - (records[b | Y] + records[b | VY] * flownB) + gy * drop;
    const ux = records[a | VX] - records[b | VX] + gx * lead;
    const uy = records[a | VY] - records[b | VY] + gy * lead;
    const reach = records[a | RADIUS] + records[b | RADIUS];
    let clearance = dx * dx + dy * dy - reach * reach;
    if (clearance <= 2 * this.closedGap(ball) * reach) {
      this.touching++;
      if (clearance < 0) clearance = 0;
    }
    const approach = dx * ux + dy * uy;
    const discriminant = approach * approach - (ux * ux + uy * uy) * clearance;
    const slowest = 2 * this.scales.stillSpeed * reach;
    if (approach >= 0 || discriminant <= slowest * slowest) return;

    const from = records[(lead > 0 ? b : a) | SINCE];
    const when = from + clearance / (Math.sqrt(discriminant) - approach);
    const soonest = records[a | IMPACT_TIME];
    if (when < soonest || (when === soonest && other < records[a | PARTNER])) {
      records[a | IMPACT_TIME] = when;
      records[a | PARTNER] = other;
      records[a | PARTNER_VERSION] = records[b | VERSION];
    }
  }

  private testWalls(ball: number): void {
    const { records } = this;
    const { gx, gy } = this.flights;
    const at = ball << RECORD;
    const closed = this.closedGap(ball);
    for (let wall = 0; wall < 4; wall++) {
      const axis = wall >> 1;
      const inward = 1 - 2 * (wall & 1);
      const gap = this.wallGap(ball, wall);
      const rate = inward * records[at + VX + axis];
      const acceleration = inward * (axis === 0 ? gx : gy);
      if (gap <= closed) this.touching++;
      if (acceleration >= 0 && rate >= -2 * this.scales.stillSpeed) continue;

      const when = records[at + SINCE] + timeToClose(gap, rate, acceleration);
      const soonest = records[at + IMPACT_TIME];
      if (when < soonest || (when === soonest && wallId(wall) < records[at + PARTNER])) {
        records[at + IMPACT_TIME] = when;
        records[at + PARTNER] = wallId(wall);
      }
    }
  }
}
