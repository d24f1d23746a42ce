// oxlint-disable typescript/no-unsafe-declaration-merging -- The constructor sets every field.
import { number, orElse, pair, record, type Reader } from "../scene/fields/readers.ts";
import { RANGES } from "../scene/fields/limits.ts";
import { quote, refuse } from "../scene/fields/scene-error.ts";
import { refuseExtra } from "./arguments.ts";

export interface BallOptions {
  pos?: readonly number[];
  vel?: readonly number[];
  size?: number;
  mass?: number;
  color?: readonly number[] | string;
}

export const readColor: Reader<Ball["color"]> = (value, field) => {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length !== 3) {
    refuse(field, `must be [red, green, blue] or a CSS colour, not ${quote(value)}`);
  }
  const [red, green, blue] = value.map((part) => number([0, 255])(part, field));
  return [red, green, blue];
};

const readOptions = record<Ball>({
  pos: orElse([0, 0], pair(RANGES.coordinate)),
  vel: orElse([0, 0], pair(RANGES.velocity)),
  size: orElse(10, number(RANGES.length)),
  mass: orElse(10, number(RANGES.mass)),
  color: orElse([200, 200, 200], readColor),
});

/** These are plain fields. Only an accessor's type can give a pair and yet take any list. */
export interface Ball {
  /** The centre, in pixels from the top left. */
  get pos(): [x: number, y: number];
  set pos(value: readonly number[]);
  /** In pixels an update. */
  get vel(): [x: number, y: number];
  set vel(value: readonly number[]);
  /** Red, green and blue from 0 to 255, or a CSS colour. */
  get color(): [red: number, green: number, blue: number] | string;
  set color(value: readonly number[] | string);
}

/** A ball for a `Space`. Any field may be read or set between updates. */
export class Ball {
  /** The radius, in pixels. */
  size: number;
  mass: number;

  constructor(options?: BallOptions);
  constructor(options: BallOptions = {}, ...extra: unknown[]) {
    refuseExtra("new Ball takes only one object, such as { pos, vel }", extra);
    const { pos, vel, size, mass, color } = readOptions(options, "ball");
    this.pos = pos;
    this.vel = vel;
    this.size = size;
    this.mass = mass;
    this.color = color;
  }
}
