import type { Vector } from "../../../physics/index.ts";
import type { Motion } from "../../scene/kinds/index.ts";
import { dot, leverArm, velocityOf, type Party } from "./party.ts";

/** One listed impulse: `a` gains it along the normal, at the point, and `b` loses it. */
export interface Blow {
  a: Party;
  b: Party;
  impulse: number;
  normal: Vector;
  point: Vector;
}

/** 1 for the body that gains the impulse, −1 for the one that loses it, and 0 for any other. */
export function shareOf({ a, b }: Blow, party: Party): number {
  return Number(a === party) - Number(b === party);
}

/** Arms are taken after the impact, since the fixed-step method first pushes the bodies apart. */
export function armOf({ point, normal }: Blow, party: Party): number {
  return party.kind === "ball" ? 0 : leverArm(party.after, point, normal);
}

/** How fast the body's own point of contact moves along the normal. */
export function normalSpeed(blow: Blow, party: Party, motion: Motion): number {
  return dot(blow.normal, velocityOf(motion)) + armOf(blow, party) * motion.spin;
}

/** ∇φᵀ M⁻¹ ∇φ. */
export function mobilityOf(blow: Blow): number {
  const of = (party: Party) => 1 / party.mass + armOf(blow, party) ** 2 / party.inertia;
  return of(blow.a) + of(blow.b);
}

/** −λ ∂φ/∂t, from a wall that no impulse can slow. */
export function wallWork(blow: Blow): number {
  const { b, impulse } = blow;
  return b.kind === "wall" ? impulse * normalSpeed(blow, b, b.before) : 0;
}

/** A body's motion once it has taken these blows. */
export function struck(party: Party, blows: Blow[]): Motion {
  const motion = { ...party.before };
  for (const blow of blows) {
    const impulse = shareOf(blow, party) * blow.impulse;
    motion.vx += (impulse * blow.normal[0]) / party.mass;
    motion.vy += (impulse * blow.normal[1]) / party.mass;
    motion.spin += (impulse * armOf(blow, party)) / party.inertia;
  }
  return motion;
}

/** The blows that are linked to one through bodies that can move, in their order, and those bodies. */
export function linkedTo(first: Blow, blows: Blow[]): { blows: Blow[]; parties: Party[] } {
  const neighbours = new Map<Party, Set<Party>>();
  for (const { a, b } of blows) {
    if (b.kind === "wall") continue;
    neighbours.set(a, (neighbours.get(a) ?? new Set()).add(b));
    neighbours.set(b, (neighbours.get(b) ?? new Set()).add(a));
  }
  const linked = new Set([first.a]);
  for (const party of linked) for (const next of neighbours.get(party) ?? []) linked.add(next);
  const boxLast = ({ id }: Party) => (id < 0 ? Number.MAX_SAFE_INTEGER : id);
  return {
    blows: blows.filter(({ a }) => linked.has(a)),
    parties: [...linked].sort((p, q) => boxLast(p) - boxLast(q)),
  };
}
