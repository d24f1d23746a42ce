import type { Contact } from "../../collision/contact.ts";
import type { JointRow } from "../../collision/joint-row.ts";
import { setAll } from "../../math/numbers.ts";
import type { Ledger } from "../../model/ledger.ts";
import { SINKING } from "../../model/tolerances.ts";
import type { ContactSolver } from "../../solver/contact-solver.ts";
import type { CrowdRows } from "./crowd-rows.ts";
import type { FrictionRow } from "./friction-row.ts";
import type { BodyIntegrator } from "./integrator.ts";
import type { MeasuredIsland } from "./islands.ts";
import type { Rubbing } from "./snapshot.ts";

const CORRECTIONS = 4;

/**
 * Steps a crowd as `RestingContacts` does a small island, by impulses at both ends of the step.
 * Every near contact takes part, and the impulses book the work that they really do.
 */
export class CrowdStep {
  readonly island: MeasuredIsland;
  /** Those that are not between two balls. */
  readonly contacts: Contact[];
  /** The largest error in φ̇ that the solver left in this step. */
  residual = 0;
  /** The error in φ̇ to aim for, and the error that will do when that is costly. */
  private tolerance = 0;
  private passable = 0;
  readonly rows: CrowdRows;
  private readonly integrator: BodyIntegrator;
  private readonly solver: ContactSolver;

  /** The rows must hold the pairs of balls, at the start of the step. */
  constructor(
    island: MeasuredIsland,
    rows: CrowdRows,
    remembered: Rubbing,
    integrator: BodyIntegrator,
    solver: ContactSolver,
  ) {
    this.island = island;
    this.contacts = island.contacts;
    this.rows = rows;
    this.integrator = integrator;
    this.solver = solver;
    rows.takeOthers(
      island,
      island.joints.filter(({ holds }) => holds),
    );
    rows.outdatePairs();
    for (const contact of island.contacts) contact.rests = true;
    const { a, b, rateBefore, count } = rows;
    rows.findRates(rateBefore);
    const hasRows = setAll(rows.byFreedom, 0);
    for (let c = 0; c < count; c++) hasRows[a[c]] = hasRows[b[c]] = 1;
    for (const body of island.bodies) body.crowded = hasRows[3 * body.index] > 0;
    for (let c = rows.frictionless; c < rows.count; c++) {
      const normal = rows.normal[c];
      if (normal >= 0) {
        const { friction, staticFriction } = rows.materialOf(normal);
        const holds = Math.abs(rows.rateBefore[c]) <= island.restingSpeed;
        rows.coefficient[c] = holds ? staticFriction : friction;
      }
      const limit = normal < 0 ? this.onTable(c).limit : rows.coefficient[c] * rows.force[normal];
      const force = (limit > 0 && remembered.get(rows.key[c])?.force) || 0;
      rows.force[c] = Math.max(-limit, Math.min(limit, force));
    }
  }

  /** Hands the loads to their bodies. The flight finds those of the joints itself. */
  press(): void {
    const { rows } = this;
    const sum = setAll(rows.byFreedom, 0);
    rows.sumGradients(0, rows.contacts, rows.force, sum);
    rows.sumGradients(rows.frictionless, rows.count, rows.force, sum);
    for (const body of this.island.bodies) {
      body.contactFx = sum[3 * body.index];
      body.contactFy = sum[3 * body.index + 1];
      body.contactTorque = sum[3 * body.index + 2];
    }
    this.integrator.forgetSlopes();
  }

  /** Finds the loads that keep the gaps open to the end of a step, where the bodies have flown. */
  carry(step: number): void {
    const { rows, island, integrator } = this;
    const { restingSpeed, speed, rounding, slop } = island;
    // A crowd needs precision only as it comes to rest.
    const wanted = Math.max(restingSpeed / 1000, Math.min(restingSpeed / 50, speed / 25));
    this.tolerance = Math.max(wanted, rounding / 100 / step);
    this.passable = Math.max(this.tolerance, slop / step / 4);
    this.residual = 0;
    this.boundTable(step / 2);
    this.findLeastRates(step);
    for (let correction = 0; ; correction++) {
      const error = this.aim(step);
      if (correction > 0 && error <= 2 * this.passable) break;
      if (correction === CORRECTIONS) {
        this.residual = error;
        break;
      }
      // An idle contact that is well clear is left out. If it should close, the next pass has it.
      const clear = restingSpeed + speed / 10;
      this.chooseRows(rows.shortfall, -1, clear, () => true);
      this.solver.solveChosen(rows, this.tolerance, this.passable);
      const { force, impulse, normal, contacts, frictionless, count } = rows;
      for (let c = 0; c < contacts; c++) force[c] = impulse[c] * (2 / step);
      for (let c = frictionless; c < count; c++) {
        // The solver may have fixed friction's bounds before its contact let go.
        const isLetGo = normal[c] >= 0 && force[normal[c]] === 0;
        force[c] = isLetGo ? 0 : impulse[c] * (2 / step);
      }
      this.press();
      for (const body of island.bodies) integrator.fly(body, step);
    }
    for (let c = rows.pairs; c < rows.contacts; c++) rows.contactOf(c)!.force = rows.force[c];
  }

  /**
   * Ends a step that was planned `planned` long and was `flown` long, with the bodies at its end.
   * Each load gives back its second half, to be found again for the geometry there.
   */
  settle(flown: number, planned: number, ledger: Ledger): void {
    const { rows, island } = this;
    const { count, contacts, frictionless, force, impulse, shortfall, gap } = rows;
    const { byRow: easing, byFreedom: flownVelocity } = rows;
    this.readTensions();
    for (let c = 0; c < count; c++) {
      const eases = c < contacts && gap[c] < -island.slop && flown > 0;
      easing[c] = eases ? this.recovery(gap[c], flown) / flown / 2 : 0;
      impulse[c] = (force[c] * flown) / 2;
    }
    const momentum = setAll(rows.byFreedom, 0);
    rows.sumGradients(0, contacts, impulse, momentum, -1);
    rows.sumGradients(frictionless, count, impulse, momentum, -1);
    [rows.startGeometry, rows.geometry] = [rows.geometry, rows.startGeometry];
    rows.measure();
    rows.sumGradients(0, contacts, impulse, momentum);
    rows.sumGradients(frictionless, count, impulse, momentum);
    rows.readVelocities();
    const { velocity, inverseMass } = rows;
    for (let f = 0; f < 3 * rows.bodies.length; f++) {
      const change = momentum[f] * inverseMass[f];
      flownVelocity[f] = velocity[f];
      velocity[f] += change;
    }

    this.boundTable(flown / 2);
    this.chooseRows(gap, 1, island.rounding, (joint) => joint.isClosed());
    rows.findRates(shortfall);
    for (let c = 0; c < count; c++) shortfall[c] = -shortfall[c];
    const residual = this.solver.solveChosen(rows, this.tolerance, this.passable);
    this.residual = Math.max(this.residual, residual);
    rows.writeVelocities();
    this.book(flown, planned, ledger);
  }

  /** Books the impulses at both ends of the step, and keeps the last as the next step's first loads. */
  private book(flown: number, planned: number, ledger: Ledger): void {
    const { rows } = this;
    const { chosen, chosenCount, force, impulse, rateBefore, frictionless, pairs } = rows;
    const { geometry, startGeometry, velocity, byRow: easing, byFreedom: flownVelocity } = rows;
    // Each impulse works at the mean of the velocities around it: both halves act in flight, and then
    // one is taken back as the last impulse is given.
    const [takenBack, mean] = [velocity, flownVelocity];
    for (let f = 0; f < 3 * rows.bodies.length; f++) {
      takenBack[f] = (flownVelocity[f] - velocity[f]) / 2;
      mean[f] -= takenBack[f];
    }
    let lost = 0;
    let heat = 0;
    for (let k = 0; k < chosenCount; k++) {
      const c = chosen[k];
      const half = (force[c] * flown) / 2;
      if (c >= pairs && rows.isJoint(c)) {
        rows.book(c, ledger, impulse[c] - half, 0);
        continue;
      }
      const first = rateBefore[c] + rows.rate(c, startGeometry, takenBack) - easing[c];
      const last = rows.rate(c, geometry, mean) - easing[c];
      const work = half * first + impulse[c] * last;
      const next = force[c] + (2 * (impulse[c] - half)) / planned;
      force[c] = c >= frictionless || next > 0 ? next : 0;
      if (c >= frictionless) heat -= work;
      const source = rows.sourceOf(c);
      if (source) {
        source.start.book(ledger, half, first);
        source.book(ledger, impulse[c], last);
        source.force = force[c];
      } else lost -= work;
    }
    ledger.dissipated += lost;
    ledger.heat += Math.max(0, heat);
  }

  sinks(step: number): boolean {
    return this.residual * step > SINKING * this.island.size;
  }

  /**
   * Readies each row for the solver, with the bodies flown, and returns the error in the gaps. Two
   * balls are held along their first line of centres, where their gap is never more than it truly is.
   */
  private aim(step: number): number {
    const { rows } = this;
    const { bodies, place, gap, force, shortfall, impulse, velocity: meanVelocity } = rows;
    for (let k = 0; k < rows.bodySet.bodies.length; k++) {
      meanVelocity[3 * k] = (bodies[k].x - place[3 * k]) / step;
      meanVelocity[3 * k + 1] = (bodies[k].y - place[3 * k + 1]) / step;
      meanVelocity[3 * k + 2] = (bodies[k].angle - place[3 * k + 2]) / step;
    }
    const { byRow: leastRate, count, pairs, contacts, frictionless } = rows;
    this.readTensions();
    // A force f moves a body as far in the step as the impulse f · step / 2 at its start would.
    for (let c = 0; c < count; c++) impulse[c] = force[c] * (step / 2);
    rows.findRates(shortfall);
    for (let c = 0; c < pairs; c++) shortfall[c] = leastRate[c] - shortfall[c];
    for (let c = pairs; c < contacts; c++) {
      const contact = rows.contactOf(c)!;
      contact.measure();
      shortfall[c] = leastRate[c] - (contact.gap - gap[c]) / step;
    }
    setAll(shortfall, 0, frictionless, contacts);
    for (let c = frictionless; c < count; c++) {
      const row = rows.sourceOf(c) as FrictionRow | null;
      row?.measure();
      shortfall[c] = row ? -row.slipped() / step : -shortfall[c];
    }
    let error = 0;
    for (let c = 0; c < contacts; c++) {
      const missed = force[c] > 0 ? Math.abs(shortfall[c]) : shortfall[c];
      if (missed > error) error = missed;
    }
    return error;
  }

  /**
   * Chooses the contacts that carry a load, or for which `sign` × `values` is at most `limit`, with
   * their friction. It also chooses the joints that take part, and the table's rows.
   */
  private chooseRows(
    values: number[],
    sign: number,
    limit: number,
    takesPart: (joint: JointRow) => boolean,
  ): void {
    const { rows } = this;
    const { force, normal, chosen, contacts, count } = rows;
    let chosenCount = 0;
    for (let c = 0; c < count; c++) {
      const contact = c < contacts ? c : normal[c];
      const isIn =
        contact >= 0
          ? force[contact] > 0 || sign * values[contact] <= limit
          : !rows.isJoint(c) || takesPart(rows.contactOf(c) as JointRow);
      if (isIn) chosen[chosenCount++] = c;
    }
    rows.chosenCount = chosenCount;
  }

  /**
   * How fast each gap must at least grow in the step. A loaded contact keeps the hair's breadth by
   * which the last solve missed: chasing it would keep the whole heap trembling.
   */
  private findLeastRates(step: number): void {
    const { gap, force, contacts, byRow: leastRate } = this.rows;
    const { slop } = this.island;
    for (let c = 0; c < contacts; c++) {
      if (gap[c] < -slop) leastRate[c] = this.recovery(gap[c], step) / step;
      else leastRate[c] = gap[c] < (force[c] > 0 ? slop / 4 : 0) ? 0 : -gap[c] / step;
    }
  }

  /** How far a deep overlap is eased out in a step. The energy that takes is error, and is not booked. */
  private recovery(gap: number, step: number): number {
    const { slop, restingSpeed } = this.island;
    return Math.min(-gap - slop, (restingSpeed / 20) * step);
  }

  /** The joints' forces, as the last flight found them. */
  private readTensions(): void {
    const { rows } = this;
    for (let c = rows.contacts; c < rows.frictionless; c++) rows.force[c] = rows.sourceOf(c)!.force;
  }

  /** Sets the bounds of the table's friction, for impulses that act for this long. */
  private boundTable(time: number): void {
    const { rows } = this;
    for (let c = rows.count - 1; c >= rows.frictionless && rows.normal[c] < 0; c--) {
      rows.most[c] = this.onTable(c).limit * time;
      rows.least[c] = -rows.most[c];
    }
  }

  private onTable(c: number): FrictionRow {
    return this.rows.sourceOf(c) as FrictionRow;
  }
}
