import type { BodySet } from "../../model/body-set.ts";
import { BREAKING_HALVINGS } from "../../model/tolerances.ts";
import type { ContactSolver } from "../../solver/contact-solver.ts";
import type { FrictionRow } from "./friction-row.ts";
import type { BodyIntegrator } from "./integrator.ts";
import { findPresentForces } from "./present-forces.ts";
import type { RestingContacts } from "./resting-contacts.ts";

/**
 * Takes bodies that have flown for `length` back to where a slip first ends or static friction
 * first gives way, and returns that time. A crowd's changes are not located.
 */
export function cutAtFrictionChange(
  bodySet: BodySet,
  integrator: BodyIntegrator,
  solver: ContactSolver,
  groups: RestingContacts[],
  length: number,
): number {
  const rubbing = groups.filter(({ friction }) => friction);
  if (rubbing.length === 0) return length;
  for (const { friction } of rubbing) length = friction!.firstStop(length, integrator);

  const breaks = rubbing.flatMap((group) => {
    const found =
      group.friction!.mayBreakAway() && firstBreakaway(group, length, integrator, solver);
    return found ? [{ ...found, friction: group.friction! }] : [];
  });
  for (const { time } of breaks) length = Math.min(length, time);
  for (const { time, rows, friction } of breaks) if (time === length) friction.released = rows;

  for (const body of bodySet.bodies) integrator.fly(body, length);
  for (const { contacts } of rubbing) for (const contact of contacts) contact.measure();
  return length;
}

/** When static friction first gives way within `length`, and at which rows. It moves the bodies. */
function firstBreakaway(
  group: RestingContacts,
  length: number,
  integrator: BodyIntegrator,
  solver: ContactSolver,
): { time: number; rows: FrictionRow[] } | null {
  const breakingAt = (time: number) => {
    for (const body of group.island.bodies) integrator.fly(body, time);
    for (const { b } of [...group.contacts, ...group.island.joints]) {
      if (b.inverseMass === 0) integrator.fly(b, time);
    }
    return { time, rows: findPresentForces(group, time, integrator, solver) };
  };
  let [early, late] = [0, breakingAt(length)];
  if (late.rows.length === 0 && group.friction!.slipping.length === 0) return null;
  const atStart = breakingAt(0);
  if (atStart.rows.length > 0) return atStart;
  if (late.rows.length === 0) return null;
  for (let halving = 0; halving < BREAKING_HALVINGS; halving++) {
    const middle = breakingAt((early + late.time) / 2);
    if (middle.rows.length > 0) late = middle;
    else early = middle.time;
  }
  return late;
}
