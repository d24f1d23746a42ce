// Checks all of a session before any of it is shown. Each reader throws an Error that names the fault.
import { isSolid } from "../../../physics/index.ts";
import { ONLY_IN_THE_PLANE } from "../../assignment/locks.ts";
import type { Noise } from "../../analysis/visibility/noise.ts";
import {
  BODY_VALUES,
  fitted,
  LONGEST_QUESTION,
  MOST_NOISE,
  SCENE_LOCKS,
  TOLERANCES,
  type Assignment,
  type Lock,
  type Mystery,
} from "../../assignment/assignment.ts";
import { hasFrame, LAB, type ReferenceFrame } from "../../frames/frame.ts";
import {
  DEFAULT_COMPARISON,
  type Beside,
  type Comparison,
  MOST_SWEEP_RUNS,
  OUTCOME_NAMES,
  type Parameter,
  PARAMETERS,
  type Sweep,
} from "../../run/comparison.ts";
import { LONGEST_PIN_NAME, readPins } from "../../run/pins.ts";
import { setOrigin } from "../../scene/edits/continuation.ts";
import { LIMITS } from "../../scene/fields/limits.ts";
import {
  flag,
  isRecord,
  list,
  number,
  text,
  wholeNumber,
  type Reader,
} from "../../scene/fields/readers.ts";
import { describeError, quote, refuse } from "../../scene/fields/scene-error.ts";
import {
  ALL_KINDS,
  exists,
  INNER_KINDS,
  ITEM_KINDS,
  type ItemKind,
} from "../../scene/kinds/index.ts";
import { loadScene } from "../../scene/load.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Drafts } from "../../store/document.ts";
import { OPENING_VIEW, TABS, type View } from "../../store/view.ts";
import { readCharts } from "./read-charts.ts";
import { among, fields, fieldsOf, orNull, tuple } from "./readers.ts";
import { DEFAULT_SETTINGS, type Session, type Settings } from "./session.ts";

const finite = number([-Number.MAX_VALUE, Number.MAX_VALUE]);
const positive = number([Number.MIN_VALUE, Number.MAX_VALUE]);
const seconds = number([0, Number.MAX_VALUE]);
const index = wholeNumber([0, LIMITS.balls]);
const point = tuple<[number, number]>(2, finite);

function itemOf<Kind extends ItemKind>(kinds: Kind[]): Reader<{ kind: Kind; index: number }> {
  return (value, field) => {
    const given = fieldsOf(value, field);
    const kind = among(...kinds)(given.kind, field);
    return { kind, index: kind === "box" ? 0 : index(given.index, field) };
  };
}

const body = itemOf(ALL_KINDS);
const item = itemOf(ITEM_KINDS);

const referenceFrame: Reader<ReferenceFrame> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("lab", "centre of mass", "box", "ball")(given.kind, field);
  return kind === "ball" ? { kind, index: index(given.index, field) } : { kind };
};

const beside: Reader<Beside> = (value, field) => {
  const given = fieldsOf(value, field);
  const kind = among("pin", "sweep", "twin")(given.kind, field);
  if (kind === "pin") return { kind, id: index(given.id, field) };
  return kind === "sweep" ? { kind, index: index(given.index, field) } : { kind };
};

const parameter: Reader<Parameter> = (value, field) => {
  const given = fieldsOf(value, field);
  const ofBody = PARAMETERS.body.find((kind) => kind === given.kind);
  if (ofBody) return { kind: ofBody, body: item(given.body, field) };
  const ofGas = PARAMETERS.gas.find((kind) => kind === given.kind);
  if (ofGas) return { kind: ofGas, gas: index(given.gas, field) };
  return { kind: among(...PARAMETERS.scene)(given.kind, field) };
};

const readSettings = fields<Settings>(DEFAULT_SETTINGS, {
  comparison: fields<Comparison>(DEFAULT_COMPARISON, {
    mode: among("runs", "sweep", "twin"),
    beside: orNull(beside),
    sweep: fields<Sweep>(DEFAULT_COMPARISON.sweep, {
      parameter,
      from: finite,
      to: finite,
      count: wholeNumber([2, MOST_SWEEP_RUNS]),
      spacing: among("steps", "ratios"),
      outcome: among(...OUTCOME_NAMES),
      moment: among("first impact", "end"),
    }),
    twinGap: positive,
  }),
  view: fields<View>(OPENING_VIEW, {
    camera: among("flat", "3d"),
    strobeInterval: positive,
    rulerPoints: orNull(tuple<NonNullable<View["rulerPoints"]>>(2, point)),
    protractorPoints: orNull(tuple<NonNullable<View["protractorPoints"]>>(3, point)),
    partition: among("none", "quadtree", "grid"),
  }),
  charts: readCharts,
  referenceFrame,
  pivot: point,
  timeWindow: orNull(point),
  selected: list(item, 100),
  studied: orNull(body),
  inspected: orNull(wholeNumber([0, Number.MAX_SAFE_INTEGER])),
  tab: orNull(among(...TABS)),
  speed: positive,
  time: seconds,
});

const LOCK = new RegExp(
  `^(${SCENE_LOCKS.join("|")}|(${INNER_KINDS.join("|")})\\.(0|[1-9]\\d{0,5})\\.(${BODY_VALUES.join("|")}))$`,
);

export const lock: Reader<Lock> = (value, field) =>
  typeof value === "string" && LOCK.test(value)
    ? (value as Lock)
    : refuse(field, `list ${quote(value)}, and there is no such lock`);

const mystery = fields<Mystery>(
  {},
  { ball: index, tolerance: number([TOLERANCES.least, TOLERANCES.most]) },
);

export const noise = fields<Noise>(
  {},
  {
    position: number([0, MOST_NOISE.position]),
    velocity: number([0, MOST_NOISE.velocity]),
    angle: number([0, MOST_NOISE.angle]),
    seed: wholeNumber([0, 0xffffffff]),
    shared: flag,
  },
);

const terms = fields<Assignment>(
  {},
  {
    version: (value, field) =>
      value === 1 ? 1 : refuse(field, "shows that it was made by a newer version of Impact Lab"),
    question: text(LONGEST_QUESTION),
    locks: list(lock, 1000),
    mystery: orNull(mystery),
    noise: orNull(noise),
  },
);

/** A `draft` may still name bodies that were removed after it was written. They are left out. */
export function readAssignment(input: unknown, scene: Scene, draft = false): Assignment {
  try {
    const given = terms(input, "");
    const fitting = fitted(given, scene);
    if (draft || fitting === given) return fitting;
    const stray = given.locks.find((each) => !fitting.locks.includes(each));
    if (stray) throw new Error(`It locks a body that the scene does not have (${stray}).`);
    const ball = Number(given.mystery?.ball) + 1;
    throw new Error(`It hides the mass of ball ${ball}, which the scene does not list.`);
  } catch (error) {
    throw new RangeError(`The assignment cannot be read. ${describeError(error)}`);
  }
}

/** Room for the number that tells two pins of one name apart. */
const LONGEST_NAME = LONGEST_PIN_NAME + 4;

/** With `draft`, the session's assignment is one that is still being written. */
export function readSession(input: unknown, { draft = false } = {}): Session {
  if (!isRecord(input) || input.scene === undefined) throw new Error("It holds no scene.");
  const { scene, setup } = loadScene(input.scene);
  const { pins, problems } = readPins({ version: 1, pins: input.pins ?? [] });
  if (problems.length > 0) throw new Error(problems[0].message);
  const settings = readSettings(input, "");
  const { referenceFrame: frame, selected, studied, time } = settings;
  const { predicting, assignment } = input;
  if (isSolid(scene) && (predicting || assignment)) throw new Error(ONLY_IN_THE_PLANE);
  return {
    scene,
    pins: pins.map((pin) => ({ ...pin, name: pin.name.slice(0, LONGEST_NAME) })),
    ...settings,
    referenceFrame: hasFrame(setup, frame) ? frame : LAB,
    selected: selected.filter((each) => exists(setup, each)),
    studied: studied && exists(setup, studied) ? studied : null,
    time: Math.min(time, scene.duration),
    ...(predicting !== undefined && { predicting: flag(predicting, "predicting") }),
    ...(assignment !== undefined && { assignment: readAssignment(assignment, scene, draft) }),
  };
}

export interface KeptWork extends Session {
  drafts: Drafts;
}

/** Reads what `captureWork` gave. A plain session is work with no drafts. */
export function readWork(input: unknown): KeptWork {
  const session = readSession(input, { draft: true });
  const { drafts, origin } = fieldsOf(input, "");
  if (isRecord(origin)) {
    const elapsed = seconds(origin.elapsed, "elapsed");
    setOrigin(session.scene, { built: loadScene(origin.built).scene, elapsed });
  }
  return { ...session, drafts: isRecord(drafts) ? drafts : {} };
}
