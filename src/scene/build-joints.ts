import {
  bodyId,
  cos,
  type Counts,
  hasLength,
  type JointSetup,
  norm,
  sin,
  stateById,
  type Vector,
  type World,
  type BodyId,
} from "../../physics/index.ts";
import { refuse } from "./fields/scene-error.ts";
import { bodyNamed, type SceneJoint } from "./kinds/joint.ts";

/** Where a point of a body lies. A null body is the world. */
export function pointInWorld(world: World, body: BodyId | null, [px, py]: Vector): Vector {
  if (body === null) return [px, py];
  const { x, y, angle } = stateById(world, body);
  const [c, s] = [cos(angle), sin(angle)];
  return [x + c * px - s * py, y + s * px + c * py];
}

/** The inverse of `pointInWorld`. */
export function pointInBody(world: World, body: BodyId | null, [px, py]: Vector): Vector {
  if (body === null) return [px, py];
  const { x, y, angle } = stateById(world, body);
  const [c, s] = [cos(angle), sin(angle)];
  return [c * (px - x) + s * (py - y) + 0, c * (py - y) - s * (px - x) + 0];
}

/**
 * How far the start may miss a joint or a body of this size, in m. Lengths and places typed to a millimetre
 * can miss by two, but never by more than a hundredth of the size.
 */
export function playOf(size: number): number {
  return Math.min(size / 100, Math.max(0.002, size / 10_000));
}

const metres = (length: number) => `${Number(length.toPrecision(6))} m`;

/** A length that the start misses only by rounding gives way to the distance at the start. */
function lengthOf({ kind, length }: SceneJoint, apart: number, field: string): number {
  if (kind === "spring") return length ?? apart;
  if ((length ?? apart) === 0) {
    refuse(field, `is a ${kind} of no length: move its ends apart, or make it a pin`);
  }
  if (length === undefined) return apart;
  if (kind === "string" && apart <= length) return length;
  if (Math.abs(apart - length) > playOf(length)) {
    const problem = `is ${metres(length)}, but the ${kind}'s ends start ${metres(apart)} apart`;
    refuse(`${field}.length`, `${problem}. Move them, or leave the length out`);
  }
  return apart;
}

/** `reachOf` gives the size of a body, against which a pin's miss is judged. */
export function buildJoints(
  joints: readonly SceneJoint[],
  counts: Counts,
  start: World,
  reachOf: (id: BodyId) => number,
): JointSetup[] {
  return joints.map((joint, index) => {
    const field = `joints[${index}]`;
    const { kind, stiffness = 0, damping = 0, direction: [dx, dy] = [1, 0] } = joint;
    const a = bodyId(bodyNamed(joint.a), counts);
    const b = joint.b ? bodyId(bodyNamed(joint.b), counts) : null;
    const [p, q] = [pointInWorld(start, a, joint.atA), pointInWorld(start, b, joint.atB)];
    const apart = norm(p[0] - q[0], p[1] - q[1]);
    if (kind === "pin" && apart > playOf(Math.max(reachOf(a), norm(...joint.atA)))) {
      refuse(field, `is a pin whose two points start ${metres(apart)} apart: they must coincide`);
    }
    return {
      kind,
      a,
      b,
      atA: [...joint.atA],
      atB: hasLength(kind) || apart === 0 ? [...joint.atB] : pointInBody(start, b, p),
      length: hasLength(kind) ? lengthOf(joint, apart, field) : 0,
      stiffness,
      damping,
      direction: [dx / norm(dx, dy), dy / norm(dx, dy)],
    };
  });
}
