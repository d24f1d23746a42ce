// One step of all the bodies: it begins with the impacts of its instant, and ends at the next.
import { chooseStep, shortestStep, worstOf } from "../forces/step-control.ts";
import { add3, dot3, scale3, sub3 } from "../math/space.ts";
import { spokenName } from "../model/impact.ts";
import { copyLedger } from "../model/ledger.ts";
import { CRUSHED, FLUSH_GAP, LimitReached, SPEED_LIMIT, tooTight } from "../model/tolerances.ts";
import { WEDGING_FORCE, WEDGING_WORK } from "../model/tolerances.ts";
import { distance, isStill, length3, type Motion, ZERO } from "./body.ts";
import { byPair, type Contact, contactsOf, isLoaded, rateOf } from "./contact.ts";
import type { Flight } from "./flight.ts";
import { book, give } from "./impulses.ts";
import { Lasting } from "./lasting.ts";
import { type Pair, roughGap, separationOf } from "./separation.ts";
import type { State, System } from "./system.ts";
import type { Thresholds } from "./thresholds.ts";
import { Approach, mayMeet } from "./time-of-impact.ts";
import { HELD_GAP, LONGEST_FALL, TUMBLING_TURN } from "./tolerances.ts";

/** × the step that contacts allow. In a shorter step gaps change only by rounding, so the last forces are kept. */
const SLIVER = 1e-3;

export interface Step {
  length: number;
  /** Its length before any formula, impact or end of a slip cut it. */
  allowed: number;
}

/** Whether nothing can happen between a pair: each is asleep, or fixed and still. */
function isIdle({ a, b }: Pair, system: System, state: State): boolean {
  return isQuiet(a.slot, system, state) && isQuiet(b.slot, system, state);
}

function isQuiet(slot: number, { bodies }: System, { asleep, motions }: State): boolean {
  return bodies[slot].movable ? asleep[slot] : isStill(motions[slot]);
}

/** The contacts as the bodies now lie. Each earlier contact passes its force to the nearest new one. */
export function findContacts(system: System, state: State, thresholds: Thresholds): Contact[] {
  const earlier = byPair(state.contacts);
  const found: Contact[] = [];
  for (const pair of system.pairs) {
    const ma = state.motions[pair.a.slot];
    const mb = state.motions[pair.b.slot];
    const restingGap = thresholds.restingGap(pair);
    if (roughGap(pair, ma, mb) > restingGap + HELD_GAP * pair.size) continue;
    const before = earlier.get(pair.index) ?? [];
    if (isIdle(pair, system, state)) {
      found.push(...before);
      continue;
    }
    const loaded = before.filter(isLoaded);
    const near = restingGap + (loaded.length > 0 ? HELD_GAP * pair.size : 0);
    const separation = separationOf(pair, ma, mb);
    if (separation.gap > near) continue;
    if (separation.gap < -CRUSHED * pair.size) throw tooTight();

    const contacts = contactsOf(pair, separation, ma, mb);
    for (const { armA, armB, force, friction, wedged } of contacts.length > 0 ? loaded : []) {
      const moved = (to: Contact) => Math.min(distance(armA, to.armA), distance(armB, to.armB));
      const heir = contacts.reduce((best, next) => (moved(next) < moved(best) ? next : best));
      if (heir.gap <= near) Object.assign(heir, { force, friction, wedged, closed: true });
    }
    // Where one corner of a face touches, another that is all but level with it touches too.
    const closedGap = thresholds.closedGap(pair);
    const touches = contacts.some(({ closed, gap }) => closed || gap <= closedGap);
    for (const contact of contacts) {
      contact.closed ||= touches && contact.gap <= Math.max(closedGap, FLUSH_GAP * pair.size);
      found.push(contact);
    }
  }
  return found;
}

/** Starts the flights from a state. */
export function launch({ flights }: System, { clock, motions, asleep }: State, longest: number) {
  flights.forEach((flight, slot) => flight.begin(clock, motions[slot], asleep[slot], longest));
}

const isBorne = ({ a, b, force }: Contact, { asleep }: State) =>
  force !== ZERO && !asleep[a] && !asleep[b];

export function press({ flights }: System, state: State): void {
  for (const contact of state.contacts) {
    if (!isBorne(contact, state)) continue;
    flights[contact.a].press(contact.force, contact.armA);
    flights[contact.b].press(scale3(contact.force, -1), contact.armB);
  }
}

/** After the impacts of its instant: sets the state's lasting forces, and launches the flights. */
export function planStep(system: System, state: State, thresholds: Thresholds): Step {
  const { flights, pairs } = system;
  const rules = new Lasting(system, state, thresholds);
  const awake = state.contacts.filter(({ pair }) => !isIdle(pairs[pair], system, state));
  const lasting = awake.filter((contact) => rules.includes(contact));
  const isLasting = new Set(lasting);
  for (const contact of awake) if (!isLasting.has(contact)) contact.force = ZERO;
  const touching = byPair(lasting);

  let allowed = longestFlight(system, state, thresholds);
  for (const pair of touching.keys()) allowed = Math.min(allowed, rules.longestStep(pairs[pair]));
  launch(system, state, allowed);
  const uncut = followFormulas(system, state, allowed);
  let length = uncut > SLIVER * allowed ? rules.findForces(lasting, uncut) : uncut;
  press(system, state);

  for (const flight of flights) flight.bound(length);
  for (const pair of pairs) {
    if (!mayMeet(pair, flights, length) || isIdle(pair, system, state)) continue;
    const approach = new Approach(pair, flights, length, thresholds.gapError(pair));
    const meeting = touching.has(pair.index) ? null : approach.ofBodies(length);
    length = meeting ?? Math.min(length, rules.longestStep(pair));
    for (const contact of meeting === null ? awake : []) {
      if (contact.pair !== pair.index || isLasting.has(contact)) continue;
      length = approach.ofContact(contact, state.motions, length);
    }
  }
  return { length, allowed };
}

function longestFlight(system: System, state: State, thresholds: Thresholds): number {
  const { bodies } = system;
  // With nothing to follow, each step doubles the time.
  const endless = Math.max(1, state.clock);
  if (bodies.every(({ slot }) => isQuiet(slot, system, state))) return endless;
  let step = Math.min(endless, thresholds.extent / thresholds.speed);
  if (thresholds.acceleration > 0) step = Math.min(step, LONGEST_FALL * thresholds.timeScale);
  for (const { slot, kind, spinsSteadily } of bodies) {
    const turn = spinsSteadily ? 10 * TUMBLING_TURN : TUMBLING_TURN;
    if (kind !== "ball") step = Math.min(step, turn / length3(state.motions[slot].spin));
  }
  return step;
}

/** The longest step, up to `longest`, in which the force formulas are followed closely. */
function followFormulas({ flights, setup }: System, state: State, longest: number): number {
  const forced = flights.filter(({ formula }) => formula);
  if (forced.length === 0) return longest;
  let worst: Flight = forced[0];
  const range: [number, number] = [
    shortestStep(state.clock, setup.startTime),
    Math.min(longest, state.formulaStep),
  ];
  const { step, next } = chooseStep(state.clock, range, (length) => {
    const all = worstOf(forced.map((flight) => flight.trial(length)));
    worst = forced[all.worst];
    return all;
  });
  if (step === 0) {
    throw new LimitReached(
      `The force on ${spokenName(worst.body.id, setup)} has no finite value here, or changes too ` +
        `fast to follow. Check its formula for a division by zero, or the root or logarithm of a ` +
        `negative number.`,
    );
  }
  state.formulaStep = next;
  return step;
}

/** Gives the lasting contacts' first half impulse and flies for a time t, booking both. */
function fly(system: System, state: State, t: number) {
  const { bodies, flights } = system;
  const ledger = copyLedger(state.ledger);
  const contacts = state.contacts.filter((contact) => isBorne(contact, state));
  const impulses = contacts.map(({ force }) => scale3(force, t / 2));
  const before = state.motions;
  book(bodies, ledger, "lasting", { contacts, impulses, before, after: kicked(system, before, t) });
  for (const { a, b, force, normal } of state.contacts) {
    if (state.asleep[a] && bodies[b].kind === "box") ledger.wallImpulse += dot3(force, normal) * t;
  }
  const flown = flights.map((flight) => flight.flownAndBooked(t, ledger));
  return { flown, ledger, contacts, impulses };
}

const kicked = ({ flights }: System, motions: Motion[], t: number) =>
  motions.map((motion, slot) => flights[slot].kicked(motion, t));

/** The bodies and the ledger at a time t within the step. It changes nothing. */
export function lookInside(system: System, state: State, t: number) {
  const { flown, ledger, contacts: started, impulses } = fly(system, state, t);
  // Both bodies must get their impulse at one point, or their angular momentum would change.
  const contacts = started.map((contact) => {
    const point = add3(flown[contact.a].centre, contact.armA);
    return { ...contact, armB: sub3(point, flown[contact.b].centre) };
  });
  const motions = give(system.bodies, flown, contacts, impulses);
  book(system.bodies, ledger, "lasting", { contacts, impulses, before: flown, after: motions });
  return { motions, ledger };
}

/** The state at the step's end, before the impacts of that instant. */
export function finishStep(
  system: System,
  start: State,
  step: Step,
  thresholds: Thresholds,
): State {
  const { flown, ledger } = fly(system, start, step.length);
  const clock = start.clock + step.length;
  const motions = kicked(system, flown, step.length);
  const state = { ...start, clock, ledger, motions, lastStep: step.length };
  for (const { id, slot } of system.bodies) {
    if (length3(flown[slot].velocity) <= SPEED_LIMIT) continue;
    throw new LimitReached(
      `The speed of ${spokenName(id, system.setup)} has passed that of light.`,
    );
  }
  state.contacts = findContacts(system, state, thresholds);

  const isSlow = (contact: Contact) =>
    Math.abs(rateOf(contact, state.motions)) <= thresholds.restingSpeed(system.pairs[contact.pair]);
  const lasting = state.contacts.filter(
    (one) =>
      one.closed && !state.asleep[one.a] && !state.asleep[one.b] && (isLoaded(one) || isSlow(one)),
  );
  state.motions = flown;
  new Lasting(system, state, thresholds).settle(lasting, step.length, step.allowed);
  checkWedging(state, thresholds, start.ledger.dissipated - ledger.dissipated);
  return state;
}

/** Stops the run if forces far beyond any weight or motion have created energy in the last step. */
function checkWedging(state: State, { heaviestLoad, size }: Thresholds, created: number) {
  if (created <= WEDGING_WORK * heaviestLoad * size) return;
  if (state.contacts.every(({ force }) => length3(force) <= WEDGING_FORCE * heaviestLoad)) return;
  throw new LimitReached("Bodies are wedged in an exact fit, and cannot move. Leave them a gap.");
}
