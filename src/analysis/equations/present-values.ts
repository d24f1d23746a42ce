import { inLab } from "../../run/snapshot.ts";
import { bodyMass, idOf, motionOf, reachOf, turns, type BodyRef } from "../../scene/kinds/index.ts";
import { toDegrees } from "../../text/rounding.ts";
import { readBody, readMotion, type AtPlayhead } from "../visibility/readings.ts";
import { forcesOn, LOADS_OMITTED, omitsLoads } from "../../run/loads.ts";
import { membersOf } from "../impacts/rigid.ts";
import { hasMystery } from "../visibility/policy.ts";
import type { Reduced, Value, Values } from "./reduced.ts";
import { tex } from "./tex.ts";

/** In N. A smaller force is the rounding between bodies that only touch. */
const LEAST_PUSH = 1e-9;

/** What a section's symbols come to at the playhead in the lab frame, or why that is not known. */
export function presentValues(seen: AtPlayhead, body: BodyRef, section: string): Value[] | string {
  const lab = { ...seen, present: inLab(seen.present) };
  const { x, y, angle, vx, vy, spin } = readMotion(lab, body);
  const count = turns(body, lab.setup) ? 3 : 2;
  if (section === "Lagrangian" && bodyMass(lab.setup, body) < Infinity) {
    const { kinetic, potential } = readBody(lab, body);
    return [
      { symbol: "K", value: kinetic, unit: " J" },
      { symbol: "U", value: potential, unit: " J" },
      { symbol: "K - U", value: kinetic - potential, unit: " J" },
    ];
  }
  if (section === "Constraint forces") {
    if (omitsLoads(lab.setup)) return LOADS_OMITTED;
    const forces = forcesOn(lab.present.loads, idOf(lab.setup, body));
    const total = (of: (force: (typeof forces)[number]) => number) =>
      forces.reduce((sum, force) => sum + of(force), 0);
    const scale = total(({ fx, fy }) => Math.hypot(fx, fy));
    const own = motionOf(lab.present.world, body);
    const torque = total((at) => (at.x - own.x) * at.fy - (at.y - own.y) * at.fx);
    return [
      { symbol: "F_x", value: total(({ fx }) => fx), unit: " N", scale },
      { symbol: "F_y", value: total(({ fy }) => fy), unit: " N", scale },
      { symbol: tex`\tau`, value: torque, unit: " N·m", scale: scale * reachOf(lab.setup, body) },
    ].slice(0, count);
  }
  if (section === "Frames") {
    return [
      { symbol: "x", value: x, unit: " m" },
      { symbol: "y", value: y, unit: " m" },
      { symbol: tex`\theta`, value: toDegrees(angle), unit: "°" },
    ].slice(0, count);
  }
  if (section !== "Body velocity") return [];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    { symbol: "V^b_x", value: vx * cos + vy * sin, unit: " m/s" },
    { symbol: "V^b_y", value: vy * cos - vx * sin, unit: " m/s" },
    { symbol: tex`\dot{\theta}`, value: toDegrees(spin), unit: "°/s" },
  ].slice(0, count);
}

/** As `presentValues`, for a body in its one coordinate, or else why its equations do not hold. */
export function reducedValues(seen: AtPlayhead, body: BodyRef, own: Reduced): Values | string {
  const lab = { ...seen, present: inLab(seen.present) };
  const { world, loads } = lab.present;
  const departure = own.departure({ world });
  if (departure) return departure;
  const values = own.values(readMotion(lab, body), motionOf(world, body));
  const members = membersOf(world, idOf(lab.setup, body));
  const pressed = members
    .flatMap((id) => forcesOn(loads, id))
    .some(
      ({ kind, by, fx, fy }) =>
        kind === "normal" && by !== own.support && !(Math.hypot(fx, fy) < LEAST_PUSH),
    );
  const shown = (part: Value[]) =>
    part.map((one) => (one.weighed && hasMystery(lab) ? { ...one, value: NaN } : one));
  return {
    coordinate: values.coordinate,
    lagrangian: shown(values.lagrangian),
    // Another body's push is not in these equations.
    motion: pressed ? [] : shown(values.motion),
    constraint: pressed ? [] : shown(values.constraint),
  };
}
