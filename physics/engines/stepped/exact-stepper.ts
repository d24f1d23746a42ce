import { Candidates } from "../../collision/candidates.ts";
import type { Contact } from "../../collision/contact.ts";
import { markFlush } from "../../collision/flush.ts";
import { shortestStep } from "../../forces/step-control.ts";
import { norm } from "../../math/functions.ts";
import { numbersOf } from "../../math/numbers.ts";
import type { BodySet } from "../../model/body-set.ts";
import type { Body } from "../../model/body.ts";
import type { ImpactListener, Load } from "../../model/impact.ts";
import { copyLedger } from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import {
  checkPlace,
  CRAWLING_STEP,
  LimitReached,
  SETTLING_SPEED,
  STEPPED_BURST_LIMIT,
} from "../../model/tolerances.ts";
import { ContactSolver } from "../../solver/contact-solver.ts";
import { resolveRounds, type Instant } from "../../solver/impact-law.ts";
import { stick, type Joining } from "../../solver/sticking.ts";
import { resolveCrowd } from "./crowd-impacts.ts";
import { crowdLoads, rememberLoads } from "./crowd-loads.ts";
import { CrowdRows } from "./crowd-rows.ts";
import { CrowdStep } from "./crowd-step.ts";
import { excessCostAfter, lossesAfter, markJammed, mayHoldCrowd, type Bounce } from "./crowding.ts";
import type { BodyIntegrator } from "./integrator.ts";
import {
  aloneOnTable,
  crowdedRestingSpeed,
  findIslands,
  isWithinJam,
  measureCrowd,
  measureIsland,
  setGaps,
  touchesJam,
  type Island,
  type MeasuredIsland,
} from "./islands.ts";
import { checkJam, checkLeverage, checkWedge, crushIn } from "./jams.ts";
import { LastingFriction } from "./lasting-friction.ts";
import { cutAtFrictionChange } from "./friction-changes.ts";
import { presentLoads } from "./present-forces.ts";
import { RestingContacts } from "./resting-contacts.ts";
import {
  restoreLoads,
  type Snapshot,
  type StepHistory,
  type Stepper,
  type StepResult,
} from "./snapshot.ts";
import {
  accurateStep,
  bendingSize,
  bendingStep,
  curvingStep,
  farthestTravel,
  flatStep,
  measureMotion,
  onlyTouches,
  restingStep,
  skidsStraight,
  slidingStep,
  tableStep,
  watchForCrawl,
  type MotionBounds,
} from "./step-size.ts";
import { cutAtFirstImpact } from "./time-of-impact.ts";

const ATTEMPTS = 8;
/** After this many steps with nothing near, it is worth looking how far away everything is. */
const STEPS_ALONE = 20;
/** More impacts than this in the last few steps are a rattle. */
const RATTLE_BURST = 3;
/** In s, when Euler's method is asked for without a step. */
const EULER_STEP = 0.001;

/** Cuts each step at the exact time of the next impact, and holds the resting contacts. */
export class ExactStepper implements Stepper {
  private readonly bodySet: BodySet;
  private readonly scales: Scales;
  private readonly integrator: BodyIntegrator;
  readonly candidates: Candidates;
  private readonly solver = new ContactSolver();
  // What `resolve` found, for `step`.
  motion!: MotionBounds;
  private mayCrowd = false;
  /** How far ahead crowds have taken their impacts; Infinity if there is no crowd. */
  private lookAhead = Infinity;
  private jammed: Body[] = [];
  private impulses: Bounce[] = [];
  private crowdRows: CrowdRows | null = null;
  /** Those of the last step. */
  private groups: RestingContacts[] = [];
  private crowd: CrowdStep | null = null;
  /** The keys of slow bounces that this step must follow, and not take as resting. */
  private bouncing: number[] = [];

  constructor(bodySet: BodySet, scales: Scales, integrator: BodyIntegrator) {
    this.bodySet = bodySet;
    this.scales = scales;
    this.integrator = integrator;
    this.candidates = new Candidates(bodySet, scales.size);
  }

  resolve(snapshot: Snapshot, onImpact: ImpactListener | null, guests: Contact[] = []): Joining[] {
    const { bodySet, scales, solver } = this;
    const { ledger } = snapshot;
    this.mayCrowd = mayHoldCrowd(bodySet, snapshot);
    this.motion = measureMotion(bodySet, scales.size, this.integrator, this.mayCrowd);
    this.jammed = markJammed(bodySet, snapshot);
    const reach = this.reach(this.mayCrowd ? this.motion.step : 0);
    const near = this.candidates.measureWithin(reach);
    restoreLoads(near, snapshot);
    near.push(...guests);
    this.lookAhead = this.jammed.length > 0 ? this.motion.step : Infinity;
    this.impulses = [];

    const { islands, crowd } = this.findIslands(near, snapshot, true);
    if (crowd) {
      const rows = (this.crowdRows ??= new CrowdRows(bodySet));
      rows.takePairs(this.candidates.ballPairs, reach, snapshot);
      const outcome = resolveCrowd(rows, crowd, this.lookAhead, solver, snapshot, onImpact);
      this.impulses = outcome.bounces;
      if (outcome.joining.length > 0) return outcome.joining;
    }
    for (const island of islands) {
      const { restingSpeed, stillSpeed } = island;
      const contacts = island.contacts.filter((one) => one.flush || isClosed(one, snapshot.struck));
      const joints = island.joints.filter((row) => row.isClosed());
      const instant = { solver, ledger, restingSpeed, stillSpeed, joints };
      const { impulses, joining } = this.resolveOrJam(contacts, instant);
      const rattling = snapshot.history.burst > RATTLE_BURST;
      for (const { contact, impulse, friction } of impulses) {
        const { a, b, restitution } = contact;
        checkPlace(contact.size, norm(contact.x, contact.y), island.speed, snapshot.clock);
        const rise = impulse * contact.mobility();
        this.impulses.push({ a, b, restitution, rise });
        const lossy = restitution < 1 || friction !== 0;
        if (rattling && lossy && rise < SETTLING_SPEED * restingSpeed) continue;
        // A slider that stops a spin gives only a couple, which an impact has no place for.
        if (contact.nx === 0 && contact.ny === 0) continue;
        ledger.impactCount++;
        onImpact?.(contact.impact(snapshot.clock, impulse, friction));
      }
      if (joining.length > 0) return stick(joining, contacts, instant);
    }
    if (this.impulses.length > 0)
      this.motion = measureMotion(bodySet, scales.size, this.integrator, this.mayCrowd);
    return [];
  }

  step(snapshot: Snapshot, longest: number): StepResult {
    const { history } = snapshot;
    this.useClearance(history);
    const { bodySet, solver, motion, impulses } = this;
    const { dissipated } = snapshot.ledger;
    const { length, planned, struck, groups } = this.attemptUntilSmooth(snapshot, longest);
    const { crowd } = this;
    const held = crowd ? [...groups, crowd] : groups;
    checkLeverage(bodySet, this.integrator.joints.rows, motion);
    for (const group of held) {
      checkJam(bodySet.setup, group, planned);
      checkWedge(bodySet.setup, group, dissipated - snapshot.ledger.dissipated);
    }

    const fade = 1 + length / (4 * motion.step);
    snapshot.losses = lossesAfter(bodySet, snapshot, impulses, crowdedRestingSpeed(motion), fade);
    const loaded: Contact[] = [];
    for (const { contacts } of held)
      for (const one of contacts) if (one.force > 0) loaded.push(one);
    if (groups.length > 1 || crowd) loaded.sort((a, b) => a.key - b.key);
    snapshot.loadedKeys = numbersOf(loaded, ({ key }) => key);
    snapshot.loads = numbersOf(loaded, ({ force }) => force);
    snapshot.struck = struck;
    this.groups = groups;
    const rubbed: LastingFriction[] = [];
    for (const { friction } of groups) if (friction) rubbed.push(friction);
    if (rubbed.length + snapshot.rubbing.size > 0 || crowd) snapshot.rubbing = new Map();
    for (const friction of rubbed) friction.remember(snapshot.rubbing, length);
    if (crowd) rememberLoads(crowd, snapshot);
    const heatBow = rubbed.reduce((sum, friction) => sum + friction.heatBow, 0);
    const impacts = this.hasCrowd() ? impulses.length : Number(struck >= 0);
    history.burst = history.burst / fade + impacts;
    const solving = solver.takeEffort();
    const share = length / motion.step;
    history.excessCost = excessCostAfter(bodySet, snapshot, { impacts, solving, share });
    if (history.burst > STEPPED_BURST_LIMIT && !this.hasCrowd()) {
      const tight = this.candidates.within(this.scales.size / 50);
      throw (
        crushIn(bodySet.setup, tight) ??
        new LimitReached(
          `Elastic bodies are all but wedged: over ${STEPPED_BURST_LIMIT} impacts came in less time ` +
            `than a body takes to move its own size. Leave a wider gap, or lower the restitution.`,
        )
      );
    }
    const { contacts, ballPairs } = this.candidates;
    const effort = 2 + contacts.length / 10 + ballPairs.length / 100 + solving + impulses.length;
    return { length, endsInImpact: struck >= 0, effort, heatBow };
  }

  loads(ahead: number): Load[] {
    const loads = this.groups.flatMap((group) => presentLoads(group, ahead, this.integrator));
    return this.crowd ? loads.concat(crowdLoads(this.crowd)) : loads;
  }

  private resolveOrJam(contacts: Contact[], instant: Instant) {
    try {
      return resolveRounds(contacts, instant);
    } catch (error) {
      throw (error instanceof LimitReached && crushIn(this.bodySet.setup, contacts)) || error;
    }
  }

  private hasCrowd(): boolean {
    return this.lookAhead < Infinity;
  }

  /** Small bodies that have long been far from everything take steps set on their clearance. */
  private useClearance(history: StepHistory): void {
    const { bodySet, scales, candidates } = this;
    if (history.alone < STEPS_ALONE) {
      history.room = scales.size;
      return;
    }
    const searched = 8 * history.room;
    const gaps = candidates.within(searched).map(({ apart }) => apart);
    history.room = gaps.reduce((least, gap) => Math.min(least, gap), searched) / 4;
    if (history.room > scales.size)
      this.motion = measureMotion(bodySet, history.room, this.integrator, false, true);
    else history.alone = 0;
  }

  /** The islands that contacts make once they are all but closed, and the crowd, with whatever is near it. */
  private findIslands(near: Contact[], { struck }: Snapshot, forImpacts = false) {
    const { bodySet, scales, motion, jammed } = this;
    const { rows } = this.integrator.joints;
    if (near.length + rows.length + jammed.length === 0) return { islands: [], crowd: null };
    setGaps(near, scales, motion);
    const isClose = (one: Contact) =>
      one.gap <= one.restingGap || isClosed(one, struck) || touchesJam(one);
    for (const one of near)
      one.live = !isClose(one) || one.canPush(one.force > 0 || one.key === struck);
    const sliders = rows.filter(({ measures }) => measures.kind === "track");
    if (sliders.length > 0)
      for (const one of near) one.setSmooth(sliders.some((row) => row.relieves(one)));
    if (forImpacts) markFlush(near, (one) => isClosed(one, struck));
    const [joining, inJam]: Contact[][] = [[], []];
    for (const one of near) {
      if (one.live && (isClose(one) || (forImpacts && one.flush)))
        (isWithinJam(one) ? inJam : joining).push(one);
    }
    setGaps(rows, scales, motion);
    for (const row of rows) joining.push(row);
    const islands: MeasuredIsland[] = [];
    const crowded: Island[] = [];
    for (const island of findIslands(joining)) {
      if (jammed.length > 0 && island.contacts.some(touchesJam)) crowded.push(island);
      else islands.push(measureIsland(island, bodySet, scales));
    }
    const jam = { contacts: inJam, bodies: jammed };
    const crowd = jammed.length > 0 ? measureCrowd(jam, crowded, bodySet, scales, motion) : null;
    return { islands, crowd };
  }

  /** Takes the step again, shorter, while its resting contacts show that it was too long. */
  private attemptUntilSmooth(snapshot: Snapshot, longest: number) {
    const { bodySet, integrator } = this;
    const { history } = snapshot;
    this.bouncing = [];
    for (let attempt = 1; ; attempt++) {
      const { open, planned, groups } = this.plan(snapshot);
      const { crowd } = this;
      const held = crowd ? [...groups, crowd] : groups;
      const cut = cutAtFirstImpact(bodySet, integrator, open, planned, held);
      const cutBy =
        cut.struck >= 0 && attempt < ATTEMPTS && open.find(({ key }) => key === cut.struck);
      const heldUp = cutBy ? groups.flatMap((group) => group.heldUpBefore(cutBy)) : [];
      if (heldUp.length > 0) {
        this.bouncing.push(...heldUp);
        this.rewind();
        continue;
      }
      const flown = Math.min(cut.length, longest);
      if (flown < cut.length) for (const body of bodySet.bodies) integrator.fly(body, flown);
      const length = cutAtFrictionChange(bodySet, integrator, this.solver, groups, flown);
      const struck = length < cut.length ? -1 : cut.struck;
      const ledger = held.length > 0 ? copyLedger(snapshot.ledger) : snapshot.ledger;
      for (const body of bodySet.bodies) integrator.book(body, length, ledger);
      for (const group of held) {
        if (struck >= 0 || length < planned)
          for (const contact of group.contacts) contact.measure();
        group.settle(length, planned, ledger);
      }

      const checked = !this.hasCrowd() && bodySet.setup.integrator === "rk4";
      const rough =
        held.some((group) => group.sinks(planned)) ||
        (checked && groups.some((group) => group.strays() || group.letsGoRoughly()));
      const brief = planned <= CRAWLING_STEP * Math.min(this.motion.step, history.accurate);
      if (!rough || brief || attempt === ATTEMPTS) {
        snapshot.ledger = ledger;
        history.smooth *= 1.2;
        return { length, planned, struck, groups };
      }
      history.smooth = Math.max(length, planned / 16) / 3;
      this.rewind();
    }
  }

  private rewind(): void {
    this.bodySet.read(this.integrator.origin);
    this.candidates.measureWithin(0);
  }

  /** No gap wider than this can close in the given time. */
  private reach(time: number): number {
    const { speed, acceleration } = this.motion;
    const { size, closedGap } = this.scales;
    return 2.5 * (speed + acceleration * time) * time + size / 50 + closedGap;
  }

  /** Chooses the step, and flies it whole. `open` are the contacts that might close during it. */
  private plan(snapshot: Snapshot) {
    const { bodySet, integrator, motion } = this;
    const chosen = bodySet.setup.step ?? (bodySet.setup.integrator === "euler" ? EULER_STEP : null);
    const { clock, history } = snapshot;
    const stillBefore = history.still;
    let reach = this.reach(chosen ?? motion.step);
    for (let attempt = 1; ; attempt++) {
      const near = this.candidates.within(reach);
      const { open, groups } = this.sortContacts(near, reach, snapshot);
      const held = this.crowd ? [...groups, this.crowd] : groups;
      const atRest = held.some(({ island }) => motion.speed < island.restingSpeed / 20);
      history.still = atRest && snapshot.loadedKeys.length > 0 ? stillBefore + 1 : 0;
      const wanted = chosen ?? this.chooseStep(near, groups, snapshot);
      watchForCrawl(bodySet, integrator, history, motion, wanted);
      const least = Math.max(CRAWLING_STEP * wanted, shortestStep(clock, bodySet.setup.startTime));
      const smooth = Math.max(Math.min(wanted, history.smooth), least);
      // A step that the clock can hold exactly.
      const planned = clock + (this.hasCrowd() ? this.untilImpact(open, smooth) : smooth) - clock;
      for (const body of bodySet.bodies) integrator.fly(body, planned);
      for (const group of held) group.carry(planned);

      // A body squeezed out from between others can outrun every speed seen at the start.
      const travelled = 2 * farthestTravel(bodySet, integrator);
      if (!(travelled > reach) || attempt === ATTEMPTS) {
        history.alone = near.length === 0 && !this.crowd ? history.alone + 1 : 0;
        return { open, planned, groups };
      }
      reach = 1.5 * travelled;
      bodySet.read(integrator.origin);
      this.candidates.measureWithin(reach);
    }
  }

  /**
   * A crowd's loads keep its gaps open at the end of a step, but not all the way there. So its step
   * is planned to end about where the next impact outside it will cut it.
   */
  private untilImpact(open: Contact[], step: number): number {
    const { bodySet, integrator } = this;
    if (open.length === 0) return step;
    for (const body of bodySet.bodies) integrator.fly(body, step);
    const { length } = cutAtFirstImpact(bodySet, integrator, open, step);
    return Math.min(step, Math.max(1.001 * length, step / 16));
  }

  private chooseStep(near: Contact[], groups: RestingContacts[], { history }: Snapshot): number {
    const { bodySet, integrator, motion } = this;
    const size = bendingSize(near, motion, this.crowd ? this.crowdRows!.leastSpan : Infinity);
    const whole = Math.min(bendingStep(motion, size), this.lookAhead);
    let step = whole;
    for (const { island } of this.hasCrowd() ? [] : groups) {
      if (skidsStraight(island, bodySet.setup) || onlyTouches(island, bodySet.setup)) continue;
      if (bodySet.setup.tableFriction > 0) step = Math.min(step, tableStep(island));
      const sliding = slidingStep(whole, size, island.speed);
      step = Math.min(
        step,
        Math.max(sliding, flatStep(island, bodySet.setup)),
        curvingStep(island),
      );
    }
    return accurateStep(bodySet, size, integrator, history, restingStep(integrator, history, step));
  }

  /** Separates the resting contacts, by island, from the others. Their loads then act on the bodies. */
  private sortContacts(near: Contact[], reach: number, snapshot: Snapshot) {
    const { bodySet, integrator, solver } = this;
    const { joints } = integrator;
    restoreLoads(near, snapshot);
    joints.measure();
    for (const contact of joints.rows.length > 0 ? [...near, ...joints.rows] : near) {
      contact.start.copyGeometry(contact);
      contact.rateBefore = contact.rate();
      contact.marginBefore = contact.margin;
      contact.rests = false;
    }
    for (const body of bodySet.bodies) {
      body.unload();
      body.crowded = body.held = false;
    }
    integrator.forgetSlopes();
    const groups: RestingContacts[] = [];
    const table = bodySet.setup.tableFriction;
    const { islands, crowd } = this.findIslands(near, snapshot);
    this.crowd = null;
    if (crowd) {
      const rows = this.crowdRows!;
      if (!rows.holdsPairsWithin(reach)) rows.takePairs(this.candidates.ballPairs, reach, snapshot);
      this.crowd = new CrowdStep(crowd, rows, snapshot.rubbing, integrator, solver);
      this.crowd.press();
    }
    for (const alone of table > 0 ? aloneOnTable(bodySet, islands.concat(crowd ?? [])) : []) {
      islands.push(measureIsland(alone, bodySet, this.scales));
    }
    for (const island of islands) {
      const { contacts, restingSpeed, stillSpeed } = island;
      // One that is still closing must first have its impact, unless it is the end of a rattle.
      const rattleEnds =
        snapshot.history.burst > RATTLE_BURST && contacts.some(({ friction }) => friction > 0);
      const slowest = rattleEnds ? restingSpeed : stillSpeed;
      const resting = contacts.filter(
        (one) =>
          one.rateBefore <= restingSpeed &&
          !this.bouncing.includes(one.key) &&
          (one.rateBefore >= -slowest || wasResolved(one, snapshot.struck, restingSpeed)),
      );
      if (resting.length === 0 && table === 0) continue;
      for (const contact of resting) contact.rests = true;
      const friction = LastingFriction.of(island, resting, table, snapshot.rubbing);
      const group = new RestingContacts(island, resting, friction, integrator, solver);
      group.press();
      groups.push(group);
    }
    const open = near.filter(({ rests }) => !rests);
    for (const row of joints.rows) if (row.action === "string" && !row.holds) open.push(row);
    return { open, groups };
  }
}

/** The contact that ended the last step is closed, whatever rounding made of its gap. */
function isClosed({ gap, closedGap, force, key }: Contact, struck: number): boolean {
  return gap <= closedGap || force > 0 || key === struck;
}

/** The impacts of an instant can turn a corner against a face that could not push when they began. */
function wasResolved(contact: Contact, struck: number, restingSpeed: number): boolean {
  const { pair, force, key, rateBefore } = contact;
  const overlooked = pair.meets && force === 0 && key !== struck && rateBefore < -restingSpeed;
  return !overlooked && isClosed(contact, struck);
}
