// Contacts that last: their forces for a step, and the impulses that end it (RATTLE).
import { dot3, scale3, type Vec3 } from "../math/space.ts";
import { CROWDED_OVERLAP_SLOP, SUM_ROUNDING } from "../model/tolerances.ts";
import { addScaled, length3, ZERO } from "./body.ts";
import { byPair, type Contact, follow, independentSets, isLoaded, rateOf } from "./contact.ts";
import { relativeVelocity, tangential } from "./contact.ts";
import { book, give } from "./impulses.ts";
import type { Pair } from "./separation.ts";
import type { State, System } from "./system.ts";
import type { Thresholds } from "./thresholds.ts";
import { BREAKING_SLIP, EASING, LASTING_FALL, LASTING_TRAVEL } from "./tolerances.ts";
import { LASTING_TURN, LEFT_OVER, SLIDING_SLIP, STRESS_LIMIT } from "./tolerances.ts";

/** A sliding contact's slip is counted this many times over, so that friction opposes it and not the step's mean. */
const PRESENT_SLIP = 1e3;

export class Lasting {
  private readonly system: System;
  private readonly state: State;
  private readonly thresholds: Thresholds;

  constructor(system: System, state: State, thresholds: Thresholds) {
    this.system = system;
    this.state = state;
    this.thresholds = thresholds;
  }

  /** Whether a contact is too near and too slow to bounce. */
  includes(contact: Contact): boolean {
    const { thresholds } = this;
    const pair = this.system.pairs[contact.pair];
    if (!contact.closed && contact.gap > thresholds.restingGap(pair)) return false;
    const rate = rateOf(contact, this.state.motions);
    const least = thresholds.restingSpeed(pair);
    if (rate <= thresholds.stillSpeed) return contact.closed || rate >= -least;
    const gained = thresholds.pressing(pair) * this.longestStep(pair);
    // If the solver's own error counted as parting, the contact would bounce on it for ever.
    if (rate <= thresholds.residual * gained) return true;
    if (rate > least) return false;
    if (isLoaded(contact) && rate <= LEFT_OVER * gained) return true;
    // A force on a parting contact does work, which a step that is cut short would not take back.
    // It must be less than the least bounce loses, or a die could rock for ever.
    return rate * gained <= (least * least) / 4;
  }

  /** The longest step over which a pair that touches keeps nearly the same contacts and forces. */
  longestStep(pair: Pair): number {
    const { a, b, size, wall } = pair;
    const { motions } = this.state;
    const turning = (slot: number) => length3(motions[slot].spin);
    const spin = Math.max(a.radius ? 0 : turning(a.slot), b.radius ? 0 : turning(b.slot));
    const velocity = addScaled(motions[a.slot].velocity, motions[b.slot].velocity, -1);
    const step = Math.min(
      LASTING_FALL * Math.sqrt(size / this.thresholds.acceleration),
      LASTING_TURN / spin,
      wall < 0 ? (LASTING_TRAVEL * size) / length3(velocity) : Infinity,
    );
    return step * (pair.lossless ? 1 : this.thresholds.stretch);
  }

  /**
   * Sets the forces that keep each gap open at the end of the step, and let no contact that holds slip
   * any distance. The flights must have begun with no forces. Returns when a slip ends or starts.
   */
  findForces(lasting: Contact[], step: number): number {
    const { pairs, bodies } = this.system;
    const breakable = lasting.filter(
      ({ pair }) => pairs[pair].staticFriction > pairs[pair].friction,
    );
    const watched = [...byPair(breakable).values()];
    const reserves = watched.map((contacts) => this.reserveOf(contacts));
    let end = step;
    for (const set of independentSets(lasting, bodies))
      end = Math.min(end, this.findForcesOf(set, step));
    watched.forEach((contacts, k) => {
      const reserve = this.reserveOf(contacts);
      const load = contacts.reduce((sum, { force }) => sum + length3(force), 0);
      if (!(reserve > BREAKING_SLIP * load && reserve < reserves[k])) return;
      // A force that gives the right place at a step's end is that of a third of the way through it.
      const breaks = step / 3 + (this.state.lastStep * reserve) / (reserves[k] - reserve);
      if (breaks < 1.5 * step) end = Math.min(end, breaks > step ? step / 2 : breaks);
    });
    return end;
  }

  /** How much more friction one pair's contacts could give while they hold. */
  private reserveOf(contacts: Contact[]): number {
    let reserve = 0;
    for (const { force, normal, friction } of contacts) {
      reserve += friction * dot3(force, normal) - length3(tangential(force, normal));
    }
    return reserve;
  }

  /** Ends a step of this length with the impulses that leave no contact closing or, if it holds, slipping. */
  settle(lasting: Contact[], length: number, step: number): void {
    const { state } = this;
    const { solver, bodies } = this.system;
    for (const contacts of independentSets(lasting, bodies)) {
      const before = state.motions;
      solver.load(contacts, before);
      contacts.forEach((contact, k) => {
        solver.set(solver.rates, k, relativeVelocity(contact, before));
        solver.set(solver.impulses, k, scale3(contact.force, length / 2));
        solver.friction[k] = contact.friction;
      });
      this.solve(step, 0);
      const impulses = contacts.map((_, k) => solver.get(solver.impulses, k));
      state.motions = give(bodies, before, contacts, impulses);
      book(bodies, state.ledger, "lasting", { contacts, impulses, before, after: state.motions });
    }
  }

  /** The unknowns are half the step's impulses, and the rates are means over the step. */
  private findForcesOf(contacts: Contact[], step: number): number {
    const { thresholds } = this;
    const { motions } = this.state;
    const { solver, pairs, flights } = this.system;
    const deepest = new Map<number, number>();
    for (const { pair, gap } of contacts) deepest.set(pair, Math.min(deepest.get(pair) ?? 0, gap));
    // No force can ease out a body that friction has wedged, so a slight overlap is then left alone.
    const wedged = contacts.some((contact) => contact.wedged);
    const slop = wedged ? CROWDED_OVERLAP_SLOP : 0;
    // A wedge can hold forces of any size against each other. Begun from the last, they would only grow.
    const most = wedged ? STRESS_LIMIT * thresholds.heaviestLoad : Infinity;
    const carried = contacts.some(({ force }) => length3(force) > most) ? 0 : 1;

    solver.load(contacts, motions);
    const slips = contacts.map((contact, k): Vec3 => {
      const { a, b, normal } = contact;
      const pair = pairs[contact.pair];
      const gained = thresholds.pressing(pair) * step;
      const free = follow(pair, contact, motions, step, flights[a].at(step), flights[b].at(step));
      // Pushing a whole overlap out at once would throw the bodies apart.
      const overlap = deepest.get(contact.pair)!;
      const eased = Math.min(-slop * pair.size, overlap + EASING * gained * step);
      const kept = Math.max(overlap, eased);
      const slip = tangential(relativeVelocity(contact, motions), normal);
      const coarse = thresholds.stretch * thresholds.stretch;
      const slides = length3(slip) > SLIDING_SLIP * coarse * pair.staticFriction * gained;
      solver.set(
        solver.rates,
        k,
        addScaled(scale3(free.slid, 1 / step), slip, slides ? PRESENT_SLIP : 0),
      );
      solver.rates[3 * k] = (free.gap - kept) / step;
      solver.set(solver.impulses, k, scale3(contact.force, (carried * step) / 2));
      solver.friction[k] = slides ? pair.friction : pair.staticFriction;
      return slides ? slip : ZERO;
    });
    const rounding = (SUM_ROUNDING * thresholds.extent) / step;
    // Each pass takes static friction from at least one contact, so the passes end.
    for (let again = true; again;)
      again = this.breakAway(contacts, step, this.solve(step, rounding));

    let end = step;
    contacts.forEach((contact, k) => {
      contact.force = scale3(solver.get(solver.impulses, k), 2 / step);
      contact.friction = solver.friction[k];
      contact.wedged ||= solver.stalled && contact.friction > 0;
      const slip = slips[k];
      if (slip === ZERO || contact.friction === 0 || !isLoaded(contact)) return;
      // The share of the slip that the step would take. If it is more than all, the slip ends within it.
      const weighted =
        dot3(slip, solver.get(solver.rates, k)) + dot3(slip, solver.get(solver.rises, k));
      const lost = 2 * (1 + PRESENT_SLIP - weighted / dot3(slip, slip));
      if (lost > 1) end = Math.min(end, step / lost);
    });
    return end;
  }

  /** Gives sliding friction to the contacts that static friction could not hold. Returns whether any. */
  private breakAway(contacts: Contact[], step: number, doubt: number): boolean {
    const { solver, pairs } = this.system;
    const { rates, rises, friction, impulses } = solver;
    solver.respond();
    let broken = false;
    contacts.forEach((contact, k) => {
      const pair = pairs[contact.pair];
      if (friction[k] === pair.friction || impulses[3 * k] === 0) return;
      const slip = length3([
        0,
        rates[3 * k + 1] + rises[3 * k + 1],
        rates[3 * k + 2] + rises[3 * k + 2],
      ]);
      if (slip <= Math.max(doubt, BREAKING_SLIP * this.thresholds.pressing(pair) * step)) return;
      friction[k] = pair.friction;
      broken = true;
    });
    return broken;
  }

  /** Solves what the solver holds, no closer than `rounding`. Returns the slip that could be only its error. */
  private solve(step: number, rounding: number): number {
    const { thresholds } = this;
    const { solver, pairs } = this.system;
    const gained = thresholds.pressing(pairs[solver.contacts[0].pair]) * step;
    const tolerance = thresholds.residual * gained + thresholds.stillSpeed / 16 + rounding;
    return Math.max(100 * tolerance, 4 * solver.solve(tolerance, gained));
  }
}
