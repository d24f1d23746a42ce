import type { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { NO_NUMBERS } from "../../math/numbers.ts";
import { BodySet } from "../../model/body-set.ts";
import { STATE, type Body } from "../../model/body.ts";
import { join } from "../../model/clump.ts";
import type { ImpactListener, Load } from "../../model/impact.ts";
import {
  addImpulse,
  addToLedger,
  copyLedger,
  createLedger,
  type Ledger,
} from "../../model/ledger.ts";
import type { Scales } from "../../model/scales.ts";
import { scratchWorld } from "../../model/setup.ts";
import { KEPT_GAP, STEP_TRAVEL } from "../../model/tolerances.ts";
import type { World } from "../../model/world.ts";
import type { Joining } from "../../solver/sticking.ts";
import { Coast } from "./coast.ts";
import { ExactStepper } from "./exact-stepper.ts";
import { FixedStepper } from "./fixed-stepper.ts";
import { BodyIntegrator } from "./integrator.ts";
import { crowdedRestingSpeed } from "./islands.ts";
import {
  copySnapshot,
  restoreLoads,
  type Snapshot,
  type Stepper,
  type StepResult,
} from "./snapshot.ts";

/** One body's state, while it is worked on. */
const BETWEEN = new Float64Array(STATE);

/** The step in which the engine's time lies, worked out to its end. */
interface CurrentStep {
  result: StepResult;
  /** The ledger just after the impacts at its start; the integrator's origin is the state there. */
  ledger: Ledger;
  end: Snapshot;
}

/**
 * Moves one set of bodies, in steps that depend on those bodies alone. A step is worked out whole
 * at its start, and reading the state at any time inside it changes nothing.
 */
export class SteppedEngine {
  /** The time in the present step at which it is read. */
  time = NaN;
  bodySet!: BodySet;
  /** Just before the impacts at the start of the present step. */
  start: Snapshot;
  /** While it is set, the bodies go on from `start` in closed form, and there is no step. */
  coasting: Coast | null = null;
  /** The set's coast, once it has been asked whether it has one. */
  private coast: Coast | null | undefined;
  private readonly scales: Scales;
  private integrator!: BodyIntegrator;
  private stepper!: Stepper;
  /** Just after those impacts. The step turns it into the snapshot at its end. */
  private resolved!: Snapshot;
  /** A state vector that is no longer needed, to hold the end of the next step. */
  private spent: Float64Array | undefined;
  private current: CurrentStep | null = null;

  constructor(bodySet: BodySet, scales: Scales, start: Snapshot) {
    this.scales = scales;
    this.start = start;
    this.time = start.clock;
    this.assemble(bodySet);
  }

  /** Resolves the impacts at the start, and leaves the bodies just after them. */
  resolve(onImpact: ImpactListener | null, guests?: Contact[]): Snapshot {
    const { start } = this;
    const resolved = (this.resolved = copySnapshot(start, this.spent));
    this.spent = undefined;
    this.integrator.clock = start.clock;
    this.bodySet.read(start.state);
    // Every pass joins at least two bodies, so there are fewer passes than bodies.
    let joining = this.stepper.resolve(resolved, onImpact, guests);
    for (; joining.length > 0; joining = this.stepper.resolve(resolved, onImpact)) {
      this.joinBodies(joining, resolved, onImpact);
    }
    return resolved;
  }

  /** Works out the step that follows them. */
  step(longest = Infinity): StepResult {
    const end = this.resolved;
    this.bodySet.write(this.integrator.origin);
    this.integrator.forgetSlopes();
    const ledger = copyLedger(end.ledger);
    const result = this.stepper.step(end, longest);
    this.bodySet.write(end.state);
    end.clock += result.length;
    this.current = { result, ledger, end };
    return result;
  }

  /**
   * In place of a step, lets the bodies coast from the start, where they must be. Returns the time
   * until which they can, which is the start's own if they cannot.
   */
  startCoast(): number {
    const { clock, loadedKeys, rubbing, losses, history } = this.start;
    this.coasting = null;
    if (loadedKeys.length + rubbing.size + losses.length > 0) return clock;
    if (this.coast === undefined) this.coast = Coast.of(this.bodySet, this.integrator.joints.rows);
    const { coast } = this;
    if (!coast) return clock;
    const until = clock + coast.duration(Math.max(1, clock));
    if (until === clock) return clock;
    this.coasting = coast;
    coast.body.unload();
    coast.body.crowded = false;
    history.burst = 0;
    return until;
  }

  /** The coasting body has been placed at this time and pushed. Makes that the start. */
  recoil(coast: Coast, t: number): void {
    const { start, bodySet } = this;
    const { box } = bodySet;
    coast.book(start.state, t - start.clock, start.ledger);
    coast.constrain(start.ledger);
    if (box && box !== coast.body) coast.place(box, start.state, t - start.clock);
    bodySet.write(start.state);
    start.clock = t;
  }

  /**
   * Gets ready to be read at a time in the step and go on from there. Returns the snapshot whose
   * loads and history then apply. Free flight can be read anywhere, and a plain crowd is read as nearly
   * as it is stepped. Other lasting contacts are stepped again, so that they end as a step does.
   */
  cutAt(t: number): Snapshot {
    const { start, current } = this;
    if (!current || (t === start.clock && t < current.end.clock)) return start;
    if (t < current.end.clock && !this.isPlainCrowd() && !this.isAllFlight(current)) {
      const length = t - start.clock;
      if (this.stepAgain(length).length < length) this.stepAgain(Infinity);
      else this.latest().clock = t;
    }
    return this.latest();
  }

  /** A crowd is read on its step's chord, which leaves a joint's arc and misses a formula's impulse. */
  private isPlainCrowd(): boolean {
    const { joints, forced } = this.integrator;
    return joints.rows.length + forced.length === 0 && this.bodySet.bodies.some((b) => b.crowded);
  }

  private stepAgain(longest: number): StepResult {
    this.current = null;
    // This undoes any joining at the start.
    this.pose();
    this.resolve(null);
    return this.step(longest);
  }

  /** Makes the end of the present step the start of the next. */
  arrive(): void {
    const { start } = this;
    const next = this.latest();
    if (next !== start && start.state.length === next.state.length) this.spent = start.state;
    this.restart(next);
  }

  restart(start: Snapshot): void {
    this.start = start;
    this.current = this.coasting = null;
  }

  isStepped(): boolean {
    return this.current !== null;
  }

  /** The end of the present step, or its start until it has been worked out. */
  latest(): Snapshot {
    return this.current?.end ?? this.start;
  }

  endsInImpact(): boolean {
    return this.current?.result.endsInImpact ?? false;
  }

  /** As of the last `resolve`: the step that no impact or force cuts short, for bodies of this size. */
  wholeStep(size = Infinity): number {
    const { step, speed } = this.stepper.motion;
    return Math.min(step, (STEP_TRAVEL * size) / speed);
  }

  /** A slower bounce would come back within a few such steps. */
  shortBounce(): number {
    return 2 * crowdedRestingSpeed(this.stepper.motion);
  }

  /** Just after `resolve`: the contacts that are near, measured, with the loads that they had. Those between the balls of `crowd` are left out. */
  nearContacts(crowd: Set<Body>): Contact[] {
    const { candidates } = this.stepper;
    const reach = KEPT_GAP * this.scales.size;
    const outside = this.bodySet.bodies.filter((body) => body.jammed && !crowd.has(body));
    for (const body of outside) body.jammed = false;
    const near = outside.length > 0 ? candidates.measureAside(reach) : candidates.within(reach);
    for (const body of outside) body.jammed = true;
    restoreLoads(near, this.resolved);
    return near;
  }

  /** Puts one body on its path at a time in the step. A crowd's path is a straight line. */
  place(body: Body, t: number): void {
    const { current, integrator, coasting } = this;
    if (coasting) return coasting.place(body, this.start.state, t - this.start.clock);
    if (!current) return body.read(this.start.state);
    const { length } = current.result;
    const flown = Math.min(length, t - this.start.clock);
    body.read(integrator.origin);
    if (length === 0) return;
    if (!body.crowded) return flown > 0 ? integrator.fly(body, flown) : undefined;
    const { at, x, y, angle } = body;
    const { state } = current.end;
    body.vx = (state[at] - x) / length;
    body.vy = (state[at + 1] - y) / length;
    body.spin = (state[at + 2] - angle) / length;
    body.x += body.vx * flown;
    body.y += body.vy * flown;
    body.turnTo(angle + body.spin * flown);
  }

  readWorld(into: World): void {
    this.pose();
    this.bodySet.writeWorld(into);
    if (this.integrator.joints.rows.length > 0) this.findForces();
    this.integrator.joints.writeTensions(into.tensions);
  }

  readLedger(): Ledger {
    const { current, start } = this;
    if (!current) {
      const ledger = copyLedger(start.ledger);
      this.coasting?.book(start.state, this.time - start.clock, ledger);
      return ledger;
    }
    const share = this.share(current);
    if (share === 1) return copyLedger(current.end.ledger);
    // Gravity and the forces are integrated to this very time; resting contacts go by proportion.
    const ledger = copyLedger(current.ledger);
    if (!this.isAllFlight(current)) {
      addToLedger(ledger, current.end.ledger, share);
      addToLedger(ledger, current.ledger, -share);
      addToLedger(ledger, this.givenInFlight(current.result.length), -share);
      this.bookMissedByFlight(current, share * share - share, ledger);
    }
    addToLedger(ledger, this.givenInFlight(share * current.result.length), 1);
    ledger.dissipated += share * (1 - share) * this.energyOfChanges(current);
    const heat = share * (1 - share) * (current.result.heatBow ?? 0);
    ledger.dissipated += heat;
    ledger.heat += heat;
    return ledger;
  }

  readLoads(): Load[] {
    this.pose();
    return [...this.findForces(), ...this.integrator.joints.loads()];
  }

  /** Gives the joints' rows their forces, and returns the contacts'. The bodies must be posed. */
  private findForces(): Load[] {
    this.integrator.joints.findForces(this.time);
    return (this.current && this.stepper.loads?.(this.time - this.start.clock)) ?? [];
  }

  private assemble(bodySet: BodySet): void {
    this.bodySet = bodySet;
    this.coast = undefined;
    this.integrator = new BodyIntegrator(bodySet);
    const Chosen = bodySet.setup.method === "fixed-step" ? FixedStepper : ExactStepper;
    this.stepper = new Chosen(bodySet, this.scales, this.integrator);
  }

  private assembleFrom(world: World): Pick<Snapshot, "clumps" | "state"> {
    this.assemble(BodySet.from(this.bodySet.setup, world, this.bodySet.members));
    const state = this.bodySet.createState();
    this.bodySet.write(state);
    return { clumps: this.bodySet.clumps, state };
  }

  private joinBodies(
    joining: Joining[],
    snapshot: Snapshot,
    onImpact: ImpactListener | null,
  ): void {
    const { setup } = this.bodySet;
    const world = scratchWorld(setup);
    this.bodySet.writeWorld(world);
    for (const { contact, jx, jy, rested } of joining) {
      const impact = contact.impact(snapshot.clock, 0);
      const joined = join(setup, world, impact.a, impact.b);
      if (!joined) continue;
      snapshot.ledger.dissipated += joined.loss;
      const sign = impact.a === contact.first.id ? 1 : -1;
      const [x, y] = [joined.jx + sign * jx, joined.jy + sign * jy];
      const impulse = norm(x, y);
      if (impulse === 0 || rested) continue;
      snapshot.ledger.impactCount++;
      onImpact?.({ ...impact, impulse, nx: x / impulse, ny: y / impulse });
    }
    Object.assign(snapshot, this.assembleFrom(world), { losses: NO_NUMBERS });
    this.integrator.clock = snapshot.clock;
  }

  /** Whether no contact or table pushes during the step, so that its flight is the whole of it. */
  private isAllFlight({ end }: CurrentStep): boolean {
    const isLeftAlone = ({ crowded, held, contactFx, contactFy, contactTorque }: Body) =>
      !crowded && !held && contactFx === 0 && contactFy === 0 && contactTorque === 0;
    return end.loadedKeys.length + end.rubbing.size === 0 && this.bodySet.bodies.every(isLeftAlone);
  }

  /** How much of the step lies behind the engine's time. */
  private share({ result: { length }, end }: CurrentStep): number {
    if (this.time >= end.clock) return 1;
    return Math.min(1, (this.time - this.start.clock) / length);
  }

  private givenInFlight(length: number): Ledger {
    const given = createLedger();
    for (const body of this.bodySet.bodies) {
      this.integrator.fly(body, length);
      this.integrator.book(body, length, given);
      this.integrator.bookTravel(body, length, given);
    }
    return given;
  }

  /**
   * Books a multiple of the impulse that the flight misses by the step's end, where the bodies must
   * have flown. It grows as time squared, as in `pose`, and not by proportion.
   */
  private bookMissedByFlight({ end }: CurrentStep, multiple: number, { walls }: Ledger): void {
    for (const body of this.bodySet.bodies) {
      const { at, inverseMass, inverseInertia } = body;
      if (body.crowded || body.held || inverseMass === 0) continue;
      const jx = (multiple * (end.state[at + 3] - body.vx)) / inverseMass;
      const jy = (multiple * (end.state[at + 4] - body.vy)) / inverseMass;
      addImpulse(walls, jx, jy, body.x, body.y);
      if (inverseInertia > 0)
        walls.angular += (multiple * (end.state[at + 5] - body.spin)) / inverseInertia;
    }
  }

  /** A crowd's Σ ½ m Δv² over the step. An impulse's first part meets the faster approach, and loses more. */
  private energyOfChanges({ end }: CurrentStep): number {
    const { origin } = this.integrator;
    let energy = 0;
    for (const { at, inverseMass, inverseInertia, crowded } of this.bodySet.bodies) {
      for (let k = 3; crowded && k < STATE; k++) {
        const inverse = k < 5 ? inverseMass : inverseInertia;
        const change = end.state[at + k] - origin[at + k];
        if (inverse > 0) energy += (change * change) / (2 * inverse);
      }
    }
    return energy;
  }

  /** Puts the bodies where they are at the engine's time. */
  pose(): void {
    const { current, integrator } = this;
    if (this.coasting) return this.bodySet.bodies.forEach((body) => this.place(body, this.time));
    if (!current) {
      // A limit may have been met just after bodies were joined.
      if (this.bodySet.clumps !== this.start.clumps)
        this.assemble(new BodySet(this.bodySet.setup, this.start.clumps, this.bodySet.members));
      return this.bodySet.read(this.start.state);
    }
    const share = this.share(current);
    const { origin } = integrator;
    const { state } = current.end;
    if (share === 1) return this.bodySet.read(state);
    const allFlight = this.isAllFlight(current);
    for (const body of this.bodySet.bodies) {
      const { at } = body;
      if (body.crowded || body.held) {
        for (let k = 0; k < STATE; k++) {
          BETWEEN[k] = origin[at + k] + share * (state[at + k] - origin[at + k]);
        }
        body.read(BETWEEN, 0);
        continue;
      }
      if (allFlight) {
        integrator.fly(body, share * current.result.length);
        continue;
      }
      // The flight holds each resting contact's direction fixed, so what it misses grows as time squared.
      integrator.fly(body, current.result.length);
      body.write(BETWEEN, 0);
      integrator.fly(body, share * current.result.length);
      body.vx += share * share * (state[at + 3] - BETWEEN[3]);
      body.vy += share * share * (state[at + 4] - BETWEEN[4]);
      body.spin += share * share * (state[at + 5] - BETWEEN[5]);
    }
  }
}
