// How a body that is joined to something fixed can still move in an impact.
import { cross, dot, type Vector } from "../../../physics/index.ts";
import { armOf, canTurn, type ImpactBody, type Impulse, signOf } from "./bodies.ts";
import { ALIKE, between, unitOf } from "./rigid.ts";

export type Freedom =
  | { kind: "free" }
  /** `inertia` is about the pin. */
  | { kind: "pivot"; pivot: Vector; inertia: number }
  /** `holder` is "string", "rods", "slider". */
  | { kind: "line"; along: Vector; turns: boolean; holder: string };

/** Null where its joints leave it no such simple freedom. */
export function freedomOf(body: ImpactBody): Freedom | null {
  const { ties, mass, after } = body;
  if (ties.length === 0) return { kind: "free" };
  if (ties.some(({ anchored }) => !anchored)) return null;
  const centre: Vector = [after.x, after.y];
  const [{ joint, near, far, direction }] = ties;
  if (ties.length === 1 && joint.kind === "pin" && canTurn(body)) {
    const arm = between(far, centre);
    return { kind: "pivot", pivot: far, inertia: body.inertia + mass * dot(arm, arm) };
  }
  if (ties.length === 1 && joint.kind === "slider") {
    return { kind: "line", along: direction, turns: false, holder: "slider" };
  }
  const [x, y] = unitOf(between(far, near));
  const parallel = ties.every(
    (tie) =>
      ["string", "rod"].includes(tie.joint.kind) &&
      Math.abs(cross([x, y], unitOf(between(tie.far, tie.near)))) <= ALIKE,
  );
  if (!parallel) return null;
  const way = y <= 0 ? 1 : -1;
  const holder = ties.length > 1 ? `${joint.kind}s` : joint.kind;
  return { kind: "line", along: [-way * y, way * x], turns: ties.length === 1, holder };
}

/** The lever arm of the impulse about a pin. */
export const armAbout = ({ point, normal }: Impulse, pivot: Vector): number =>
  cross(between(pivot, point), normal);

/** The change in the body's own speed along the normal that a unit impulse makes. */
export function yieldOf(impulse: Impulse, body: ImpactBody, freedom: Freedom): number {
  if (freedom.kind === "pivot") return armAbout(impulse, freedom.pivot) ** 2 / freedom.inertia;
  const turning = armOf(impulse, body) ** 2 / body.inertia;
  if (freedom.kind === "free") return 1 / body.mass + turning;
  return dot(impulse.normal, freedom.along) ** 2 / body.mass + (freedom.turns ? turning : 0);
}

/** Whether the impulse changed a body's motion as its freedom says, to within a speed. */
export function movesAsHeld(impulse: Impulse, body: ImpactBody, freedom: Freedom, within: number) {
  const { before, after, mass } = body;
  const size = signOf(impulse, body) * impulse.size;
  if (freedom.kind === "pivot") {
    const turned = (size * armAbout(impulse, freedom.pivot)) / freedom.inertia;
    return (
      Math.abs(after.spin - before.spin - turned) * Math.sqrt(freedom.inertia / mass) <= within
    );
  }
  const [x, y] = freedom.kind === "line" ? freedom.along : impulse.normal;
  const gain = (size * dot(impulse.normal, [x, y])) / mass;
  return Math.hypot(after.vx - before.vx - gain * x, after.vy - before.vy - gain * y) <= within;
}

/** Whether the bodies together have kept the momentum that a freedom allows, to within a speed. */
export function keepsFreedom(freedom: Freedom, bodies: ImpactBody[], within: number): boolean {
  const total = bodies[0].mass + bodies[1].mass;
  const gains = bodies.map((body) => {
    const { before, after, mass } = body;
    const gain: Vector = [mass * (after.vx - before.vx), mass * (after.vy - before.vy)];
    if (freedom.kind !== "pivot") return freedom.kind === "line" ? dot(freedom.along, gain) : NaN;
    const own = canTurn(body) ? body.inertia * (after.spin - before.spin) : 0;
    const moment = cross(between(freedom.pivot, [after.x, after.y]), gain) + own;
    return moment / Math.sqrt(freedom.inertia / total);
  });
  return Math.abs(gains[0] + gains[1]) <= within * total;
}
