import { type JointRow, mostStrained } from "../collision/joint-row.ts";
import { tooSudden } from "../forces/body-forces.ts";
import type { Trial } from "../forces/step-control.ts";
import { norm } from "../math/functions.ts";
import { RungeKuttaStep } from "../math/runge-kutta.ts";
import { STATE, type Body } from "../model/body.ts";
import type { Ledger } from "../model/ledger.ts";
import {
  type LimitReached,
  LINKAGE_STEP_ERROR,
  STEP_FALL,
  STEP_TRAVEL,
  SUM_ROUNDING,
  TORN_GAP,
} from "../model/tolerances.ts";
import type { LinkageEquations } from "./equations.ts";

/** Where a flight starts: a state vector of the whole set, and the run's clock there. */
export interface Start {
  origin: Float64Array;
  clock: number;
  /** The `t` that formulas see when the clock reads 0. */
  startTime: number;
}

/**
 * Bodies that joints tie together, which must fly together. The equations work on copies of the
 * bodies and rows, so that a flight moves only the body that is asked for.
 */
export class Linkage {
  /** In the order of the equations' own, with the immovable ones last. */
  readonly bodies: Body[];
  readonly rows: JointRow[];
  readonly equations: LinkageEquations;
  /** A bound on what joints and formulas add to its bodies' acceleration, as last measured. */
  pull = 0;
  /** Whether the joints could not all hold in the last flight. */
  private torn = false;
  private readonly duration: number;
  private readonly copies: JointRow[];
  private readonly step: RungeKuttaStep<LinkageEquations>;
  private begun = false;
  /** Whether no forces could hold the joints at the origin. */
  private locked = false;
  /** The length of the flight that `step` holds. */
  private flown = NaN;

  constructor(
    bodies: Body[],
    rows: JointRow[],
    copies: JointRow[],
    equations: LinkageEquations,
    duration: number,
  ) {
    this.duration = duration;
    this.bodies = bodies;
    this.rows = rows;
    this.copies = copies;
    this.equations = equations;
    this.step = new RungeKuttaStep(equations);
  }

  /** Measures the rows where the bodies now are, and decides which strings are taut. */
  measure(gravity: number): void {
    const { bodies, rows, equations } = this;
    let pull = bodies.at(-1)!.inverseMass === 0 ? gravity : 0;
    let added = 0;
    for (const forces of equations.formulas) added = Math.max(added, forces?.acceleration() ?? 0);
    for (const row of rows) {
      row.measure();
      if (row.action === "spring")
        added = Math.max(added, Math.abs(row.springTension()) * row.mobility());
      else if (row.isClosed()) added = Math.max(added, Math.abs(row.coasting));
    }
    this.pull = pull += added;
    for (const row of rows) {
      if (row.action !== "string") continue;
      const rate = Math.max(0, row.rate());
      const rounding = SUM_ROUNDING * (norm(row.a.vx, row.a.vy) + row.endSpeed);
      const leaves = rate > rounding && rate * rate > 2 * (pull + gravity) * row.tautGap();
      row.holds = row.isClosed() && !leaves;
    }
  }

  /** In a step no longer, a spring swings by a radian at most and a string's gap has one minimum. */
  longestStep(): number {
    let longest = 1 / this.frequency();
    for (const { action, span, endSpeed } of this.rows) {
      if (action !== "string") continue;
      const falling = STEP_FALL * Math.sqrt(span / this.pull);
      longest = Math.min(longest, (STEP_TRAVEL * span) / endSpeed, falling);
    }
    return longest;
  }

  /** To be called whenever the origin, a contact force or what holds has changed. */
  forget(): void {
    this.begun = false;
  }

  /** Puts one of its bodies where a step of this length takes it, and gives the rows their forces. */
  fly(body: Body, start: Start, length: number): void {
    this.flyAll(start, length);
    body.read(this.step.state, STATE * this.bodies.indexOf(body));
  }

  /** Books what joints and formulas gave in the last flight. */
  book(ledger: Ledger): void {
    this.equations.book(this.step.state, ledger);
  }

  findHolds(start: Start, length: number): void {
    if (!this.equations.formulas.some((forces) => forces?.hasSwitches)) return;
    this.load(start);
    this.equations.findHolds(start.startTime + start.clock, this.step.origin, length);
    this.forget();
  }

  tryStep(start: Start, length: number): Trial {
    const { formulas } = this.equations;
    for (const forces of formulas) forces?.startTrial();
    this.forget();
    this.flyAll(start, length);
    // A tear is treated as a jump that cannot be crossed, so the steps close in on its time.
    const error = this.torn ? 1e3 : this.stepError();
    const trial = { error, unresolved: 0 };
    formulas.forEach((forces, k) => {
      if (!forces) return;
      const its = forces.judge(
        error,
        this.step.origin.subarray(STATE * k),
        start.startTime + start.clock,
        length,
      );
      trial.error = Math.min(trial.error, its.error);
      trial.unresolved = Math.max(trial.unresolved, its.unresolved);
    });
    return trial;
  }

  /** Why no step, however short, could be followed. */
  failure(clock: number): LimitReached {
    const forces = this.equations.formulas.find((one) => one !== null);
    if (forces && !this.torn) return tooSudden(forces, clock);
    return mostStrained(this.rows, ({ force }) => force).failure();
  }

  /** Gives each row the force that it bears with the bodies as they now are. */
  findForces(time: number, gravity: number): void {
    const { bodies, rows, step } = this;
    const held = rows.map(({ holds }) => holds);
    this.measure(gravity);
    this.copyLoads();
    rows.forEach((row, r) => (row.holds = held[r]));
    bodies.forEach((body, k) => body.write(step.origin, STATE * k));
    step.begin(time);
    this.takeForces();
    this.forget();
  }

  private copyLoads(): void {
    const { bodies, rows, copies, equations } = this;
    for (let k = 0; k < bodies.length; k++) {
      const copy = equations.bodies[k];
      copy.contactFx = bodies[k].contactFx;
      copy.contactFy = bodies[k].contactFy;
      copy.contactTorque = bodies[k].contactTorque;
    }
    for (let r = 0; r < rows.length; r++) copies[r].holds = rows[r].holds;
  }

  private takeForces(): void {
    for (let r = 0; r < this.rows.length; r++) this.rows[r].force = this.copies[r].force;
  }

  private load({ origin }: Start): void {
    const { bodies, step } = this;
    this.copyLoads();
    for (let k = 0; k < bodies.length; k++) {
      const { at } = bodies[k];
      // The world is in no state vector.
      for (let n = 0; n < STATE; n++) step.origin[STATE * k + n] = at < 0 ? 0 : origin[at + n];
    }
  }

  private flyAll(start: Start, length: number): void {
    const { step, equations } = this;
    if (!this.begun) {
      this.load(start);
      step.begin(start.startTime + start.clock);
      this.locked = equations.isLocked(this.duration);
      this.begun = true;
      this.flown = NaN;
    }
    if (length === this.flown) return;
    this.flown = length;
    equations.solved = true;
    const misfit = equations.fit(step.fly(length));
    this.torn = misfit > TORN_GAP || !equations.solved || this.locked;
    this.takeForces();
  }

  /** A bound on the fastest rate of swinging or decay that one spring gives, in 1/s. */
  private frequency(): number {
    let fastest = 0;
    for (const row of this.rows) {
      if (row.action !== "spring") continue;
      const { stiffness, damping } = row.owner.joint;
      const mobility = row.mobility();
      fastest = Math.max(fastest, Math.sqrt(stiffness * mobility), (damping * mobility) / 2);
    }
    return fastest;
  }

  /** The last flight's error, as a multiple of what is allowed. */
  private stepError(): number {
    const { bodies, step } = this;
    const { origin, state } = step;
    const frequency = this.frequency();
    const last = STATE * (bodies.length - 1);
    let [speed, size, rounding, positionError, speedError] = [0, Infinity, 0, 0, 0];
    // The speed that contacts would give if the joints did not bear them, which may leave only rounding.
    let borne = 0;
    for (let k = 0, at = 0; k < bodies.length && bodies[k].inverseMass > 0; k++, at += STATE) {
      const { contactFx, contactFy, inverseMass } = bodies[k];
      borne = Math.max(borne, norm(contactFx, contactFy) * inverseMass * this.flown);
      const lever = Math.max(bodies[k].turningRadius, bodies[k].size);
      const sliding = norm(state[at + 3] - state[last + 3], state[at + 4] - state[last + 4]);
      speed = Math.max(speed, sliding + Math.abs(state[at + 5]) * lever);
      size = Math.min(size, lever);
      for (let n = 0; n < 3; n++) {
        const unit = n < 2 ? 1 : lever;
        positionError = Math.max(positionError, unit * step.errorIn(at + n));
        speedError = Math.max(speedError, unit * step.errorIn(at + 3 + n));
        const digits = Math.abs(state[at + 3 + n]) + frequency * Math.abs(origin[at + n]);
        rounding = Math.max(rounding, SUM_ROUNDING * unit * digits);
      }
    }
    speed = Math.max(speed + Math.sqrt(this.pull * size) / 10, borne);
    const error = Math.max(speedError, positionError * Math.max(frequency, speed / size));
    return error === 0 || size === Infinity ? 0 : error / (LINKAGE_STEP_ERROR * speed + rounding);
  }
}
