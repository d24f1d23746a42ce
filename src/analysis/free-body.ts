// The forces on one body at the playhead, in the lab's frame.
import { hasLength, type BodyId, type Load, type Vector, toVector } from "../../physics/index.ts";
import { forcesOn, type ForceOn } from "../run/loads.ts";
import type { RunState } from "../run/run-state.ts";
import { inLab } from "../run/snapshot.ts";
import {
  idOf,
  measureBody,
  refOf,
  motionOf,
  sameBody,
  type BodyRef,
} from "../scene/kinds/index.ts";
import { pointInWorld } from "../scene/build-joints.ts";
import { distance } from "../scene/edits/placement.ts";
import { pushOn, rigsOf } from "./forces.ts";
import { along, unitFrom } from "./instruments/geometry.ts";

export interface BodyForce {
  kind: Load["kind"] | "weight" | "applied" | "compression" | "pin";
  /** A point on its line of action. */
  at: Vector;
  /** In N. */
  force: Vector;
}

type Watched = Pick<RunState, "setup" | "present" | "time" | "referenceFrame">;

const sizeOf = ({ force }: BodyForce) => Math.hypot(...force);

/** A body and those that are stuck to it, which have one diagram. */
export function clumpOf({ setup, present }: Watched, body: BodyRef): BodyRef[] {
  const id = idOf(setup, body);
  const group = present.world.stuck.find((ids) => ids.includes(id));
  return group ? group.map((member) => refOf(setup, member)) : [body];
}

/** Of the body's whole clump. */
export function centreOfMass(lab: Watched, body: BodyRef): { at: Vector; mass: number } {
  const { world } = inLab(lab.present);
  const parts = clumpOf(lab, body).map((member) => measureBody(lab.setup, world, member));
  const sum = (key: "mass" | "momentX" | "momentY") =>
    parts.reduce((total, part) => total + part[key], 0);
  const mass = sum("mass");
  return { at: [sum("momentX") / mass, sum("momentY") / mass], mass };
}

/** The sum of some forces, at the mean of their points weighted by their sizes. */
function resultant(a: BodyForce, b: BodyForce): BodyForce {
  const share = sizeOf(b) / (sizeOf(a) + sizeOf(b)) || 0;
  const at = along(along(a.at, a.at, -share), b.at, share);
  return { kind: a.kind, at, force: along(a.force, b.force) };
}

/** What each joint that is not a spring is said to exert. A slider's rail presses as a wall does. */
const EXERTED = {
  string: "tension",
  rod: "tension",
  pin: "pin",
  slider: "normal",
  spring: "spring",
} as const;

/** A force within this many radians of a joint's line is along it. */
const ALONG = 1e-4;

/** The engine calls the force of any rigid joint a tension. The joint is found by its point. */
function jointForceKind(
  { setup, present }: Watched,
  id: BodyId,
  force: ForceOn,
): BodyForce["kind"] {
  const { world } = inLab(present);
  const [nearest] = setup.joints
    .map(({ kind, a, b, atA, atB }, index) => {
      const ends = [pointInWorld(world, a, atA), pointInWorld(world, b, atB)];
      const [own, other] = a === id ? ends : ends.toReversed();
      const holds = kind !== "spring" && (a === id || b === id);
      // Of joints at one point, a string or a rod is told by pulling along itself.
      const [dx, dy] = unitFrom(own, other);
      const aslant = Math.abs(dx * force.fy - dy * force.fx) / Math.hypot(force.fx, force.fy);
      const misfit = hasLength(kind) ? aslant : ALONG;
      return {
        kind,
        index,
        gap: holds ? distance(own, [force.x, force.y]) + ALONG * misfit : Infinity,
      };
    })
    .sort((a, b) => a.gap - b.gap);
  const pushes = nearest.kind === "rod" && world.tensions[nearest.index] < 0;
  return pushes ? "compression" : EXERTED[nearest.kind];
}

/** A block that touches one thing at two corners feels one normal force and one friction from it. */
function lastingForces(lab: Watched, ids: BodyId[]): BodyForce[] {
  const found = new Map<string, BodyForce>();
  const outside = ids
    .flatMap((id) => forcesOn(inLab(lab.present).loads, id).map((force) => ({ ...force, id })))
    .filter(({ by }) => by === null || !ids.includes(by));
  outside.forEach((force, place) => {
    const { kind, by, id, x, y, fx, fy } = force;
    const named = kind === "tension" ? jointForceKind(lab, id, force) : kind;
    const own: BodyForce = { kind: named, at: [x, y], force: [fx, fy] };
    const key = kind === "normal" || kind === "friction" ? `${kind} ${by}` : String(place);
    const before = found.get(key);
    found.set(key, before ? resultant(before, own) : own);
  });
  return [...found.values()];
}

/** Every force on a body's clump that is not 0. A bumper's push is a normal force. */
export function freeBody(lab: Watched, body: BodyRef): BodyForce[] {
  const { setup, present } = lab;
  const members = clumpOf(lab, body);
  const ids = members.map((member) => idOf(setup, member));
  const { at, mass } = centreOfMass(lab, body);
  const applied = rigsOf(setup)
    .filter((rig) => members.some((member) => sameBody(member, rig.body)))
    .map((rig): BodyForce => {
      const { x, y } = motionOf(inLab(present).world, rig.body);
      const [fx, fy] = pushOn(lab, rig) ?? [0, 0];
      return { kind: "applied", at: [x, y], force: [fx, fy] };
    });
  const bumps = present.touches.map(({ a, b, force, nx, ny }): BodyForce => {
    const sign = Number(ids.includes(a)) - Number(ids.includes(b));
    return { kind: "normal", at, force: along([0, 0], [nx, ny], sign * force) };
  });
  const weight: BodyForce = {
    kind: "weight",
    at,
    force: along([0, 0], toVector(setup.gravity), mass),
  };
  return [weight, ...applied, ...bumps, ...lastingForces(lab, ids)].filter(
    (own) => sizeOf(own) > 0,
  );
}
