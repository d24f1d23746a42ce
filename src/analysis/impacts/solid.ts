// One impact in three dimensions: who took part, and what each did before and after.
import {
  add3,
  ballInertia,
  type BodyId,
  cross3,
  dot3,
  type Impact,
  norm,
  type Mat3,
  materialBetween,
  type Measures,
  rotate,
  scale3,
  type Setup,
  solidCentre,
  solidStateOf,
  sub3,
  unrotate,
  type Vec3,
  type World,
  zeroMeasures,
} from "../../../physics/index.ts";
import type { Capture } from "../../run/replay.ts";
import { bodyLabel, bodyMass, measureBody, refOf } from "../../scene/kinds/index.ts";
import { AGREEMENT } from "./analysis.ts";

/** Its position and velocity are those of the centre of mass. */
export type SolidMotion = Measures & Record<"position" | "velocity" | "spin", Vec3>;

export interface SolidBody {
  id: BodyId;
  label: string;
  /** Infinity for what nothing can move. */
  mass: number;
  /** I⁻¹, in the world's frame: the change of spin that an angular impulse makes. */
  turn: (moment: Vec3) => Vec3;
  before: SolidMotion;
  after: SolidMotion;
}

export interface SolidImpulse {
  a: SolidBody;
  b: SolidBody;
  point: Vec3;
  normal: Vec3;
  /** Along the normal. */
  size: number;
  /** On `a`, with friction's part. */
  whole: Vec3;
  friction: number;
}

/** The v for which m v = b, by Cramer's rule. */
function solve([p, q, r]: Mat3, b: Vec3): Vec3 {
  const parts = [cross3(q, r), cross3(r, p), cross3(p, q)].map((row, k) => scale3(row, b[k]));
  return scale3(parts.reduce(add3), 1 / dot3(p, cross3(q, r)));
}

function bodyAt(setup: Setup, { before, after }: Capture, id: BodyId): SolidBody {
  const body = refOf(setup, id);
  const { kind, index } = body;
  const mass = bodyMass(setup, body);
  const { orientation } = solidStateOf(after, kind, index);
  function turn(moment: Vec3): Vec3 {
    if (mass === Infinity) return [0, 0, 0];
    if (kind === "ball") return scale3(moment, 1 / ballInertia(setup, index));
    const { inertia } = (kind === "box" ? setup.box! : setup.blocks[index]).solid!;
    return rotate(orientation, solve(inertia, unrotate(orientation, moment)));
  }
  const motion = (world: World) => ({
    ...(mass < Infinity ? measureBody(setup, world, body) : zeroMeasures()),
    ...solidCentre(setup, world, kind, index),
    spin: solidStateOf(world, kind, index).spin,
  });
  return {
    id,
    label: bodyLabel(body, setup),
    mass,
    turn,
    before: motion(before),
    after: motion(after),
  };
}

export const armTo = (point: Vec3, { after }: SolidBody) => sub3(point, after.position);

export function pointVelocity(body: SolidBody, side: "before" | "after", point: Vec3): Vec3 {
  return add3(body[side].velocity, cross3(body[side].spin, armTo(point, body)));
}

/** How fast the two touching points move apart. It is negative while they close. */
export function partingSpeed({ a, b, point, normal }: SolidImpulse, side: "before" | "after") {
  return dot3(normal, sub3(pointVelocity(a, side, point), pointVelocity(b, side, point)));
}

/** (r × n) · I⁻¹ (r × n): what turning adds to the body's 1 / m. */
export function turningYield({ point, normal }: SolidImpulse, body: SolidBody): number {
  const lever = cross3(armTo(point, body), normal);
  return dot3(lever, body.turn(lever));
}

export const impulseOn = ({ a, b, whole }: SolidImpulse, body: SolidBody) =>
  scale3(whole, Number(body === a) - Number(body === b));

export function analyseSolidImpact(setup: Setup, capture: Capture) {
  const known = new Map<BodyId, SolidBody>();
  function bodyOf(of: BodyId): SolidBody {
    // Every wall stands for the box.
    const id = Math.max(-1, of);
    if (!known.has(id)) known.set(id, bodyAt(setup, capture, id));
    return known.get(id)!;
  }
  function impulseOf(impact: Impact): SolidImpulse {
    const { x, y, z = 0, nx, ny, nz = 0, impulse: size, tangential = [0, 0, 0] } = impact;
    const normal: Vec3 = [nx, ny, nz];
    const [a, b] = [impact.a, impact.b].map(bodyOf);
    const whole = add3(scale3(normal, size), tangential);
    return { a, b, point: [x, y, z], normal, size, whole, friction: norm(...tangential) };
  }
  const all = capture.impacts.map(impulseOf);
  const impulse = all[capture.chosen];
  const movable = ({ a, b }: SolidImpulse) => [a, b].filter(({ mass }) => mass < Infinity);
  const linked = new Set(movable(impulse));
  const touching = (body: SolidBody) => all.filter(({ a, b }) => a === body || b === body);
  for (const body of linked)
    touching(body)
      .flatMap(movable)
      .forEach((other) => linked.add(other));
  const bodies = [...linked];
  const impulses = all.filter((each) => movable(each).some((body) => linked.has(body)));

  const reach = norm(...armTo(impulse.point, bodies[0]));
  const speed = Math.max(
    ...bodies
      .flatMap(({ before, after }) => [before, after])
      .map(({ velocity, spin }) => norm(...velocity) + reach * norm(...spin)),
  );
  /** Whether the listed impulses make all of a body's change of motion. */
  function isExplained(body: SolidBody): boolean {
    let { velocity, spin } = body.before;
    for (const each of impulses) {
      const push = impulseOn(each, body);
      velocity = add3(velocity, scale3(push, 1 / body.mass));
      spin = add3(spin, body.turn(cross3(armTo(each.point, body), push)));
    }
    const { after } = body;
    const miss = norm(...sub3(after.velocity, velocity)) + reach * norm(...sub3(after.spin, spin));
    return miss <= AGREEMENT * speed;
  }
  // What nothing can move does work, at the velocity of its touching point.
  const works = impulses.flatMap((each) =>
    [each.a, each.b]
      .filter(({ mass }) => mass === Infinity)
      .map((body) => -dot3(impulseOn(each, body), pointVelocity(body, "before", each.point))),
  );
  const { a, b } = capture.impacts[capture.chosen];
  return {
    impulse,
    /** Those of this instant that are linked to it, itself included, and the bodies that they move. */
    impulses,
    bodies,
    closed: bodies.every(isExplained),
    work: works.reduce((sum, work) => sum + work, 0),
    material: materialBetween(setup, a, b),
    speed,
    reach,
  };
}

export type SolidAnalysis = ReturnType<typeof analyseSolidImpact>;
