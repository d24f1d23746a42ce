// The forces on one body at the playhead, in the lab's frame.
import type { BodyId, Load, Vector } from "../../physics/index.ts";
import { forcesOn } from "../run/loads.ts";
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
import { pushOn, rigsOf } from "./forces.ts";
import { along } from "./instruments/geometry.ts";

export interface BodyForce {
  kind: Load["kind"] | "weight" | "applied";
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

/** A block that touches one thing at two corners feels one normal force and one friction from it. */
function lastingForces({ present }: Watched, ids: BodyId[]): BodyForce[] {
  const found = new Map<string, BodyForce>();
  const outside = ids
    .flatMap((id) => forcesOn(inLab(present).loads, id))
    .filter(({ by }) => by === null || !ids.includes(by));
  outside.forEach(({ kind, by, x, y, fx, fy }, place) => {
    const own: BodyForce = { kind, at: [x, y], force: [fx, fy] };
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
  const weight: BodyForce = { kind: "weight", at, force: along([0, 0], setup.gravity, mass) };
  return [weight, ...applied, ...bumps, ...lastingForces(lab, ids)].filter(
    (own) => sizeOf(own) > 0,
  );
}
