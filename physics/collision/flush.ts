import { FLUSH_GAP } from "../model/tolerances.ts";
import type { Contact } from "./contact.ts";

const ABOVE_ANY_ID = 1e7;

const isCornered = ({ first, second }: Contact) =>
  first.kind === "corner" || second.kind === "corner";

/**
 * Marks the corners that are all but closed beside a closed one between the same two bodies. Faces
 * that meet flat then share one impact, although the solver's error has tilted them by a hair.
 */
export function markFlush(near: readonly Contact[], isClosed: (contact: Contact) => boolean): void {
  const hovering: Contact[] = [];
  for (const contact of near) {
    contact.flush = false;
    if (contact.gap <= 0 || contact.gap > FLUSH_GAP * contact.size) continue;
    if (isCornered(contact) && !isClosed(contact) && contact.canPush()) hovering.push(contact);
  }
  if (hovering.length === 0) return;
  const pairOf = ({ a, b }: Contact) => Math.max(a.id, b.id) * ABOVE_ANY_ID + Math.min(a.id, b.id);
  const touching = new Set(near.filter((one) => one.live && isClosed(one)).map(pairOf));
  for (const contact of hovering) contact.flush = touching.has(pairOf(contact));
}
