import { norm, type Vector } from "../math/functions.ts";
import { Body } from "./body.ts";
import { bodyRef, rosterOf, stateById, wallId, type BodyId, type ItemKind } from "./impact.ts";
import { joinRamps } from "./ramp-lines.ts";
import { INERT, materialOf, type Material } from "./material.ts";
import { ballInertia, traitsOf, type Setup } from "./setup.ts";
import type { World } from "./world.ts";

/**
 * A corner is a point at which two edges end. A face is an edge, straight or curved, that is met
 * from its right only. A stick is a segment to discs, and has two sides, which are faces to the rest.
 */
export type ShapeKind = "disc" | "corner" | "segment" | "side" | "face" | "half-plane";

type Owner = Pick<Shape, "body" | "id" | "material">;

const NO_ENDS: readonly Shape[] = [];

/**
 * A shape, in the frame of the body that carries it. All kinds have all fields, which V8 reads
 * fastest. No length starts as a whole number, since V8 discards its code when a field goes from
 * one to a fraction.
 */
export class Shape {
  kind: ShapeKind;
  body: Body;
  material: Material;
  /** The ball, die or wall that it is reported as. */
  id: BodyId;
  /** Its place among all the shapes of a `BodySet`. */
  index = 0;
  /** A disc's centre, a corner, or the middle of a segment or a face. */
  x = NaN;
  y = NaN;
  /** A disc's radius. */
  radius = NaN;
  /** The direction of a segment or a face there, or a half-plane's normal towards the free side. */
  ux = NaN;
  uy = NaN;
  /** From (x, y) to the end of a segment or a face, along it, or to a half-plane's edge. */
  reach = NaN;
  /** The radius of the discs on a segment's ends. */
  endRadius = NaN;
  /** The length against which its tolerances are set. */
  size = NaN;
  /** A face's, in 1/m. It is positive if the face turns left, and so bulges towards what it meets. */
  curvature = NaN;
  /** The corners, or the tips, at which a face starts and ends. */
  ends = NO_ENDS;
  /** The directions from a corner or a tip along the face that starts there, and the one that ends. */
  nextX = NaN;
  nextY = NaN;
  lastX = NaN;
  lastY = NaN;
  /** That of a ramp's end, or for its face the greater of the two: see `RampLine`. */
  kink = NaN;

  constructor(kind: ShapeKind, { body, id, material }: Owner, geometry: Partial<Shape> = {}) {
    this.kind = kind;
    this.body = body;
    this.material = material;
    this.id = id;
    this.x = this.y = this.radius = this.ux = this.uy = this.reach = this.endRadius = 0;
    this.nextX = this.nextY = this.lastX = this.lastY = this.curvature = this.kink = 0;
    this.size = geometry.radius ?? 0;
    Object.assign(this, geometry);
  }
}

/**
 * A ball, die, block or ramp, or the box: shapes within `reach` of the point (x, y) of a body. That point's state
 * is what a `World` holds. Those that are stuck together are parts of one body.
 */
export interface Part {
  body: Body;
  x: number;
  y: number;
  /** Its own angle in its body, if it is stuck to others. */
  angle?: number;
  reach: number;
  shapes: Shape[];
}

/** A disc that belongs to no scene, and can be moved about to ask the table of pairs for gaps. */
export function createProbe(): Shape {
  return new Shape("disc", { body: new Body(0, 1, Infinity), id: 0, material: INERT });
}

/** The end of a line of no thickness, which runs from it in the direction (x, y). */
function lineEnd([x, y]: Vector): Partial<Shape> {
  return { nextX: x, nextY: y, lastX: x, lastY: y };
}

/** The two faces of a line of no thickness. */
function bothSides(kind: ShapeKind, owner: Owner, line: Partial<Shape>): Shape[] {
  const { ux = 0, uy = 0, curvature = 0, ends = NO_ENDS } = line;
  const back = { ux: -ux, uy: -uy, curvature: 0 - curvature, ends: ends.toReversed() };
  return [new Shape(kind, owner, line), new Shape(kind, owner, { ...line, ...back })];
}

// Each kind of body is a recipe: a mass, an inertia, a material and a list of shapes.

/** A mass with a disc around it. */
export function ballPart(setup: Setup, id: BodyId): Part {
  const [x, y] = [0, 0];
  const radius = setup.radii[id];
  const inertia = setup.ballsTurn ? ballInertia(setup, id) : Infinity;
  const body = new Body(id, setup.masses[id], inertia, 0, radius);
  body.isClay = traitsOf(setup, id).sticky;
  const force = setup.ballForces.get(id);
  if (force) body.forces.push({ force, x, y, turns: setup.ballsTurn });
  const material = materialOf(setup, id);
  const disc = new Shape("disc", { body, id, material }, { x, y, radius });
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

  const owner = { body, id, material: materialOf(setup, id) };
  // A tip may have no radius at all.
  const tip = { radius: tipRadius, size: Math.max(tipRadius, arm / 10) };
  const stick = { x, y, reach: arm, endRadius: tipRadius, size: arm };
  const discs = tips.map(
    ([x, y], k) =>
      new Shape("disc", owner, { ...tip, x, y, ...lineEnd([...TIP_DIRECTIONS[(k + 2) % 4]]) }),
  );
  const sticks = [0, 1].map((k) => ({
    ...stick,
    ux: 1 - k,
    uy: k,
    ends: [discs[k + 2], discs[k]],
  }));
  const shapes = [
    ...discs,
    ...sticks.map((line) => new Shape("segment", owner, line)),
    ...sticks.flatMap((line) => bothSides("side", owner, line)),
  ];
  return { body, x, y, reach: arm + tipRadius, shapes };
}

/** From a block's position to its farthest corner. */
export function blockReach(corners: Vector[]): number {
  return Math.max(...corners.map((corner) => norm(...corner)));
}

/** Half the least width of a convex polygon. */
function halfWidth(corners: Vector[], edges: Vector[]): number {
  const widths = edges.map(([ux, uy], k) =>
    Math.max(...corners.map(([x, y]) => ux * (y - corners[k][1]) - uy * (x - corners[k][0]))),
  );
  return Math.min(...widths) / 2;
}

/** A convex polygon: its corners, and then the face that starts at each. */
export function blockPart(setup: Setup, block: number): Part {
  const { corners, centre, mass, inertia, force } = setup.blocks[block];
  const id = setup.masses.length + setup.dice.length + block;
  // Its position and its corners, from its centre of mass.
  const [x, y] = [0 - centre[0], 0 - centre[1]];
  const points = corners.map((corner): Vector => [corner[0] + x, corner[1] + y]);
  const body = new Body(id, mass, inertia, Math.max(...points.map((point) => norm(...point))));
  body.track = setup.blocks[block].track;
  body.isClay = setup.blocks[block].sticky;
  if (force) body.forces.push({ force, x, y, turns: true });

  const after = (k: number) => (k + 1) % points.length;
  const spans = points.map(([x, y], k): Vector => [
    points[after(k)][0] - x,
    points[after(k)][1] - y,
  ]);
  const edges = spans.map(([x, y]): Vector => [x / norm(x, y), y / norm(x, y)]);
  const owner = { body, id, material: materialOf(setup, id) };
  const size = halfWidth(points, edges);
  const ends = points.map(([x, y], k) => {
    const [[nextX, nextY], [ux, uy]] = [edges[k], edges.at(k - 1)!];
    return new Shape("corner", owner, { x, y, size, nextX, nextY, lastX: -ux, lastY: -uy });
  });
  const faces = points.map(([x, y], k) => {
    const middle = { x: x + spans[k][0] / 2, y: y + spans[k][1] / 2 };
    const line = { ux: edges[k][0], uy: edges[k][1], reach: norm(...spans[k]) / 2 };
    return new Shape("face", owner, {
      ...middle,
      ...line,
      size,
      ends: [ends[k], ends[after(k)]],
    });
  });
  return { body, x, y, reach: blockReach(corners), shapes: [...ends, ...faces] };
}

export function firstRampId({ masses, dice, blocks }: Setup): BodyId {
  return masses.length + dice.length + blocks.length;
}

/** Whether it is a fixed ball or block, or a ramp. */
export function isFixed(setup: Setup, id: BodyId): boolean {
  const { masses, dice, blocks } = setup;
  if (id < masses.length) return masses[id] === Infinity;
  const block = id - masses.length - dice.length;
  return block >= blocks.length || (block >= 0 && blocks[block].mass === Infinity);
}

/** The body that carries ramps. It lies at the origin for good. */
export function createGround(setup: Setup): Body {
  return new Body(firstRampId(setup), Infinity, Infinity);
}

/** Its two ends and its two faces, on the ground. */
export function rampPart(setup: Setup, ramp: number, body = createGround(setup)): Part {
  const { from, to, bend, length, middle, direction, tangents, kinks } = joinRamps(setup.ramps)[
    ramp
  ];
  const owner = { body, id: body.id + ramp, material: materialOf(setup, body.id + ramp) };
  const ends = [from, to].map(
    ([x, y], k) =>
      new Shape("corner", owner, { size: Infinity, kink: kinks[k], x, y, ...lineEnd(tangents[k]) }),
  );
  const [[x, y], [ux, uy], reach] = [middle, direction, length / 2];
  const line = {
    size: Infinity,
    kink: Math.max(...kinks),
    x,
    y,
    ux,
    uy,
    reach,
    curvature: bend / length,
    ends,
  };
  return {
    body,
    x: 0,
    y: 0,
    reach: norm(x, y) + reach,
    shapes: [...ends, ...bothSides("face", owner, line)],
  };
}

const INWARD_NORMALS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Four half-planes, in the order of `WALLS`. */
export function boxPart(setup: Setup): Part {
  const { size, mass, inertia, force } = setup.box!;
  const body = new Body(wallId(0), mass, inertia, norm(...size) / 2);
  if (force) body.forces.push({ force, x: 0, y: 0, turns: true });
  const material = materialOf(setup, wallId(0));
  const shapes = Array.from(INWARD_NORMALS, ([ux, uy], wall) => {
    const geometry = { ux, uy, reach: size[wall >> 1] / 2, size: Infinity };
    return new Shape("half-plane", { body, id: wallId(wall), material }, geometry);
  });
  return { body, x: 0, y: 0, reach: body.turningRadius, shapes };
}

const RECIPES: Partial<Record<ItemKind, (setup: Setup, index: number) => Part>> = {
  ball: ballPart,
  die: diePart,
  block: blockPart,
  ramp: rampPart,
  box: boxPart,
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
