import { Contact } from "../../collision/contact.ts";
import { norm } from "../../math/functions.ts";
import { wallId } from "../../model/impact.ts";
import type { Setup } from "../../model/setup.ts";
import { ballPart, placedPart, type Shape } from "../../model/shapes.ts";
import type { Flights } from "./flights.ts";
import { neighboursOf, type Neighbourhood } from "./neighbourhood.ts";

/**
 * Everything joined to an impact by closed gaps, at `flights.now`. The impact's own gap counts as
 * closed whatever rounding made of it. The order is by slot, so it owes nothing to the broad phase.
 */
export function gatherCluster(
  setup: Setup,
  flights: Flights,
  neighbourhood: Neighbourhood,
  first: number,
  partner: number,
) {
  const { now, ids } = flights;
  const members = new Set(partner < 0 ? [first] : [first, partner]);
  const pairs: [number, number][] = [];
  for (const ball of members) {
    for (const other of neighboursOf(ball, neighbourhood, flights)) {
      const dx = flights.position(ball, 0, now) - flights.position(other, 0, now);
      const dy = flights.position(ball, 1, now) - flights.position(other, 1, now);
      const reach = flights.radius(ball) + flights.radius(other);
      const closed = Math.max(flights.closedGap(ball), flights.closedGap(other));
      const struck = (ball === first && other === partner) || (ball === partner && other === first);
      if (norm(dx, dy) - reach > closed && !struck) continue;
      members.add(other);
      if (ball < other) pairs.push([ball, other]);
    }
  }

  const balls = new Map<number, Shape>();
  for (const ball of Int32Array.from(members).sort()) {
    const { body, shapes } = ballPart(setup, ids[ball]);
    body.x = flights.position(ball, 0, now);
    body.y = flights.position(ball, 1, now);
    body.vx = flights.velocity(ball, 0, now);
    body.vy = flights.velocity(ball, 1, now);
    balls.set(ball, shapes[0]);
  }
  const contacts = pairs
    .sort((p, q) => p[0] - q[0] || p[1] - q[1])
    .map(([a, b]) => new Contact(balls.get(a)!, balls.get(b)!));
  for (const contact of contacts) contact.measure();

  if (!setup.box) return { balls, contacts };
  for (const wall of placedPart(setup, setup.start, wallId(0)).shapes) {
    for (const [ball, disc] of balls) {
      const contact = new Contact(disc, wall);
      contact.measure();
      const struck = ball === first && wall.id === partner;
      if (struck || contact.gap <= flights.closedGap(ball)) contacts.push(contact);
    }
  }
  return { balls, contacts };
}
