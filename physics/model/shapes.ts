import { norm, type Vector } from "../math/functions.ts";
import { Body } from "./body.ts";
import type { Clump } from "./clump.ts";
import { bodyRef, rosterOf, stateById, wallId, type BodyId, type ItemKind } from "./impact.ts";
import { ballInertia, type BoxSetup, type Setup } from "./setup.ts";
import type { World } from "./world.ts";

export interface Material {
  restitution: number;
  /** Whether it joins for good to another sticky shape that it meets. */
  sticky: boolean;
}

/** A contact's material. Only the box has a restitution of its own, and a wall always comes second. */
export function mixMaterials(first: Material, second: Material): Material {
  return { restitution: second.restitution, sticky: first.sticky && second.sticky };
}

export type ShapeKind = "disc" | "segment" | "half-plane";

/** A shape, in the frame of the body that carries it. All kinds have all fields, which V8 reads fastest. */
export interface Shape {
  kind: ShapeKind;
  body: Body;
  material: Material;
  /** The ball, die or wall that it is reported as. */
  id: BodyId;
  /** Its place among all the shapes of a `BodySet`. */
  index: number;
  /** A disc's or a segment's centre. */
  x: number;
  y: number;
  /** A disc's radius. */
  radius: number;
  /** A segment's direction, or a half-plane's normal towards the free side. */
  ux: number;
  uy: number;
  /** From (x, y) to a segment's end, or to a half-plane's edge. */
  reach: number;
  /** The radius of the discs on a segment's ends. */
  endRadius: number;
  /** The length against which its tolerances are set. */
  size: number;
}

/**
 * A ball, a die or the box: shapes within `reach` of the point (x, y) of a body. That point's state
 * is what a `World` holds. Balls that are stuck together are parts of one body.
 */
export interface Part {
  body: Body;
  x: number;
  y: number;
  reach: number;
  shapes: Shape[];
}

type Owner = Pick<Shape, "body" | "id" | "material">;

export function createShape(kind: ShapeKind, owner: Owner, geometry: Partial<Shape>): Shape {
  const { body, id, material } = owner;
  const { x = 0, y = 0, radius = 0, ux = 0, uy = 0, reach = 0, endRadius = 0 } = geometry;
  const size = geometry.size ?? radius;
  return { kind, body, material, id, index: 0, x, y, radius, ux, uy, reach, endRadius, size };
}

// Each kind of body is a recipe: a mass, an inertia, a material and a list of shapes.

/** A point mass with a disc around it. In a clump it is at `offset` in the clump's body. */
export function ballPart(setup: Setup, id: BodyId, clump?: Body, offset: Vector = [0, 0]): Part {
  const [x, y] = offset;
  const radius = setup.radii[id];
  const inertia = setup.ballsTurn ? ballInertia(setup, id) : Infinity;
  const body = clump ?? new Body(id, setup.masses[id], inertia, 0, radius);
  const force = setup.ballForces.get(id);
  if (force) body.forces.push({ force, x, y, turns: setup.ballsTurn });
  const material = { restitution: setup.restitution, sticky: setup.stick };
  const disc = createShape("disc", { body, id, material }, { x, y, radius });
  return { body, x, y, reach: radius, shapes: [disc] };
}

/** Point masses at these offsets from their centre of mass. */
function pointMasses(id: BodyId, masses: readonly number[], offsets: Vector[]): Body {
  let [mass, inertia, turningRadius] = [0, 0, 0];
  offsets.forEach(([x, y], k) => {
    mass += masses[k];
    inertia += masses[k] * (x * x + y * y);
    turningRadius = Math.max(turningRadius, norm(x, y));
  });
  return new Body(id, mass, inertia || Infinity, turningRadius);
}

export function clumpParts(setup: Setup, { balls, offsets }: Clump): Part[] {
  const lowest = balls.reduce((a, b) => Math.min(a, b));
  const body = pointMasses(
    lowest,
    balls.map((ball) => setup.masses[ball]),
    offsets,
  );
  return balls.map((ball, k) => ballPart(setup, ball, body, offsets[k]));
}

/** The direction of each tip in its die's own frame: k quarter turns. */
export const TIP_DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Four point masses with a disc around each, and then the two sticks that join them. */
export function diePart(setup: Setup, die: number): Part {
  const { arm, masses, tipRadius, force } = setup.dice[die];
  const id = setup.masses.length + die;
  const mass = masses[0] + masses[1] + masses[2] + masses[3];
  // The crossing, from the centre of mass.
  const x = (arm * (masses[2] - masses[0])) / mass;
  const y = (arm * (masses[3] - masses[1])) / mass;
  const tips = TIP_DIRECTIONS.map(([c, s]): Vector => [x + arm * c, y + arm * s]);
  const body = pointMasses(id, masses, tips);
  if (force) body.forces.push({ force, x, y, turns: true });

  const owner = { body, id, material: { restitution: setup.restitution, sticky: false } };
  // A tip may have no radius at all.
  const tip = { radius: tipRadius, size: Math.max(tipRadius, arm / 10) };
  const stick = { x, y, reach: arm, endRadius: tipRadius, size: arm };
  const shapes = [
    ...tips.map(([x, y]) => createShape("disc", owner, { ...tip, x, y })),
    ...[1, 0].map((ux) => createShape("segment", owner, { ...stick, ux, uy: 1 - ux })),
  ];
  return { body, x, y, reach: arm + tipRadius, shapes };
}

/** A uniform convex polygon. */
export function blockPart(setup: Setup, block: number): Part {
  const { corners, centre, mass, inertia, force } = setup.blocks[block];
  const id = setup.masses.length + setup.dice.length + block;
  // Its position, from the centre of mass.
  const [x, y] = [0 - centre[0], 0 - centre[1]];
  const turningRadius = Math.max(...corners.map(([cx, cy]) => norm(x + cx, y + cy)));
  const body = new Body(id, mass, inertia, turningRadius);
  if (force) body.forces.push({ force, x, y, turns: true });
  const owner = { body, id, material: { restitution: setup.restitution, sticky: false } };
  const size = turningRadius / 10;
  const shapes = corners.map(([cx, cy]) =>
    createShape("disc", owner, { x: x + cx, y: y + cy, size }),
  );
  return { body, x, y, reach: blockReach(corners), shapes };
}

/** From a block's position to its farthest corner. */
export function blockReach(corners: Vector[]): number {
  return Math.max(...corners.map((corner) => norm(...corner)));
}

const INWARD_NORMALS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Four half-planes, in the order of `WALLS`. */
export function boxPart({ size, mass, inertia, restitution, force }: BoxSetup): Part {
  const body = new Body(wallId(0), mass, inertia, norm(...size) / 2);
  if (force) body.forces.push({ force, x: 0, y: 0, turns: true });
  const material = { restitution, sticky: false };
  const shapes = INWARD_NORMALS.map(([ux, uy], wall) => {
    const geometry = { ux, uy, reach: size[wall >> 1] / 2, size: Infinity };
    return createShape("half-plane", { body, id: wallId(wall), material }, geometry);
  });
  return { body, x: 0, y: 0, reach: body.turningRadius, shapes };
}

const RECIPES: Partial<Record<ItemKind, (setup: Setup, index: number) => Part>> = {
  ball: ballPart,
  die: diePart,
  block: blockPart,
  box: (setup) => boxPart(setup.box!),
};

/** One part by itself, at the origin. */
export function partById(setup: Setup, id: BodyId): Part {
  const { kind, index } = bodyRef(id, rosterOf(setup));
  return RECIPES[kind]!(setup, index);
}

/** One part by itself, as it lies in the world. */
export function placedPart(setup: Setup, world: World, id: BodyId): Part {
  const part = partById(setup, id);
  part.body.place(stateById(world, id), part.x, part.y);
  return part;
}
