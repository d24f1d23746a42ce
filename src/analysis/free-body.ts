// The forces on one body at the playhead, in the lab's frame.
import type { Load, Vector } from "../../physics/index.ts";
import { forcesOn } from "../run/loads.ts";
import type { RunState } from "../run/run-state.ts";
import { inLab } from "../run/snapshot.ts";
import { rotate } from "../scene/edits/placement.ts";
import { idOf, massDistribution, motionOf, sameBody, type BodyRef } from "../scene/kinds/index.ts";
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

export function centreOfMass({ setup, present }: Watched, body: BodyRef): Vector {
  const { x, y, angle } = motionOf(inLab(present).world, body);
  const [across, up] = massDistribution(setup, body).centre ?? [0, 0];
  return along([x, y], rotate([across, up], angle));
}

/** The sum of some forces, at the mean of their points weighted by their sizes. */
function resultant(a: BodyForce, b: BodyForce): BodyForce {
  const share = sizeOf(b) / (sizeOf(a) + sizeOf(b)) || 0;
  const at = along(along(a.at, a.at, -share), b.at, share);
  return { kind: a.kind, at, force: along(a.force, b.force) };
}

/** A block that touches one thing at two corners feels one normal force and one friction from it. */
function lastingForces({ setup, present }: Watched, body: BodyRef): BodyForce[] {
  const found = new Map<string, BodyForce>();
  forcesOn(inLab(present).loads, idOf(setup, body)).forEach(({ kind, by, x, y, fx, fy }, place) => {
    const own: BodyForce = { kind, at: [x, y], force: [fx, fy] };
    const key = kind === "normal" || kind === "friction" ? `${kind} ${by}` : String(place);
    const before = found.get(key);
    found.set(key, before ? resultant(before, own) : own);
  });
  return [...found.values()];
}

/** Every force that is not 0. A bumper's push is a normal force. */
export function freeBody(lab: Watched, body: BodyRef): BodyForce[] {
  const { setup, present } = lab;
  const [id, at] = [idOf(setup, body), centreOfMass(lab, body)];
  const { x, y } = motionOf(inLab(present).world, body);
  const rig = rigsOf(setup).find((other) => sameBody(other.body, body));
  const [pushX, pushY] = (rig && pushOn(lab, rig)) ?? [0, 0];
  const bumps = present.touches
    .filter(({ a, b }) => a === id || b === id)
    .map(({ a, force, nx, ny }): BodyForce => {
      return { kind: "normal", at, force: along([0, 0], [nx, ny], a === id ? force : -force) };
    });
  const weight = along([0, 0], setup.gravity, massDistribution(setup, body).mass);
  const forces: BodyForce[] = [
    { kind: "weight", at, force: weight },
    { kind: "applied", at: [x, y], force: [pushX, pushY] },
    ...bumps,
    ...lastingForces(lab, body),
  ];
  return forces.filter((force) => sizeOf(force) > 0);
}
