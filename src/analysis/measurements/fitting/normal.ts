import type { Vector } from "../../../../physics/index.ts";
import type { Encounter } from "./encounter.ts";
import { angleBetween, dot, minus, unit } from "./vectors.ts";

/** In degrees. Below this a hit counts as head-on, and the marks need not be the centres. */
const HEAD_ON = 6;
/** In degrees. A line between the marks that is further from the impulse is no line of centres. */
const MOST_ASKEW = 25;
/** In degrees. No friction turns the impulse further than this from a wall's normal. */
const STEEPEST_GRIP = 60;

/** Where the normal comes from. A vector is the normal of a wall whose direction is known. */
export type NormalRule = "line of centres" | "change of velocity" | Vector;

const changeOf = ({ approach, departure }: Encounter) => minus(departure, approach);

export function isOblique(encounter: Encounter): boolean {
  return 180 - angleBetween(encounter.approach, changeOf(encounter)) > HEAD_ON;
}

/** The unit normal, towards the first body. */
export function normalOf(encounter: Encounter, rule: NormalRule): Vector {
  if (rule === "change of velocity") return unit(changeOf(encounter));
  if (rule !== "line of centres") return rule;
  return unit(minus(encounter.bodies[0].position, encounter.bodies[1].position));
}

export function restitutionOf(encounter: Encounter, rule: NormalRule): number {
  const normal = normalOf(encounter, rule);
  return -dot(encounter.departure, normal) / dot(encounter.approach, normal) + 0;
}

/**
 * The normal of a wall that runs at this angle to the x axis, in degrees. If the body cannot have
 * hit that, it is the normal of a wall at right angles, as on a table with four sides.
 */
export function wallNormal(encounter: Encounter, wall: number): Vector | null {
  const change = changeOf(encounter);
  const normals = [90, -90, 0, 180].map((turn): Vector => {
    const angle = ((wall + turn) * Math.PI) / 180;
    // Rounding makes the normal of a wall along an axis exact.
    return [Number(Math.cos(angle).toFixed(12)) + 0, Number(Math.sin(angle).toFixed(12)) + 0];
  });
  const possible = normals.filter(
    (normal) => dot(encounter.approach, normal) < 0 && angleBetween(normal, change) < STEEPEST_GRIP,
  );
  return possible.find((normal) => dot(encounter.departure, normal) > 0) ?? possible[0] ?? null;
}

/** The direction of the wall that would give this bounce with no friction, from −90° to 90°. */
export function smoothWall(encounter: Encounter): number {
  const [x, y] = changeOf(encounter);
  return (Math.atan(-x / y) * 180) / Math.PI;
}

/** The normal of a wall along whichever axis is nearer to the smooth wall. */
export function axisNormal(encounter: Encounter): Vector {
  const [x, y] = changeOf(encounter);
  return Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
}

/** Friction turns the impulse, so the line of centres or the wall is taken where it is known. */
export function normalRule(encounter: Encounter, wall: number | null): NormalRule {
  if (encounter.bodies.length < 2) {
    return (wall === null ? null : wallNormal(encounter, wall)) ?? "change of velocity";
  }
  const askew = angleBetween(normalOf(encounter, "line of centres"), changeOf(encounter));
  return isOblique(encounter) && askew <= MOST_ASKEW ? "line of centres" : "change of velocity";
}
