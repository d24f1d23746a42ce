import type { Contact } from "../../collision/contact.ts";
import { overhangOf, skinOf } from "../../collision/corners.ts";
import { SEARCH_STEPS } from "../../math/functions.ts";
import type { BodySet } from "../../model/body-set.ts";
import { IMPACT_TIME_ERROR } from "../../model/tolerances.ts";
import type { BodyIntegrator } from "./integrator.ts";

/**
 * Takes bodies that have flown the whole step back to its first impact, if it has one, or to where a
 * loaded contact runs off its face. `struck` is the key of the contact that closes there, or −1.
 */
export function cutAtFirstImpact(
  bodySet: BodySet,
  integrator: BodyIntegrator,
  open: Contact[],
  step: number,
  resting: readonly { contacts: Contact[] }[] = [],
) {
  const suspects: [Contact, number][] = [];
  for (const contact of open) {
    contact.measure();
    const rate = contact.rate();
    const closes = contact.gap < Math.min(0, contact.start.gap) || mayDip(contact, step, rate);
    if (closes || (!contact.live && (touches(contact) || hasEntered(contact))))
      suspects.push([contact, rate]);
  }
  const leaving: Contact[] = [];
  for (const { contacts } of resting) {
    for (const contact of contacts) if (contact.force > 0 && isOff(contact)) leaving.push(contact);
  }

  const cut = { length: step, struck: -1 };
  for (const contact of leaving) {
    cut.length = Math.min(cut.length, firstTime(isOff, contact, integrator, 0, step));
  }
  for (const [contact, rate] of suspects) {
    const time = timeOfTouch(contact, integrator, step, rate);
    if (time > cut.length || (time === cut.length && cut.struck >= 0)) continue;
    cut.length = time;
    cut.struck = contact.key;
  }
  if (suspects.length + leaving.length > 0) {
    for (const body of bodySet.bodies) integrator.fly(body, cut.length);
    for (const contact of leaving) contact.measure();
  }
  return cut;
}

const touches = (contact: Contact) => contact.gap < 0 && contact.canPush();
const isOff = (contact: Contact) => contact.margin < -overhangOf(contact);
const isOn = (contact: Contact) => !isOff(contact);
const isBehind = (contact: Contact) => contact.gap < 0;
const hasEntered = (contact: Contact) =>
  isBehind(contact) && isOn(contact) && contact.marginBefore < -overhangOf(contact);

function measureAt(contact: Contact, integrator: BodyIntegrator, time: number): Contact {
  integrator.fly(contact.a, time);
  integrator.fly(contact.b, time);
  contact.measure();
  return contact;
}

/** Bisects for the time from which a test holds. It fails at `early`, and holds at `late`. */
function firstTime(
  holds: (contact: Contact) => boolean,
  contact: Contact,
  integrator: BodyIntegrator,
  early: number,
  late: number,
): number {
  const width = IMPACT_TIME_ERROR * late;
  for (let search = 0; search < SEARCH_STEPS && late - early > width; search++) {
    const time = (early + late) / 2;
    if (holds(measureAt(contact, integrator, time))) late = time;
    else early = time;
  }
  return late;
}

/**
 * The time of impact, if the contact can push then. A point that reaches a face's line beside the
 * face may still slide onto it, and touches when it does.
 */
function timeOfTouch(contact: Contact, integrator: BodyIntegrator, step: number, rate: number) {
  if (!contact.pair.meets) return timeOfImpact(contact, integrator, step, rate);
  const endsOn = isOn(contact);
  const level = contact.start.gap <= 0 && !contact.live;
  let closed = level ? 0 : timeOfImpact(contact, integrator, step, rate);
  if (closed === Infinity) return Infinity;
  measureAt(contact, integrator, closed);
  if (!level && contact.canPush()) return closed;
  if (endsOn && isOff(contact)) {
    closed = firstTime(isOn, contact, integrator, closed, step);
    if (!isBehind(measureAt(contact, integrator, closed)))
      closed = firstTime(isBehind, contact, integrator, closed, step);
    if (touches(measureAt(contact, integrator, closed))) return closed;
  }

  // By the step's end it may have gone too deep to count, so look back to where it had not.
  const skin = skinOf(contact, contact.first, contact.second);
  const shallow = contact.gap >= -skin;
  let time = step;
  for (let search = 0; search < SEARCH_STEPS / 3; search++) {
    if (touches(measureAt(contact, integrator, time))) {
      return firstTime(touches, contact, integrator, closed, time);
    }
    if (!shallow || contact.gap >= -skin) break;
    time = (closed + time) / 2;
  }
  return Infinity;
}

/**
 * The time within a step at which a contact closes, or Infinity. `contact.start` and `rateBefore`
 * hold its state at the start; the contact itself is measured at `step`, where φ̇ is `rateAfter`.
 * The search moves the contact's two bodies.
 */
function timeOfImpact(
  contact: Contact,
  integrator: BodyIntegrator,
  step: number,
  rateAfter: number,
): number {
  // A gap that starts below zero by rounding closes when it returns to where it started.
  const level = Math.min(0, contact.start.gap);
  const gapAt = (time: number) => measureAt(contact, integrator, time).gap - level;

  const closedBy = contact.gap < level ? step : findDip(contact, gapAt, step, rateAfter);
  if (closedBy === Infinity) return Infinity;

  let [open, closed] = [0, closedBy];
  let time = closedBy;
  for (let search = 0; search < SEARCH_STEPS; search++) {
    const gap = gapAt(time);
    const rate = contact.rate();
    // Just after a bounce the gap is all rounding, but its rate shows that it is opening.
    const leaving = open === 0 && rate > 0 && contact.rateBefore > 0 && time < closedBy;
    if (gap > 0 || leaving) open = time;
    else closed = time;

    const correction = gap / rate;
    if (rate < 0 && Math.abs(correction) <= IMPACT_TIME_ERROR * step) return time;
    const newton = time - correction;
    const next = rate < 0 && newton > open && newton < closed ? newton : (open + closed) / 2;
    if (closed - open <= IMPACT_TIME_ERROR * step) break;
    time = next;
  }
  return closed;
}

/** Whether the gap, open at both ends of the step, could close and reopen between them. */
function mayDip(contact: Contact, step: number, rateAfter: number): boolean {
  const { rateBefore, start, gap } = contact;
  if (!(rateBefore < 0 && rateAfter > 0)) return false;
  // A convex gap lies above its tangents; doubling their slopes allows for one that is not.
  return start.gap + 2 * rateBefore * step < 0 && gap - 2 * rateAfter * step < 0;
}

/** Bisects on φ̇ towards the gap's minimum, for any time at which it is closed. */
function findDip(contact: Contact, gapAt: (t: number) => number, step: number, rateAfter: number) {
  let [falling, rising] = [0, step];
  const steepest = 2 * Math.max(-contact.rateBefore, rateAfter);
  for (let search = 0; search < SEARCH_STEPS / 3; search++) {
    const time = (falling + rising) / 2;
    const gap = gapAt(time);
    if (gap < 0) return time;
    if (gap > (steepest * (rising - falling)) / 2) break;
    if (contact.rate() < 0) falling = time;
    else rising = time;
  }
  return Infinity;
}
