import { LimitReached } from "../engine.ts";
import type { Ledger } from "../ledger.ts";
import {
  COLLAPSED_SPEED,
  IMPULSE_LIMIT,
  IMPULSE_RESIDUAL,
  lossyRoundLimit,
  ROUND_LIMIT,
  UNLOADED_SPEED,
} from "../tolerances.ts";
import type { Contact } from "./contact.ts";
import { impactImpulse } from "./impact-law.ts";
import type { ContactSolver } from "./solver.ts";

/** In a crowd the lasting contacts take up whatever this many rounds leave. */
const CROWDED_ROUNDS = 24;

export interface Instant {
  solver: ContactSolver;
  ledger: Ledger;
  /** A slower approach does not bounce: where the contact carries a load, and where it does not. */
  restingSpeed: number;
  stillSpeed: number;
  /** In a crowd, an open contact counts if it could close within this time, at this acceleration. */
  lookAhead: number;
  acceleration: number;
}

export interface Blow {
  contact: Contact;
  impulse: number;
}

export interface Outcome {
  /** The impacts to list, in order. */
  blows: Blow[];
  /** Whether the rounds would have gone on for ever, and were taken to their limit. */
  collapsed: boolean;
  /** Sticky contacts that approach. The rounds break off for the caller to join them. */
  joining: Contact[];
}

/**
 * Resolves the contacts that are closed at one instant. Each round gives those that approach
 * impulses λ ≥ 0 with φ̇⁺ ≥ −e φ̇⁻, which may set others approaching for the next round.
 */
export function resolveRounds(contacts: readonly Contact[], instant: Instant): Outcome {
  const { lookAhead, acceleration, restingSpeed } = instant;
  const blows: Blow[] = [];
  let slowest = instant.stillSpeed;
  // The highest restitution below 1 that has been in play, if any.
  let lossyRestitution = -1;
  let round = 0;

  for (; ; round++) {
    const approaching: Contact[] = [];
    let fastest = 0;
    for (const contact of contacts) {
      const rate = contact.rate();
      if (rate >= -slowest || (contact.force > 0 && rate >= -restingSpeed)) continue;
      if (lookAhead > 0 && contact.gap + (rate - acceleration * lookAhead) * lookAhead > 0)
        continue;
      contact.rateBefore = rate;
      approaching.push(contact);
      fastest = Math.max(fastest, -rate);
      if (contact.restitution < 1)
        lossyRestitution = Math.max(lossyRestitution, contact.restitution);
    }
    if (approaching.length === 0) break;
    if (approaching.some((contact) => contact.sticky)) {
      return { blows, collapsed: false, joining: approaching.filter(({ sticky }) => sticky) };
    }

    const lossy = lossyRestitution >= 0;
    const limit = lossy ? lossyRoundLimit(contacts.length, lossyRestitution) : ROUND_LIMIT;
    // A single pulse is cheap to follow, and must be let run the length of a row.
    const spent = round >= CROWDED_ROUNDS && blows.length > contacts.length;
    if (round >= limit || (lookAhead > 0 && spent) || blows.length > IMPULSE_LIMIT) {
      if (lossy || lookAhead > 0) break;
      throw new LimitReached(
        `Elastic bodies are wedged: an impact was still passing back and forth between them ` +
          `after ${round} rounds at one instant. Leave a gap, or lower the restitution.`,
      );
    }
    if (lossy) slowest = Math.max(slowest, COLLAPSED_SPEED * fastest);
    bounce(approaching, fastest, instant, blows);
  }

  if (lookAhead > 0) return { blows: summed(blows), collapsed: false, joining: [] };
  const lossy = lossyRestitution >= 0;
  const collapsed = stopApproaching(contacts, instant, lossy ? blows : []) && lossy && round > 2;
  return { blows: collapsed ? summed(blows) : blows, collapsed, joining: [] };
}

function bounce(approaching: Contact[], fastest: number, instant: Instant, blows: Blow[]): void {
  const { solver, ledger, lookAhead, restingSpeed } = instant;
  if (approaching.length === 1) {
    const [contact] = approaching;
    contact.impulse = impactImpulse(contact, contact.restitution);
    contact.push(contact.impulse);
  } else {
    for (const contact of approaching) {
      contact.shortfall = -(1 + contact.restitution) * contact.rateBefore;
      contact.impulse = 0;
    }
    if (lookAhead > 0)
      solver.solve(approaching, restingSpeed / 8, Math.max(restingSpeed, fastest / 20));
    else solver.solve(approaching, 4 * IMPULSE_RESIDUAL * fastest);
  }
  for (const contact of approaching) {
    const { impulse, rateBefore, restitution } = contact;
    // The law gives φ̇⁺ = −e φ̇⁻ wherever λ > 0, so an elastic impact books exactly no loss.
    const rateAfter = lookAhead > 0 ? contact.rate() : -restitution * rateBefore;
    contact.book(ledger, impulse, (rateBefore + rateAfter) / 2);
    if (impulse * contact.mobility() > COLLAPSED_SPEED * -rateBefore)
      blows.push({ contact, impulse });
  }
}

/**
 * Ends every approach that is left, with no bounce: the limit of an inelastic collapse, and the
 * start of a lasting contact. The impulses are added to those of `blows`. Returns whether any was.
 */
function stopApproaching(contacts: readonly Contact[], instant: Instant, blows: Blow[]): boolean {
  let fastest = 0;
  let speeds = 0;
  for (const contact of contacts) {
    const { a, b } = contact;
    contact.rateBefore = contact.rate();
    contact.shortfall = -contact.rateBefore;
    contact.impulse = 0;
    fastest = Math.max(fastest, contact.shortfall);
    speeds = Math.max(speeds, Math.abs(a.vx) + Math.abs(a.vy) + Math.abs(b.vx) + Math.abs(b.vy));
  }
  const rounding = Math.max(16 * IMPULSE_RESIDUAL * speeds, instant.restingSpeed * UNLOADED_SPEED);
  if (fastest <= rounding) return false;

  instant.solver.solve(contacts, Math.max(rounding / 16, IMPULSE_RESIDUAL * fastest));
  for (const contact of contacts) {
    contact.book(instant.ledger, contact.impulse, (contact.rateBefore + contact.rate()) / 2);
  }
  for (const blow of blows.toReversed()) {
    blow.impulse += blow.contact.impulse;
    blow.contact.impulse = 0;
  }
  return true;
}

/** One blow a contact: a collapse is one impact, not an endless list of ever smaller ones. */
function summed(blows: Blow[]): Blow[] {
  const totals = new Map<Contact, Blow>();
  for (const blow of blows) {
    const total = totals.get(blow.contact);
    if (total) total.impulse += blow.impulse;
    else totals.set(blow.contact, blow);
  }
  return [...totals.values()];
}
