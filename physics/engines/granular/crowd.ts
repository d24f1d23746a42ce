import type { Load } from "../../model/impact.ts";
import { addToLedger, copyLedger, createLedger, type Ledger } from "../../model/ledger.ts";
import { checkPlace, CRUSHED, REVIEW_STEPS, tooTight } from "../../model/tolerances.ts";
import type { Advance } from "../engine.ts";
import { HISTORY_FIELDS } from "./history.ts";
import { resolveImpacts } from "./impacts.ts";
import { alignArrivals, review, takeCrowdedIslands, takeNeighbours } from "./membership.ts";
import { FIELDS } from "./memory.ts";
import { bookStep, readBalls, readLoads, timeInStep, type StepTime } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

type Numbers = number[] | Float64Array;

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
  /** What the loads of fixed shapes give in a second. */
  private rates = createLedger();
  private readonly space: Workspace;

  constructor(space: Workspace) {
    this.space = space;
  }

  /** The end of its step. It is Infinity while it has no members. */
  get until(): number {
    return this.clock.until;
  }

  /** Goes on from the end of its step, which is now, or starts with the islands that are crowded. */
  advance(advance: Advance): void {
    const { clock, space, ledger } = this;
    const { memory, flights, grains, survey, history, contacts } = space;
    const { now } = flights;
    memory.claim();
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
    const { step, speed, acceleration, restingSpeed, slop } = survey;
    memory.kernel.setStep(step, speed, acceleration, restingSpeed, slop);
    const impacts = resolveImpacts(space, ledger, advance.onImpact);
    clock.planned = step;
    this.carryLoads(owed + step / 2);
    const visits = memory.kernel.takeVisits();
    clock.until = now + survey.safeStep();
    advance.effort -= 4 + grains.ground / 100 + contacts.count / 20 + visits / 300 + impacts;
  }

  readBalls(t: number, into: Float64Array, stride: number): void {
    readBalls(this.space, this.inStep(t), into, stride);
  }

  readLedger(t: number): Ledger {
    const ledger = copyLedger(this.ledger);
    if (this.space.grains.count > 0) bookStep(this.space, this.inStep(t), this.rates, ledger);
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
      rates: copyLedger(this.rates),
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
    for (let k = 0; k < loads.length; k += 3)
      space.loads.add([loads[k], loads[k + 1], loads[k + 2]]);
    this.ledger = copyLedger(ledger);
    this.rates = copyLedger(rates);
  }

  private findPairs(owed: number): void {
    const { survey, strips, islands } = this.space;
    do {
      survey.locate(islands.queue);
      strips.update();
      survey.plan(owed);
      this.listPairs();
    } while (!takeNeighbours(this.space));
  }

  private listPairs(): void {
    const { memory, grains, survey, contacts } = this.space;
    contacts.nearPairs = memory.kernel.findPairs(grains.largestRadius, survey.reach);
    if (memory.reserve(contacts.nearPairs)) this.listPairsAgain();
  }

  private listPairsAgain(): void {
    this.space.strips.update();
    this.listPairs();
  }

  private findContacts(): void {
    const { memory, grains, strips, contacts, fixtures, loads, survey } = this.space;
    grains.relist(strips.list());
    for (;;) {
      contacts.count = contacts.pairs = memory.kernel.takePairs(grains.count);
      fixtures.addContacts(contacts, survey.reach);
      if (!memory.reserve(Math.max(contacts.count, loads.roomNeeded()))) break;
      this.listPairsAgain();
    }
    loads.admitWaiting();
  }

  /** Gives the impulses of loads that act for this time, and keeps those loads. */
  private carryLoads(time: number): void {
    const { memory, grains, contacts, loads, survey } = this.space;
    const { kernel } = memory;
    const residual = kernel.carryLoads(time);
    const given = createLedger();
    contacts.takeBooked(given);
    addToLedger(this.ledger, given, 1);
    this.rates = createLedger();
    addToLedger(this.rates, given, kernel.setLifts(time));
    this.rates.dissipated = 0;
    loads.count = kernel.keepLoads(time);
    if (residual * survey.step > CRUSHED * grains.smallestRadius) throw tooTight();
  }

  private inStep(t: number): StepTime {
    return timeInStep(t - this.clock.from, this.clock.planned);
  }

  /** Visits the k-th number that a keyframe keeps of the members. */
  private visitStates(visit: (numbers: Numbers, at: number, k: number) => void): void {
    const { grains, history } = this.space;
    const lists: [Numbers, number][] = [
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
