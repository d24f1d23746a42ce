import { Body } from "../contact/body.ts";
import { Contact, discObstacle, wallObstacles, type Obstacle } from "../contact/contact.ts";
import { norm } from "../math.ts";
import type { Setup } from "../setup.ts";
import type { Flights } from "./flights.ts";
import { neighboursOf, type Neighbourhood } from "./neighbourhood.ts";

export interface Cluster {
  /** By slot, in rising order. */
  balls: Map<number, Obstacle>;
  contacts: Contact[];
}

/**
 * Everything joined to an impact by closed gaps, at `flights.now`. The impact's own gap counts as
 * closed whatever rounding made of it. The order is by slot, so it owes nothing to the broad phase.
 */
export function gatherCluster(
  setup: Setup,
  flights: Flights,
  neighbourhood: Neighbourhood,
  [first, partner]: [ball: number, partner: number],
): Cluster {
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

  const balls = new Map<number, Obstacle>();
  for (const ball of Int32Array.from(members).sort()) {
    const body = new Body(setup.masses[ids[ball]], Infinity);
    body.x = flights.position(ball, 0, now);
    body.y = flights.position(ball, 1, now);
    body.vx = flights.velocity(ball, 0, now);
    body.vy = flights.velocity(ball, 1, now);
    balls.set(ball, discObstacle(body, ids[ball], [0, 0], flights.radius(ball)));
  }
  const contacts = pairs
    .sort((p, q) => p[0] - q[0] || p[1] - q[1])
    .map(([a, b]) => new Contact(balls.get(a)!, balls.get(b)!, setup.restitution));
  for (const contact of contacts) contact.measure();

  if (!setup.box) return { balls, contacts };
  const box = new Body(Infinity, Infinity);
  [box.x, box.y] = setup.start.box;
  for (const wall of wallObstacles(box, setup.box.size)) {
    for (const [ball, disc] of balls) {
      const contact = new Contact(disc, wall, setup.box.restitution);
      contact.measure();
      const struck = ball === first && wall.id === partner;
      if (struck || contact.gap <= flights.closedGap(ball)) contacts.push(contact);
    }
  }
  return { balls, contacts };
}
