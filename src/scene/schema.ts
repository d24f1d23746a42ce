// The table of a scene's own fields. Each body's fields are in its kind's file.
import {
  around,
  choice,
  type Field,
  type Fields,
  type FieldTable,
  fromZero,
  readerOf,
} from "./fields/field.ts";
import { LIMITS, RANGES } from "./fields/limits.ts";
import {
  flag,
  isRecord,
  list,
  number,
  optional,
  orElse,
  pair,
  type Reader,
  text,
  wholeNumber,
} from "./fields/readers.ts";
import { quote, refuse, SceneError } from "./fields/scene-error.ts";
import { BALL_FIELDS } from "./kinds/ball.ts";
import { BLOCK, readBlock } from "./kinds/block.ts";
import { BOX_FIELDS } from "./kinds/box.ts";
import { DIE, readDie } from "./kinds/die.ts";
import { countBalls, GAS_FIELDS, readGas, changedBalls } from "./kinds/gas.ts";
import { JOINT_FIELDS, readJoint } from "./kinds/joint.ts";
import { MATERIAL_FIELDS } from "./kinds/material.ts";
import { RAMP_FIELDS } from "./kinds/ramp.ts";
import { measurement } from "./measurement.ts";
import type { Scene, SceneExplosion } from "./scene.ts";

const ballIndices = list(wholeNumber([0, LIMITS.balls]), LIMITS.balls);
const listOf = <T>(read: Reader<T>, most: number) => orElse([], list(read, most));
/** A list that is left out when empty, so that a scene that uses nothing new stays version 1. */
const optionalList = <T>(read: Reader<T>, most: number) =>
  optional((value, field) => {
    const entries = list(read, most)(value, field);
    return entries.length > 0 ? entries : undefined;
  });
/** For a field that changes no run. */
const INERT: Pick<Field, "lock" | "inert"> = { lock: "none", inert: true };

export const EXPLOSION_FIELDS: Fields<SceneExplosion> = {
  time: { read: number(RANGES.time), name: "time", unit: "s" },
  energy: {
    read: number(RANGES.energy),
    name: "energy",
    unit: "J",
    symbol: "E",
    sweep: fromZero(1),
  },
  balls: { read: optional(ballIndices), name: "balls", absent: "all", indices: true },
};

export const BUMPER_FIELDS: Fields<{ stiffness: number }> = {
  stiffness: {
    read: number(RANGES.stiffness),
    name: "stiffness",
    unit: "N/m",
    symbol: "k",
    sweep: (value) => ({ from: value, to: 64 * value, count: 4, spacing: "ratios" }),
  },
};

export const TABLE_FIELDS: Fields<{ friction: number }> = {
  friction: { read: number(RANGES.friction), name: "friction", symbol: "μ", sweep: fromZero(1) },
};

/** In the order in which a scene file is written. */
export const SCENE_FIELDS: Fields<Scene> = {
  version: { read: () => 1, name: "version", ...INERT },
  title: { read: orElse("Untitled scene", text(LIMITS.titleLength)), name: "title", ...INERT },
  description: { read: optional(text(LIMITS.descriptionLength)), name: "caption", ...INERT },
  duration: {
    read: orElse(10, number(RANGES.duration)),
    name: "length of the run",
    caption: "Run length",
    unit: "s",
    lock: "none",
  },
  startTime: {
    read: orElse(0, number(RANGES.startTime)),
    name: "forces’ clock at the start",
    unit: "s",
    lock: "none",
  },
  gravity: {
    read: orElse([0, 0], pair(RANGES.acceleration)),
    name: "gravity",
    unit: "m/s²",
    symbol: "g",
    parts: ["x", "y"],
    lock: "gravity",
    sweep: fromZero(20),
  },
  restitution: {
    read: orElse(1, number(RANGES.restitution)),
    name: "restitution",
    symbol: "e",
    lock: "restitution",
    sweep: () => ({ from: 0, to: 1, count: 5, spacing: "steps" }),
  },
  friction: { ...MATERIAL_FIELDS.friction, absent: "0" },
  staticFriction: MATERIAL_FIELDS.staticFriction,
  grip: { ...MATERIAL_FIELDS.grip, absent: "0" },
  table: { read: optional(readerOf(TABLE_FIELDS)), name: "table", of: TABLE_FIELDS, since: 2 },
  stick: { read: orElse(false, flag), name: "balls stick together", lock: "restitution" },
  stuck: {
    read: listOf(ballIndices, LIMITS.balls),
    name: "balls joined at the start",
    indices: true,
    lock: "none",
  },
  track: { read: orElse(false, flag), name: "held to a track" },
  bumper: {
    read: optional(readerOf(BUMPER_FIELDS)),
    name: "bumpers",
    absent: "none: impacts are instant",
    of: BUMPER_FIELDS,
  },
  method: { ...choice({ exact: "Exact", "fixed-step": "Fixed step" }), name: "method" },
  integrator: { ...choice({ rk4: "RK4", euler: "Euler" }), name: "integrator" },
  step: {
    read: optional(number(RANGES.step)),
    name: "time step",
    unit: "s",
    absent: "automatic",
    symbol: "Δt",
    sweep: around(4, 5),
  },
  broadPhase: {
    ...choice({ auto: "Auto", quadtree: "Quadtree", grid: "Grid", "all-pairs": "All pairs" }),
    name: "search for neighbours",
    caption: "Broad phase",
  },
  leafSize: {
    read: orElse(5, wholeNumber(RANGES.leafSize)),
    name: "balls in a quadtree leaf",
    caption: "Leaf size",
    whole: true,
  },
  box: { read: optional(readerOf(BOX_FIELDS)), name: "box", of: BOX_FIELDS },
  balls: {
    read: listOf(readerOf(BALL_FIELDS), LIMITS.balls),
    name: "balls",
    entry: "Ball",
    of: BALL_FIELDS,
    lock: "bodies",
  },
  dice: {
    read: listOf(readDie, LIMITS.dice),
    name: "dice",
    entry: "Die",
    of: DIE.fields,
    lock: "bodies",
  },
  blocks: {
    read: optionalList(readBlock, LIMITS.blocks),
    name: "blocks",
    entry: "Block",
    of: BLOCK.fields,
    lock: "bodies",
    since: 2,
  },
  ramps: {
    read: optionalList(readerOf(RAMP_FIELDS), LIMITS.ramps),
    name: "ramps",
    entry: "Ramp",
    of: RAMP_FIELDS,
    since: 2,
  },
  joints: {
    read: optionalList(readJoint, LIMITS.joints),
    name: "joints",
    entry: "Joint",
    of: JOINT_FIELDS,
    since: 2,
  },
  gas: { read: listOf(readGas, LIMITS.gases), name: "gases", entry: "Gas", of: GAS_FIELDS },
  explosions: {
    read: listOf(readerOf(EXPLOSION_FIELDS), LIMITS.explosions),
    name: "explosions",
    entry: "Explosion",
    of: EXPLOSION_FIELDS,
  },
  measurement: { read: optional(measurement), name: "measurement", ...INERT },
};

const scene = readerOf(SCENE_FIELDS);

/** Whether a record, or any record within it, sets a field that version 1 lacks. */
function usesVersion2(fields: FieldTable, values: object): boolean {
  return Object.entries(values).some(([key, value]: [string, unknown]) => {
    const { since, of } = fields[key];
    if (since || !of) return since === 2;
    return [value].flat().some((entry) => isRecord(entry) && usesVersion2(of, entry));
  });
}

/** Checks each field by itself and fills in the defaults. Later changes to `input` leave it alone. */
export function readScene(input: unknown): Scene {
  if (!isRecord(input)) return scene(input, "");
  // The version comes first: a newer file's unknown keys are not misspellings.
  const { dimensions, ...plane } = input;
  const version = input.version ?? 1;
  if (wholeNumber([1, Infinity])(version, "version") > 2) {
    const problem = `This scene is version ${quote(version)}, from a newer Impact Lab`;
    throw new SceneError(
      "version",
      `${problem}; this one reads versions 1 and 2. Update to open it.`,
    );
  }
  if (wholeNumber([2, 3])(dimensions ?? 2, "dimensions") === 3) {
    refuse("dimensions", "must be 2: this Impact Lab cannot open a scene in three dimensions");
  }
  const read = scene(plane, "");
  const joinsOthers = read.stuck.some((group) => group.some((id) => id >= countBalls(read)));
  const gasTurns = read.gas.flatMap(changedBalls).some(({ angle, spin }) => angle ?? spin);
  return { ...read, version: joinsOthers || gasTurns || usesVersion2(SCENE_FIELDS, read) ? 2 : 1 };
}
