import type { Rectangle } from "../broad-phase/bounds.ts";
import { wallId } from "../impact.ts";
import type { Scales } from "../scales.ts";
import { CLOSED_GAP } from "../tolerances.ts";
import { Calendar } from "./calendar.ts";
import { RADIUS, RECORD, SINCE, VERSION, VX, VY, X, Y, type Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { timeToClose } from "./time-of-impact.ts";

/** A ball's next impact: when, and its partner's version when that was worked out. */
const FORECAST = 2;
const WHEN = 0;
const PARTNER_VERSION = 1;

/** The broad phase is checked after this many pair tests a ball. */
const TESTS_A_REVIEW = 1000;

/**
 * Keeps each ball's next event, an impact or an exit from its region, in the calendar. A time of
 * impact is worked out from the later of the two balls' own last impacts, never from the present,
 * so it has the same bits whenever and by whichever broad phase the pair is found.
 */
export class Forecaster {
  readonly calendar: Calendar;
  readonly neighbourhood: Neighbourhood;
  /** Each ball's partner in its next impact: a slot, or a wall's id. */
  readonly partners: Int32Array;
  /** How many balls and walls the last `forecast` found touching a ball that has just been hit. */
  touching = 0;
  private readonly flights: Flights;
  private readonly walls: Rectangle | null;
  private readonly scales: Scales;
  private readonly forecasts: Float64Array;
  private testsToReview = 0;

  constructor(flights: Flights, near: Neighbourhood, walls: Rectangle | null, scales: Scales) {
    this.flights = flights;
    this.neighbourhood = near;
    this.walls = walls;
    this.scales = scales;
    this.partners = new Int32Array(flights.count);
    this.forecasts = new Float64Array(FORECAST * flights.count);
    this.calendar = new Calendar(flights.count, flights.now, (ball) => this.rank(ball));
    if (flights.count > 0) this.rebuild();
  }

  /** Works out the ball's next event afresh. */
  forecast(ball: number): void {
    this.forecasts[FORECAST * ball + WHEN] = Infinity;
    this.consider(ball, this.neighbourhood.list(ball));
  }

  /** Whether the ball's due event is an impact that still stands. If not, deals with the event. */
  confirm(ball: number): boolean {
    const { neighbourhood, forecasts } = this;
    if (this.testsToReview < 0) {
      this.testsToReview = TESTS_A_REVIEW * this.flights.count;
      if (neighbourhood.isOutgrown()) this.rebuild();
    } else if (neighbourhood.exits[ball] <= forecasts[FORECAST * ball + WHEN]) {
      const newcomers = neighbourhood.cross(ball);
      if (newcomers < 0) this.rebuild();
      else this.consider(ball, newcomers);
    } else {
      const partner = this.partners[ball];
      if (partner < 0) return true;
      const version = this.flights.records[RECORD * partner + VERSION];
      if (version === forecasts[FORECAST * ball + PARTNER_VERSION]) return true;
      this.forecast(ball);
    }
    return false;
  }

  /** The widest gap that counts as closed at this ball, however far it has flown. */
  closedGap(ball: number): number {
    const { records } = this.flights;
    const distance = Math.abs(records[RECORD * ball + X]) + Math.abs(records[RECORD * ball + Y]);
    return Math.max(this.scales.closedGap, (CLOSED_GAP / 64) * distance);
  }

  private rebuild(): void {
    this.neighbourhood.rebuild();
    for (let ball = 0; ball < this.flights.count; ball++) this.forecast(ball);
    this.testsToReview = TESTS_A_REVIEW * this.flights.count;
  }

  /** Tests the ball against the `count` neighbours just found, and files its next event. */
  private consider(ball: number, count: number): void {
    const { neighbourhood, calendar } = this;
    this.testsToReview -= count + 1;
    this.testBalls(ball, count);
    if (this.walls !== null && neighbourhood.mayReachWall(ball)) this.testWalls(ball, this.walls);
    neighbourhood.planExit(ball);
    const impact = this.forecasts[FORECAST * ball + WHEN];
    const exit = neighbourhood.exits[ball];
    calendar.due[ball] = exit < impact ? exit : impact;
    calendar.file(ball);
  }

  /**
   * All balls fall alike, so two of them part as d + u t, and touch when |d + u t| = σ:
   * u² t² + 2 (d·u) t + d² − σ² = 0. The discriminant's root is σ times the closing speed.
   */
  private testBalls(ball: number, count: number): void {
    const { forecasts, partners } = this;
    const { records, falling, gx, gy } = this.flights;
    const { found } = this.neighbourhood;
    const at = RECORD * ball;
    const x = records[at + X];
    const y = records[at + Y];
    const vx = records[at + VX];
    const vy = records[at + VY];
    const since = records[at + SINCE];
    const radius = records[at + RADIUS];
    const closed = 2 * this.closedGap(ball);
    const still = 2 * this.scales.stillSpeed;
    let soonest = forecasts[FORECAST * ball + WHEN];
    let touching = 0;

    for (let k = 0; k < count; k++) {
      const other = found[k];
      const to = RECORD * other;
      const otherSince = records[to + SINCE];
      const from = since > otherSince ? since : otherSince;
      const flown = from - since;
      const otherFlown = from - otherSince;
      let ux = vx - records[to + VX];
      let uy = vy - records[to + VY];
      let dx = x + vx * flown - (records[to + X] + records[to + VX] * otherFlown);
      let dy = y + vy * flown - (records[to + Y] + records[to + VY] * otherFlown);
      if (falling) {
        const lead = flown - otherFlown;
        const drop = (lead * (flown + otherFlown)) / 2;
        ux += gx * lead;
        uy += gy * lead;
        dx += gx * drop;
        dy += gy * drop;
      }
      const reach = radius + records[to + RADIUS];
      let clearance = dx * dx + dy * dy - reach * reach;
      if (clearance <= closed * reach) {
        touching++;
        if (clearance < 0) clearance = 0;
      }
      const approach = dx * ux + dy * uy;
      const discriminant = approach * approach - (ux * ux + uy * uy) * clearance;
      const slowest = still * reach;
      if (discriminant <= slowest * slowest || approach >= 0) continue;

      const when = from + clearance / (Math.sqrt(discriminant) - approach);
      if (when < soonest || (when === soonest && other < partners[ball])) {
        soonest = when;
        partners[ball] = other;
        forecasts[FORECAST * ball + PARTNER_VERSION] = records[to + VERSION];
      }
    }
    forecasts[FORECAST * ball + WHEN] = soonest;
    this.touching = touching;
  }

  private testWalls(ball: number, walls: Rectangle): void {
    const { forecasts, partners } = this;
    const { records, gx, gy } = this.flights;
    const at = RECORD * ball;
    const closed = this.closedGap(ball);
    for (let wall = 0; wall < 4; wall++) {
      const axis = wall >> 1;
      const inward = 1 - 2 * (wall & 1);
      const low = axis === 0 ? walls.left : walls.bottom;
      const high = axis === 0 ? walls.right : walls.top;
      const centre = records[at + X + axis];
      const gap = (inward > 0 ? centre - low : high - centre) - records[at + RADIUS];
      const rate = inward * records[at + VX + axis];
      const acceleration = inward * (axis === 0 ? gx : gy);
      if (gap <= closed) this.touching++;
      if (acceleration >= 0 && rate >= -2 * this.scales.stillSpeed) continue;

      const when = records[at + SINCE] + timeToClose(gap, rate, acceleration);
      const soonest = forecasts[FORECAST * ball + WHEN];
      if (when < soonest || (when === soonest && wallId(wall) < partners[ball])) {
        forecasts[FORECAST * ball + WHEN] = when;
        partners[ball] = wallId(wall);
      }
    }
  }

  /** Orders the events of one instant: exits first, then impacts by their pair, whoever holds it. */
  private rank(ball: number): number {
    if (this.neighbourhood.exits[ball] <= this.forecasts[FORECAST * ball + WHEN]) return -1;
    const partner = this.partners[ball];
    const span = this.flights.count + 4;
    return (Math.min(ball, partner) + 4) * span + Math.max(ball, partner);
  }
}
