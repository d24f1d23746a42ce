import {
  dot,
  type BodyId,
  type Impact,
  type Setup,
  type Vector,
  type World,
  toVector,
} from "../../../physics/index.ts";
import {
  motionSeenBy,
  type Observer,
  pointSeenBy,
  vectorSeenBy,
  AT_REST,
} from "../../frames/frame.ts";
import type { Capture } from "../../run/replay.ts";
import {
  bodyLabel,
  bodyMass,
  bodyPhrase,
  type Kind,
  type Motion,
  motionOf,
  refOf,
  bodyRef,
  ITEMS,
  isBody,
  rosterOf,
} from "../../scene/kinds/index.ts";
import { asRigid, isSlack, type Tie, tiesOf, unitOf } from "./rigid.ts";

/** One rigid body in an impact, at its centre of mass. A "wall" is anything that nothing can move. */
export interface ImpactBody {
  kind: Kind | "clump" | "wall";
  /** A clump's first member, and −1 for the box. */
  id: BodyId;
  members: BodyId[];
  label: string;
  /** Within a sentence. */
  phrase: string;
  /** For a subscript, which takes none of the user's own text. */
  noun: string;
  number: number;
  mass: number;
  /** Infinity for what an impulse cannot turn. */
  inertia: number;
  /** −m g·r, with r in the lab. */
  potential: number;
  before: Motion;
  after: Motion;
  /** The joints that can give it an impulse, as the observer sees them. `direction` is a slider's. */
  ties: (Tie & { direction: Vector })[];
}

export function velocityOf({ vx, vy }: Motion): Vector {
  return [vx, vy];
}

/** r × n, with r from the centre of mass to a point. */
export function leverArm({ x, y }: Motion, [px, py]: Vector, [nx, ny]: Vector): number {
  return (px - x) * ny - (py - y) * nx;
}

export function canTurn({ inertia }: ImpactBody): boolean {
  return inertia < Infinity;
}

export function kineticOf(body: ImpactBody, { vx, vy, spin }: Motion): number {
  return (body.mass * (vx * vx + vy * vy) + (canTurn(body) ? body.inertia * spin * spin : 0)) / 2;
}

type Shape = Omit<ImpactBody, "id" | "members" | "potential" | "before" | "after" | "ties"> & {
  motionIn: (world: World) => Motion;
};

/** The world, where a string is tied to it. */
const ANCHOR: Shape = {
  kind: "wall",
  label: "Anchor",
  phrase: "the anchor",
  noun: "anchor",
  number: 1,
  mass: Infinity,
  inertia: Infinity,
  motionIn: () => AT_REST,
};

function clumpLabel(setup: Setup, members: BodyId[]): string {
  const labels = members.map((id) => bodyLabel(refOf(setup, id), setup));
  const plain = labels.every((label) => /^Ball \d+$/.test(label));
  const parts = plain ? labels.map((label) => label.slice("Ball ".length)) : labels;
  const listed = parts.length > 3 ? [parts[0], parts[1], "…"] : parts;
  return plain ? `Balls ${listed.join("+")}` : listed.join(" + ");
}

/** A body, or several that are stuck together as they lie in `lying`. */
function shapeOf(setup: Setup, lying: World, members: BodyId[]): Shape {
  const body = bodyRef(members[0], rosterOf(setup));
  const { noun } = ITEMS[body.kind];
  const names = { label: bodyLabel(body, setup), phrase: bodyPhrase(body, setup), noun };
  const number = body.index + 1;
  if (!isBody(body)) return { ...ANCHOR, ...names };
  if (bodyMass(setup, body) === Infinity) {
    const kind = members[0] < 0 ? { noun: "wall", phrase: "the wall" } : { noun: "fixed" };
    return { ...ANCHOR, ...names, ...kind, motionIn: (world) => motionOf(world, body) };
  }
  const { mass, inertia } = asRigid(setup, lying, members);
  const motionIn = (world: World): Motion => {
    const { x, y, angle, vx, vy, spin } = asRigid(setup, world, members);
    return { x, y, angle, vx, vy, spin };
  };
  const shape = { number, mass, inertia: inertia || Infinity, motionIn };
  if (members.length === 1) return { ...shape, ...names, kind: body.kind };
  const label = clumpLabel(setup, members);
  return { ...shape, kind: "clump", noun: "clump", label, phrase: label };
}

/**
 * Gives the rigid body that an id belongs to: the same object for every member of a clump. Null
 * stands for the world.
 */
export function bodyFinder(setup: Setup, capture: Capture, stuck: number[][], observer: Observer) {
  const found = new Map<BodyId | null, ImpactBody>();
  const clumps = new Map(stuck.flatMap((group) => group.map((id) => [id, group] as const)));
  function create(id: BodyId | null): ImpactBody {
    const members = id === null ? [] : (clumps.get(id) ?? [id]);
    const { motionIn, ...shape } = id === null ? ANCHOR : shapeOf(setup, capture.after, members);
    const [before, after] = [motionIn(capture.before), motionIn(capture.after)];
    const ties = (shape.kind === "wall" ? [] : tiesOf(setup, capture.after, members))
      .filter((tie) => tie.joint.kind !== "spring" && !isSlack(tie))
      .map((tie) => ({
        ...tie,
        near: pointSeenBy(observer, tie.near),
        far: pointSeenBy(observer, tie.far),
        direction: vectorSeenBy(observer, unitOf(tie.joint.direction)),
      }));
    return {
      ...shape,
      id: id ?? -1,
      members,
      ties,
      potential:
        shape.kind === "wall" ? 0 : -shape.mass * dot(toVector(setup.gravity), [after.x, after.y]),
      before: motionSeenBy(observer, before),
      after: motionSeenBy(observer, after),
    };
  }
  return (member: BodyId | null): ImpactBody => {
    const id = member === null ? null : member < 0 ? -1 : (clumps.get(member)?.[0] ?? member);
    const body = found.get(id) ?? create(id);
    found.set(id, body);
    return body;
  };
}

export type BodyFinder = ReturnType<typeof bodyFinder>;

/** One listed impulse: `a` gains it along the normal, at the point, and `b` loses it. */
export interface Impulse {
  a: ImpactBody;
  b: ImpactBody;
  /** In N·s. */
  size: number;
  /** Likewise, along the tangent. */
  friction: number;
  normal: Vector;
  point: Vector;
  /** Whether it is the pull of a joint, and not a contact's push. */
  jerk: boolean;
}

/** A joint stands for whatever is at its other end. What cannot move comes second. */
export function impulseOf(
  setup: Setup,
  impact: Impact,
  bodyOf: BodyFinder,
  observer: Observer,
): Impulse {
  const second = bodyRef(impact.b, rosterOf(setup));
  const joint = second.kind === "joint" ? setup.joints[second.index] : null;
  const a = bodyOf(impact.a);
  const b = bodyOf(!joint ? impact.b : bodyOf(joint.a) === a ? joint.b : joint.a);
  const way = a.kind === "wall" ? -1 : 1;
  return {
    ...(way > 0 ? { a, b } : { a: b, b: a }),
    size: impact.impulse,
    friction: impact.friction ?? 0,
    normal: vectorSeenBy(observer, [way * impact.nx, way * impact.ny]),
    point: pointSeenBy(observer, [impact.x, impact.y]),
    jerk: joint !== null,
  };
}

export const tangentOf = ({ normal: [x, y] }: Impulse): Vector => [-y, x];

/** What the first body gains in all. */
export function pushOf({ size, friction, normal: [x, y] }: Impulse): Vector {
  return [size * x - friction * y, size * y + friction * x];
}

/** 1 for the body that gains the impulse, −1 for the one that loses it, and 0 for any other. */
export function signOf({ a, b }: Impulse, body: ImpactBody): number {
  return Number(a === body) - Number(b === body);
}

/**
 * A push on a ball passes through its centre. Arms are taken after the impact, since the fixed-step
 * method first pushes the bodies apart.
 */
export function armOf({ point, normal, jerk }: Impulse, body: ImpactBody): number {
  return body.kind === "ball" && !jerk ? 0 : leverArm(body.after, point, normal);
}

export function tangentArmOf(impulse: Impulse, body: ImpactBody): number {
  return leverArm(body.after, impulse.point, tangentOf(impulse));
}

/** How fast the body's own point of contact moves along the tangent. */
export function tangentSpeed(impulse: Impulse, body: ImpactBody, motion: Motion): number {
  return dot(tangentOf(impulse), velocityOf(motion)) + tangentArmOf(impulse, body) * motion.spin;
}

/** How fast the body's own point of contact moves along the normal. */
export function normalSpeed(impulse: Impulse, body: ImpactBody, motion: Motion): number {
  return dot(impulse.normal, velocityOf(motion)) + armOf(impulse, body) * motion.spin;
}

/** ∇φᵀ M⁻¹ ∇φ: the change in separating speed that a unit impulse makes. */
export function mobilityOf(impulse: Impulse): number {
  const of = (body: ImpactBody) => 1 / body.mass + armOf(impulse, body) ** 2 / body.inertia;
  return of(impulse.a) + of(impulse.b);
}

/** −λ ∂φ/∂t: the work done by a moving wall, which no impulse can slow. */
export function wallWork(impulse: Impulse): number {
  const { b, size, friction } = impulse;
  if (b.kind !== "wall") return 0;
  return size * normalSpeed(impulse, b, b.before) + friction * tangentSpeed(impulse, b, b.before);
}

/** A body's motion once it has taken these impulses. */
export function afterImpulses(body: ImpactBody, impulses: Impulse[]): Motion {
  const motion = { ...body.before };
  for (const impulse of impulses) {
    const [sign, [x, y]] = [signOf(impulse, body), pushOf(impulse)];
    const moment =
      impulse.size * armOf(impulse, body) + impulse.friction * tangentArmOf(impulse, body);
    motion.vx += (sign * x) / body.mass;
    motion.vy += (sign * y) / body.mass;
    motion.spin += (sign * moment) / body.inertia;
  }
  return motion;
}

/** The impulses that are linked to one through movable bodies and their joints, in their order, and those bodies. */
export function linkedTo(
  first: Impulse,
  impulses: Impulse[],
  bodyOf: BodyFinder,
): { impulses: Impulse[]; bodies: ImpactBody[] } {
  const neighbours = new Map<ImpactBody, Set<ImpactBody>>();
  for (const { a, b } of impulses) {
    if (b.kind === "wall") continue;
    neighbours.set(a, (neighbours.get(a) ?? new Set()).add(b));
    neighbours.set(b, (neighbours.get(b) ?? new Set()).add(a));
  }
  const linked = new Set([first.a]);
  for (const body of linked) {
    const joined = body.ties
      .map(({ other }) => bodyOf(other))
      .filter(({ kind }) => kind !== "wall");
    for (const next of [...(neighbours.get(body) ?? []), ...joined]) linked.add(next);
  }
  const boxLast = ({ id }: ImpactBody) => (id < 0 ? Number.MAX_SAFE_INTEGER : id);
  return {
    impulses: impulses.filter(({ a }) => linked.has(a)),
    bodies: [...linked].sort((p, q) => boxLast(p) - boxLast(q)),
  };
}
