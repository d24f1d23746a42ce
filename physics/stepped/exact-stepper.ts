import type { Contact } from "../contact/contact.ts";
import { resolveRounds, type Blow } from "../contact/rounds.ts";
import { ContactSolver } from "../contact/solver.ts";
import { checkPlace, LimitReached } from "../engine.ts";
import { shortestStep } from "../forces/step-control.ts";
import type { ImpactListener } from "../impact.ts";
import { copyLedger } from "../ledger.ts";
import { norm } from "../math.ts";
import type { Scales } from "../scales.ts";
import { CRAWLING_STEP, SETTLING_SPEED, STEPPED_BURST_LIMIT } from "../tolerances.ts";
import { Candidates } from "./candidates.ts";
import { lossesAfter, markJammed, mayHoldCrowd, overspentAfter, touchesJam } from "./crowding.ts";
import type { Integrator } from "./integrator.ts";
import {
  crowdedRestingSpeed,
  measureIsland,
  setGaps,
  type MeasuredIsland,
} from "./island-scales.ts";
import { findIslands } from "./islands.ts";
import { cutAtFirstImpact } from "./locate.ts";
import { restoreLoads, type Moment, type Stride } from "./moment.ts";
import {
  accurateStep,
  bendingSize,
  bendingStep,
  farthestTravel,
  measurePace,
  restingStep,
  slidingStep,
  watchForCrawl,
  type Pace,
} from "./pace.ts";
import type { Rig } from "./rig.ts";
import type { Step, Stepper } from "./stepper.ts";
import { Supports } from "./supports.ts";

const ATTEMPTS = 8;
/** After this many steps with nothing near, it is worth looking how far away everything is. */
const STEPS_ALONE = 200;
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
  // What `resolve` found, for `step`.
  private pace!: Pace;
  private mayCrowd = false;
  /** How far ahead crowds have taken their impacts; Infinity if there is no crowd. */
  private lookAhead = Infinity;
  private blows: Blow[] = [];

  constructor(rig: Rig, scales: Scales, integrator: Integrator) {
    this.rig = rig;
    this.scales = scales;
    this.integrator = integrator;
    this.candidates = new Candidates(rig, scales.size);
  }

  resolve(moment: Moment, onImpact: ImpactListener | null): Contact[] {
    const { rig, scales, solver } = this;
    const { ledger } = moment;
    this.mayCrowd = mayHoldCrowd(rig, moment);
    this.pace = measurePace(rig, scales.size, this.integrator, this.mayCrowd);
    const near = this.candidates.measureWithin(this.reach(this.mayCrowd ? this.pace.step : 0));
    restoreLoads(near, moment);
    markJammed(rig, moment, near);
    this.lookAhead = Infinity;
    this.blows = [];

    for (const island of this.findIslands(near, moment)) {
      const { crowded, restingSpeed, stillSpeed, acceleration } = island;
      const contacts = island.contacts.filter((one) => crowded || isClosed(one, moment.struck));
      const lookAhead = crowded ? (this.lookAhead = this.pace.step) : 0;
      const instant = { solver, ledger, restingSpeed, stillSpeed, lookAhead, acceleration };
      const { blows, joining } = resolveRounds(contacts, instant);
      const rattling = !crowded && moment.stride.burst > RATTLE_BURST;
      for (const blow of blows) {
        const { contact, impulse } = blow;
        checkPlace(contact.size, norm(contact.x, contact.y), island.speed, moment.clock);
        this.blows.push(blow);
        const slow = impulse * contact.mobility() < SETTLING_SPEED * restingSpeed;
        if (rattling && slow && contact.restitution < 1) continue;
        ledger.impactCount++;
        onImpact?.(contact.impact(moment.clock, impulse));
      }
      if (joining.length > 0) return joining;
    }
    if (this.blows.length > 0)
      this.pace = measurePace(rig, scales.size, this.integrator, this.mayCrowd);
    return [];
  }

  step(moment: Moment): Step {
    const { stride } = moment;
    this.useRoom(stride);
    const { rig, solver, pace, blows } = this;
    const { length, planned, struck, supports } = this.attemptUntilSmooth(moment);
    if (supports.some(({ residual, island }) => residual * planned > island.size / 50)) {
      throw new LimitReached("Bodies are jammed so tightly that no forces can keep them apart.");
    }

    const fade = 1 + length / (4 * pace.step);
    moment.losses = lossesAfter(rig, moment, blows, crowdedRestingSpeed(pace), fade);
    const loaded = supports.flatMap(({ contacts }) => contacts.filter(({ force }) => force > 0));
    if (supports.length > 1) loaded.sort((a, b) => a.key - b.key);
    moment.supportKeys = loaded.map(({ key }) => key);
    moment.supportForces = loaded.map(({ force }) => force);
    moment.struck = struck;
    const impacts = this.hasCrowd() ? blows.length : Number(struck >= 0);
    stride.burst = stride.burst / fade + impacts;
    stride.overspent = overspentAfter(rig, moment, impacts, length / pace.step);
    if (stride.burst > STEPPED_BURST_LIMIT && !this.hasCrowd()) {
      throw new LimitReached(
        `Elastic bodies are all but wedged: over ${STEPPED_BURST_LIMIT} impacts came in less time ` +
          `than a body takes to move its own size. Leave a wider gap, or lower the restitution.`,
      );
    }
    const effort = 2 + this.candidates.contacts.length / 10 + solver.takeEffort() + blows.length;
    return { length, endsInImpact: struck >= 0, effort };
  }

  private hasCrowd(): boolean {
    return this.lookAhead < Infinity;
  }

  /** Small bodies that have long been far from everything step by the room that they have. */
  private useRoom(stride: Stride): void {
    const { rig, scales, candidates } = this;
    if (stride.alone < STEPS_ALONE) {
      stride.room = scales.size;
      return;
    }
    const searched = 8 * stride.room;
    const gaps = candidates.within(searched).map(({ gap }) => gap);
    stride.room = gaps.reduce((least, gap) => Math.min(least, gap), searched) / 4;
    if (stride.room > scales.size) this.pace = measurePace(rig, stride.room, this.integrator);
    else stride.alone = 0;
  }

  /** The islands that contacts make once they are all but closed, with whatever is near a jammed body. */
  private findIslands(near: Contact[], { struck }: Moment): MeasuredIsland[] {
    const { rig, scales, pace } = this;
    setGaps(near, scales, pace);
    const joining = near.filter(
      (one) => one.gap <= one.restingGap || isClosed(one, struck) || touchesJam(one),
    );
    return findIslands(joining).map((island) => measureIsland(island, rig, scales, pace));
  }

  /** Takes the step again, shorter, while its lasting contacts show that it was too long. */
  private attemptUntilSmooth(moment: Moment) {
    const { rig, integrator } = this;
    const { stride } = moment;
    for (let attempt = 1; ; attempt++) {
      const { open, planned, supports } = this.plan(moment);
      const { length, struck } = cutAtFirstImpact(rig, integrator, open, planned);
      const ledger = supports.length > 0 ? copyLedger(moment.ledger) : moment.ledger;
      for (const body of rig.bodies) integrator.book(body, length, ledger);
      for (const its of supports) {
        if (struck >= 0) for (const contact of its.contacts) contact.measure();
        its.settle(length, planned, ledger);
      }

      const checked = !this.hasCrowd() && rig.setup.integrator === "rk4";
      const rough = supports.some((its) => its.sinks(planned) || (checked && its.strays()));
      const brief = planned <= CRAWLING_STEP * Math.min(this.pace.step, stride.accurate);
      if (!rough || brief || attempt === ATTEMPTS) {
        moment.ledger = ledger;
        stride.smooth *= 1.2;
        return { length, planned, struck, supports };
      }
      stride.smooth = Math.max(length, planned / 16) / 3;
      rig.read(integrator.origin);
      this.candidates.measureWithin(0);
    }
  }

  /** No gap wider than this can close in the given time. */
  private reach(time: number): number {
    const { speed, acceleration } = this.pace;
    const { size, closedGap } = this.scales;
    return 2.5 * (speed + acceleration * time) * time + size / 50 + closedGap;
  }

  /** Chooses the step, and flies it whole. `open` are the contacts that might close during it. */
  private plan(moment: Moment) {
    const { rig, integrator, pace } = this;
    const chosen = rig.setup.step ?? (rig.setup.integrator === "euler" ? EULER_STEP : null);
    const { clock, stride } = moment;
    const stillBefore = stride.still;
    let reach = this.reach(chosen ?? pace.step);
    for (let attempt = 1; ; attempt++) {
      const near = this.candidates.within(reach);
      const { open, supports } = this.sortContacts(near, moment);
      const atRest = supports.some(({ island }) => pace.speed < island.restingSpeed / 20);
      stride.still = atRest && moment.supportKeys.length > 0 ? stillBefore + 1 : 0;
      const wanted = chosen ?? this.chooseStep(near, supports, moment);
      watchForCrawl(rig, moment, pace, wanted);
      const least = Math.max(CRAWLING_STEP * wanted, shortestStep(clock, rig.setup.startTime));
      const smooth = Math.max(Math.min(wanted, stride.smooth), least);
      // A step that the clock can hold exactly.
      const planned = clock + (this.hasCrowd() ? this.untilImpact(open, smooth) : smooth) - clock;
      for (const body of rig.bodies) integrator.fly(body, planned);
      for (const its of supports) its.carry(planned);

      // A body squeezed out from between others can outrun every speed seen at the start.
      const travelled = 2 * farthestTravel(rig, integrator);
      if (!(travelled > reach) || attempt === ATTEMPTS) {
        stride.alone = near.length === 0 ? stride.alone + 1 : 0;
        return { open, planned, supports };
      }
      reach = 1.5 * travelled;
      rig.read(integrator.origin);
      this.candidates.measureWithin(reach);
    }
  }

  /**
   * A crowd's loads keep its gaps open at the end of a step, but not all the way there. So its step
   * is planned to end about where the next impact outside it will cut it.
   */
  private untilImpact(open: Contact[], step: number): number {
    const { rig, integrator } = this;
    for (const body of rig.bodies) integrator.fly(body, step);
    const { length } = cutAtFirstImpact(rig, integrator, open, step);
    return Math.min(step, Math.max(1.001 * length, step / 16));
  }

  private chooseStep(near: Contact[], supports: Supports[], { stride }: Moment): number {
    const { rig, pace } = this;
    const size = bendingSize(near, pace);
    const whole = Math.min(bendingStep(pace, size), this.lookAhead);
    let step = whole;
    for (const { island } of this.hasCrowd() ? [] : supports) {
      step = Math.min(step, slidingStep(whole, size, island.speed));
    }
    return accurateStep(rig, size, this.integrator, stride, restingStep(rig, stride, step));
  }

  /** Parts the contacts that last, by island, from the others. Their loads then act on the bodies. */
  private sortContacts(near: Contact[], moment: Moment) {
    const { rig, integrator, solver } = this;
    restoreLoads(near, moment);
    for (const contact of near) {
      contact.start.copyGeometry(contact);
      contact.rateBefore = contact.rate();
      contact.lasts = false;
    }
    for (const body of rig.bodies) {
      body.supportX = body.supportY = body.supportTorque = 0;
      body.coarse = false;
    }
    integrator.forgetSlopes();
    const supports: Supports[] = [];
    for (const island of this.findIslands(near, moment)) {
      const { contacts, bodies, crowded, restingSpeed, stillSpeed } = island;
      // One that is still closing, however slowly, must first have its impact.
      const lasting = contacts.filter(
        (one) =>
          crowded ||
          (one.rateBefore <= restingSpeed &&
            (one.rateBefore >= -stillSpeed || isClosed(one, moment.struck))),
      );
      if (lasting.length === 0) continue;
      for (const contact of lasting) contact.lasts = true;
      for (const body of bodies) body.coarse = crowded;
      supports.push(new Supports(island, lasting, integrator, solver));
      supports.at(-1)!.press();
    }
    return { open: near.filter(({ lasts }) => !lasts), supports };
  }
}

/** The contact that ended the last step is closed, whatever rounding made of its gap. */
function isClosed({ gap, closedGap, force, key }: Contact, struck: number): boolean {
  return gap <= closedGap || force > 0 || key === struck;
}
