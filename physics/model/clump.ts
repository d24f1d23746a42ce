import { cos, norm, sin, type Vector } from "../math/functions.ts";
import { Body } from "./body.ts";
import { setStateById, stateById, type BodyId } from "./impact.ts";
import type { Setup } from "./setup.ts";
import { partById, placedPart, type Part } from "./shapes.ts";
import type { World } from "./world.ts";

/** Balls, dice and blocks that are stuck together, as they lie when the clump's own angle is 0. */
export interface Clump {
  members: BodyId[];
  /** From the clump's centre of mass to each member's. */
  offsets: Vector[];
  angles: number[];
}

/** About its own centre of mass. A point mass has none. */
function ownInertia({ inverseInertia }: Body): number {
  return inverseInertia > 0 ? 1 / inverseInertia : 0;
}

function placedBodies(setup: Setup, world: World, ids: BodyId[]): Body[] {
  return ids.map((id) => placedPart(setup, world, id).body);
}

/**
 * The one rigid motion with the same momentum and angular momentum as these bodies. Sums start from
 * the first, which keeps a level row exactly level.
 */
function commonMotion(bodies: Body[]) {
  const sum = (term: (body: Body) => number) =>
    bodies.reduce((total, body) => total + term(body), 0);
  const mass = sum((body) => body.mass);
  const [x, y, vx, vy] = (["x", "y", "vx", "vy"] as const).map(
    (k) => bodies[0][k] + sum((body) => body.mass * (body[k] - bodies[0][k])) / mass,
  );
  const inertia = sum(
    (one) => one.mass * ((one.x - x) * (one.x - x) + (one.y - y) * (one.y - y)) + ownInertia(one),
  );
  const turning = sum(
    (one) =>
      one.mass * ((one.x - x) * (one.vy - vy) - (one.y - y) * (one.vx - vx)) +
      ownInertia(one) * one.spin,
  );
  return { mass, x, y, vx, vy, spin: inertia > 0 ? turning / inertia : 0 };
}

export function rigidMotion(setup: Setup, world: World, members: BodyId[]) {
  return commonMotion(placedBodies(setup, world, members));
}

/** The world's stuck groups as they now lie. */
export function clumpsOf(setup: Setup, world: World): Clump[] {
  return world.stuck.map((members) => {
    const bodies = placedBodies(setup, world, members);
    const { x, y } = commonMotion(bodies);
    const offsets = bodies.map((body): Vector => [body.x - x, body.y - y]);
    return { members, offsets, angles: bodies.map(({ angle }) => angle) };
  });
}

/** The members' parts, with their shapes and forces, on one body. */
export function clumpParts(setup: Setup, { members, offsets, angles }: Clump): Part[] {
  const parts = members.map((id) => partById(setup, id));
  let [mass, inertia, turningRadius] = [0, 0, 0];
  parts.forEach(({ body }, k) => {
    const [x, y] = offsets[k];
    mass += body.mass;
    inertia += body.mass * (x * x + y * y) + ownInertia(body);
    turningRadius = Math.max(turningRadius, norm(x, y) + body.turningRadius);
  });
  const lowest = members.reduce((a, b) => Math.min(a, b));
  const clump = new Body(lowest, mass, inertia || Infinity, turningRadius);
  clump.track = parts.find(({ body }) => body.track !== null)?.body.track ?? null;
  parts.forEach((part, k) => mount(part, clump, offsets[k], angles[k]));
  return parts;
}

/** Moves a part from a body of its own onto a clump's. */
function mount(part: Part, clump: Body, offset: Vector, angle: number): void {
  const [c, s] = [cos(angle), sin(angle)];
  const turn = (x: number, y: number): Vector => [c * x - s * y, s * x + c * y];
  const move = (point: { x: number; y: number }) => {
    const [x, y] = turn(point.x, point.y);
    point.x = offset[0] + x;
    point.y = offset[1] + y;
  };
  for (const attached of part.body.forces) {
    move(attached);
    clump.forces.push({ ...attached, angle });
  }
  for (const shape of part.shapes) {
    move(shape);
    shape.body = clump;
    [shape.ux, shape.uy] = turn(shape.ux, shape.uy);
    [shape.nextX, shape.nextY] = turn(shape.nextX, shape.nextY);
    [shape.lastX, shape.lastY] = turn(shape.lastX, shape.lastY);
  }
  move(part);
  part.body = clump;
  part.angle = angle;
}

/**
 * Gives the members their common rigid motion. Returns the impulse on each and the energy lost,
 * which by Carnot's theorem is the kinetic energy of the changes in velocity.
 */
export function moveAsOne(setup: Setup, world: World, members: BodyId[]) {
  const bodies = placedBodies(setup, world, members);
  const { x, y, vx, vy, spin } = commonMotion(bodies);
  let loss = 0;
  const impulses = bodies.map((body, k): Vector => {
    const dvx = vx - spin * (body.y - y) - body.vx;
    const dvy = vy + spin * (body.x - x) - body.vy;
    const dspin = spin - body.spin;
    const own = stateById(world, members[k]);
    setStateById(world, members[k], {
      vx: own.vx + dvx - dspin * (own.y - body.y),
      vy: own.vy + dvy + dspin * (own.x - body.x),
      spin,
    });
    loss += (body.mass * (dvx * dvx + dvy * dvy) + ownInertia(body) * dspin * dspin) / 2;
    return [body.mass * dvx, body.mass * dvy];
  });
  return { impulses, loss };
}

/** Joins the groups of a and b. Returns the impulse on a's group; null if they are one. */
export function join(setup: Setup, world: World, a: BodyId, b: BodyId) {
  const [first, second] = [a, b].map((i) => world.stuck.find((group) => group.includes(i)) ?? [i]);
  if (first === second) return null;
  const joined = [...first, ...second];
  const { impulses, loss } = moveAsOne(setup, world, joined);
  const others = world.stuck.filter((group) => group !== first && group !== second);
  world.stuck = [...others, joined.sort((i, j) => i - j)];
  const total = (axis: number) => first.reduce((sum, _, k) => sum + impulses[k][axis], 0);
  return { jx: total(0), jy: total(1), loss };
}
