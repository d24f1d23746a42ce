// The table of a scene's own fields. Each body's fields are in its kind's file.
import { around, choice, type Field, type Fields, fromZero, readerOf } from "./fields/field.ts";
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
import { BOX_FIELDS } from "./kinds/box.ts";
import { DIE, readDie } from "./kinds/die.ts";
import { GAS_FIELDS, readGas } from "./kinds/gas.ts";
import { measurement } from "./measurement.ts";
import type { Scene, SceneExplosion } from "./scene.ts";

const ballIndices = list(wholeNumber([0, LIMITS.balls]), LIMITS.balls);
const listOf = <T>(read: Reader<T>, most: number) => orElse([], list(read, most));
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

/** Checks each field by itself and fills in the defaults. Later changes to `input` leave it alone. */
export function readScene(input: unknown): Scene {
  // The version comes first: a newer file's unknown keys are not misspellings.
  const version = isRecord(input) ? (input.version ?? 1) : 1;
  if (wholeNumber([1, Infinity])(version, "version") > 1) {
    const problem = `This scene is version ${quote(version)}, from a newer Impact Lab`;
    throw new SceneError("version", `${problem}; this one reads version 1. Update to open it.`);
  }
  return scene(input, "");
}
