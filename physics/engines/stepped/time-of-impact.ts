import type { Contact } from "../../collision/contact.ts";
import { SEARCH_STEPS } from "../../math/functions.ts";
import type { BodySet } from "../../model/body-set.ts";
import { IMPACT_TIME_ERROR } from "../../model/tolerances.ts";
import type { BodyIntegrator } from "./integrator.ts";

/**
 * Takes bodies that have flown the whole step back to its first impact, if it has one. `struck` is
 * that contact's key, or −1.
 */
export function cutAtFirstImpact(
  bodySet: BodySet,
  integrator: BodyIntegrator,
  open: Contact[],
  step: number,
) {
  const suspects: [Contact, number][] = [];
  for (const contact of open) {
    contact.measure();
    const rate = contact.rate();
    if (contact.gap < Math.min(0, contact.start.gap) || mayDip(contact, step, rate)) {
      suspects.push([contact, rate]);
    }
  }
  const cut = { length: step, struck: -1 };
  for (const [contact, rate] of suspects) {
    const time = timeOfImpact(contact, integrator, step, rate);
    if (time > cut.length || (time === cut.length && cut.struck >= 0)) continue;
    cut.length = time;
    cut.struck = contact.key;
  }
  if (suspects.length > 0) for (const body of bodySet.bodies) integrator.fly(body, cut.length);
  return cut;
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
  const gapAt = (time: number) => {
    integrator.fly(contact.a, time);
    integrator.fly(contact.b, time);
    contact.measure();
    return contact.gap - level;
  };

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
