// The impacts of one instant, in rounds as in the plane.
import { add3, dot3, type Vec3 } from "../math/space.ts";
import type { Impact } from "../model/impact.ts";
import {
  checkPlace,
  COLLAPSED_SPEED,
  CRUSHING_SPEED,
  FOLLOWING_RESIDUAL,
  LimitReached,
  lossyRoundLimit,
  RESTING_HEIGHT,
  ROUND_LIMIT,
  RUBBING_COLLAPSED_SPEED,
  RUBBING_RESTITUTION,
  rubbingRoundLimit,
  SETTLING_SPEED,
  UNLOADED_SPEED,
  tooTight,
} from "../model/tolerances.ts";
import { length3, velocityAt } from "./body.ts";
import { type Contact, independentSets, isLoaded, rateOf } from "./contact.ts";
import { relativeVelocity, tangential } from "./contact.ts";
import { book, type Cause, give } from "./impulses.ts";
import { bounce } from "./routh.ts";
import type { State, System } from "./system.ts";
import type { Thresholds } from "./thresholds.ts";
import { RATTLE_HEIGHT } from "./tolerances.ts";

interface Hit {
  contact: Contact;
  impulse: Vec3;
  listed: boolean;
}

export class Instant {
  private readonly system: System;
  private readonly state: State;
  private readonly thresholds: Thresholds;

  constructor(system: System, state: State, thresholds: Thresholds) {
    this.system = system;
    this.state = state;
    this.thresholds = thresholds;
  }

  /** Whether there is an impact to list. */
  hasImpact(): boolean {
    return this.state.contacts.some((one) => this.bounces(one, 0) && this.isListed(one));
  }

  /** Changes the state, and returns the impacts to list. */
  resolve(): Impact[] {
    const { state, system } = this;
    if (!state.contacts.some((contact) => this.bounces(contact, 0))) return [];
    const closed = state.contacts.filter((contact) => contact.closed);
    const hits = independentSets(closed, system.bodies).flatMap((set) => this.takeRounds(set));
    const impacts = hits.filter(({ listed }) => listed).map((hit) => this.describe(hit));
    state.ledger.impactCount += impacts.length;
    return impacts;
  }

  private bounces(contact: Contact, slowest: number): boolean {
    if (!contact.closed) return false;
    const { thresholds } = this;
    const speed = -rateOf(contact, this.state.motions);
    if (!(speed > Math.max(slowest, thresholds.stillSpeed))) return false;
    const pair = this.system.pairs[contact.pair];
    const share = pair.lossless && !isLoaded(contact) ? UNLOADED_SPEED : 1;
    return speed > share * thresholds.restingSpeed(pair);
  }

  /** The last small bounces of a body that is settling are not listed. */
  private isListed(contact: Contact): boolean {
    const pair = this.system.pairs[contact.pair];
    const settling = SETTLING_SPEED * this.thresholds.speedToRise(pair, RESTING_HEIGHT, 0);
    return (
      pair.lossless || this.state.rattle < 1 || -rateOf(contact, this.state.motions) > settling
    );
  }

  /** Each round bounces the contacts that approach, which may set others approaching for the next. */
  private takeRounds(closed: Contact[]): Hit[] {
    const { bodies, pairs } = this.system;
    const hits: Hit[] = [];
    let [slowest, limit, round] = [0, Infinity, 0];
    for (; round < limit; round++) {
      const approaching = closed.filter((contact) => this.bounces(contact, slowest));
      if (approaching.length === 0) break;
      if (round === ROUND_LIMIT) {
        throw new LimitReached(
          `Elastic bodies are wedged: an impact was still passing back and forth between them ` +
            `after ${round} rounds at one instant. Leave a gap, or lower the restitution.`,
        );
      }
      for (const contact of approaching) {
        const pair = pairs[contact.pair];
        if (pair.lossless) continue;
        const speed = -rateOf(contact, this.state.motions);
        const rubs = pair.friction > 0;
        const restitution = Math.min(pair.restitution, rubs ? RUBBING_RESTITUTION : 1);
        const rounds = (rubs ? rubbingRoundLimit : lossyRoundLimit)(closed.length, restitution);
        limit = limit === Infinity ? rounds : Math.max(limit, rounds);
        slowest = Math.max(slowest, speed * (rubs ? RUBBING_COLLAPSED_SPEED : COLLAPSED_SPEED));
      }
      this.countRattle(approaching);
      for (const set of independentSets(approaching, bodies)) hits.push(...this.bounce(set));
    }
    if (round === 0) return hits;
    const last = this.stopApproaching(closed);
    return limit < Infinity && round > 2 ? summed([...hits, ...last]) : hits;
  }

  private countRattle(approaching: Contact[]): void {
    const isSlow = (contact: Contact) => {
      const pair = this.system.pairs[contact.pair];
      const speed = -rateOf(contact, this.state.motions);
      return !pair.lossless && speed < this.thresholds.speedToRise(pair, RATTLE_HEIGHT);
    };
    if (approaching.some(isSlow)) this.state.rattle++;
  }

  private bounce(contacts: Contact[]): Hit[] {
    const { state, thresholds } = this;
    const { solver, pairs } = this.system;
    const elastic = contacts.every(({ pair }) => pairs[pair].lossless);
    const listed = contacts.map((contact) => this.isListed(contact));
    const { a, b } = pairs[contacts[0].pair];
    const { centre, velocity } = state.motions[a.slot];
    checkPlace(Math.min(a.size, b.size), length3(centre), length3(velocity), state.clock);
    solver.load(contacts, state.motions);
    const care = elastic ? { residual: FOLLOWING_RESIDUAL, stretch: 1 } : thresholds;
    const impulses = bounce(solver, pairs, state.motions, care);
    this.apply(contacts, impulses, elastic ? "elastic impact" : "impact");
    const pushes = contacts.map(({ normal }, k) => dot3(normal, impulses[k]));
    const least = COLLAPSED_SPEED * Math.max(...pushes);
    return contacts.map((contact, k) => {
      return { contact, impulse: impulses[k], listed: listed[k] && pushes[k] > least };
    });
  }

  /** Ends every approach that is left, with no bounce: the limit of an inelastic collapse. */
  private stopApproaching(contacts: Contact[]): Hit[] {
    const { state, thresholds } = this;
    const { solver, pairs, bodies } = this.system;
    const fastestOf = () => Math.max(...contacts.map((one) => -rateOf(one, state.motions)));
    const fastest = fastestOf();
    if (fastest <= thresholds.stillSpeed) return [];
    solver.load(contacts, state.motions);
    contacts.forEach((contact, k) => {
      solver.set(solver.rates, k, relativeVelocity(contact, state.motions));
      solver.friction[k] = pairs[contact.pair].friction;
    });
    const leastBounce = thresholds.restingSpeed(pairs[contacts[0].pair]);
    const close = Math.max(thresholds.residual * fastest, UNLOADED_SPEED * leastBounce);
    solver.solve(Math.min(close, CRUSHING_SPEED * fastest), fastest);
    const impulses = contacts.map((_, k) => solver.get(solver.impulses, k));
    this.apply(contacts, impulses, "impact");

    // One rigid thing cannot crush anything, however it moves: that takes two.
    const drivers = new Set<number>();
    let driving = 0;
    for (const { a, b, armA, armB, normal } of contacts) {
      if (bodies[a].movable && bodies[b].movable) continue;
      const [slot, arm] = bodies[a].movable ? [b, armB] : [a, armA];
      drivers.add(slot);
      driving = Math.max(driving, Math.abs(dot3(normal, velocityAt(state.motions[slot], arm))));
    }
    const crushing = Math.max(leastBounce, 10 * CRUSHING_SPEED * Math.max(driving, fastest));
    if (drivers.size > 1 && driving > 0 && fastestOf() > crushing) throw tooTight();
    return contacts.map((contact, k) => ({ contact, impulse: impulses[k], listed: false }));
  }

  private apply(contacts: Contact[], impulses: Vec3[], cause: Cause): void {
    const { state } = this;
    const { bodies } = this.system;
    const before = state.motions;
    state.motions = give(bodies, before, contacts, impulses);
    book(bodies, state.ledger, cause, { contacts, impulses, before, after: state.motions });
  }

  private describe({ contact, impulse }: Hit): Impact {
    const { a, idB, friction } = this.system.pairs[contact.pair];
    const [nx, ny, nz] = contact.normal;
    const [x, y, z] = add3(this.state.motions[a.slot].centre, contact.armA);
    const t = this.state.clock;
    const impact = {
      t,
      a: a.id,
      b: idB,
      impulse: dot3(impulse, contact.normal),
      nx,
      ny,
      nz,
      x,
      y,
      z,
    };
    if (friction === 0) return impact;
    const across = tangential(impulse, contact.normal);
    return { ...impact, friction: length3(across), tangential: across };
  }
}

/** Adds up the impulses at each contact: a collapse is one impact, not an endless list of ever smaller ones. */
function summed(hits: Hit[]): Hit[] {
  const totals = new Map<Contact, Hit>();
  for (const hit of hits) {
    const total = totals.get(hit.contact);
    if (total) {
      total.impulse = add3(total.impulse, hit.impulse);
      total.listed ||= hit.listed;
    } else totals.set(hit.contact, hit);
  }
  return [...totals.values()];
}
