import {
  type BodyKind,
  itemKey,
  type JointKind,
  type Vector,
  type ItemRef,
} from "../../../physics/index.ts";
import { around, type Fields, fromZero, readerOf } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, oneOf, optional, orElse, pair, type Reader } from "../fields/readers.ts";
import { quote, refuse } from "../fields/scene-error.ts";
import { COLOR, type ItemEntry, NAME } from "./kind.ts";

export interface SceneJoint {
  name?: string;
  kind: JointKind;
  /** A body, such as `ball:0`, `block:1` or `box`. */
  a: string;
  /** Without it, the world. */
  b?: string;
  /** In each body's own frame, from its position. */
  atA: Vector;
  atB: Vector;
  /** Without it, the distance at the start. */
  length?: number;
  stiffness?: number;
  damping?: number;
  direction?: Vector;
  color?: string;
}

type Setting = "length" | "stiffness" | "damping" | "direction";

/** The fields that each kind of joint has besides its two ends. */
export const JOINT_SETTINGS: Record<JointKind, Setting[]> = {
  spring: ["stiffness", "damping", "length"],
  string: ["length"],
  rod: ["length"],
  pin: [],
  slider: ["direction"],
};

export const JOINT_KINDS = Object.keys(JOINT_SETTINGS) as JointKind[];

/** The body that a valid `a` or `b` names. `itemKey` goes the other way. */
export function bodyNamed(key: string): { kind: BodyKind; index: number } {
  const [kind, index = 0] = key.split(":");
  return { kind: kind as BodyKind, index: Number(index) };
}

const readEnd: Reader<string> = (value, field) => {
  const key = typeof value === "string" ? value.toLowerCase().replaceAll(" ", "") : "";
  if (/^(box|(ball|die|block):\d{1,9})$/.test(key)) return itemKey(bodyNamed(key));
  const forms = `"ball:0", "block:1", "die:0" or "box"`;
  const toWorld = field.endsWith(".b") ? ". Leave it out to join a point of the world" : "";
  return refuse(field, `must name a body, as ${forms} does, not ${quote(value)}${toWorld}`);
};

const POINT = { read: orElse([0, 0], pair(RANGES.coordinate)), unit: "m", parts: ["x", "y"] };

export const JOINT_FIELDS: Fields<SceneJoint> = {
  name: NAME,
  kind: {
    read: oneOf(...JOINT_KINDS),
    name: "kind",
    choices: { spring: "Spring", string: "String", rod: "Rod", pin: "Pin", slider: "Slider" },
  },
  a: { read: readEnd, name: "first body" },
  b: { read: optional(readEnd), name: "second body", absent: "the world" },
  atA: { ...POINT, name: "first point" },
  atB: { ...POINT, name: "second point" },
  length: {
    read: optional(number(RANGES.jointLength)),
    name: "length",
    unit: "m",
    symbol: "ℓ",
    absent: "as at the start",
    sweep: around(2, 5),
  },
  stiffness: {
    read: optional(number(RANGES.springStiffness)),
    name: "stiffness",
    unit: "N/m",
    symbol: "k",
    sweep: around(4, 5),
  },
  damping: {
    read: optional(number(RANGES.damping)),
    name: "damping",
    unit: "N·s/m",
    symbol: "c",
    absent: "0",
    sweep: fromZero(1),
  },
  direction: { read: optional(pair(RANGES.coordinate)), name: "direction", parts: ["x", "y"] },
  color: COLOR,
};

const asWritten = readerOf(JOINT_FIELDS);

export const readJoint: Reader<SceneJoint> = (value, field) => {
  const joint = asWritten(value, field);
  const { kind, stiffness, damping, direction } = joint;
  for (const key of Object.values(JOINT_SETTINGS).flat()) {
    if (joint[key] === undefined || JOINT_SETTINGS[kind].includes(key)) continue;
    refuse(`${field}.${key}`, `must be left out: a ${kind} has none`);
  }
  if (kind === "spring" && stiffness === undefined)
    refuse(`${field}.stiffness`, "is missing: a spring needs one");
  if (stiffness === 0 && !damping)
    refuse(`${field}.stiffness`, "must be positive, unless the spring has damping");
  if (kind === "slider" && !direction?.some((part) => Math.abs(part) >= RANGES.length[0])) {
    refuse(`${field}.direction`, "must point along the slider's line, as [1, 0] does");
  }
  return joint;
};

export const JOINT: ItemEntry<{ joints?: SceneJoint[] }, SceneJoint> = {
  noun: "joint",
  plural: "joints",
  palette: ["#55637a"],
  fields: JOINT_FIELDS,
  path: (index) => `joints[${index}]`,
  listed: ({ joints = [] }) => joints,
  withListed: (joints) => ({ joints }),
  count: (setup) => setup.joints.length,
};

/** The numbers of the joints that hold a body. */
export function jointsOn(scene: { joints?: SceneJoint[] }, body: ItemRef): number[] {
  const key = itemKey(body);
  return JOINT.listed(scene).flatMap(({ a, b }, index) => (a === key || b === key ? [index] : []));
}
