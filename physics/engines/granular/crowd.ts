import type { Load } from "../../model/impact.ts";
import { copyLedger, createLedger, type Ledger } from "../../model/ledger.ts";
import { checkPlace, REVIEW_STEPS } from "../../model/tolerances.ts";
import type { Advance } from "../engine.ts";
import { FIELDS } from "./grains.ts";
import { HISTORY_FIELDS } from "./history.ts";
import { GrainImpacts } from "./impacts.ts";
import { alignArrivals, review, takeCrowdedIslands, takeNeighbours } from "./membership.ts";
import { bookStep, readBalls, readLoads, timeInStep, type StepTime } from "./reading.ts";
import { Support } from "./support.ts";
import type { Workspace } from "./workspace.ts";

interface Clock {
  /** The step was planned `planned` long, and may end sooner. */
  from: number;
  until: number;
  planned: number;
  /** Steps since the last review. */
  steps: number;
}

export interface SavedGrains {
  clock: Clock;
  members: Int32Array;
  /** The members' motions, then their places, and then their histories. */
  states: Float64Array;
  /** Three numbers for each load. */
  loads: Float64Array;
  ledger: Ledger;
  rates: Ledger;
}

/** All the grains of a run that are jammed, with their own clock, step and ledger. */
export class GrainCrowd {
  private readonly clock: Clock = { from: NaN, until: Infinity, planned: NaN, steps: 0 };
  private ledger = createLedger();
  private readonly space: Workspace;
  private readonly impacts: GrainImpacts;
  private readonly support: Support;

  constructor(space: Workspace) {
    this.space = space;
    this.impacts = new GrainImpacts(space);
    this.support = new Support(space);
  }

  /** The end of its step. It is Infinity while it has no members. */
  get until(): number {
    return this.clock.until;
  }

  /** Goes on from the end of its step, which is now, or starts with the islands that are crowded. */
  advance(advance: Advance): void {
    const { clock, space, ledger } = this;
    const { flights, grains, survey, history, contacts, solver } = space;
    const { now } = flights;
    const flown = grains.count > 0 ? now - clock.from : 0;
    // A step's impulses stand for its loads only up to its middle.
    const owed = grains.count > 0 ? Math.max(0, flown - clock.planned / 2) : 0;
    grains.bookFall(flown, ledger);
    grains.fly(flown);
    history.fade();
    clock.from = now;
    clock.planned = 0;

    takeCrowdedIslands(space);
    if (grains.count === 0) return;
    this.findPairs(owed);
    this.findContacts();
    alignArrivals(space, owed, ledger);
    clock.steps = (clock.steps + 1) % REVIEW_STEPS;
    if (clock.steps === 0 && review(space, owed, ledger, advance)) this.findContacts();
    if (grains.count === 0) {
      clock.until = Infinity;
      return space.loads.clear();
    }

    checkPlace(grains.smallestRadius, survey.distance(), survey.speed, now);
    const impacts = this.impacts.resolve(ledger, advance.onImpact);
    clock.planned = survey.step;
    this.support.carry(owed + survey.step / 2, ledger);
    clock.until = now + survey.safeStep();
    advance.effort -= 4 + grains.ground / 100 + contacts.count / 20 + solver.visits / 300 + impacts;
    solver.visits = 0;
  }

  readBalls(t: number, into: Float64Array, stride: number): void {
    readBalls(this.space, this.inStep(t), into, stride);
  }

  readLedger(t: number): Ledger {
    const ledger = copyLedger(this.ledger);
    if (this.space.grains.count > 0)
      bookStep(this.space, this.inStep(t), this.support.rates, ledger);
    return ledger;
  }

  readLoads(t: number): Load[] {
    this.space.fixtures.boxAt(t);
    return readLoads(this.space, this.inStep(t));
  }

  save(): SavedGrains {
    const { grains, loads } = this.space;
    const states = new Float64Array((2 * FIELDS + HISTORY_FIELDS) * grains.count);
    this.visitStates((numbers, at, k) => (states[k] = numbers[at]));
    return {
      clock: { ...this.clock },
      members: grains.members.slice(0, grains.count),
      states,
      loads: Float64Array.from(loads.list().flat()),
      ledger: copyLedger(this.ledger),
      rates: copyLedger(this.support.rates),
    };
  }

  /** To be called before the calendar is started. */
  restore({ clock, members, states, loads, ledger, rates }: SavedGrains): void {
    const { space } = this;
    Object.assign(this.clock, clock);
    for (const ball of members) {
      space.grains.add(ball);
      space.flights.hold(ball);
    }
    this.visitStates((numbers, at, k) => (numbers[at] = states[k]));
    for (let k = 0; k < loads.length; k += 3) space.loads.add(loads[k], loads[k + 1], loads[k + 2]);
    this.ledger = copyLedger(ledger);
    this.support.rates = copyLedger(rates);
  }

  private findPairs(owed: number): void {
    const { survey, strips, pairs, islands } = this.space;
    do {
      survey.take(islands.queue, owed);
      strips.update();
      strips.findPairs(pairs);
    } while (!takeNeighbours(this.space));
  }

  private findContacts(): void {
    const { grains, strips, pairs, contacts, fixtures, survey } = this.space;
    grains.relist(strips.list());
    contacts.takePairs(pairs);
    fixtures.addContacts(contacts, strips, survey.reach);
  }

  private inStep(t: number): StepTime {
    return timeInStep(t - this.clock.from, this.clock.planned);
  }

  /** Visits the k-th number that a keyframe keeps of the members. */
  private visitStates(visit: (numbers: number[], at: number, k: number) => void): void {
    const { grains, history } = this.space;
    const lists: [number[], number][] = [
      [grains.motion, FIELDS],
      [grains.place, FIELDS],
      [history.numbers, HISTORY_FIELDS],
    ];
    let k = 0;
    for (const [numbers, fields] of lists) {
      for (const ball of grains.members.subarray(0, grains.count))
        for (let field = 0; field < fields; field++) visit(numbers, fields * ball + field, k++);
    }
  }
}
