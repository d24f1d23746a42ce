// Which bodies are at rest, and which of them can be left out of the steps.
import { dot3, scale3 } from "../math/space.ts";
import { addSolidImpulse } from "../model/ledger.ts";
import { addAngularImpulse } from "./impulses.ts";
import { isStill, length3, ZERO } from "./body.ts";
import { isLoaded, joinBodies } from "./contact.ts";
import type { State, System } from "./system.ts";
import type { Thresholds } from "./thresholds.ts";
import { CALM_SPEED, STACKED_CALM_SPEED } from "./tolerances.ts";

/** After a step: counts up to 1 while a body stays all but still. */
export function updateCalm({ bodies }: System, state: State, thresholds: Thresholds, step: number) {
  const { acceleration, stillSpeed } = thresholds;
  const stacked = new Set<number>();
  for (const contact of state.contacts) {
    const { a, b } = contact;
    if (bodies[a].movable && bodies[b].movable && isLoaded(contact)) stacked.add(a).add(b);
  }
  state.calm = bodies.map(({ slot, size, reach }) => {
    const { velocity, spin } = state.motions[slot];
    const speed = length3(velocity) + length3(spin) * reach;
    const calm = stacked.has(slot) ? STACKED_CALM_SPEED : CALM_SPEED;
    if (speed > Math.max(stillSpeed, calm * Math.sqrt(size * acceleration))) return 0;
    if (acceleration === 0) return 1;
    return Math.min(1, state.calm[slot] + step * Math.sqrt(acceleration / size));
  });
}

/** Bodies that touch sleep together, once all are calm and nothing forces or drives any of them. */
export function updateSleep({ bodies }: System, state: State): void {
  const { motions, contacts, calm, ledger } = state;
  const box = bodies[bodies.length - 1];
  if (box.movable || !isStill(motions[box.slot])) return;
  if (!bodies.some(({ slot, movable }) => movable && (calm[slot] === 1 || state.asleep[slot])))
    return;

  const groups = joinBodies(contacts, bodies);
  const restless = new Set<number>();
  const isRestless = (slot: number) =>
    bodies[slot].movable ? calm[slot] < 1 || bodies[slot].force : !isStill(motions[slot]);
  for (const { slot } of bodies) if (isRestless(slot)) restless.add(groups.of(slot));
  for (const { a, b } of contacts) {
    if (isRestless(a)) restless.add(groups.of(b));
    if (isRestless(b)) restless.add(groups.of(a));
  }
  state.asleep = bodies.map(({ slot, movable }) => movable && !restless.has(groups.of(slot)));
  state.motions = motions.map((motion, slot) => {
    if (!state.asleep[slot] || isStill(motion)) return motion;
    // Its supports take what is left of its motion.
    const { mass } = bodies[slot];
    const { velocity, spin, angularMomentum, centre } = motion;
    ledger.dissipated += (mass * dot3(velocity, velocity) + dot3(spin, angularMomentum)) / 2;
    addSolidImpulse(ledger.walls, scale3(velocity, -mass), centre);
    addAngularImpulse(ledger.walls, scale3(angularMomentum, -1));
    return { ...motion, velocity: ZERO, spin: ZERO, angularMomentum: ZERO };
  });
}
