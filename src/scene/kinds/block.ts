import {
  blockReach,
  cos,
  measureBlock,
  type OwnMaterial,
  sin,
  reachOfBlock,
  type Vector,
  type AnyVector,
  norm,
  toVector,
} from "../../../physics/index.ts";
import { type Fields, fieldsIn, readerOf, SPACE } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, optional, type Reader } from "../fields/readers.ts";
import { refuse } from "../fields/scene-error.ts";
import {
  COLOR,
  FIXED,
  FORCE,
  type KindEntry,
  LOOK,
  type Look,
  MASS,
  NAME,
  POSITION,
  type SceneForce,
  SIZE,
  STICKY,
  TURNING,
  type Turning,
  optionalFlag,
  VELOCITY,
} from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";
import { convexOutline, readCorners, rectangle, spreadOf } from "./polygon.ts";

export interface SceneLoad {
  mass: number;
  position: AnyVector;
}

export interface SceneBlock extends OwnMaterial, Turning {
  name?: string;
  /** A rectangle about its position. A block has either this or `corners`. */
  size?: AnyVector;
  /** A convex polygon, measured from its position. */
  corners?: Vector[];
  position: AnyVector;
  velocity: AnyVector;
  /** Without its load. */
  mass: number;
  /** In space, makes it a die. Faces 1, 2 and 3 look along its own +x, +y and +z. */
  pips?: true;
  /** In space, a point mass inside it, in its own frame. */
  load?: SceneLoad;
  fixed?: true;
  sticky?: true;
  /** How it is drawn on a track. */
  look?: Look;
  color?: string;
  force?: SceneForce;
}

export const LOAD_FIELDS: Fields<SceneLoad> = {
  mass: { ...MASS, read: number(RANGES.mass), caption: "Load" },
  position: { ...POSITION, caption: "Load at", lock: "mass" },
};

const BLOCK_FIELDS: Fields<SceneBlock> = {
  name: NAME,
  size: { ...SIZE, read: optional(SIZE.read), lock: "size" },
  corners: {
    read: optional(readCorners),
    name: "corners",
    unit: "m",
    points: true,
    lock: "size",
    only: 2,
    instead: "give a size",
  },
  position: POSITION,
  velocity: VELOCITY,
  ...TURNING,
  mass: MASS,
  pips: {
    read: optionalFlag,
    name: "pips",
    absent: "no",
    flag: true,
    lock: "none",
    inert: true,
    only: 3,
  },
  load: {
    read: optional(readerOf(LOAD_FIELDS, SPACE)),
    name: "load",
    of: fieldsIn(SPACE, LOAD_FIELDS),
    lock: "mass",
    only: 3,
  },
  fixed: FIXED,
  sticky: STICKY,
  ...MATERIAL_FIELDS,
  look: LOOK,
  color: COLOR,
  force: FORCE,
};

const asWritten = readerOf(BLOCK_FIELDS);

export const readBlock: Reader<SceneBlock> = (value, field) => {
  const block = asWritten(value, field);
  if (block.size && block.corners) refuse(field, "has both a size and corners: give one of them");
  if (!block.size && !block.corners) refuse(field, "needs a size, [width, height], or corners");
  return block;
};

const inSpace = readerOf(BLOCK_FIELDS, SPACE);

export const readSolidBlock: Reader<SceneBlock> = (value, field) => {
  const block = inSpace(value, field);
  const halves = block.size!.map((side) => side / 2);
  const axis = block.load?.position.findIndex((at, k) => Math.abs(at) > halves[k]) ?? -1;
  if (axis < 0) return block;
  const limit = `${"xyz"[axis]} must be from −${halves[axis]} to ${halves[axis]} m`;
  return refuse(`${field}.load.position`, `is outside the block: its ${limit}`);
};

/** The die that is thrown, by its number among the blocks. */
export function firstDie({ blocks = [] }: { blocks?: SceneBlock[] }): number | null {
  const index = blocks.findIndex(({ pips, fixed }) => pips && !fixed);
  return index < 0 ? null : index;
}

/** Anticlockwise, from its position, in its own frame. */
export function cornersOf({ size, corners }: SceneBlock): Vector[] {
  return corners ? convexOutline(corners) : rectangle(toVector(size!));
}

const isOff = (centre: AnyVector) => centre.some((part) => part !== 0);

export const BLOCK: KindEntry<{ blocks?: SceneBlock[] }, SceneBlock> = {
  noun: "block",
  plural: "blocks",
  turns: true,
  encloses: false,
  palette: ["#96601a", "#2f6690", "#4d7030", "#a03e2c"],

  fields: BLOCK_FIELDS,
  details: { fields: ["size", "corners"], hint: "Name, colour, size, spin, surface and force" },
  loaded: {
    point: "origin",
    note: "A block’s position and velocity are those of the point from which its corners are measured.",
  },

  path: (index) => `blocks[${index}]`,
  listed: ({ blocks = [] }) => blocks,
  withListed: (blocks) => ({ blocks }),
  candidates({ blocks = [] }, radius) {
    const last = blocks.findLast(({ size, fixed }) => size && !fixed);
    const sizes: AnyVector[] = [last?.size ?? [4 * radius, 2 * radius], [2 * radius, radius]];
    const mass = last?.mass ?? 1;
    return sizes.map((size) => ({
      size,
      position: [0, 0],
      velocity: [0, 0],
      angle: 0,
      spin: 0,
      mass,
    }));
  },
  massOf: (block) => (block.fixed ? undefined : block.mass),
  withMass: (mass) => ({ mass }),
  isLoaded: (block) => isOff(block.load?.position ?? spreadOf(cornersOf(block)).centre),
  radiusOf: (block) =>
    block.size?.length === 3 ? norm(...block.size) / 2 : blockReach(cornersOf(block)),
  extentOf(block, axes) {
    const [c, s] = [cos(block.angle - axes), sin(block.angle - axes)];
    const corners = cornersOf(block);
    return [
      Math.max(...corners.map(([x, y]) => Math.abs(c * x - s * y))),
      Math.max(...corners.map(([x, y]) => Math.abs(s * x + c * y))),
    ];
  },

  count: (setup) => setup.blocks.length,
  anyForced: ({ blocks }) => blocks.some(({ force }) => force),
  size: ({ blocks }, index) => reachOfBlock(blocks[index]),
  reach: ({ blocks }, index) => reachOfBlock(blocks[index]),
  mass({ blocks }, index) {
    const { mass, inertia, centre, solid } = blocks[index];
    if (solid) return { mass, inertia: null, centre: isOff(solid.centre) ? solid.centre : null };
    if (!isOff(centre)) return { mass, inertia, centre: null };
    const [x, y] = centre;
    return { mass, inertia: inertia + mass * (x * x + y * y), centre };
  },
  measure: measureBlock,
};
