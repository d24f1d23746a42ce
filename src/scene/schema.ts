import {
  color,
  flag,
  isRecord,
  list,
  number,
  oneOf,
  optional,
  orElse,
  pair,
  record,
  text,
  wholeNumber,
  type Reader,
} from "./fields/readers.ts";
import { LIMITS, RANGES, type Range } from "./fields/limits.ts";
import { measurement } from "./measurement.ts";
import { quote, refuse, SceneError } from "./fields/scene-error.ts";
import type { Scene, SceneExplosion } from "./scene.ts";
import type { SceneBall, SceneGas } from "./kinds/ball.ts";
import type { SceneBox } from "./kinds/box.ts";
import type { SceneDie } from "./kinds/die.ts";
import type { SceneForce } from "./kinds/kind.ts";

const position = orElse([0, 0], pair(RANGES.coordinate));
const velocity = orElse([0, 0], pair(RANGES.velocity));
const angle = orElse(0, number(RANGES.angle));
const spin = orElse(0, number(RANGES.spin));
const size = pair(RANGES.length, "[width, height]");
const ballIndices = list(wholeNumber([0, LIMITS.balls]), LIMITS.balls);

const forcePart = optional<number | string>((value, field) =>
  typeof value === "string"
    ? text(LIMITS.formulaLength)(value, field)
    : number(RANGES.force)(value, field),
);
const force = optional(record<SceneForce>({ x: forcePart, y: forcePart, torque: forcePart }));

const ball = record<SceneBall>({
  position,
  velocity,
  radius: orElse(0.1, number(RANGES.length)),
  mass: orElse(1, number(RANGES.mass)),
  color: optional(color),
  force,
});

const tipMasses: Reader<SceneDie["masses"]> = (value, field) => {
  if (!Array.isArray(value) || value.length !== 4) {
    refuse(field, `must be four numbers, one a tip, not ${quote(value)}`);
  }
  const [a, b, c, d] = list(number(RANGES.mass), 4)(value, field);
  return [a, b, c, d];
};

const dieAsWritten = record<Omit<SceneDie, "tipRadius"> & { tipRadius?: number }>({
  position,
  velocity,
  angle,
  spin,
  arm: orElse(0.5, number(RANGES.length)),
  masses: orElse([0.25, 0.25, 0.25, 0.25], tipMasses),
  tipRadius: optional(number(RANGES.tipRadius)),
  color: optional(color),
  force,
});

const die: Reader<SceneDie> = (value, field) => {
  const written = dieAsWritten(value, field);
  return { ...written, tipRadius: written.tipRadius ?? written.arm / 10 };
};

const box = record<SceneBox>({
  size,
  position,
  velocity,
  angle,
  spin,
  restitution: optional(number(RANGES.restitution)),
  mass: optional(number(RANGES.mass)),
  inertia: optional(number(RANGES.inertia)),
  force,
});

function numberOrRange(range: Range): Reader<number | [number, number]> {
  return (value, field) => {
    if (!Array.isArray(value)) return number(range)(value, field);
    const [min, max] = pair(range, "[least, most]")(value, field);
    if (min > max) refuse(field, `must give the smaller number first: [${max}, ${min}]`);
    return [min, max];
  };
}

const changedBall = record<Partial<SceneBall>>({
  position: optional(pair(RANGES.coordinate)),
  velocity: optional(pair(RANGES.velocity)),
  radius: optional(number(RANGES.length)),
  mass: optional(number(RANGES.mass)),
  color: optional(color),
  force,
});

const changedBalls: Reader<SceneGas["changed"]> = (value, field) => {
  if (!isRecord(value)) refuse(field, `must be an object in curly brackets, not ${quote(value)}`);
  const entries = Object.entries(value).map(([key, entry]) => {
    if (!/^(0|[1-9]\d*)$/.test(key)) refuse(field, `must go by balls' numbers, not ${quote(key)}`);
    return [key, changedBall(entry, `${field}.${key}`)];
  });
  return Object.fromEntries(entries);
};

const gasAsWritten = record<SceneGas>({
  count: wholeNumber([1, LIMITS.balls]),
  radius: orElse(0.1, numberOrRange(RANGES.length)),
  mass: orElse(1, numberOrRange(RANGES.mass)),
  speed: orElse(1, number(RANGES.speed)),
  distribution: orElse("maxwell", oneOf("maxwell", "equal")),
  region: optional(record<NonNullable<SceneGas["region"]>>({ position, size })),
  seed: orElse(1, wholeNumber(RANGES.seed)),
  color: optional(color),
  changed: optional(changedBalls),
});

const gas: Reader<SceneGas> = (value, field) => {
  const written = gasAsWritten(value, field);
  for (const [index, changes] of Object.entries(written.changed ?? {})) {
    if (Number(index) >= written.count) {
      refuse(`${field}.changed`, `names ball ${index}, of ${written.count} counted from 0`);
    }
    if (changes.force?.torque !== undefined) {
      refuse(`${field}.changed.${index}.force.torque`, "must be left out: a ball has no spin");
    }
  }
  return written;
};

const explosion = record<SceneExplosion>({
  time: number(RANGES.time),
  energy: number(RANGES.energy),
  balls: optional(ballIndices),
});

const scene = record<Scene>({
  version: () => 1,
  title: orElse("Untitled scene", text(LIMITS.titleLength)),
  description: optional(text(LIMITS.descriptionLength)),
  duration: orElse(10, number(RANGES.duration)),
  startTime: orElse(0, number(RANGES.startTime)),
  gravity: orElse([0, 0], pair(RANGES.acceleration)),
  restitution: orElse(1, number(RANGES.restitution)),
  stick: orElse(false, flag),
  stuck: orElse([], list(ballIndices, LIMITS.balls)),
  track: orElse(false, flag),
  bumper: optional(record<NonNullable<Scene["bumper"]>>({ stiffness: number(RANGES.stiffness) })),
  method: orElse("exact", oneOf("exact", "fixed-step")),
  integrator: orElse("rk4", oneOf("rk4", "euler")),
  step: optional(number(RANGES.step)),
  broadPhase: orElse("auto", oneOf("auto", "quadtree", "grid", "all-pairs")),
  leafSize: orElse(5, wholeNumber(RANGES.leafSize)),
  box: optional(box),
  balls: orElse([], list(ball, LIMITS.balls)),
  dice: orElse([], list(die, LIMITS.dice)),
  gas: orElse([], list(gas, LIMITS.gases)),
  explosions: orElse([], list(explosion, LIMITS.explosions)),
  measurement: optional(measurement),
});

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
