// The table of a scene's own fields. Each body's fields are in its kind's file.
import {
  around,
  choice,
  type Field,
  type Fields,
  type FieldTable,
  fromZero,
  fieldsIn,
  readerOf,
  SPACE,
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
import { quote, SceneError } from "./fields/scene-error.ts";
import { BALL_FIELDS } from "./kinds/ball.ts";
import { BLOCK, readBlock, readSolidBlock } from "./kinds/block.ts";
import { BOX_FIELDS } from "./kinds/box.ts";
import { DIE, readDie } from "./kinds/die.ts";
import { countBalls, GAS_FIELDS, readGas, changedBalls } from "./kinds/gas.ts";
import { JOINT_FIELDS, readJoint } from "./kinds/joint.ts";
import { threeParts } from "./kinds/kind.ts";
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
  dimensions: {
    read: () => undefined,
    name: "dimensions",
    absent: "2",
    since: 2,
    solid: { read: () => 3 },
  },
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
    solid: threeParts(RANGES.acceleration),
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
  table: {
    read: optional(readerOf(TABLE_FIELDS)),
    name: "table",
    of: TABLE_FIELDS,
    since: 2,
    only: 2,
    instead: "give a box friction and the scene gravity",
  },
  stick: { read: orElse(false, flag), name: "balls stick together", lock: "restitution", only: 2 },
  stuck: {
    read: listOf(ballIndices, LIMITS.balls),
    name: "balls joined at the start",
    indices: true,
    lock: "none",
    only: 2,
  },
  track: { read: orElse(false, flag), name: "held to a track", only: 2 },
  bumper: {
    read: optional(readerOf(BUMPER_FIELDS)),
    name: "bumpers",
    absent: "none: impacts are instant",
    of: BUMPER_FIELDS,
    only: 2,
  },
  method: { ...choice({ exact: "Exact", "fixed-step": "Fixed step" }), name: "method", only: 2 },
  integrator: { ...choice({ rk4: "RK4", euler: "Euler" }), name: "integrator", only: 2 },
  step: {
    read: optional(number(RANGES.step)),
    name: "time step",
    unit: "s",
    absent: "automatic",
    symbol: "Δt",
    sweep: around(4, 5),
    only: 2,
  },
  broadPhase: {
    ...choice({ auto: "Auto", quadtree: "Quadtree", grid: "Grid", "all-pairs": "All pairs" }),
    name: "search for neighbours",
    caption: "Broad phase",
    only: 2,
  },
  leafSize: {
    read: orElse(5, wholeNumber(RANGES.leafSize)),
    name: "balls in a quadtree leaf",
    caption: "Leaf size",
    whole: true,
    only: 2,
  },
  box: {
    read: optional(readerOf(BOX_FIELDS)),
    name: "box",
    of: BOX_FIELDS,
    solid: { read: optional(readerOf(BOX_FIELDS, SPACE)), of: fieldsIn(SPACE, BOX_FIELDS) },
  },
  balls: {
    read: listOf(readerOf(BALL_FIELDS), LIMITS.balls),
    name: "balls",
    entry: "Ball",
    of: BALL_FIELDS,
    lock: "bodies",
    solid: {
      read: listOf(readerOf(BALL_FIELDS, SPACE), LIMITS.balls),
      of: fieldsIn(SPACE, BALL_FIELDS),
    },
  },
  dice: {
    read: listOf(readDie, LIMITS.dice),
    name: "dice",
    entry: "Die",
    of: DIE.fields,
    only: 2,
    instead: `a die there is a block with "pips": true`,
    lock: "bodies",
  },
  blocks: {
    read: optionalList(readBlock, LIMITS.blocks),
    name: "blocks",
    entry: "Block",
    of: BLOCK.fields,
    lock: "bodies",
    since: 2,
    solid: { read: optionalList(readSolidBlock, LIMITS.solids), of: fieldsIn(SPACE, BLOCK.fields) },
  },
  ramps: {
    read: optionalList(readerOf(RAMP_FIELDS), LIMITS.ramps),
    name: "ramps",
    entry: "Ramp",
    of: RAMP_FIELDS,
    only: 2,
    instead: "a fixed block can be a slope",
    since: 2,
  },
  joints: {
    read: optionalList(readJoint, LIMITS.joints),
    name: "joints",
    entry: "Joint",
    of: JOINT_FIELDS,
    only: 2,
    since: 2,
  },
  gas: {
    read: listOf(readGas, LIMITS.gases),
    name: "gases",
    entry: "Gas",
    of: GAS_FIELDS,
    only: 2,
  },
  explosions: {
    read: listOf(readerOf(EXPLOSION_FIELDS), LIMITS.explosions),
    name: "explosions",
    entry: "Explosion",
    of: EXPLOSION_FIELDS,
    only: 2,
  },
  measurement: { read: optional(measurement), name: "measurement", ...INERT, only: 2 },
};

const scene = readerOf(SCENE_FIELDS);
const solidScene = readerOf(SCENE_FIELDS, SPACE);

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
  const version = input.version ?? 1;
  if (wholeNumber([1, Infinity])(version, "version") > 2) {
    const problem = `This scene is version ${quote(version)}, from a newer Impact Lab`;
    throw new SceneError(
      "version",
      `${problem}; this one reads versions 1 and 2. Update to open it.`,
    );
  }
  const dimensions = wholeNumber([2, 3])(input.dimensions ?? 2, "dimensions");
  const read = (dimensions === 3 ? solidScene : scene)(input, "");
  const joinsOthers = read.stuck.some((group) => group.some((id) => id >= countBalls(read)));
  const gasTurns = read.gas.flatMap(changedBalls).some(({ angle, spin }) => angle ?? spin);
  return { ...read, version: joinsOthers || gasTurns || usesVersion2(SCENE_FIELDS, read) ? 2 : 1 };
}
