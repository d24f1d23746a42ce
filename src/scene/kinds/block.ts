import {
  blockReach,
  cos,
  measureBlock,
  type OwnMaterial,
  sin,
  type Vector,
} from "../../../physics/index.ts";
import { type Fields, readerOf } from "../fields/field.ts";
import { optional, type Reader } from "../fields/readers.ts";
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
  VELOCITY,
} from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";
import { convexOutline, readCorners, rectangle, spreadOf } from "./polygon.ts";

export interface SceneBlock extends OwnMaterial {
  name?: string;
  /** A rectangle about its position. A block has either this or `corners`. */
  size?: Vector;
  /** A convex polygon, measured from its position. */
  corners?: Vector[];
  position: Vector;
  velocity: Vector;
  angle: number;
  spin: number;
  mass: number;
  fixed?: true;
  sticky?: true;
  /** How it is drawn on a track. */
  look?: Look;
  color?: string;
  force?: SceneForce;
}

const BLOCK_FIELDS: Fields<SceneBlock> = {
  name: NAME,
  size: { ...SIZE, read: optional(SIZE.read), lock: "size" },
  corners: { read: optional(readCorners), name: "corners", unit: "m", points: true, lock: "size" },
  position: POSITION,
  velocity: VELOCITY,
  ...TURNING,
  mass: MASS,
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

/** Anticlockwise, from its position, in its own frame. */
export function cornersOf({ size, corners }: SceneBlock): Vector[] {
  return corners ? convexOutline(corners) : rectangle(size!);
}

const isOff = (centre: Vector) => centre.some((part) => part !== 0);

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
    const sizes: Vector[] = [last?.size ?? [4 * radius, 2 * radius], [2 * radius, radius]];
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
  isLoaded: (block) => isOff(spreadOf(cornersOf(block)).centre),
  radiusOf: (block) => blockReach(cornersOf(block)),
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
  size: ({ blocks }, index) => blockReach(blocks[index].corners),
  reach: ({ blocks }, index) => blockReach(blocks[index].corners),
  mass({ blocks }, index) {
    const { mass, inertia, centre } = blocks[index];
    if (!isOff(centre)) return { mass, inertia, centre: null };
    const [x, y] = centre;
    return { mass, inertia: inertia + mass * (x * x + y * y), centre };
  },
  measure: measureBlock,
};
