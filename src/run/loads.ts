// The lasting forces, as one body feels them.
import { type BodyId, hasApparatus, type Load, type Setup } from "../../physics/index.ts";
import { movableCount } from "../scene/kinds/index.ts";

/** Finding the forces in a larger heap costs too much to do for every picture. */
const MOST_LOADED = 100;

/** Said wherever their absence would pass for a force of 0. */
export const LOADS_OMITTED = `Contact and joint forces are not\nshown among over ${MOST_LOADED} bodies.`;

function mayHaveLoads(setup: Setup): boolean {
  return hasApparatus(setup) || (setup.box !== null && setup.gravity.some(Boolean));
}

/** Whether a scene can have lasting forces, and is small enough for them to be shown. */
export function showsLoads(setup: Setup): boolean {
  return movableCount(setup) <= MOST_LOADED && mayHaveLoads(setup);
}

/** Whether a scene can have lasting forces, but is too large for them to be shown. */
export function omitsLoads(setup: Setup): boolean {
  return movableCount(setup) > MOST_LOADED && mayHaveLoads(setup);
}

export interface ForceOn extends Pick<Load, "kind" | "x" | "y" | "fx" | "fy" | "z" | "fz"> {
  /** What exerts it; null for the world or the table. */
  by: BodyId | null;
}

/** Any wall's id stands for the box. */
export function forcesOn(loads: readonly Load[], id: BodyId): ForceOn[] {
  const isOwn = (other: BodyId | null) => other !== null && (id < 0 ? other < 0 : other === id);
  return loads.flatMap(({ kind, a, b, x, y, bx = x, by = y, fx, fy, z, fz }) => {
    const depth = (sign: number) => fz !== undefined && { z, fz: sign * fz };
    if (isOwn(a)) return [{ kind, by: b, x, y, fx, fy, ...depth(1) }];
    return isOwn(b) ? [{ kind, by: a, x: bx, y: by, fx: -fx, fy: -fy, ...depth(-1) }] : [];
  });
}

/** The size of the sum of the forces of one kind. */
export function netForce(forces: readonly ForceOn[], kind: Load["kind"]): number {
  let [x, y, z] = [0, 0, 0];
  for (const force of forces) {
    if (force.kind === kind) [x, y, z] = [x + force.fx, y + force.fy, z + (force.fz ?? 0)];
  }
  return Math.hypot(x, y, z);
}
