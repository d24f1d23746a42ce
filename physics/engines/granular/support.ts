// The loads of a step, by SHAKE: one impulse at its start, which is whatever keeps every gap from
// closing by its end. It stands for a steady force from the middle of the last step to that of this.
import { addToLedger, createLedger, type Ledger } from "../../model/ledger.ts";
import { CRUSHED, tooTight } from "../../model/tolerances.ts";
import { GAP, IMPULSE, INERTIA, LEAST, ROW, SURFACE, type Contacts } from "./contacts.ts";
import type { Fixtures } from "./fixtures.ts";
import { FIELDS, LIFT_X, LIFT_Y, VX, VY } from "./grains.ts";
import type { Loads } from "./loads.ts";
import type { GrainSolver } from "./solver.ts";
import type { Survey } from "./survey.ts";
import type { Workspace } from "./workspace.ts";

/** Sweeps that try to do better than passable. With fewer, a heap that has landed would sway for long. */
const AIMING_SWEEPS = 8;
const SETTLING_SWEEPS = 24;
/** × the weight that the crowd would have if all its balls were like the one that bears it. */
const WEDGED_LOAD = 1;
/** The share of an overlap that is eased out in a step. The balls keep the speed that this gives them. */
const EASED_SHARE = 0.1;

export class Support {
  /** What the loads of fixed shapes give in a second. */
  rates = createLedger();
  private readonly contacts: Contacts;
  private readonly fixtures: Fixtures;
  private readonly survey: Survey;
  private readonly loads: Loads;
  private readonly solver: GrainSolver;
  /** The contacts whose overlap is being eased out. */
  private readonly eased: number[] = [];

  constructor(space: Workspace) {
    this.contacts = space.contacts;
    this.fixtures = space.fixtures;
    this.survey = space.survey;
    this.loads = space.loads;
    this.solver = space.solver;
  }

  /** Gives the impulses of loads that act for this time, and keeps those loads. */
  carry(time: number, ledger: Ledger): void {
    const { contacts, solver } = this;
    const { restingSpeed, speed, slop, step } = this.survey;
    const { grains, rows } = contacts;
    // A crowd needs precision only as it comes to rest.
    solver.wanted = Math.max(restingSpeed / 1000, Math.min(restingSpeed / 50, speed / 300));
    solver.aiming = speed < 4 * restingSpeed ? SETTLING_SWEEPS : AIMING_SWEEPS;
    solver.passable = Math.max(solver.wanted, slop / step / 4);
    const given = createLedger();
    this.noteVelocities();
    this.aim(time);
    if (this.isWedged(time)) solver.aiming = Infinity;
    solver.chooseAll();
    const residual = solver.solve(grains.members, grains.count, given);

    // The energy that easing an overlap takes is error, and is not booked.
    for (const c of this.eased) given.dissipated += rows[ROW * c + IMPULSE] * this.easedSpeed(c);
    addToLedger(ledger, given, 1);
    const rate = this.steadyShare() / time;
    this.setLifts(rate);
    this.rates = createLedger();
    addToLedger(this.rates, given, rate);
    this.rates.dissipated = 0;
    this.keep(time);
    if (residual * step > CRUSHED * grains.smallestRadius) throw tooTight();
  }

  /**
   * Sets how fast each gap must at least grow in the step. A loaded contact keeps the hair's breadth
   * by which the last solve missed: chasing it would keep the whole heap trembling.
   */
  private aim(time: number): void {
    const { contacts, loads, eased } = this;
    const { rows, ends, count, pairs } = contacts;
    const { slop, step } = this.survey;
    const closing = -1 / step;
    eased.length = 0;
    for (let c = 0; c < count; c++) {
      const gap = rows[ROW * c + GAP];
      const force = loads.find(ends[2 * c], contacts.secondSide(c));
      let least = gap < (force > 0 ? slop / 4 : 0) ? 0 : gap * closing;
      if (gap < -slop) {
        least = this.easing(gap);
        eased.push(c);
      }
      if (c >= pairs)
        least += rows[ROW * c + SURFACE] - (this.fixtures.bend(contacts, c) * step) / 2;
      rows[ROW * c + LEAST] = least;
      rows[ROW * c + IMPULSE] = force * time;
    }
  }

  /**
   * Whether a fixed shape bears on a ball with far more than the crowd's weight. The ball is then in
   * a narrow wedge, down which a passable error in its gaps would let it slide a long way.
   */
  private isWedged(time: number): boolean {
    const { rows, count, pairs, grains } = this.contacts;
    const most = WEDGED_LOAD * grains.count * this.survey.acceleration * time;
    for (let c = pairs; c < count; c++) {
      if (rows[ROW * c + IMPULSE] > most * rows[ROW * c + INERTIA]) return true;
    }
    return false;
  }

  /** The speed at which a deep overlap is eased out. */
  private easing(gap: number): number {
    const { slop, step, restingSpeed } = this.survey;
    return Math.min((EASED_SHARE * (-gap - slop)) / step, restingSpeed / 20);
  }

  /** How much of that speed the solve gave. A wedged ball bears a great load, and may not yield at all. */
  private easedSpeed(c: number): number {
    const { rows } = this.contacts;
    const lacking = rows[ROW * c + LEAST] - rows[ROW * c + SURFACE] - this.contacts.rate(c);
    return Math.max(0, this.easing(rows[ROW * c + GAP]) - Math.max(0, lacking));
  }

  private keep(time: number): void {
    const { contacts, loads } = this;
    const { rows, ends, count } = contacts;
    const rate = 1 / time;
    loads.clear();
    for (let c = 0; c < count; c++) {
      const impulse = rows[ROW * c + IMPULSE];
      if (impulse > 0) loads.add(ends[2 * c], contacts.secondSide(c), impulse * rate);
    }
  }

  /** The lifts hold them during the solve. */
  private noteVelocities(): void {
    const { motion, place, members, count } = this.contacts.grains;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      place[at + LIFT_X] = motion[at + VX];
      place[at + LIFT_Y] = motion[at + VY];
    }
  }

  /**
   * The share of the impulses that is read as a steady force. They also stop what the impacts have
   * left, and a stop that was carried on to the step's end would be read as a bounce.
   */
  private steadyShare(): number {
    const { motion, place, members, count } = this.contacts.grains;
    let most = 0;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      const x = motion[at + VX] - place[at + LIFT_X];
      const y = motion[at + VY] - place[at + LIFT_Y];
      if (x * x + y * y > most) most = x * x + y * y;
    }
    return most > 0 ? Math.min(1, this.survey.restingSpeed / Math.sqrt(most)) : 1;
  }

  /** Each is `rate` times the change in the ball's velocity since it was noted. */
  private setLifts(rate: number): void {
    const { motion, place, members, count } = this.contacts.grains;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * members[k];
      place[at + LIFT_X] = (motion[at + VX] - place[at + LIFT_X]) * rate;
      place[at + LIFT_Y] = (motion[at + VY] - place[at + LIFT_Y]) * rate;
    }
  }
}
