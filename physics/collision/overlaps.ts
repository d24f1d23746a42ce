// Questions about where bodies lie, for the loader, the editor and the inspector. They are
// answered from the shapes that the engines use.
import { norm, type Vector } from "../math/functions.ts";
import { stateById, wallId, type BodyId } from "../model/impact.ts";
import { measureScales } from "../model/scales.ts";
import { pinnedPairs, type Setup } from "../model/setup.ts";
import {
  blockReach,
  createProbe,
  isFixed,
  placedPart,
  type Part,
  type Shape,
  type ShapeKind,
} from "../model/shapes.ts";
import { allowedOverlap, DEEPEST_CONTACT } from "../model/tolerances.ts";
import { stateOf, type World } from "../model/world.ts";
import { BOUND, setBound, visitPairs } from "./broad-phase.ts";
import { Contact, pairShapes } from "./contact.ts";
import { rampsNear } from "./ramp-tree.ts";
import { separationOf, type Separation } from "./separation.ts";
import { solidOverlaps } from "./solid-overlaps.ts";

/** One side of a contact. */
export interface ContactSide {
  kind: ShapeKind;
  /** The shape's place in its recipe: for a die's disc or a block's corner, its number from 0. */
  index: number;
  /** A disc's centre, a corner, or the nearest point of any other shape. */
  centre: Vector;
  radius: number;
}

export interface ContactPoint {
  gap: number;
  /** On the rim of a disc, or at a corner. */
  x: number;
  y: number;
  /** Of `a`, then of `b`. */
  sides: [ContactSide, ContactSide];
}

export interface Overlap {
  a: BodyId;
  /** A wall's id if `a` pokes through that wall, or is beyond it. */
  b: BodyId;
  depth: number;
}

function measureBetween(setup: Setup, world: World, a: BodyId, b: BodyId): Contact[] {
  const [mine, theirs] = [a, b].map((id) => {
    const { shapes } = placedPart(setup, world, id);
    shapes.forEach((shape, index) => (shape.index = index));
    return shapes.filter((shape) => shape.id === id);
  });
  const contacts = pairShapes(mine, theirs);
  for (const contact of contacts) contact.measure();
  return contacts;
}

function isNearFace({ margin, gap, size }: Contact): boolean {
  return Math.min(margin, gap) >= -DEEPEST_CONTACT * size;
}

/** Every place where two bodies, or a body and a wall, could push on each other. */
export function contactPoints(setup: Setup, world: World, a: BodyId, b: BodyId): ContactPoint[] {
  const contacts = measureBetween(setup, world, a, b).filter(
    (contact) => contact.pair.pushes && (!contact.pair.meets || isNearFace(contact)),
  );
  return contacts.map(({ first, second, gap, x, y, nx, ny }) => {
    const [near, far] = [first, second].map((shape): ContactSide => {
      const { kind, index, radius, body } = shape;
      const across = shape === first ? gap : -gap;
      const nearest: Vector = [x + across * nx, y + across * ny];
      return {
        kind,
        index,
        radius,
        centre: kind === "disc" || kind === "corner" ? body.toWorld(shape.x, shape.y) : nearest,
      };
    });
    return { gap, x, y, sides: first.id === a ? [near, far] : [far, near] };
  });
}

function moveProbe(probe: Shape, x: number, y: number, radius: number): void {
  probe.body.x = x;
  probe.body.y = y;
  probe.radius = radius;
}

/** How far apart two of a scene's balls, dice, blocks or ramps are. They may not both be ramps. */
export function separationBetween(setup: Setup, world: World, a: BodyId, b: BodyId): Separation {
  const [first, second] = [Math.min(a, b), Math.max(a, b)].map((id) =>
    placedPart(setup, world, id),
  );
  const { gap, nx, ny } = separationOf(first, second);
  return a < b ? { gap, nx, ny } : { gap, nx: -nx, ny: -ny };
}

/** Left, bottom, right and top. */
function boundOfBlock({ body, shapes }: Part): number[] {
  const points = shapes.map(({ x, y }) => body.toWorld(x, y));
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Thrown to leave the broad phase early. */
class Enough extends Error {}

/**
 * The first `most` overlaps that are deeper than rounding: walls and ramps first, then pairs of
 * bodies. Fixed things pass through walls and each other.
 */
export function findOverlaps(setup: Setup, world: World, most: number): Overlap[] {
  const { extent, size } = measureScales(setup, world);
  const allowed = allowedOverlap(extent, size);
  if (world.solid) return solidOverlaps(setup, world, allowed).slice(0, most);
  const reaches = [
    ...setup.radii,
    ...setup.dice.map(({ arm, tipRadius }) => arm + tipRadius),
    ...setup.blocks.map(({ corners }) => blockReach(corners)),
  ];
  const firstBlock = reaches.length - setup.blocks.length;
  const bounds = new Float64Array(BOUND * reaches.length);
  const overlaps: Overlap[] = [];
  const arePinned = pinnedPairs(setup);
  const check = (a: BodyId, b: BodyId) => {
    if (arePinned(a, b)) return;
    const depth =
      b >= firstBlock
        ? -separationBetween(setup, world, a, b).gap
        : -Math.min(...measureBetween(setup, world, a, b).map(({ gap }) => gap));
    if (depth > allowed && overlaps.push({ a, b, depth }) >= most) throw new Enough();
  };

  // A body's shapes are built only if the circle around them overlaps a wall or another's circle.
  const centres: Vector[] = [];
  const probe = createProbe();
  const toWalls = pairShapes([probe], setup.box ? placedPart(setup, world, wallId(0)).shapes : []);
  // A slanting block's bounds hold many balls, but most are clear of the line of one of its faces.
  const blocks = setup.blocks.map((_, block) => placedPart(setup, world, firstBlock + block));
  const toFaces = blocks.map(({ shapes }) =>
    pairShapes(
      [probe],
      shapes.filter(({ kind }) => kind === "face"),
    ),
  );
  const isClearOfBlock = (id: BodyId, block: BodyId) => {
    moveProbe(probe, ...centres[id], reaches[id]);
    for (const toFace of toFaces[block - firstBlock]) {
      toFace.measure();
      if (toFace.gap > 0) return true;
    }
    return false;
  };
  try {
    reaches.forEach((reach, id) => {
      const { x, y } = id < setup.radii.length ? stateOf(world, "ball", id) : stateById(world, id);
      centres.push([x, y]);
      setBound(bounds, id, x, y, reach);
      if (isFixed(setup, id)) return;
      moveProbe(probe, x, y, reach);
      for (const toWall of toWalls) {
        toWall.measure();
        if (toWall.gap < 0) check(id, toWall.second.id);
      }
      for (const ramp of rampsNear(setup, x, y, reach)) check(id, reaches.length + ramp);
    });
    blocks.forEach((part, block) => bounds.set(boundOfBlock(part), BOUND * (firstBlock + block)));
    visitPairs(bounds, { broadPhase: "auto", leafSize: 16 }, (a, b) => {
      if (isFixed(setup, a) && isFixed(setup, b)) return;
      const apart = norm(centres[a][0] - centres[b][0], centres[a][1] - centres[b][1]);
      if (!(apart - reaches[a] - reaches[b] < -allowed)) return;
      if (b < firstBlock || !isClearOfBlock(a, b)) check(a, b);
    });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return overlaps;
}
