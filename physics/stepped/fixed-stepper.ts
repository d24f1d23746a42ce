import type { Contact } from "../contact/contact.ts";
import { impactImpulse } from "../contact/impact-law.ts";
import type { ImpactListener } from "../impact.ts";
import type { Scales } from "../scales.ts";
import { Candidates } from "./candidates.ts";
import type { Integrator } from "./integrator.ts";
import type { Moment } from "./moment.ts";
import { measurePace } from "./pace.ts";
import type { Rig } from "./rig.ts";
import type { Step, Stepper } from "./stepper.ts";

/** In s, when the scene names no step. */
const DEFAULT_STEP = 0.01;

/**
 * The method that students write, offered for comparison: move everything by one step, find the
 * overlaps through the quadtree, push each pair apart along its line of centres, and apply the
 * one-dimensional law along that line. What the pushing does to the energy is its error.
 */
export class FixedStepper implements Stepper {
  private readonly rig: Rig;
  private readonly scales: Scales;
  private readonly integrator: Integrator;
  private readonly candidates: Candidates;
  private readonly length: number;

  constructor(rig: Rig, scales: Scales, integrator: Integrator) {
    const { broadPhase, leafSize, step } = rig.setup;
    this.rig = rig;
    this.scales = scales;
    this.integrator = integrator;
    this.length = step ?? DEFAULT_STEP;
    const search = { broadPhase: broadPhase === "auto" ? "quadtree" : broadPhase, leafSize };
    this.candidates = new Candidates(rig, scales.size, search);
  }

  resolve({ clock, ledger }: Moment, onImpact: ImpactListener | null): Contact[] {
    const { acceleration } = measurePace(this.rig, this.scales.size, this.integrator);
    // A body lying on the floor lands again in every step; those landings are not listed.
    const slowest = Math.max(this.scales.stillSpeed, 1.5 * acceleration * this.length);
    const joining: Contact[] = [];
    for (const contact of this.candidates.measureWithin(0)) {
      contact.measure();
      if (contact.gap > 0) continue;
      contact.separate(-contact.gap);
      contact.measure();
      const rate = contact.rate();
      if (rate >= 0) continue;
      if (contact.sticky) {
        joining.push(contact);
        continue;
      }
      const impulse = impactImpulse(contact, contact.restitution);
      contact.push(impulse);
      contact.book(ledger, impulse, (rate * (1 - contact.restitution)) / 2);
      if (-rate <= slowest) continue;
      ledger.impactCount++;
      onImpact?.(contact.impact(clock, impulse));
    }
    return joining;
  }

  step({ ledger }: Moment): Step {
    const { integrator, length } = this;
    for (const body of this.rig.bodies) {
      integrator.fly(body, length);
      integrator.book(body, length, ledger);
    }
    const endsInImpact = this.candidates.measureWithin(0).some((contact) => contact.rate() < 0);
    return { length, endsInImpact, effort: 2 + this.candidates.contacts.length / 5 };
  }
}
