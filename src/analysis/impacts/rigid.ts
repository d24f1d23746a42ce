// Bodies that move as one, and the joints that tie them to the rest of the scene.
import {
  cross,
  type BodyId,
  type Setup,
  type Vector,
  type World,
  type JointSetup,
} from "../../../physics/index.ts";
import { pointInWorld } from "../../scene/build-joints.ts";
import { rotate } from "../../scene/edits/placement.ts";
import { bodyMass, measureBody, type Motion, motionOf, refOf } from "../../scene/kinds/index.ts";

/** An inertia below this share of the one it was subtracted from is only rounding. */
const NO_INERTIA = 1e-12;

export const between = ([ax, ay]: Vector, [bx, by]: Vector): Vector => [bx - ax, by - ay];

export function unitOf([x, y]: Vector): Vector {
  const length = Math.hypot(x, y);
  return [x / length, y / length];
}

/** Where a point of a body's own frame is. */
export function pointOn({ x, y, angle }: Motion, at: Vector): Vector {
  const [dx, dy] = rotate(at, angle);
  return [x + dx, y + dy];
}

/** The velocity of the point of a body that is at `point`. */
export function velocityAt({ x, y, vx, vy, spin }: Motion, point: Vector): Vector {
  return [vx - spin * (point[1] - y), vy + spin * (point[0] - x)];
}

/** A body, and all that is stuck to it. */
export function membersOf({ stuck }: World, id: BodyId): BodyId[] {
  return stuck.find((group) => group.includes(id)) ?? [id];
}

/** At the centre of mass. `inertia` is about that point, and is 0 for a point mass. */
export interface Rigid extends Motion {
  mass: number;
  inertia: number;
}

/** The one rigid motion that has the momentum and the angular momentum of these movable bodies. */
export function asRigid(setup: Setup, world: World, members: BodyId[]): Rigid {
  const parts = members.map((id) => {
    const { mass, momentX, momentY, px, py, inertia, spin } = measureBody(
      setup,
      world,
      refOf(setup, id),
    );
    // The parallel-axis theorem, from the origin to the part's own centre of mass.
    const own = inertia - (momentX ** 2 + momentY ** 2) / mass;
    const [x, y, vx, vy] = [momentX, momentY, px, py].map((moment) => moment / mass);
    return { mass, x, y, vx, vy, spin, own: own > NO_INERTIA * inertia ? own : 0 };
  });
  const sum = (of: (part: (typeof parts)[number]) => number) =>
    parts.reduce((total, part) => total + of(part), 0);
  const mass = sum((part) => part.mass);
  // Sums start from the first part, so that a lone body keeps its own numbers.
  const [x, y, vx, vy] = (["x", "y", "vx", "vy"] as const).map(
    (key) => parts[0][key] + sum((part) => part.mass * (part[key] - parts[0][key])) / mass,
  );
  const inertia = sum((part) => part.own + part.mass * ((part.x - x) ** 2 + (part.y - y) ** 2));
  const turning = sum(
    (part) =>
      part.own * part.spin +
      part.mass * cross([part.x - x, part.y - y], [part.vx - vx, part.vy - vy]),
  );
  const { angle } = motionOf(world, refOf(setup, members[0]));
  return { mass, inertia, x, y, angle, vx, vy, spin: inertia > 0 ? turning / inertia : 0 };
}

/** A joint as one of its ends sees it. */
export interface Tie {
  joint: JointSetup;
  /** The joint's place in the scene's list. */
  index: number;
  /** The body at this end, and the point of its own frame that the joint holds. */
  own: BodyId;
  at: Vector;
  /** Null for the world. */
  other: BodyId | null;
  /** Where the two ends are. */
  near: Vector;
  far: Vector;
  /** Whether the far end never moves. */
  anchored: boolean;
}

/** Whether a body is infinitely heavy and at rest. */
export function staysPut(setup: Setup, id: BodyId): boolean {
  const body = refOf(setup, id);
  const { vx, vy, spin } = motionOf(setup.start, body);
  return bodyMass(setup, body) === Infinity && vx === 0 && vy === 0 && spin === 0;
}

/** The joints that have just one end among these bodies. */
export function tiesOf(setup: Setup, world: World, members: BodyId[]): Tie[] {
  return setup.joints.flatMap((joint, index) => {
    const { a, b, atA, atB } = joint;
    const [hasA, hasB] = [a, b].map((id) => id !== null && members.includes(id));
    if (hasA === hasB) return [];
    const [own, at, other, farAt] = hasA ? [a, atA, b, atB] : [b!, atB, a, atA];
    const anchored = other === null || staysPut(setup, other);
    const [near, far] = [pointInWorld(world, own, at), pointInWorld(world, other, farAt)];
    return [{ joint, index, own, at, other, near, far, anchored }];
  });
}

/** Places or directions that differ by less than this share are the same, as typed numbers go. */
export const ALIKE = 1e-6;

export function isSlack({ joint, near, far }: Tie): boolean {
  const length = Math.hypot(...between(far, near));
  return joint.kind === "string" && length < (1 - ALIKE) * joint.length;
}
