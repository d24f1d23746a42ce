import type { Contact } from "../contact/contact.ts";
import { resolveRounds } from "../contact/rounds.ts";
import { ContactSolver } from "../contact/solver.ts";
import { LimitReached } from "../engine.ts";
import type { ImpactListener } from "../impact.ts";
import { copyLedger } from "../ledger.ts";
import { norm } from "../math.ts";
import type { Scales } from "../scales.ts";
import {
  CRAWLING_STEP,
  CROWDED_OVERLAP_SLOP,
  OVERLAP_SLOP,
  RESTING_HEIGHT,
  SETTLING_SPEED,
  SINKING,
  STEPPED_BURST_LIMIT,
  STRAY_WORK,
} from "../tolerances.ts";
import { Candidates } from "./candidates.ts";
import { isCrowded } from "./crowding.ts";
import type { Integrator } from "./integrator.ts";
import { cutAtFirstImpact } from "./locate.ts";
import { restoreLoads, type Moment } from "./moment.ts";
import {
  accurateStep,
  farthestTravel,
  measurePace,
  restingStep,
  slidingStep,
  watchForCrawl,
  type Pace,
} from "./pace.ts";
import type { Rig } from "./rig.ts";
import type { Step, Stepper } from "./stepper.ts";
import { Supports, type SupportTerms } from "./supports.ts";

const ATTEMPTS = 8;
/** More impacts than this in the last few steps are a rattle. */
const RATTLE_BURST = 3;
/** In s, when Euler's method is asked for without a step. */
const EULER_STEP = 0.001;

/** Cuts each step at the exact time of the next impact, and carries the contacts that last. */
export class ExactStepper implements Stepper {
  private readonly rig: Rig;
  private readonly scales: Scales;
  private readonly integrator: Integrator;
  private readonly candidates: Candidates;
  private readonly solver = new ContactSolver();
  private readonly supports: Supports;
  // What `resolve` found, for `step`.
  private pace!: Pace;
  private crowded = false;
  private roundingGap = 0;
  private closedGap = 0;
  private impacts = 0;

  constructor(rig: Rig, scales: Scales, integrator: Integrator) {
    this.rig = rig;
    this.scales = scales;
    this.integrator = integrator;
    this.candidates = new Candidates(rig, scales.size);
    this.supports = new Supports(rig, integrator, this.solver);
  }

  resolve(moment: Moment, onImpact: ImpactListener | null): Contact[] {
    const { rig, scales, solver } = this;
    const { ledger, struck } = moment;
    const { x, y } = rig.bodies[0];
    this.crowded = isCrowded(rig, moment);
    this.pace = measurePace(rig, scales, this.integrator, this.crowded);
    this.roundingGap = scales.closedGap * Math.max(1, norm(x, y) / scales.extent / 64);
    this.closedGap = Math.max(
      this.roundingGap,
      this.pace.acceleration > 0 ? RESTING_HEIGHT * scales.size : 0,
    );
    const lookAhead = this.crowded ? this.pace.step : 0;
    const near = this.candidates.measureWithin(this.reach(lookAhead));
    restoreLoads(near, moment);
    const closed = this.crowded
      ? near
      : near.filter(({ gap, force, key }) => gap <= this.closedGap || force > 0 || key === struck);
    this.impacts = 0;
    if (closed.length === 0) return closed;

    const restingSpeed = this.restingSpeed();
    const { blows, joining } = resolveRounds(closed, { solver, ledger, restingSpeed, lookAhead });
    this.impacts = blows.length;
    const rattling = !this.crowded && moment.stride.burst > RATTLE_BURST;
    for (const { contact, impulse } of blows) {
      const slow = impulse * contact.mobility() < SETTLING_SPEED * restingSpeed;
      if (rattling && slow && contact.restitution < 1) continue;
      ledger.impactCount++;
      onImpact?.(contact.impact(moment.clock, impulse));
    }
    if (blows.length > 0) this.pace = measurePace(rig, scales, this.integrator, this.crowded);
    return joining;
  }

  step(moment: Moment): Step {
    const { supports, solver } = this;
    const { stride } = moment;
    const { length, planned, struck } = this.attemptUntilSmooth(moment);
    if (supports.residual * planned > this.scales.size / 100) {
      throw new LimitReached("Bodies are jammed so tightly that no forces can keep them apart.");
    }

    const loaded = supports.contacts.filter(({ force }) => force > 0);
    moment.supportKeys = loaded.map(({ key }) => key);
    moment.supportForces = loaded.map(({ force }) => force);
    moment.struck = struck;
    stride.burst /= 1 + length / (4 * this.pace.step);
    stride.burst += this.crowded ? this.impacts : Number(struck >= 0);
    if (stride.burst > STEPPED_BURST_LIMIT && !this.crowded) {
      throw new LimitReached(
        `Elastic bodies are all but wedged: over ${STEPPED_BURST_LIMIT} impacts came in less time ` +
          `than a body takes to move its own size. Leave a wider gap, or lower the restitution.`,
      );
    }
    const effort = 2 + this.candidates.contacts.length / 10 + solver.takeEffort() + this.impacts;

    return { length, endsInImpact: struck >= 0, coarse: this.crowded, effort };
  }

  /**
   * A light body wedged between heavy ones bears forces that no speed at the start foretells. Work
   * that its supports should not have done, or a gap that they could not hold, gives that away, and
   * the step is taken again, shorter.
   */
  private attemptUntilSmooth(moment: Moment): { length: number; planned: number; struck: number } {
    const { rig, integrator, supports } = this;
    const { stride } = moment;
    for (let attempt = 1; ; attempt++) {
      const { open, planned, terms } = this.plan(moment);
      const { length, struck } = cutAtFirstImpact(rig, integrator, open, planned);
      if (struck >= 0) for (const contact of supports.contacts) contact.measure();
      const supported = supports.contacts.length > 0;
      const ledger = supported ? copyLedger(moment.ledger) : moment.ledger;
      for (const body of rig.bodies) integrator.book(body, length, ledger);
      if (supported) supports.settle(length, planned, terms, ledger);

      const checked = supported && !this.crowded && rig.setup.integrator === "rk4";
      const strays = checked && Math.abs(supports.strayWork) > STRAY_WORK * this.pace.energy;
      const sinks = supported && supports.residual * planned > SINKING * this.scales.smallest;
      if (!(strays || sinks) || attempt === ATTEMPTS) {
        moment.ledger = ledger;
        stride.smooth *= 1.2;
        return { length, planned, struck };
      }
      stride.smooth = Math.max(length, planned / 16) / 3;
      rig.read(integrator.origin);
      this.candidates.measureWithin(0);
    }
  }

  /** A crowd's bounces that last under a few steps are beyond its resolution, and so they rest. */
  private restingSpeed(): number {
    const { restingSpeed, acceleration, speed, step } = this.pace;
    if (!this.crowded) return restingSpeed;
    return Math.max(restingSpeed, 2 * acceleration * step, speed / 1000);
  }

  /** No gap wider than this can close in the given time. */
  private reach(time: number): number {
    const { speed, acceleration } = this.pace;
    return 2.5 * (speed + acceleration * time) * time + this.scales.size / 50 + this.closedGap;
  }

  /** Chooses the step, and flies it whole. `open` are the contacts that might close during it. */
  private plan(moment: Moment): { open: Contact[]; planned: number; terms: SupportTerms } {
    const { rig, scales, integrator, supports, pace } = this;
    const chosen = rig.setup.step ?? (rig.setup.integrator === "euler" ? EULER_STEP : null);
    const { stride } = moment;
    const atRest = pace.speed < this.restingSpeed() / 20 && moment.supportKeys.length > 0;
    stride.still = atRest ? stride.still + 1 : 0;
    let reach = this.reach(chosen ?? pace.step);
    for (let attempt = 1; ; attempt++) {
      const open = this.sortContacts(this.candidates.within(reach), moment);
      const sliding = supports.contacts.length > 0 && !this.crowded;
      const longest = restingStep(rig, stride, sliding ? slidingStep(pace, scales) : pace.step);
      const wanted = chosen ?? accurateStep(rig, scales, integrator, stride, longest);
      watchForCrawl(rig, moment, pace, wanted);
      // A step that the clock can hold exactly.
      const planned =
        moment.clock +
        Math.max(Math.min(wanted, stride.smooth), CRAWLING_STEP * wanted) -
        moment.clock;
      const terms = this.terms(planned);
      supports.carry(planned, terms);

      // A body squeezed out from between others can outrun every speed seen at the start.
      const travelled = 2 * farthestTravel(rig, integrator);
      if (!(travelled > reach) || attempt === ATTEMPTS) return { open, planned, terms };
      reach = 1.5 * travelled;
      rig.read(integrator.origin);
      this.candidates.measureWithin(reach);
    }
  }

  /** Gives the contacts that last to `supports`, and returns the others. */
  private sortContacts(near: Contact[], moment: Moment): Contact[] {
    const restingSpeed = this.restingSpeed();
    const lasting: Contact[] = [];
    const open: Contact[] = [];
    restoreLoads(near, moment);
    for (const contact of near) {
      contact.start.copyGeometry(contact);
      contact.rateBefore = contact.rate();
      const closed =
        contact.gap <= this.closedGap || contact.force > 0 || contact.key === moment.struck;
      const lasts = this.crowded || (closed && contact.rateBefore <= restingSpeed);
      (lasts ? lasting : open).push(contact);
    }
    this.supports.contacts = lasting;
    this.supports.press();
    return open;
  }

  private terms(step: number): SupportTerms {
    const { scales, crowded, closedGap } = this;
    const restingSpeed = this.restingSpeed();
    // A crowd needs precision only as it comes to rest.
    const wanted = crowded
      ? Math.max(restingSpeed / 1000, Math.min(restingSpeed / 50, this.pace.speed / 25))
      : restingSpeed / 1e4;
    const tolerance = Math.max(wanted, this.roundingGap / 100 / step);
    const slop = (crowded ? CROWDED_OVERLAP_SLOP : OVERLAP_SLOP) * scales.smallest;
    return {
      closedGap,
      slop,
      recoverySpeed: restingSpeed / 20,
      tolerance,
      passable: crowded ? Math.max(tolerance, slop / step / 4) : tolerance,
      crowded,
    };
  }
}
