import type { Constraint } from "../../collision/constraint.ts";
import type { Contact } from "../../collision/contact.ts";
import type { JointRow } from "../../collision/joint-row.ts";
import { numbersOf } from "../../math/numbers.ts";
import type { Ledger } from "../../model/ledger.ts";
import {
  CROWDED_OVERLAP_SLOP,
  HELD_ERROR,
  RELEASE_ERROR,
  SINKING,
  STRAY_WORK,
} from "../../model/tolerances.ts";
import type { ContactSolver } from "../../solver/contact-solver.ts";
import type { BodyIntegrator } from "./integrator.ts";
import type { MeasuredIsland } from "./islands.ts";
import type { LastingFriction } from "./lasting-friction.ts";

const CORRECTIONS = 4;

interface SolverTerms {
  /** Overlap beyond `slop` is eased out, at no more than `recoverySpeed`. */
  slop: number;
  recoverySpeed: number;
  /** The error in φ̇ to aim for. */
  tolerance: number;
  still: boolean;
}

/**
 * × the usual tolerance, for an island at rest, where errors add up to creep. A smooth block that is
 * left leaning is squeezed along by all that it bears, so a light one must lie the more level.
 */
function heldError({ contacts, bodies }: MeasuredIsland, rubs: boolean): number {
  const isSmoothCorner = ({ first, second, staticFriction }: Contact) =>
    staticFriction === 0 && (first.kind === "corner" || second.kind === "corner");
  if (!contacts.some(isSmoothCorner)) return rubs ? HELD_ERROR : 1;
  const masses = bodies.map(({ mass }) => mass);
  return (HELD_ERROR * Math.min(...masses)) / Math.max(...masses);
}

function solverTermsOf(island: MeasuredIsland, step: number, rubs: boolean): SolverTerms {
  const { restingSpeed, speed, rounding, slop } = island;
  // What is missed as loads are first found stays in the velocities, so that solve is closer.
  const isFirst = island.contacts.every(({ force }) => force === 0);
  const held = speed <= restingSpeed ? heldError(island, rubs) : 1;
  const wanted = (restingSpeed / 1e4) * Math.min(isFirst ? 0.01 : 1, held);
  const tolerance = Math.max(wanted, rounding / 100 / step);
  const still = speed < restingSpeed;
  return { slop, recoverySpeed: restingSpeed / 20, tolerance, still };
}

/**
 * Steps an island's resting contacts, by impulses at both ends of the step (RATTLE, a second-order form
 * of Moreau–Jean time stepping). The first, spread over the step as a constant force, is whatever
 * keeps the gaps from closing by its end. The second then stops any approach that is left.
 */
export class RestingContacts {
  readonly island: MeasuredIsland;
  readonly contacts: Contact[];
  readonly friction: LastingFriction | null;
  /** The flight keeps these itself, but how the bodies answer to a load depends on them. */
  private readonly joints: JointRow[];
  /** The contacts that began the step loaded, if a spring acts on the island. */
  private readonly sprung: Contact[];
  /** The largest error in φ̇ that the solver left in this step. */
  residual = NaN;
  /** The work that the contacts did in this step beyond what was booked, which is error. */
  strayWork = NaN;
  private terms!: SolverTerms;
  private readonly integrator: BodyIntegrator;
  private readonly solver: ContactSolver;

  constructor(
    island: MeasuredIsland,
    contacts: Contact[],
    friction: LastingFriction | null,
    integrator: BodyIntegrator,
    solver: ContactSolver,
  ) {
    this.residual = this.strayWork = 0;
    this.island = island;
    this.contacts = contacts;
    this.friction = friction;
    this.joints = island.joints.filter(({ holds }) => holds);
    const hasSpring = island.joints.some(({ action }) => action === "spring");
    this.sprung = hasSpring ? contacts.filter(({ force }) => force > 0) : [];
    this.integrator = integrator;
    this.solver = solver;
  }

  /** Hands the contacts' loads to their bodies. `start` must hold each contact's geometry. */
  press(): void {
    this.integrator.forgetSlopes();
    for (const body of this.island.bodies) body.unload();
    for (const { start, force } of this.contacts) load(start, force);
    for (const { start, force } of this.friction?.rows ?? []) load(start, force);
  }

  /** Finds the loads for a step, and leaves these contacts at its end, where the bodies have flown. */
  carry(step: number): void {
    const { contacts, friction, integrator } = this;
    const rubbing = friction?.rows ?? [];
    const terms = (this.terms = solverTermsOf(this.island, step, friction !== null));
    const starts: Constraint[] = [];
    for (const { start } of contacts) starts.push(start);
    for (const { start } of this.joints) starts.push(start);
    for (const { start } of rubbing) starts.push(start);
    const negligible = terms.tolerance * (friction ? HELD_ERROR : 1);
    this.residual = this.strayWork = 0;
    const floors = numbersOf(contacts, (contact) => leastGap(contact, step, terms));
    let locked = false;
    for (let correction = 0; ; correction++) {
      let error = 0;
      for (let c = 0; c < contacts.length; c++) {
        const contact = contacts[c];
        contact.measure();
        const { start } = contact;

        // A force f moves a body as far in the step as the impulse f · step / 2 at its start would.
        start.shortfall = (floors[c] - contact.gap) / step;
        start.impulse = (contact.force * step) / 2;
        error = Math.max(error, start.impulse > 0 ? Math.abs(start.shortfall) : start.shortfall);
      }
      const slipError = friction?.aim(step) ?? 0;
      if (!locked) error = Math.max(error, slipError);
      if (error <= (correction === 0 ? negligible / 10 : 2 * terms.tolerance)) return;
      if (correction === CORRECTIONS) {
        this.residual = error;
        return;
      }
      for (const { start, force } of this.joints) {
        start.shortfall = 0;
        start.impulse = (force * step) / 2;
      }
      this.solver.solve(starts, terms.tolerance);
      if (this.solver.locked && friction?.stopInsteadOfTurning()) {
        for (const body of this.island.bodies) integrator.fly(body, step);
        return this.carry(step);
      }
      locked ||= this.solver.locked;
      for (const contact of contacts) contact.force = (2 * contact.start.impulse) / step;
      for (const row of rubbing) row.force = (2 * row.start.impulse) / step;
      this.press();
      for (const body of this.island.bodies) integrator.fly(body, step);
    }
  }

  /**
   * Ends a step that was planned `planned` long and was `flown` long, with the bodies and contacts
   * at its end. Each load gives back its second half, to be found again for the geometry there.
   */
  settle(flown: number, planned: number, ledger: Ledger): void {
    const { terms, friction } = this;
    const isClosed = ({ force, gap, closedGap }: Contact) => force > 0 || gap <= closedGap;
    const closed = this.contacts.filter(isClosed);
    const rubbing = friction?.rows.filter(({ contact }) => !contact || isClosed(contact)) ?? [];
    for (const row of rubbing) {
      row.measure();
      row.bound(flown / 2);
    }
    const loaded = friction ? [...closed, ...rubbing] : closed;
    for (const row of loaded) {
      row.start.rateFlown = row.start.rate();
      row.rateFlown = row.rate();
    }
    for (const row of loaded) {
      row.impulse = (row.force * flown) / 2;
      row.start.push(-row.impulse);
      row.push(row.impulse);
    }
    for (const row of loaded) row.shortfall = -row.rate();
    for (const row of this.joints) row.measure();
    const joints = this.joints.filter((row) => row.isClosed());
    for (const row of joints) {
      row.shortfall = -row.rate();
      row.impulse = (row.force * flown) / 2;
    }
    const rows = joints.length > 0 ? [...loaded, ...joints] : loaded;
    const residual = this.solver.solve(rows, terms.tolerance);
    for (const row of joints) row.book(ledger, row.impulse - (row.force * flown) / 2, 0);
    this.residual = Math.max(this.residual, residual);

    for (const contact of closed) {
      const half = (contact.force * flown) / 2;
      if (half === 0 && contact.impulse === 0) continue;
      const acted = ratesWhileActing(contact);
      const endsBounce = contact.rateBefore > this.island.stillSpeed;
      const booked = endsBounce
        ? lessEasing(contact, acted, flown, terms)
        : ratesOfClosing(contact, flown);
      contact.start.book(ledger, half, booked.first);
      contact.book(ledger, contact.impulse, booked.last);
      this.strayWork +=
        half * (acted.first - booked.first) + contact.impulse * (acted.last - booked.last);
      contact.force = Math.max(0, contact.force + (2 * (contact.impulse - half)) / planned);
    }
    if (!friction) return;
    this.strayWork += friction.book(rubbing, flown, planned, ledger);
    // Friction that could only be estimated may have acted on a contact with no load.
    for (const row of friction.rows) {
      if (row.force === 0 || !row.contact || isClosed(row.contact)) continue;
      row.measure();
      this.strayWork += row.force * row.slipped();
    }
    friction.noteRest(this.integrator);
  }

  /**
   * The keys of the slow bounces that their loads hold in the air until this impact cuts the step.
   * That lifts them a little, which is enough to keep a rattle with friction going for ever.
   */
  heldUpBefore({ a, b }: Contact): number[] {
    const { bodies, stillSpeed } = this.island;
    if (!this.friction || !(bodies.includes(a) || bodies.includes(b))) return [];
    const held = this.contacts.filter(
      ({ force, rateBefore }) => force > 0 && rateBefore > stillSpeed,
    );
    return held.map(({ key }) => key);
  }

  /**
   * A light body wedged between heavy ones bears forces that no speed at the start foretells. Work
   * that its contacts should not have done gives that away, as does a gap that they could not hold.
   */
  strays(): boolean {
    return Math.abs(this.strayWork) > STRAY_WORK * this.island.energy;
  }

  /**
   * A load is steady through a step, so one that a spring takes off is let go only to within that
   * step. The speed with which the contact then parts is the error.
   */
  letsGoRoughly(): boolean {
    const allowed = RELEASE_ERROR * this.island.speed;
    return this.sprung.some((contact) => contact.force === 0 && contact.rate() > allowed);
  }

  sinks(step: number): boolean {
    return this.residual * step > SINKING * this.island.size;
  }
}

/** Adds a row's force to what its two bodies bear in flight. */
export function load({ a, b, nx, ny, armA, armB }: Constraint, force: number): void {
  if (force === 0) return;
  a.contactFx += force * nx;
  a.contactFy += force * ny;
  a.contactTorque += force * armA;
  b.contactFx -= force * nx;
  b.contactFy -= force * ny;
  b.contactTorque -= force * armB;
  if (b.inverseMass > 0) return;
  a.supportFx += force * nx;
  a.supportFy += force * ny;
}

/**
 * The gap below which a contact may not end the step. A rough, loaded contact keeps the hair's
 * breadth by which the last solve missed, since friction may leave a stack no way to close it.
 */
function leastGap(contact: Contact, step: number, terms: SolverTerms): number {
  const { gap } = contact.start;
  if (gap < 0) return gap + recovery(contact, step, terms);
  return contact.staticFriction > 0 && contact.force > 0 && gap < terms.slop / 4 ? gap : 0;
}

/** How far an overlap is eased out in a step. The energy that takes is error, and is not booked. */
function recovery(contact: Contact, step: number, terms: SolverTerms): number {
  const { start, force, first, second, staticFriction } = contact;
  // Rough bodies may be locked together, where no force could ease them, so they keep a crowd's overlap.
  const slight = -start.gap < CROWDED_OVERLAP_SLOP * contact.size;
  if (staticFriction > 0 && (terms.still || slight)) return 0;
  // A smooth block that kept any overlap at one corner would lean, and what stood on it would slide.
  const level = terms.still && force > 0 && (first.kind === "corner" || second.kind === "corner");
  const slop = level ? 0 : terms.slop;
  return Math.min(Math.max(0, -start.gap - slop), terms.recoverySpeed * step);
}

/** (φ̇⁻ + φ̇⁺) / 2 for the impulses at a step's two ends: each does the work λ times that. */
interface MeanRates {
  first: number;
  last: number;
}

/** As they really act: two halves during the flight, then one taken back as the last is given. */
function ratesWhileActing(contact: Contact): MeanRates {
  const { start } = contact;
  return {
    first: contact.rateBefore + (start.rateFlown - start.rate()) / 2,
    last: (contact.rateFlown + contact.rate()) / 2,
  };
}

/** For contacts that stop a real approach or bounce: all that they do but ease overlaps is booked. */
function lessEasing(contact: Contact, rates: MeanRates, step: number, terms: SolverTerms) {
  const easing = step > 0 ? recovery(contact, step, terms) / step / 2 : 0;
  return { first: rates.first - easing, last: rates.last - easing };
}

/**
 * Takes φ̇ between the two impulses from the gap's own change, so a contact that stays closed loses
 * exactly nothing, and what stepping a curved path gets wrong shows as error.
 */
function ratesOfClosing(contact: Contact, step: number): MeanRates {
  const { gap, start, restingGap } = contact;
  const closing = Math.max(gap, restingGap) - Math.max(start.gap, restingGap);
  const between = step > 0 ? closing / step : 0;
  return { first: (contact.rateBefore + between) / 2, last: (between + contact.rate()) / 2 };
}
