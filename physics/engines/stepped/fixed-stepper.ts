import { Candidates } from "../../collision/candidates.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { ImpactListener } from "../../model/impact.ts";
import type { Scales } from "../../model/scales.ts";
import { impactImpulse } from "../../solver/impact-law.ts";
import { asTheyAre, type Joining } from "../../solver/sticking.ts";
import type { BodyIntegrator } from "./integrator.ts";
import type { Snapshot, Stepper, StepResult } from "./snapshot.ts";
import { measureMotion, type MotionBounds } from "./step-size.ts";

/** In s, when the scene names no step. */
const DEFAULT_STEP = 0.01;

/**
 * The method that students write, offered for comparison: move everything by one step, find the
 * overlaps through the quadtree, push each pair apart along its line of centres, and apply the
 * one-dimensional law along that line. What the pushing does to the energy is its error.
 */
export class FixedStepper implements Stepper {
  private readonly bodySet: BodySet;
  private readonly scales: Scales;
  private readonly integrator: BodyIntegrator;
  readonly candidates: Candidates;
  motion!: MotionBounds;
  private readonly length: number;

  constructor(bodySet: BodySet, scales: Scales, integrator: BodyIntegrator) {
    const { broadPhase, leafSize, step } = bodySet.setup;
    this.bodySet = bodySet;
    this.scales = scales;
    this.integrator = integrator;
    this.length = step ?? DEFAULT_STEP;
    const search = { broadPhase: broadPhase === "auto" ? "quadtree" : broadPhase, leafSize };
    this.candidates = new Candidates(bodySet, scales.size, search);
  }

  resolve({ clock, ledger }: Snapshot, onImpact: ImpactListener | null): Joining[] {
    this.motion = measureMotion(this.bodySet, this.scales.size, this.integrator);
    const { acceleration } = this.motion;
    // A body lying on the floor lands again in every step; those landings are not listed.
    const slowest = Math.max(this.scales.stillSpeed, 1.5 * acceleration * this.length);
    const joining: Joining[] = [];
    for (const contact of this.candidates.measureWithin(0)) {
      contact.measure();
      if (contact.gap > 0) continue;
      contact.separate(-contact.gap);
      contact.measure();
      const rate = contact.rate();
      if (rate >= 0) continue;
      if (contact.sticky) {
        joining.push(asTheyAre(contact));
        continue;
      }
      const impulse = impactImpulse(rate, contact.mobility(), contact.restitution);
      contact.push(impulse);
      contact.book(ledger, impulse, (rate * (1 - contact.restitution)) / 2);
      if (-rate <= slowest) continue;
      ledger.impactCount++;
      onImpact?.(contact.impact(clock, impulse));
    }
    return joining;
  }

  step({ ledger }: Snapshot): StepResult {
    const { integrator, length } = this;
    for (const body of this.bodySet.bodies) {
      integrator.fly(body, length);
      integrator.book(body, length, ledger);
    }
    const endsInImpact = this.candidates.measureWithin(0).some((contact) => contact.rate() < 0);
    return { length, endsInImpact, effort: 2 + this.candidates.contacts.length / 5 };
  }
}
