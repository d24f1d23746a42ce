import { Constraint } from "../collision/constraint.ts";
import type { Contact } from "../collision/contact.ts";
import { IMPULSE_RESIDUAL } from "../model/tolerances.ts";
import { bookSlips, slipsOf } from "./friction-impact.ts";
import type { Instant } from "./impact-law.ts";
import { checkJoints, sortJoints } from "./joint-rounds.ts";

/** A contact whose two bodies are to become one, with the impulse that its `a` has had from that. */
export interface Joining {
  contact: Contact;
  jx: number;
  jy: number;
  /** Whether they lay at rest on each other, and so have no impact to list. */
  rested: boolean;
}

/** For plain balls with nothing else in their impact: making them one body is the whole of it. */
export function asTheyAre(contact: Contact): Joining {
  return { contact, jx: 0, jy: 0, rested: false };
}

/**
 * Two-way rows that stop all motion of one body on the other. A point mass has no turning to stop,
 * so it is held at its centre, and two of them only keep their distance.
 */
function weldRows(contact: Contact): Constraint[] {
  const { a, b } = contact;
  const points = [a, b].filter((body) => body.inverseMass > 0 && body.inverseInertia === 0);
  const { x, y } = points[0] ?? contact;
  const row = (nx: number, ny: number, lever = 0) => {
    const armA = lever + (x - a.x) * ny - (y - a.y) * nx;
    const armB = lever + (x - b.x) * ny - (y - b.y) * nx;
    return Object.assign(new Constraint(a, b, false), {
      nx,
      ny,
      armA,
      armB,
      x,
      y,
      least: -Infinity,
    });
  };
  if (points.length === 2) return [row(contact.nx, contact.ny)];
  return [row(1, 0), row(0, 1), ...(points.length === 0 ? [row(0, 0, contact.size)] : [])];
}

/**
 * The impact of bodies that stick, at restitution 0. The joints and the contacts that were at rest
 * take part in it, so clay that lands on a standing block does not make it hop. Any other contact
 * that was closing has its own impact afterwards.
 */
export function stick(
  joining: Contact[],
  contacts: readonly Contact[],
  instant: Instant,
): Joining[] {
  const { solver, ledger, restingSpeed, stillSpeed, joints = [] } = instant;
  const plain = joints.length === 0 && joining.every(({ a, b }) => !a.isClay && !b.isClay);
  if (plain) return joining.map(asTheyAre);
  // Two faces meet at two points, but are joined once.
  const pairs = joining.filter(
    ({ a, b }, k) =>
      joining.findIndex((one) => [a, b].includes(one.a) && [a, b].includes(one.b)) === k,
  );
  const welds = pairs.map(weldRows);
  const rests = (one: Contact) =>
    Math.abs(one.rate()) <= (one.force > 0 ? restingSpeed : stillSpeed);
  const rested = welds.map((rows) => rows.every((row) => Math.abs(row.rate()) <= stillSpeed));
  const resting = contacts.filter((one) => !one.sticky && rests(one));
  const { jerked, holding } = sortJoints(joints, stillSpeed);
  const rows = [...welds.flat(), ...resting, ...jerked, ...holding];
  const before = rows.map((row) => row.rate());
  let fastest = 0;
  rows.forEach((row, r) => {
    row.shortfall = -before[r];
    row.impulse = 0;
    fastest = Math.max(fastest, Math.abs(before[r]));
  });
  const slips = slipsOf(resting);
  solver.solve([...rows, ...slips], 4 * IMPULSE_RESIDUAL * fastest);
  bookSlips(slips, ledger);
  checkJoints(rows, instant, fastest);
  rows.forEach((row, r) => row.book(ledger, row.impulse, before[r] / 2));
  return pairs.map((contact, k) => ({
    contact,
    rested: rested[k],
    jx: welds[k].reduce((sum, { impulse, nx }) => sum + impulse * nx, 0),
    jy: welds[k].reduce((sum, { impulse, ny }) => sum + impulse * ny, 0),
  }));
}
