// Which bodies are in a crowd. A crowd takes its impacts at the start of the step in which they fall,
// and lets slow ones rest. That would change what a gas loses, so it is only for bodies that are
// losing their motion within a few steps anyway, and only when locating each impact costs too much.
import type { Contact } from "../contact/contact.ts";
import type { Blow } from "../contact/rounds.ts";
import { isLossy } from "../setup.ts";
import { findIslands } from "./islands.ts";
import type { Moment } from "./moment.ts";
import type { MovingBody } from "./moving-body.ts";
import type { Rig } from "./rig.ts";

/** Loaded contacts between the bodies of one island. Balls that only lie on the floor are no heap. */
const HEAP_CONTACTS = 32;
/** In moves of one body: what cutting the step at each impact may cost, for each whole step's time. */
const LOSSY_BUDGET = 2_000;
const ELASTIC_BUDGET = 250_000;
/** In the same unit: how far over budget a short burst may go, and still be followed exactly. */
const OVERDRAFT = 500_000;
/** A body is collapsing once its impacts of the last few steps add up to this many dead ones. */
const COLLAPSE_LOSSES = 4;

/** By how much the run is over its budget, after so many impacts in this share of a whole step. */
export function overspentAfter(rig: Rig, moment: Moment, impacts: number, share: number): number {
  const supports = moment.supportKeys.length;
  const budget = isLossy(rig.setup) ? LOSSY_BUDGET : supports > 0 ? ELASTIC_BUDGET : Infinity;
  const cost = impacts * (rig.bodies.length + 10 * supports);
  const overspent = budget < Infinity ? moment.stride.overspent + cost - budget * share : 0;
  return Math.max(0, Math.min(2 * OVERDRAFT, overspent));
}

function mayHoldHeap({ setup }: Rig, { supportKeys }: Moment): boolean {
  return supportKeys.length > HEAP_CONTACTS && isLossy(setup);
}

/** False if no body can be in a crowd, which is known before any contact is measured. */
export function mayHoldCrowd(rig: Rig, moment: Moment): boolean {
  return mayHoldHeap(rig, moment) || moment.losses.some((lost) => lost > COLLAPSE_LOSSES);
}

/** Sets each body's `jammed`. The contacts must hold the moment's loads. */
export function markJammed(rig: Rig, moment: Moment, near: Contact[]): void {
  for (const body of rig.bodies) body.jammed = moment.losses[body.index] > COLLAPSE_LOSSES;
  if (mayHoldHeap(rig, moment)) {
    const stacked = near.filter(({ force, onWall }) => force > 0 && !onWall);
    for (const { contacts, bodies } of findIslands(stacked)) {
      if (contacts.length > HEAP_CONTACTS) for (const body of bodies) body.jammed = true;
    }
  }
  // A free box meets every ball of a gas.
  if (rig.box) rig.box.jammed = false;
}

export function touchesJam({ a, b }: Contact): boolean {
  return (a as MovingBody).jammed || (b as MovingBody).jammed;
}

/**
 * Each body's losses after a step: the shares 1 − e² of its impacts, fading by the factor `fade`. A
 * bounce slower than `slow` would last under a few steps, and counts whole.
 */
export function lossesAfter(rig: Rig, moment: Moment, blows: Blow[], slow: number, fade: number) {
  if (moment.stride.overspent <= OVERDRAFT) return [];
  const losses = rig.bodies.map(({ index }) => (moment.losses[index] ?? 0) / fade);
  for (const { contact, impulse } of blows) {
    const { a, b, restitution: e } = contact;
    const lost = impulse * contact.mobility() < (1 + e) * slow ? 1 : 1 - e * e;
    losses[(a as MovingBody).index] += lost;
    losses[(b as MovingBody).index] += lost;
  }
  return losses;
}
