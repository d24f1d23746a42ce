import type { Constraint } from "../contact/constraint.ts";
import type { Contact } from "../contact/contact.ts";
import type { ContactSolver } from "../contact/solver.ts";
import type { Ledger } from "../ledger.ts";
import type { Integrator } from "./integrator.ts";
import type { MovingBody } from "./moving-body.ts";
import type { Rig } from "./rig.ts";

const CORRECTIONS = 4;

export interface SupportTerms {
  /** A gap up to this counts as closed. */
  closedGap: number;
  /** Overlap beyond `slop` is eased out, at no more than `recoverySpeed`. */
  slop: number;
  recoverySpeed: number;
  /** The error allowed in φ̇. */
  tolerance: number;
}

/**
 * Steps the contacts that last, by impulses at both ends of the step (RATTLE, a second-order form
 * of Moreau–Jean time stepping). The first, spread over the step as a constant force, is whatever
 * keeps the gaps from closing by its end. The second then stops any approach that is left.
 */
export class Supports {
  contacts: Contact[] = [];
  /** The largest error in φ̇ that the solver left in this step. */
  residual = 0;
  private readonly rig: Rig;
  private readonly integrator: Integrator;
  private readonly solver: ContactSolver;

  constructor(rig: Rig, integrator: Integrator, solver: ContactSolver) {
    this.rig = rig;
    this.integrator = integrator;
    this.solver = solver;
  }

  /** Hands the contacts' loads to their bodies. `start` must hold each contact's geometry. */
  press(): void {
    for (const body of this.rig.bodies) body.supportX = body.supportY = body.supportTorque = 0;
    for (const { start, force } of this.contacts) {
      if (force === 0) continue;
      const [a, b] = [start.a as MovingBody, start.b as MovingBody];
      a.supportX += force * start.nx;
      a.supportY += force * start.ny;
      a.supportTorque += force * start.armA;
      b.supportX -= force * start.nx;
      b.supportY -= force * start.ny;
      b.supportTorque -= force * start.armB;
    }
  }

  /** Finds the loads for a step, and leaves every body and these contacts at its end. */
  carry(step: number, terms: SupportTerms): void {
    const { contacts, integrator } = this;
    const starts = contacts.map(({ start }) => start);
    this.residual = 0;
    for (let correction = 0; ; correction++) {
      for (const body of this.rig.bodies) integrator.fly(body, step);
      let error = 0;
      for (const contact of contacts) {
        contact.measure();
        const { start } = contact;
        const excess = Math.max(0, -start.gap - terms.slop);
        const floor = Math.min(0, start.gap) + Math.min(excess, terms.recoverySpeed * step);
        // A force f moves a body as far in the step as the impulse f · step / 2 at its start would.
        start.shortfall = (floor - contact.gap) / step;
        start.impulse = (contact.force * step) / 2;
        error = Math.max(error, start.impulse > 0 ? Math.abs(start.shortfall) : start.shortfall);
      }
      if (error <= (correction === 0 ? 0.1 : 4) * terms.tolerance) return;
      if (correction === CORRECTIONS) {
        this.residual = error;
        return;
      }
      this.solver.solve(starts, terms.tolerance);
      for (const contact of contacts) contact.force = (2 * contact.start.impulse) / step;
      this.press();
    }
  }

  /**
   * Ends a step that was planned `planned` long and was `flown` long, with the bodies and contacts
   * at its end. Each load gives back its second half, to be found again for the geometry there.
   */
  settle(flown: number, planned: number, terms: SupportTerms, ledger: Ledger): void {
    const closed: Contact[] = [];
    for (const contact of this.contacts) {
      contact.impulse = 0;
      if (contact.force === 0 && contact.gap > terms.closedGap) continue;
      const half = (contact.force * flown) / 2;
      contact.start.push(-half);
      contact.push(half);
      contact.impulse = half;
      closed.push(contact);
    }
    for (const contact of closed) contact.shortfall = -contact.rate();
    this.residual = Math.max(this.residual, this.solver.solve(closed, terms.tolerance));

    for (const contact of closed) {
      const { start, rateBefore, impulse } = contact;
      const half = (contact.force * flown) / 2;
      // φ̇ between the two impulses. Easing out an overlap is numerical error, and is not booked.
      const closing = Math.max(contact.gap, terms.closedGap) - Math.max(start.gap, terms.closedGap);
      const between = flown > 0 ? closing / flown : 0;
      bookAt(start, ledger, half, (rateBefore + between) / 2);
      bookAt(contact, ledger, impulse, (between + contact.rate()) / 2);
      contact.force = Math.max(0, contact.force + (2 * (impulse - half)) / planned);
    }
  }
}

function bookAt(geometry: Constraint, ledger: Ledger, impulse: number, meanRate: number): void {
  if (impulse > 0) geometry.book(ledger, impulse, meanRate);
}
