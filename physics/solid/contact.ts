// The points at which a pair touches.
import { Groups } from "../math/groups.ts";
import { add3, dot3, scale3, sub3, times3, type Vec3 } from "../math/space.ts";
import { addScaled, along, type Body, type Motion, velocityAt, ZERO } from "./body.ts";
import { normalLater, type Pair, type Separation, separationOf } from "./separation.ts";
import { OVERHANG } from "./tolerances.ts";

/** Plain data, so that a keyframe can hold it. Those of one pair are always listed together. */
export interface Contact extends Separation {
  /** The pair's index, and its bodies' slots. */
  pair: number;
  a: number;
  b: number;
  /** From each centre of mass to the point of contact, which is on the surface of `a`. */
  armA: Vec3;
  armB: Vec3;
  /** Whether it takes part in impacts. */
  closed: boolean;
  /** The lasting force on `a`: in this step once that is planned, and until then in the last. */
  force: Vec3;
  /** The coefficient of friction with which that force was found. */
  friction: number;
  /** Whether a solve for its force has stalled since it took a load. */
  wedged: boolean;
}

export const isLoaded = ({ force, normal }: Contact): boolean => dot3(force, normal) > 0;

/** Of the surface of `a`, relative to that of `b`. */
export function relativeVelocity({ a, b, armA, armB }: Contact, motions: Motion[]): Vec3 {
  return sub3(velocityAt(motions[a], armA), velocityAt(motions[b], armB));
}

/** φ̇, which is negative while the bodies approach. */
export function rateOf(contact: Contact, motions: Motion[]): number {
  return dot3(contact.normal, relativeVelocity(contact, motions));
}

export function tangential(vector: Vec3, normal: Vec3): Vec3 {
  return addScaled(vector, normal, -dot3(vector, normal));
}

/**
 * Convex bodies that touch share one tangent plane, so all their contacts have one normal. A ball
 * has one contact. A block has the corners of the face that it shows, as far as they lie over `b`.
 */
export function contactsOf(pair: Pair, separation: Separation, ma: Motion, mb: Motion): Contact[] {
  const { normal, axis } = separation;
  const { a, b } = pair;
  const contactAt = (point: Vec3, gap: number): Contact => ({
    gap,
    normal,
    axis,
    pair: pair.index,
    a: a.slot,
    b: b.slot,
    armA: sub3(point, ma.centre),
    armB: sub3(point, mb.centre),
    closed: false,
    force: ZERO,
    friction: pair.staticFriction,
    wedged: false,
  });
  if (a.kind === "ball")
    return [contactAt(addScaled(ma.centre, normal, -a.radius), separation.gap)];

  const corners = cornersFacing(a, ma, scale3(normal, -1));
  if (pair.wall >= 0) {
    const wall = dot3(normal, mb.position) - b.halves[axis];
    return corners.map((corner) => contactAt(corner, dot3(normal, corner) - wall));
  }
  // In the frame of `b`, a point p lies over the point p − gap × n of its face.
  const n = times3(mb.axes, normal);
  const face = largestPart(n);
  const gapOf = (p: Vec3) => (p[face] - Math.sign(n[face]) * b.halves[face]) / n[face];
  let outline = corners.map((corner) => times3(mb.axes, sub3(corner, mb.position)));
  for (const k of [(face + 1) % 3, (face + 2) % 3]) {
    for (const side of [1, -1]) {
      outline = clip(outline, (p) => {
        const excess = side * (p[k] - gapOf(p) * n[k]) - b.halves[k];
        return Math.abs(excess) > OVERHANG * pair.size ? excess : 0;
      });
    }
  }
  return outline.map((p) => contactAt(add3(mb.position, along(mb.axes, p)), gapOf(p)));
}

function largestPart(v: Vec3): number {
  const k = Math.abs(v[1]) > Math.abs(v[0]) ? 1 : 0;
  return Math.abs(v[2]) > Math.abs(v[k]) ? 2 : k;
}

/** In order round the face that looks most nearly in this direction. */
function cornersFacing({ halves }: Body, { position, axes }: Motion, direction: Vec3): Vec3[] {
  const own = times3(axes, direction);
  const face = largestPart(own);
  const [j, k] = [(face + 1) % 3, (face + 2) % 3];
  const middle = addScaled(position, axes[face], Math.sign(own[face]) * halves[face]);
  const corner = (u: number, v: number) =>
    addScaled(addScaled(middle, axes[j], u * halves[j]), axes[k], v * halves[k]);
  return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
}

/** The part of a convex outline in which a linear function is not positive (Sutherland–Hodgman). */
function clip(outline: Vec3[], excess: (point: Vec3) => number): Vec3[] {
  const kept: Vec3[] = [];
  outline.forEach((from, k) => {
    const to = outline[(k + 1) % outline.length];
    const [here, there] = [excess(from), excess(to)];
    if (here <= 0) kept.push(from);
    if (here * there < 0) kept.push(addScaled(from, sub3(to, from), here / (here - there)));
  });
  return kept;
}

/** A contact some time later. `slid` is how far the surfaces have moved against each other. */
interface Followed {
  gap: number;
  rate: number;
  slid: Vec3;
}

/** Follows a contact from `start` for a time t, after which its bodies are at `ma` and `mb`. */
export function follow(
  pair: Pair,
  contact: Contact,
  start: Motion[],
  t: number,
  ma: Motion,
  mb: Motion,
): Followed {
  const velocityOf = (point: Vec3) =>
    sub3(velocityAt(ma, sub3(point, ma.centre)), velocityAt(mb, sub3(point, mb.centre)));
  if (pair.a.kind === "ball") {
    const { gap, normal } = separationOf(pair, ma, mb);
    const velocity = velocityOf(addScaled(ma.centre, normal, -pair.a.radius));
    const slid = scale3(
      add3(relativeVelocity(contact, start), tangential(velocity, normal)),
      t / 2,
    );
    return { gap, rate: dot3(normal, velocity), slid };
  }
  // A block's point of contact stays the same point of it, so one that friction holds cannot creep.
  const carried = (arm: Vec3, from: Motion, to: Motion) =>
    add3(to.centre, along(to.axes, times3(from.axes, arm)));
  const onA = carried(contact.armA, start[contact.a], ma);
  const slid = sub3(onA, carried(contact.armB, start[contact.b], mb));
  const normal = normalLater(contact, ma, mb);
  const gap = contact.gap + dot3(normal, slid);
  return { gap, rate: dot3(normal, velocityOf(onA)), slid };
}

export function byPair(contacts: Contact[]): Map<number, Contact[]> {
  const lists = new Map<number, Contact[]>();
  for (const contact of contacts) {
    if (!lists.get(contact.pair)?.push(contact)) lists.set(contact.pair, [contact]);
  }
  return lists;
}

/** Joins the movable bodies that have contacts with each other. */
export function joinBodies(contacts: Contact[], bodies: Body[]): Groups {
  const groups = new Groups(bodies.length);
  for (const { a, b } of contacts) if (bodies[a].movable && bodies[b].movable) groups.join(a, b);
  return groups;
}

/** The sets of contacts that cannot affect each other. */
export function independentSets(contacts: Contact[], bodies: Body[]): Contact[][] {
  if (contacts.length === 0) return [];
  if (contacts[0].pair === contacts[contacts.length - 1].pair) return [contacts];
  const groups = joinBodies(contacts, bodies);
  const sets = new Map<number, Contact[]>();
  for (const contact of contacts) {
    const group = groups.of(bodies[contact.a].movable ? contact.a : contact.b);
    if (!sets.get(group)?.push(contact)) sets.set(group, [contact]);
  }
  return [...sets.values()];
}
