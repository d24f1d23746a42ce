import { Calendar } from "./calendar.ts";
import type { Encounters } from "./encounters.ts";
import type { Flights } from "./flights.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { DUE, IMPACT_TIME, NONE, PARTNER, PARTNER_VERSION, recordOf, VERSION } from "./record.ts";

/** The broad phase is checked after this many pair tests a ball. */
const TESTS_A_REVIEW = 1000;

/** Keeps each ball's next event, an impact or an exit from its region, in the calendar. */
export class Forecaster {
  readonly calendar: Calendar;
  readonly neighbourhood: Neighbourhood;
  readonly encounters: Encounters;
  private readonly flights: Flights;
  private readonly plans: number[];
  private readonly testsToReview: number;

  constructor(flights: Flights, neighbourhood: Neighbourhood, encounters: Encounters) {
    this.flights = flights;
    this.plans = flights.plans;
    this.neighbourhood = neighbourhood;
    this.encounters = encounters;
    this.testsToReview = TESTS_A_REVIEW * flights.count;
    this.calendar = new Calendar(flights);
    if (flights.count > 0) this.rebuild();
  }

  /** Works out the ball's next event afresh. It cannot meet `except`, which it has just left. */
  forecast(ball: number, except = NONE): void {
    this.plans[recordOf(ball) + IMPACT_TIME] = Infinity;
    this.consider(ball, this.neighbourhood.list(ball), except);
  }

  /** Whether the ball's due event is an impact that still stands. If not, deals with the event. */
  confirm(ball: number): boolean {
    const { neighbourhood, encounters, plans } = this;
    const at = recordOf(ball);
    if (encounters.tests > this.testsToReview) {
      encounters.tests = 0;
      if (neighbourhood.isOutgrown()) this.rebuild();
    } else if (plans[at + DUE] < plans[at + IMPACT_TIME]) {
      const end = neighbourhood.cross(ball);
      if (end < 0) this.rebuild();
      else this.consider(ball, end, NONE);
    } else {
      const partner = plans[at + PARTNER] | 0;
      if (partner < 0) return true;
      const version = this.flights.records[recordOf(partner) + VERSION];
      if (version === plans[at + PARTNER_VERSION]) return true;
      this.forecast(ball);
    }
    return false;
  }

  private rebuild(): void {
    this.neighbourhood.rebuild();
    for (let ball = 0; ball < this.flights.count; ball++) this.forecast(ball);
    this.encounters.tests = 0;
  }

  /** Tests the ball against the neighbours just queued, and files its next event. */
  private consider(ball: number, end: number, except: number): void {
    const { plans, encounters } = this;
    const at = recordOf(ball);
    if (this.neighbourhood.planExit(ball)) encounters.testWalls(ball);
    encounters.testNeighbours(ball, end, except);
    const impact = plans[at + IMPACT_TIME];
    if (impact < plans[at + DUE]) plans[at + DUE] = impact;
    this.calendar.file(ball);
  }
}
