// A gas is a recipe for many balls. It is no kind of its own: each of its bodies is a ball.
import type { Vector } from "../../../physics/index.ts";
import { around, choice, type Field, type Fields, fieldsIn, readerOf } from "../fields/field.ts";
import { LIMITS, type Range, RANGES } from "../fields/limits.ts";
import {
  isRecord,
  number,
  optional,
  orElse,
  pair,
  type Reader,
  record,
  wholeNumber,
} from "../fields/readers.ts";
import { quote, refuse } from "../fields/scene-error.ts";
import { BALL, BALL_FIELDS, type SceneBall } from "./ball.ts";
import { COLOR, POSITION, SIZE, TURNING } from "./kind.ts";

/** Seeded balls, numbered after the listed ones and after any earlier gas. */
export interface SceneGas {
  count: number;
  /** One value, or a range to draw from. */
  radius: number | [min: number, max: number];
  mass: number | [min: number, max: number];
  /** The root-mean-square speed. */
  speed: number;
  distribution: "maxwell" | "equal";
  /** In the box's frame. Without it, the whole box. */
  region?: { position: Vector; size: Vector };
  seed: number;
  color?: string;
  /** What has been set in single balls, by their numbers within the gas, counted from 0. */
  changed?: Record<number, Partial<SceneBall>>;
}

/** A ball's field, as one value for a whole gas or a range to draw from. */
function spread(field: Field<number>, range: Range): Field<SceneGas["mass"]> {
  const read: Reader<SceneGas["mass"]> = (value, path) => {
    if (!Array.isArray(value)) return field.read(value, path);
    const [min, max] = pair(range, "[least, most]")(value, path);
    if (min > max) refuse(path, `must give the smaller number first: [${max}, ${min}]`);
    return [min, max];
  };
  return { read, name: field.name, unit: field.unit, separator: " to " };
}

/** A ball's fields without their defaults. */
const readChanges = record<Partial<SceneBall>>(
  Object.fromEntries(
    Object.entries<Field>(fieldsIn({}, BALL_FIELDS)).map(([key, { read }]) => [
      key,
      optional(read),
    ]),
  ) as never,
);

const readChanged: Reader<SceneGas["changed"]> = (value, field) => {
  if (!isRecord(value)) refuse(field, `must be an object in curly brackets, not ${quote(value)}`);
  const entries = Object.entries(value).map(([key, entry]) => {
    if (!/^(0|[1-9]\d*)$/.test(key)) refuse(field, `must go by balls' numbers, not ${quote(key)}`);
    return [key, readChanges(entry, `${field}.${key}`)];
  });
  return Object.fromEntries(entries);
};

export const REGION_FIELDS: Fields<NonNullable<SceneGas["region"]>> = {
  position: { ...POSITION, lock: undefined },
  size: { ...SIZE, caption: "Region" },
};

export const GAS_FIELDS: Fields<SceneGas> = {
  count: {
    read: wholeNumber([1, LIMITS.balls]),
    name: "number of balls",
    caption: "Balls",
    symbol: "N",
    sweep: (count) => ({ from: Math.ceil(count / 8), to: 2 * count, count: 5, spacing: "ratios" }),
    whole: true,
  },
  radius: spread(BALL_FIELDS.radius, RANGES.length),
  mass: spread(BALL_FIELDS.mass, RANGES.mass),
  speed: {
    read: orElse(1, number(RANGES.speed)),
    name: "rms speed",
    unit: "m/s",
    symbol: "v",
    sweep: around(4, 5),
  },
  distribution: { ...choice({ maxwell: "Maxwell", equal: "Equal" }), name: "distribution" },
  region: {
    read: optional(readerOf(REGION_FIELDS)),
    name: "region",
    absent: "the whole box",
    of: REGION_FIELDS,
  },
  seed: { read: orElse(1, wholeNumber(RANGES.seed)), name: "seed", whole: true },
  color: COLOR,
  changed: { read: optional(readChanged), name: "balls set one by one" },
};

/** Of the fields that version 2 gave to balls, those of a gas have only their motion. */
const isOnlyForListed = (key: string) =>
  BALL_FIELDS[key as keyof SceneBall].since === 2 && !(key in TURNING);

const asWritten = readerOf(GAS_FIELDS);

export const readGas: Reader<SceneGas> = (value, field) => {
  const gas = asWritten(value, field);
  for (const [index, changes] of Object.entries(gas.changed ?? {})) {
    if (Number(index) >= gas.count) {
      refuse(`${field}.changed`, `names ball ${index}, of ${gas.count} counted from 0`);
    }
    const own = Object.keys(changes).find(isOnlyForListed);
    if (own) {
      const problem = `cannot set "${own}" in one of its balls: list that ball by itself`;
      refuse(field, problem, "cannot set that in one of its balls: add a ball instead");
    }
    if (changes.force?.torque !== undefined) {
      refuse(`${field}.changed.${index}.force.torque`, "must be left out: a ball has no spin");
    }
  }
  return gas;
};

export interface SceneBalls {
  balls: SceneBall[];
  gas: SceneGas[];
}

export function countBalls(scene: SceneBalls): number {
  return firstBallOf(scene, scene.gas.length);
}

export function gasColor({ balls, gas }: SceneBalls, index: number): string {
  return gas[index].color ?? BALL.palette[(balls.length + index) % BALL.palette.length];
}

/** The scene's number for the first ball of a gas, counted from 0. */
export function firstBallOf({ balls, gas }: SceneBalls, index: number): number {
  return gas.slice(0, index).reduce((sum, { count }) => sum + count, balls.length);
}

/** Which gas holds a ball, and its number within that gas. Null for a listed ball. */
export function placeInGas(
  scene: SceneBalls,
  ball: number,
): { gas: number; number: number } | null {
  let number = ball - scene.balls.length;
  for (let gas = 0; number >= 0 && gas < scene.gas.length; gas++) {
    if (number < scene.gas[gas].count) return { gas, number };
    number -= scene.gas[gas].count;
  }
  return null;
}

/** What the user has set in single balls of a gas. */
export function changedBalls(gas: SceneGas): Partial<SceneBall>[] {
  return Object.values(gas.changed ?? {});
}

/** Whether every ball's place is given, so that none is left to the seed. */
export function isPlaced(gas: SceneGas): boolean {
  return changedBalls(gas).filter(({ position }) => position).length === gas.count;
}

/** The balls of a gas whose places are given. One with no radius of its own counts as the widest. */
export function placedDiscs(gas: SceneGas): Pick<SceneBall, "position" | "radius">[] {
  const widest = Math.max(...[gas.radius].flat());
  return changedBalls(gas).flatMap(({ position, radius = widest }) =>
    position ? [{ position, radius }] : [],
  );
}
