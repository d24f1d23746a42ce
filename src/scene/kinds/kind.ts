// What a kind of body must say of itself, and the fields that kinds share.
import { parseNumber } from "../../text/numbers.ts";
import type {
  AnyVector,
  Measures,
  Quat,
  Setup,
  Vec3,
  Vector,
  World,
} from "../../../physics/index.ts";
import {
  around,
  fromZero,
  type Field,
  type Fields,
  type FieldTable,
  fieldsIn,
  readerOf,
  SPACE,
} from "../fields/field.ts";
import { LIMITS, type Range, RANGES } from "../fields/limits.ts";
import {
  color,
  flag,
  isRecord,
  number,
  oneOf,
  optional,
  orElse,
  pair,
  quaternion,
  type Reader,
  text,
  triple,
  tuple,
} from "../fields/readers.ts";
import { refuse } from "../fields/scene-error.ts";

/** Each part is a number or a formula; a missing one is 0. */
export interface SceneForce {
  x?: number | string;
  y?: number | string;
  /** In the plane. */
  torque?: number | string;
  /** These four are in space, along the world's axes. */
  z?: number | string;
  torqueX?: number | string;
  torqueY?: number | string;
  torqueZ?: number | string;
}

/** How a body is turned and turns: by `angle` in the plane, and by `orientation` in space. */
export interface Turning {
  /** Always 0 in space. */
  angle: number;
  orientation?: Quat;
  /** One number in the plane, and three in space. Read it with `planeSpin` or `spinOf`. */
  spin: number | Vec3;
}

/** A body's angular velocity. In the plane it points along z. */
export function spinOf({ spin = 0 }: Partial<Turning>): Vec3 {
  return typeof spin === "number" ? [0, 0, spin] : spin;
}

/** Its z part, which is all of it in the plane. */
export const planeSpin = (body: Partial<Turning>): number => spinOf(body)[2];

export interface MassDistribution {
  /** Infinity for a fixed or driven box. */
  mass: number;
  /** About the body's position. Null if it does not turn, or is a block or the box in space. */
  inertia: number | null;
  /** The centre of mass in the body's own frame. Null if it is at the body's position. */
  centre: number[] | null;
}

/** What the lab knows of any kind of item: a body, a ramp or a joint. `Part` is its part of a scene. */
export interface ItemEntry<Part, Item> {
  /** In lower case. */
  noun: string;
  plural: string;
  /**
   * Default colours, by number. Each has a contrast of at least 4.5 on white, so it serves for
   * labels too, and neighbours differ in lightness or along blue–yellow, which red–green colour
   * blindness spares. Purple and pink are left for pinned runs.
   */
  palette: string[];

  fields: FieldTable;
  /** Its place in a scene file. */
  path(index: number): string;
  /** The items that a scene lists one by one. */
  listed(scene: Part): readonly Item[];
  withListed(items: Item[]): Partial<Part>;
  /** The balls of gases are counted too. */
  count(setup: Setup): number;
}

/** What it also knows of a kind of body. */
export interface KindEntry<Part, Body> extends ItemEntry<Part, Body> {
  /** Whether it always has an angle and a spin. A ball has them only if `Setup.ballsTurn`. */
  turns: boolean;
  /** Whether it is the walls round the other bodies, and so has no number and no engine id. */
  encloses: boolean;
  /** The field in the size column of the table of bodies, if it has one. */
  sizeField?: string;
  /** The fields that its details show besides its motion, colour and force, and a hint at them. */
  details: { fields: string[]; hint: string };

  /** For one whose centre of mass is off its position: what that point is called, and a note on it. */
  loaded?: { point: string; note: string };

  // These ask and edit a scene.
  /** Bodies to try adding, the best first. `radius` is that of a ball that would suit the scene. */
  candidates(scene: Part, radius: number): Body[];
  /** Undefined if it is infinitely heavy. */
  massOf(body: Body): number | undefined;
  withMass(mass: number, body: Body): Partial<Body>;
  /** Whether its centre of mass is off its position. */
  isLoaded(body: Body): boolean;
  /** The radius of the smallest circle about its position that holds it at any angle. */
  radiusOf(body: Body): number;
  /** How far it reaches from its position along two axes that are turned by `angle`. */
  extentOf(body: Body, angle: number): Vector;

  // These ask the engine's setup, which also holds the balls of gases.
  /** Whether any body of this kind has been given a force. */
  anyForced(setup: Setup): boolean;
  /** The value of `sizeField`. */
  size(setup: Setup, index: number): number;
  /** As `radiusOf`. */
  reach(setup: Setup, index: number): number;
  mass(setup: Setup, index: number): MassDistribution;
  /** Null if it is infinitely heavy. */
  measure(setup: Setup, world: World, index: number): Measures | null;
}

/** What makes a field a vector of three parts, which is 0 if it is left out. */
export function threeParts(range: Range) {
  return { read: orElse([0, 0, 0], triple(range)), parts: ["x", "y", "z"] };
}

export const POSITION: Field<Vector, AnyVector> = {
  read: orElse([0, 0], pair(RANGES.coordinate)),
  name: "position",
  caption: "Centre",
  unit: "m",
  parts: ["x", "y"],
  lock: "position",
  solid: threeParts(RANGES.coordinate),
};

export const VELOCITY: Field<Vector, AnyVector> = {
  read: orElse([0, 0], pair(RANGES.velocity)),
  name: "velocity",
  unit: "m/s",
  symbol: "v",
  parts: ["x", "y"],
  lock: "velocity",
  sweep: around(4, 5),
  solid: threeParts(RANGES.velocity),
};

export const TURNING = {
  angle: {
    read: orElse(0, number(RANGES.angle)),
    name: "angle",
    unit: "°",
    lock: "position",
    only: 2,
    instead: "give an orientation",
  },
  orientation: {
    read: optional(quaternion),
    name: "orientation",
    parts: ["x", "y", "z", "w"],
    lock: "position",
    only: 3,
    solid: { read: orElse([0, 0, 0, 1], quaternion) },
  },
  spin: {
    read: orElse(0, number(RANGES.spin)),
    name: "spin",
    unit: "°/s",
    symbol: "ω",
    lock: "velocity",
    sweep(spin) {
      const range = fromZero(180)(spin);
      return { ...range, from: -range.to };
    },
    solid: { ...threeParts(RANGES.spin), sweep: fromZero(180) },
  },
} satisfies Fields<Turning>;

export const SIZE: Field<Vector, AnyVector> = {
  read: pair(RANGES.length, "[width, height]"),
  name: "size",
  unit: "m",
  parts: ["width", "height"],
  separator: " × ",
  solid: {
    read: triple(RANGES.length, "[width, height, depth]"),
    parts: ["width", "height", "depth"],
  },
};

export const MASS: Field<number> = {
  read: orElse(1, number(RANGES.mass)),
  name: "mass",
  unit: "kg",
  symbol: "m",
  lock: "mass",
  sweep: around(8, 7),
};

export const COLOR: Field<string | undefined> = {
  read: optional(color),
  name: "colour",
  lock: "none",
  inert: true,
};

/** A scene keeps a flag only while it is on, so that one that uses nothing new stays version 1. */
export const optionalFlag = optional((value, field) => flag(value, field) || undefined);

export const FIXED: Field<true | undefined> = {
  read: optionalFlag,
  name: "fixed",
  absent: "no",
  flag: true,
  lock: "mass",
  since: 2,
};

export const STICKY: Field<true | undefined> = {
  read: optionalFlag,
  name: "sticky",
  absent: "no",
  flag: true,
  lock: "restitution",
  since: 2,
  only: 2,
};

export const NAME: Field<string | undefined> = {
  // A name is one line, and a blank one is none.
  read: optional(
    (value, field) =>
      text(LIMITS.nameLength)(value, field)
        .replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
        .trim() || undefined,
  ),
  name: "name",
  lock: "none",
  inert: true,
  since: 2,
};

export type Look = "cart" | "car" | "truck";

export const LOOK: Field<Look | undefined> = {
  read: optional(oneOf("cart", "car", "truck")),
  name: "look",
  absent: "Plain",
  choices: { cart: "Cart", car: "Car", truck: "Truck" },
  only: 2,
  lock: "none",
  inert: true,
  since: 2,
};

/** Whether a look is drawn: from the side on a track, or from above for a rectangle on a table. */
export const showsLook = (
  scene: { track?: boolean; table?: object },
  { size }: { size?: unknown },
) => Boolean(scene.track || (scene.table && size));

const numberOrFormula = optional<number | string>((value, field) =>
  typeof value === "string"
    ? text(LIMITS.formulaLength)(value, field)
    : number(RANGES.force)(value, field),
);

const solidPart = (name: string, caption: string, unit: string) =>
  ({ read: numberOrFormula, name, caption, unit, only: 3 }) as const;

export const FORCE_FIELDS: Fields<SceneForce> = {
  x: { read: numberOrFormula, name: "force along x", caption: "Force x", unit: "N" },
  y: { read: numberOrFormula, name: "force along y", caption: "Force y", unit: "N" },
  z: solidPart("force along z", "Force z", "N"),
  torque: { read: numberOrFormula, name: "torque", caption: "Torque", unit: "N·m", only: 2 },
  torqueX: solidPart("torque about x", "Torque x", "N·m"),
  torqueY: solidPart("torque about y", "Torque y", "N·m"),
  torqueZ: solidPart("torque about z", "Torque z", "N·m"),
};

export function isZeroForce(part: SceneForce["x"] = 0): boolean {
  return typeof part === "number" ? part === 0 : part.trim() === "" || parseNumber(part) === 0;
}

/** The parts that a force has in this scene. */
export function forceParts(scene: { dimensions?: number }) {
  return Object.keys(fieldsIn(scene, FORCE_FIELDS)) as (keyof SceneForce)[];
}

const solidForce = readerOf(FORCE_FIELDS, SPACE);
const torqueParts = tuple(numberOrFormula, 3, "three numbers or formulas, [x, y, z]");

/** In space a torque may be written as a vector, which stands for its three parts. */
const readSolidForce: Reader<SceneForce> = (value, field) => {
  if (!isRecord(value) || !value.torque) return solidForce(value, field);
  const { torque, ...rest } = value;
  if (rest.torqueX ?? rest.torqueY ?? rest.torqueZ) refuse(field, "gives its torque twice");
  const [torqueX, torqueY, torqueZ] = torqueParts(torque, `${field}.torque`);
  return solidForce({ ...rest, torqueX, torqueY, torqueZ }, field);
};

export const FORCE: Field<SceneForce | undefined> = {
  read: optional(readerOf(FORCE_FIELDS)),
  name: "force",
  of: FORCE_FIELDS,
  solid: { read: optional(readSolidForce), of: fieldsIn(SPACE, FORCE_FIELDS) },
};
