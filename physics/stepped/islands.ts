import type { Contact } from "../contact/contact.ts";
import type { MovingBody } from "./moving-body.ts";

/** Movable bodies that contacts join, directly or through each other. A fixed wall joins nothing. */
export interface Island {
  /** In the order in which they were given. */
  contacts: Contact[];
  bodies: MovingBody[];
}

/** The body that stands for this one's island. The way there is halved as it is walked. */
function rootOf(body: MovingBody): MovingBody {
  while (body.parent !== body) body = body.parent = body.parent!.parent!;
  return body;
}

/** Sorts contacts into islands, by union–find. */
export function findIslands(contacts: readonly Contact[]): Island[] {
  if (contacts.length === 0) return [];
  const bodies: MovingBody[] = [];
  const enter = (body: MovingBody) => {
    if (body.parent) return rootOf(body);
    bodies.push(body);
    return (body.parent = body);
  };
  for (const { a, b } of contacts) {
    const root = enter(a as MovingBody);
    if (b.inverseMass > 0) enter(b as MovingBody).parent = root;
  }

  const islands = new Map<MovingBody, Island>();
  for (const body of bodies) {
    const root = rootOf(body);
    const island = islands.get(root);
    if (island) island.bodies.push(body);
    else islands.set(root, { contacts: [], bodies: [body] });
  }
  for (const contact of contacts) {
    islands.get(rootOf(contact.a as MovingBody))!.contacts.push(contact);
  }
  for (const body of bodies) body.parent = null;
  return [...islands.values()];
}
