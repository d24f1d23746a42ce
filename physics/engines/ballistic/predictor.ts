import type { Rectangle } from "../../collision/broad-phase.ts";
import { timeToClose } from "../../math/functions.ts";
import { createNumbers } from "../../math/numbers.ts";
import { wallId } from "../../model/impact.ts";
import { FAR_APART, SUM_ROUNDING } from "../../model/tolerances.ts";
import { Calendar } from "./calendar.ts";
import { timeToCover, type DriftFrame } from "./drift-frame.ts";
import { COLUMN, DUE, EXIT_SIDE, IMPACT_TIME, type Flights } from "./flights.ts";
import { NEAR_WALL, NONE, PARTNER, PARTNER_VERSION, RADIUS, recordOf, ROW } from "./flights.ts";
import { INVERSE_MASS, SINCE, VERSION, VX, VY, X, Y } from "./flights.ts";
import { AllPairs, enqueue, type Neighbourhood } from "./neighbourhood.ts";
import { Obstacles } from "./obstacles.ts";
import type { Path } from "./path.ts";

/** The broad phase is checked after this many pair tests a ball. */
const TESTS_A_REVIEW = 1000;

/**
 * Keeps each ball's next event, an impact or an exit from its region, in the calendar. An impact's
 * time is worked out from the later of the two balls' own last impacts, never from the present, so
 * it has the same bits whenever and by whichever broad phase the pair is found.
 */
export class EventPredictor {
  /** Zeroed before a ball that was just hit is predicted, it counts the balls and walls touching it. */
  touching = 0;
  readonly calendar: Calendar;
  readonly neighbourhood: Neighbourhood;
  readonly walls: Walls;
  readonly obstacles: Obstacles;
  private readonly flights: Flights;
  private readonly frame: DriftFrame;
  /** How long the ball in hand takes to leave its column, and its row. */
  private readonly exits = createNumbers(2);
  /** The neighbours of the ball in hand that are not free. */
  private readonly held: Int32Array;
  private testsToReview = 0;

  constructor(flights: Flights, frame: DriftFrame, near: Neighbourhood, walls: Walls) {
    this.flights = flights;
    this.frame = frame;
    this.neighbourhood = near;
    this.walls = walls;
    this.calendar = new Calendar(flights);
    this.obstacles = new Obstacles(flights, frame, this.calendar);
    this.held = new Int32Array(flights.count);
  }

  /** Works out the ball's next event afresh. It cannot meet `except`, which it has just left. */
  predict(ball: number, except = NONE): void {
    this.flights.plans[recordOf(ball) + IMPACT_TIME] = Infinity;
    this.consider(ball, this.neighbourhood.list(ball), except);
  }

  /** Whether the ball's due event is an impact that still stands. If not, deals with the event. */
  confirm(ball: number): boolean {
    const { neighbourhood, flights } = this;
    const { plans } = flights;
    const at = recordOf(ball);
    if (this.testsToReview < 0) {
      this.testsToReview = TESTS_A_REVIEW * flights.count;
      if (neighbourhood.isOutgrown()) this.rebuild();
    } else if (plans[at + DUE] < plans[at + IMPACT_TIME]) {
      const end = neighbourhood.cross(ball);
      if (end < 0) this.rebuild();
      else this.consider(ball, end, NONE);
    } else {
      const partner = plans[at + PARTNER] | 0;
      if (partner < 0) return true;
      if (flights.records[recordOf(partner) + VERSION] === plans[at + PARTNER_VERSION]) return true;
      this.predict(ball);
    }
    return false;
  }

  /** Tells the slots near a path of its new step. The others rely on its speed limit. */
  renew(path: Path): void {
    const { obstacles } = this;
    const { near } = path;
    path.near = null;
    obstacles.planExit(path, this.neighbourhood.edges);
    if (near) for (const slot of near) obstacles.test(path, slot);
  }

  /** Takes a ball out of the calendar. Whoever moves it from now on must find its impacts too. */
  withdraw(ball: number): void {
    const { records } = this.flights;
    const at = recordOf(ball);
    records[at + VX] = records[at + VY] = 0;
    records[at + VERSION]++;
    this.flights.hold(ball);
    this.obstacles.paths[ball] = null;
    this.setAside(ball);
  }

  /** Takes back withdrawn balls that have been launched. */
  readmit(balls: readonly number[]): void {
    if (!balls.every((ball) => this.neighbourhood.insert(ball))) return this.rebuild();
    for (const ball of balls) this.predict(ball);
  }

  private setAside(ball: number): void {
    this.planNothing(ball);
    this.neighbourhood.remove(ball);
  }

  private planNothing(slot: number): void {
    const { plans } = this.flights;
    plans[recordOf(slot) + DUE] = plans[recordOf(slot) + IMPACT_TIME] = Infinity;
    this.calendar.file(slot);
  }

  drawLine(path: Path): void {
    this.obstacles.drawLine(path, !(this.neighbourhood instanceof AllPairs));
  }

  /** Lays out the broad phase and plans every slot afresh. */
  rebuild(): void {
    const { count } = this.flights;
    if (count === 0) return;
    for (let slot = 0; slot < count; slot++) {
      const path = this.obstacles.paths[slot];
      if (!path) continue;
      path.near = null;
      this.drawLine(path);
    }
    this.frame.reset();
    this.neighbourhood.rebuild();
    const isWithdrawn = (slot: number) => this.obstacles.isWithdrawn(slot);
    for (let slot = 0; slot < count; slot++) if (isWithdrawn(slot)) this.setAside(slot);
    for (let slot = 0; slot < count; slot++) if (!isWithdrawn(slot)) this.predict(slot);
    this.testsToReview = TESTS_A_REVIEW * count;
  }

  /**
   * Files the first of the ball's exit, its walls, and the neighbours in the queue that runs to
   * `end`. Half of a gas's time goes here. Split up, it would load or box the ball's numbers anew
   * for each part. A choice that is as likely either way is made by index, not by a branch.
   */
  private consider(ball: number, end: number, except: number): void {
    const { flights, frame, exits } = this;
    const { records, plans, count } = flights;
    const { found, edges } = this.neighbourhood;
    const at = recordOf(ball);
    if (records[at + INVERSE_MASS] === 0) return this.considerPath(ball, end);
    const x = records[at + X];
    const y = records[at + Y];
    const vx = records[at + VX];
    const vy = records[at + VY];
    const since = records[at + SINCE];
    const radius = records[at + RADIUS];
    const closed = 2 * flights.closedGap(ball);

    if (frame.drifts || flights.falling) {
      frame.planExit(ball, edges);
    } else {
      const rightward = +(vx > 0);
      const upward = +(vy > 0);
      const sideways = timeToCover(edges[(plans[at + COLUMN] << 1) | rightward] - x, vx);
      const upright = timeToCover(edges[(plans[at + ROW] << 1) | upward] - y, vy);
      const axis = +(upright < sideways);
      exits[0] = sideways;
      exits[1] = upright;
      plans[at + DUE] = since + exits[axis];
      plans[at + EXIT_SIDE] = rightward + ((2 + upward - rightward) & -axis);
    }
    if (plans[at + NEAR_WALL] > 0) this.touching += this.walls.test(ball);

    // All balls fall alike, so two of them part as d + u t, and touch when |d + u t| = σ:
    // u² t² + 2 (d·u) t + d² − σ² = 0. The discriminant's root is σ times the closing speed.
    // Swapping the balls only flips signs, so either one finds the same bits.
    let soonest = plans[at + IMPACT_TIME];
    let last = end | 0;
    let heldCount = 0;
    for (let k = count | 0; k < last; k = (k + 1) | 0) {
      const other = found[k];
      last = enqueue(found, last, found[other]);
      if (other === ball || other === except) continue;
      const to = recordOf(other);
      if (records[to + INVERSE_MASS] === 0) {
        this.held[heldCount++] = other;
        continue;
      }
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
      const squared = ux * ux + uy * uy;
      const head = -approach * Math.abs(approach);
      let discriminant = head - squared * clearance;
      if (!(discriminant > -SUM_ROUNDING * head)) continue;
      if (clearance > FAR_APART * reach * reach) {
        // The two terms then cancel. The same value is u² σ² − (d × u)², in which they do not.
        const across = dx * uy - dy * ux;
        discriminant = squared * reach * reach - across * across;
      }
      // Between balls that touch, a slow approach is rounding. One that closes a real gap is real.
      const slowest = clearance <= closed * reach ? 2 * flights.scales.stillSpeed * reach : 0;
      if (discriminant <= slowest * slowest) continue;

      const when =
        (lead > 0 ? otherSince : since) + clearance / (Math.sqrt(discriminant) - approach);
      if (when < soonest || (when === soonest && other < plans[at + PARTNER])) {
        plans[at + IMPACT_TIME] = soonest = when;
        plans[at + PARTNER] = other;
        plans[at + PARTNER_VERSION] = records[to + VERSION];
      }
    }
    this.testsToReview -= last - count + 1;
    plans[at + DUE] = plans[at + DUE + (IMPACT_TIME - DUE) * +(soonest < plans[at + DUE])];
    this.calendar.file(ball);
    if (heldCount > 0) this.testHeld(ball, heldCount);
  }

  private testHeld(ball: number, heldCount: number): void {
    const { obstacles, held } = this;
    for (let k = 0; k < heldCount; k++) if (obstacles.testHeld(ball, held[k])) this.touching++;
  }

  private considerPath(slot: number, end: number): void {
    const { obstacles } = this;
    const { found, edges } = this.neighbourhood;
    const { count, now } = this.flights;
    const path = obstacles.paths[slot];
    // Whatever comes near a peg holds their event.
    if (!path) return this.planNothing(slot);
    if (now >= path.lineEnds) this.drawLine(path);
    obstacles.planExit(path, edges);
    let last = end;
    for (let k = count; k < last; k++) {
      last = enqueue(found, last, found[found[k]]);
      if (found[k] !== slot) obstacles.test(path, found[k]);
    }
    this.testsToReview -= last - count + 1;
  }
}

/** The walls of a box that stands still and square, or none, and when a ball meets them. */
export class Walls {
  readonly exist: boolean;
  private readonly flights: Flights;
  /** Each wall's x or y, in the order of `WALLS`. */
  private readonly places: Float64Array;

  constructor(flights: Flights, box: Rectangle | null) {
    this.flights = flights;
    this.exist = box !== null;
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
