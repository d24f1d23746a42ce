// Gives impulses at contacts to the bodies, and books them.
import { add3, cross3, dot3, scale3, type Vec3 } from "../math/space.ts";
import { addSolidImpulse, type Ledger, type Transfer } from "../model/ledger.ts";
import { type Body, type Motion, velocityAt } from "./body.ts";
import { type Contact, relativeVelocity } from "./contact.ts";

/** Each contact's `a` gains its impulse, and its `b` loses it. */
export function give(bodies: Body[], motions: Motion[], contacts: Contact[], impulses: Vec3[]) {
  const after = [...motions];
  contacts.forEach(({ a, b, armA, armB }, k) => {
    after[a] = bodies[a].kicked(after[a], impulses[k], cross3(armA, impulses[k]));
    if (bodies[b].movable)
      after[b] = bodies[b].kicked(after[b], impulses[k], cross3(armB, impulses[k]), -1);
  });
  return after;
}

/** In an elastic impact the loss would be only rounding, so none is booked. Lasting friction makes heat. */
export type Cause = "elastic impact" | "impact" | "lasting";

export interface Kick {
  contacts: Contact[];
  impulses: Vec3[];
  before: Motion[];
  after: Motion[];
}

/**
 * An impulse P gives the bodies the energy P · (u⁻ + u⁺) / 2, where u is the relative velocity at its
 * contact. That is minus the loss. From a driven body they also get P · its velocity there.
 */
export function book(bodies: Body[], ledger: Ledger, cause: Cause, kick: Kick): void {
  const { contacts, impulses, before, after } = kick;
  contacts.forEach((contact, k) => {
    const { a, b, armA, armB, normal } = contact;
    const impulse = impulses[k];
    const twice = add3(relativeVelocity(contact, before), relativeVelocity(contact, after));
    const [gain, push] = [dot3(impulse, twice) / 2, dot3(impulse, normal)];
    if (cause !== "elastic impact") ledger.dissipated -= gain;
    if (cause === "lasting" && contact.friction > 0)
      ledger.heat -= gain - (push * dot3(normal, twice)) / 2;
    if (bodies[b].kind === "box") ledger.wallImpulse += push;
    if (bodies[a].movable && bodies[b].movable) return;
    const given = bodies[a].movable ? impulse : scale3(impulse, -1);
    const driving = bodies[a].movable ? velocityAt(before[b], armB) : velocityAt(before[a], armA);
    ledger.work += dot3(given, driving);
    addSolidImpulse(ledger.walls, given, add3(before[a].centre, armA));
  });
}

export function addAngularImpulse(to: Transfer, [x, y, z]: Vec3): void {
  to.angularX! += x;
  to.angularY! += y;
  to.angular += z;
}
