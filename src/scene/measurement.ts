import type { Vector } from "../../physics/index.ts";
import {
  flag,
  list,
  number,
  optional,
  orElse,
  pair,
  record,
  text,
  type Reader,
} from "./fields/readers.ts";
import { LIMITS, RANGES } from "./fields/limits.ts";
import { refuse } from "./fields/scene-error.ts";

/** In degrees. */
export const WALL_RANGE: [number, number] = [-360, 360];

/** In metres, one a time; null where the body was not seen. */
export type Positions = (number | null)[];

export interface MeasuredBody {
  name: string;
  x?: Positions;
  y?: Positions;
}

/** How the measurement, after any flip, lies in a scene that was built to match it. */
export interface MeasuredModel {
  /** The measured time at which the scene's clock, `startTime` and all, reads 0. */
  start: number;
  origins: Vector[];
  xAxis: Vector;
  /** The measured times of the impacts, across which no velocity is taken. */
  impacts: number[];
  assumptions: string[];
}

/** One trial of an experiment, with the user's choices about it. The engine ignores it. */
export interface SceneMeasurement {
  name: string;
  simulated: boolean;
  /** What was assumed or left out in reading it. */
  notes: string[];
  t: number[];
  bodies: MeasuredBody[];
  masses?: number[];
  flipped?: boolean;
  friction: boolean;
  /** The direction of what a lone body hits, in degrees from the x axis. */
  wall?: number;
  windows?: { before: [number, number]; after: [number, number]; accepted?: boolean }[];
  model?: MeasuredModel;
}

/** A column that has been read is frozen and shared, so that an edit need not read it again. */
function column<T>(read: Reader<T>): Reader<T[]> {
  const known = new WeakSet<T[]>();
  return (value, field) => {
    if (known.has(value as T[])) return value as T[];
    const clean = list(read, LIMITS.measuredRows)(value, field);
    known.add(Object.freeze(clean) as T[]);
    return clean;
  };
}

const time = number(RANGES.measuredTime);
const coordinate = number(RANGES.coordinate);
const positions = optional(column((at, field) => (at === null ? null : coordinate(at, field))));
const span = pair(RANGES.measuredTime, "[from, to]") as Reader<[number, number]>;
const name = text(LIMITS.titleLength);
const sentences = orElse([], list(text(LIMITS.descriptionLength), LIMITS.measuredNotes));

const asWritten = record<SceneMeasurement>({
  name: orElse("Measurement", name),
  simulated: orElse(false, flag),
  notes: sentences,
  t: column(time),
  bodies: list(record<MeasuredBody>({ name: orElse("", name), x: positions, y: positions }), 2),
  masses: optional(list(number(RANGES.mass), 2)),
  flipped: optional(flag),
  friction: orElse(true, flag),
  wall: optional(number(WALL_RANGE)),
  windows: optional(
    list(record({ before: span, after: span, accepted: optional(flag) }), LIMITS.measuredRows),
  ),
  model: optional(
    record<MeasuredModel>({
      start: time,
      origins: list(pair(RANGES.coordinate), 2),
      xAxis: orElse([1, 0], pair([-1, 1])),
      impacts: orElse([], list(time, LIMITS.measuredRows)),
      assumptions: sentences,
    }),
  ),
});

export const measurement: Reader<SceneMeasurement> = (value, field) => {
  const read = asWritten(value, field);
  const { t, bodies, masses, windows, model } = read;
  const check = (sound: unknown, part: string, rule: string) =>
    sound || refuse(`${field}.${part}`, `must ${rule}`);
  const rises = t.every((now, row) => row === 0 || now > t[row - 1]);
  check(t.length > 1 && rises, "t", "list at least two times, each later than the last");
  check(bodies.length, "bodies", "list one body or two");
  bodies.forEach(({ x, y }, body) => {
    const whole = [x, y].every((values) => !values || values.length === t.length);
    check((x || y) && whole, `bodies[${body}]`, "have x or y, with one entry for each time");
  });
  const oneEach = "have one entry for each body";
  check(!masses || masses.length === bodies.length, "masses", oneEach);
  windows?.forEach(({ before: [a, b], after: [c, d] }, index) =>
    check(a <= b && b <= c && c <= d, `windows[${index}]`, "give its four times in order"),
  );
  if (model) {
    check(model.origins.length === bodies.length, "model.origins", oneEach);
    const [x, y] = model.xAxis;
    check(Math.abs(x * x + y * y - 1) < 2e-3, "model.xAxis", "have length 1");
  }
  return read;
};
