import type { Contact } from "../collision/contact.ts";
import type { JointRow } from "../collision/joint-row.ts";
import type { Ledger } from "../model/ledger.ts";
import {
  COLLAPSED_SPEED,
  CRUSHING_SPEED,
  IMPULSE_LIMIT,
  RUBBING_RESTITUTION,
  IMPULSE_RESIDUAL,
  LimitReached,
  lossyRoundLimit,
  ROUND_LIMIT,
  RUBBING_COLLAPSED_SPEED,
  rubbingRoundLimit,
  tooTight,
  TORN_SPEED,
  UNLOADED_SPEED,
} from "../model/tolerances.ts";
import type { ContactSolver } from "./contact-solver.ts";
import { bookSlips, bounceWithFriction, slipsOf } from "./friction-impact.ts";
import { bookJoints, checkJoints, sortJoints } from "./joint-rounds.ts";

/**
 * The one impact law: the impulse λ = −(1 + e) φ̇ / (∇φᵀ M⁻¹ ∇φ), which turns φ̇ into −e φ̇. The
 * denominator is the contact's mobility. For two balls it is 1/m₁ + 1/m₂, and this is the textbook
 * pair of formulas. With a mobility of 1 it gives the rise in φ̇ that the law asks for.
 */
export const impactImpulse = (rate: number, mobility: number, restitution: number): number =>
  (-(1 + restitution) * rate) / mobility;

/** The energy that this impulse dissipates: −λ (φ̇⁻ + φ̇⁺) / 2. */
export const impactLoss = (impulse: number, rate: number, restitution: number): number =>
  -(impulse * rate * (1 - restitution)) / 2;

/** What the impacts of one instant are solved with. */
export interface Instant {
  solver: ContactSolver;
  ledger: Ledger;
  /** A slower approach does not bounce: where the contact carries a load, and where it does not. */
  restingSpeed: number;
  stillSpeed: number;
  /** The closed rows of the joints on these bodies, which take part in every round. */
  joints?: readonly JointRow[];
}

export interface ContactImpulse {
  contact: Contact;
  impulse: number;
  friction: number;
}

export interface Outcome {
  /** The impacts to list, in order. */
  impulses: ContactImpulse[];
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
  const { restingSpeed, joints = [] } = instant;
  const impulses: ContactImpulse[] = [];
  let slowest = instant.stillSpeed;
  // The highest restitution below 1 that has been in play, if any.
  let lossyRestitution = -1;
  let round = 0;
  const touching = contacts.filter((one) => one.sticky && clayTouches(one, restingSpeed));
  if (touching.length > 0) return { impulses, collapsed: false, joining: touching };

  for (; ; round++) {
    const approaching: Contact[] = [];
    let fastest = 0;
    const { jerked, holding } = sortJoints(joints, slowest);
    // Motion that a rigid joint forbids ends first: no contact could bounce it back as well.
    const forbidden = round === 0 && jerked.some(({ action }) => action === "rigid");
    for (const contact of forbidden ? [] : contacts) {
      const rate = contact.rate();
      if (rate >= -slowest || (contact.force > 0 && rate >= -restingSpeed)) continue;
      if (rate >= -contact.seamSpeed) continue;
      contact.rateBefore = rate;
      approaching.push(contact);
      fastest = Math.max(fastest, -rate);
      if (contact.restitution < 1)
        lossyRestitution = Math.max(lossyRestitution, contact.restitution);
      else if (contact.friction > 0)
        lossyRestitution = Math.max(lossyRestitution, RUBBING_RESTITUTION);
    }
    for (const row of jerked) {
      approaching.push(row);
      fastest = Math.max(fastest, Math.abs(row.rateBefore));
      lossyRestitution = Math.max(lossyRestitution, 0);
    }
    if (approaching.length === 0) break;
    if (approaching.some((contact) => contact.sticky)) {
      return { impulses, collapsed: false, joining: approaching.filter(({ sticky }) => sticky) };
    }

    const lossy = lossyRestitution >= 0;
    const rubs = approaching.some(({ friction }) => friction > 0);
    const limitOf = rubs ? rubbingRoundLimit : lossyRoundLimit;
    const limit = lossy ? limitOf(contacts.length + joints.length, lossyRestitution) : ROUND_LIMIT;
    if (round >= limit || impulses.length > IMPULSE_LIMIT) {
      if (lossy) break;
      throw new LimitReached(
        `Elastic bodies are wedged: an impact was still passing back and forth between them ` +
          `after ${round} rounds at one instant. Leave a gap, or lower the restitution.`,
      );
    }
    if (lossy) slowest = Math.max(slowest, COLLAPSED_SPEED * fastest);
    if (rubs) slowest = Math.max(slowest, RUBBING_COLLAPSED_SPEED * fastest);
    if (rubs) bounceWithFriction(approaching, holding, fastest, instant);
    else bounce(approaching, holding, fastest, instant);
    // With friction a row may be left closing, for the next round or the limit to deal with.
    if (!rubs) checkJoints([...approaching, ...holding], instant, fastest + slowest / TORN_SPEED);
    for (const contact of approaching) {
      const { impulse, frictionImpulse: friction, rateBefore } = contact;
      if (Math.abs(impulse) * contact.mobility() > COLLAPSED_SPEED * Math.abs(rateBefore))
        impulses.push({ contact, impulse, friction });
    }
  }

  const lossy = lossyRestitution >= 0;
  const collapsed = stopApproaching(contacts, instant, lossy ? impulses : []) && lossy && round > 2;
  return { impulses: collapsed ? summed(impulses) : impulses, collapsed, joining: [] };
}

/** Clay needs no impact to stick: it is enough that it touches, and is not leaving. */
export function clayTouches(contact: Contact, restingSpeed: number): boolean {
  const { a, b, gap, restingGap } = contact;
  return (a.isClay || b.isClay) && gap <= restingGap && contact.rate() <= restingSpeed;
}

function bounce(
  approaching: Contact[],
  holding: JointRow[],
  fastest: number,
  instant: Instant,
): void {
  const { solver, ledger } = instant;
  if (approaching.length === 1 && !instant.joints?.length) {
    const [contact] = approaching;
    contact.impulse = impactImpulse(contact.rateBefore, contact.mobility(), contact.restitution);
    contact.push(contact.impulse);
  } else {
    for (const contact of approaching) {
      contact.shortfall = impactImpulse(contact.rateBefore, 1, contact.restitution);
      contact.impulse = 0;
    }
    const rows = holding.length > 0 ? [...approaching, ...holding] : approaching;
    solver.solve(rows, 4 * IMPULSE_RESIDUAL * fastest);
    bookJoints(holding, ledger);
  }
  for (const contact of approaching) {
    const { impulse, rateBefore, restitution } = contact;
    // The law gives φ̇⁺ = −e φ̇⁻ wherever λ > 0, so an elastic impact books exactly no loss.
    const rateAfter = -restitution * rateBefore;
    contact.book(ledger, impulse, (rateBefore + rateAfter) / 2);
  }
}

/**
 * Ends every approach that is left, with no bounce: the limit of an inelastic collapse, and the
 * start of a resting contact. The impulses are added to those of `impulses`. Returns whether any was.
 */
function stopApproaching(
  contacts: readonly Contact[],
  instant: Instant,
  impulses: ContactImpulse[],
): boolean {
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
  const { joints = [] } = instant;
  // Rounds that were broken off may have left a jerk.
  for (const row of sortJoints(joints, instant.stillSpeed).jerked)
    fastest = Math.max(fastest, Math.abs(row.rateBefore));
  const rounding = Math.max(16 * IMPULSE_RESIDUAL * speeds, instant.restingSpeed * UNLOADED_SPEED);
  if (fastest <= rounding) return false;

  const slips = slipsOf(contacts);
  const rows = [...contacts, ...joints, ...slips];
  instant.solver.solve(rows, Math.max(rounding / 16, IMPULSE_RESIDUAL * fastest));
  checkJoints([...contacts, ...joints], instant, Math.max(fastest, speeds));
  const driving = contacts.reduce((most, { b }) => Math.max(most, b.drivenSpeed()), 0);
  const crushing = CRUSHING_SPEED * Math.max(driving, fastest);
  if (driving > 0 && contacts.some((contact) => contact.rate() < -crushing)) {
    throw tooTight();
  }
  bookJoints(joints, instant.ledger);
  bookSlips(slips, instant.ledger);
  for (const contact of contacts) {
    contact.book(instant.ledger, contact.impulse, (contact.rateBefore + contact.rate()) / 2);
  }
  for (let k = impulses.length - 1; k >= 0; k--) {
    const listed = impulses[k];
    listed.impulse += listed.contact.impulse;
    listed.friction += listed.contact.frictionImpulse;
    listed.contact.impulse = listed.contact.frictionImpulse = 0;
  }
  return true;
}

/** Adds up the impulses at each contact: a collapse is one impact, not an endless list of ever smaller ones. */
function summed(impulses: ContactImpulse[]): ContactImpulse[] {
  const totals = new Map<Contact, ContactImpulse>();
  for (const listed of impulses) {
    const total = totals.get(listed.contact);
    if (total) {
      total.impulse += listed.impulse;
      total.friction += listed.friction;
    } else totals.set(listed.contact, listed);
  }
  return [...totals.values()];
}
