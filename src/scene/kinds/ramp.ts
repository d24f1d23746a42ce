import type { OwnMaterial, Vector } from "../../../physics/index.ts";
import type { Fields } from "../fields/field.ts";
import { RANGES } from "../fields/limits.ts";
import { number, orElse, pair } from "../fields/readers.ts";
import { COLOR, type ItemEntry, NAME } from "./kind.ts";
import { MATERIAL_FIELDS } from "./material.ts";

/** A fixed, two-sided line of no thickness. */
export interface SceneRamp extends OwnMaterial {
  name?: string;
  from: Vector;
  to: Vector;
  /** Makes it a circular arc whose tangent turns through this angle, anticlockwise. */
  bend: number;
  color?: string;
}

const END = { read: pair(RANGES.coordinate), unit: "m", parts: ["x", "y"] };

export const RAMP_FIELDS: Fields<SceneRamp> = {
  name: NAME,
  from: { ...END, name: "start", caption: "From" },
  to: { ...END, name: "end", caption: "To" },
  bend: { read: orElse(0, number(RANGES.bend)), name: "bend", unit: "°" },
  ...MATERIAL_FIELDS,
  color: COLOR,
};

export const RAMP: ItemEntry<{ ramps?: SceneRamp[] }, SceneRamp> = {
  noun: "ramp",
  plural: "ramps",
  palette: ["#55637a"],
  fields: RAMP_FIELDS,
  path: (index) => `ramps[${index}]`,
  listed: ({ ramps = [] }) => ramps,
  withListed: (ramps) => ({ ramps }),
  count: (setup) => setup.ramps.length,
};
