// The forces of resting contacts at one instant. A step knows only their means over its length.
import { Constraint } from "../../collision/constraint.ts";
import type { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { STATE, type Body } from "../../model/body.ts";
import { orderLoad, type Load } from "../../model/impact.ts";
import {
  BREAKING_ACCELERATION,
  COASTING_TRAVEL,
  FORCE_RESIDUAL,
  UNSOLVED_FORCE,
} from "../../model/tolerances.ts";
import { ContactSolver } from "../../solver/contact-solver.ts";
import type { FrictionRow } from "./friction-row.ts";
import type { BodyIntegrator } from "./integrator.ts";
import { canBreakAway, slides, WHOLE_FORCE } from "./lasting-friction.ts";
import type { RestingContacts } from "./resting-contacts.ts";

/** × the island's acceleration. The fastest that friction is taken to slow a contact's slip. */
const JAMMED_SLIP = 1e4;

/** The rates at which a contact's φ̇ and its slip would change if neither body accelerated. */
function coastingOf(contact: Contact): [number, number] {
  const bodies = [contact.a, contact.b];
  const speedOf = ({ vx, vy, spin, turningRadius }: Body) =>
    norm(vx, vy) + Math.abs(spin) * turningRadius;
  const time = (COASTING_TRAVEL * contact.size) / (speedOf(contact.a) + speedOf(contact.b));
  if (!(time < Infinity)) return [0, 0];
  const saved = new Float64Array(2 * STATE);
  bodies.forEach((body, k) => body.write(saved, STATE * k));
  const slip = new Constraint(contact.a, contact.b, false);
  const [before, after] = [-time, time].map((ahead) => {
    for (const body of bodies) {
      body.x += body.vx * ahead;
      body.y += body.vy * ahead;
      body.turnTo(body.angle + body.spin * ahead);
    }
    contact.measure();
    slip.lieAlong(contact);
    const rates = [contact.rate(), slip.rate()];
    bodies.forEach((body, k) => body.read(saved, STATE * k));
    return rates;
  });
  return [(after[0] - before[0]) / (2 * time), (after[1] - before[1]) / (2 * time)];
}

/**
 * Sets the `impulse` of each contact, joint and friction row to its force, with the bodies as they
 * are `ahead` into the step. It is the step's own problem with accelerations in place of velocities.
 * Returns the rows that static friction can no longer hold.
 */
export function findPresentForces(
  { island, contacts, friction }: RestingContacts,
  ahead: number,
  integrator: BodyIntegrator,
  solver: ContactSolver,
): FrictionRow[] {
  const rubbing = friction?.rows ?? [];
  const coasting = new Map(contacts.map((contact) => [contact, coastingOf(contact)]));
  for (const row of [...contacts, ...island.joints, ...rubbing]) row.measure();
  const joints = island.joints.filter(({ holds }) => holds);
  const springs = island.joints.filter(({ action }) => action === "spring");
  const tensions = springs.map((spring) => spring.springTension());
  const ways = rubbing.map((row) => (row.partner && row.rate() / row.speed()) || row.way);

  // From here each body's velocity stands for its acceleration, under the step's own forces at first.
  const rows = [...contacts, ...joints, ...rubbing];
  const bodies = [...new Set([...rows, ...springs].flatMap(({ a, b }) => [a, b]))];
  const saved = new Float64Array(STATE * bodies.length);
  bodies.forEach((body, k) => body.write(saved, STATE * k));
  const free = bodies.map((body) => integrator.freeAcceleration(body, ahead));
  bodies.forEach((body, k) => ([body.vx, body.vy, body.spin] = free[k]));
  springs.forEach((spring, k) => spring.push(tensions[k]));
  let scale = island.acceleration;
  for (const row of rows) scale = Math.max(scale, Math.abs(row.rate()));
  for (const row of rows) row.push((row.impulse = row.force));

  for (const contact of contacts) contact.shortfall = -contact.rate() - coasting.get(contact)![0];
  for (const joint of joints) joint.shortfall = -joint.rate() - joint.coasting;
  rubbing.forEach((row, k) => {
    row.bound(1);
    const slipping = row.rate() + (row.contact ? coasting.get(row.contact)![1] : 0);
    const whole = row.contact ? JAMMED_SLIP : WHOLE_FORCE;
    row.shortfall = slides(row) ? -ways[k] * whole * scale : -slipping;
  });
  bodies.forEach((body, k) => body.read(saved, STATE * k));

  const residual = solver.respond(rows, FORCE_RESIDUAL * scale);
  if (!(residual <= UNSOLVED_FORCE * scale)) {
    for (const row of rows) row.impulse = row.force;
    return friction?.slipping ?? [];
  }
  const least = Math.max(BREAKING_ACCELERATION * scale, 10 * residual);
  return rubbing.filter(
    (row) => canBreakAway(row) && row.impulse !== 0 && Math.abs(row.rise - row.shortfall) > least,
  );
}

/** The forces of a group's contacts and friction. The joints' rows are given theirs too. */
export function presentLoads(
  group: RestingContacts,
  ahead: number,
  integrator: BodyIntegrator,
): Load[] {
  const { island, contacts, friction } = group;
  findPresentForces(group, ahead, integrator, new ContactSolver());
  for (const row of island.joints) if (row.holds) row.force = row.impulse;

  const loads: Load[] = [];
  const add = (kind: Load["kind"], row: Constraint, { first, second }: Contact) => {
    const { x, y, nx, ny, impulse } = row;
    const [fx, fy] = [impulse * nx, impulse * ny];
    loads.push(orderLoad({ kind, a: first.id, b: second.id, x, y, fx, fy }));
  };
  for (const contact of contacts) if (contact.impulse > 0) add("normal", contact, contact);
  for (const row of friction?.rows ?? []) {
    const { a, x, y, impulse, contact, partner } = row;
    if (contact && impulse !== 0) add("friction", row, contact);
    if (partner && row.nx === 1 && norm(impulse, partner.impulse) > 0)
      loads.push({ kind: "friction", a: a.id, b: null, x, y, fx: impulse, fy: partner.impulse });
  }
  return loads;
}
