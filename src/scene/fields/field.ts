// Each field of a scene is described once. The loader, the editor's forms, an assignment's locks,
// sweeps and the differences between two scenes all read that description.
import { isSolid } from "../../../physics/index.ts";
import { oneOf, orElse, record, type Reader } from "./readers.ts";
import { refuse } from "./scene-error.ts";

/** The values that a sweep takes. */
export interface SweepRange {
  from: number;
  to: number;
  count: number;
  /** Equal steps, or equal ratios. */
  spacing: "steps" | "ratios";
}

/** From `factor` times less than the present value to `factor` times more. */
export function around(factor: number, count: number): (value: number) => SweepRange {
  return (value) => ({ from: value / factor, to: value * factor, count, spacing: "ratios" });
}

/** From 0 to a round number at least twice the present value, or to `most` if that is 0. */
export function fromZero(most: number): (value: number) => SweepRange {
  return (value) => {
    const [lead, power] = (2 * Math.abs(value)).toExponential().split("e");
    const to = Number(`${Math.ceil(Number(lead))}e${power}`);
    return { from: 0, to: to || most, count: 5, spacing: "steps" };
  };
}

export interface Field<T = unknown, InSpace = unknown> {
  /** Checks the value and supplies its default. */
  read: Reader<T>;
  /** As it stands in a sentence. */
  name: string;
  /** Over its control in a form, if that is not its name. */
  caption?: string;
  /** As the screen shows it. A value in degrees is stored in radians. */
  unit?: string;
  symbol?: string;
  /** What it means to leave it out. */
  absent?: string;
  /** The names of its numbers, if it has several. */
  parts?: string[];
  /** Written between its numbers, in place of brackets and commas. */
  separator?: string;
  whole?: boolean;
  /** Whether it is a list of points. */
  points?: boolean;
  /** Whether it is on or off. */
  flag?: boolean;
  /** Each allowed value, with its label. */
  choices?: Record<string, string>;
  /** Whether its numbers are balls' indices, which the screen counts from 1. */
  indices?: boolean;
  /** The fields of its value, or of each entry if it is a list. */
  of?: FieldTable;
  /** What one entry of a list of records is called. */
  entry?: string;
  /** The assignment's lock that holds it. Without this, the lock on the world does. */
  lock?: "mass" | "size" | "position" | "velocity" | "restitution" | "gravity" | "bodies" | "none";
  /** Whether it changes no run, and so is no difference between two scenes. */
  inert?: boolean;
  /** The version of the scene file that brought it in, if that is not the first. */
  since?: 2;
  /** The number of dimensions that a scene must have for it to mean anything, and what to do otherwise. */
  only?: 2 | 3;
  instead?: string;
  /** What is different about it in three dimensions. */
  solid?: Partial<Field<InSpace>>;
  /** The range that a sweep or a slider offers at first, in its unit. A vector's is for its size. */
  sweep?: (value: number) => SweepRange;
}

export type FieldTable = Record<string, Field>;

/** One field for each key of `T`, so that the compiler notices a key that has none. */
export type Fields<T> = { [Key in keyof T]-?: Field<T[Key]> };

/** Anything that says whether it is in space: a scene or a setup. */
type Dimensioned = { dimensions?: number };

const PLANE: Dimensioned = {};
export const SPACE: Dimensioned = { dimensions: 3 };

/** Whether a field, a chart or any other row of a table is offered in this scene. */
export function belongs({ only }: Pick<Field, "only">, scene: Dimensioned): boolean {
  return only !== (isSolid(scene) ? 2 : 3);
}

/** A field as it is in this scene. */
export function fieldIn(scene: Dimensioned, field: Field): Field {
  return isSolid(scene) && field.solid ? { ...field, ...field.solid } : field;
}

/** A table as it is in this scene, without the fields that have no meaning there. */
export function fieldsIn<Table extends FieldTable>(scene: Dimensioned, fields: Table): Table {
  const present = Object.entries(fields).filter(([, field]) => belongs(field, scene));
  return Object.fromEntries(present.map(([key, field]) => [key, fieldIn(scene, field)])) as Table;
}

/** A field that has no meaning in a scene may only be left at its default. */
function onlyDefault({ read, only, instead }: Field): Reader<unknown> {
  const problem = only === 3 ? `needs "dimensions": 3` : "cannot be used in three dimensions";
  return (value, field) => {
    const usual = read(undefined, field);
    if (!value || JSON.stringify(value) === JSON.stringify(usual ?? [])) return usual;
    return refuse(field, instead ? `${problem}: ${instead}` : problem);
  };
}

/** Reads an object that has these fields and no others. */
export function readerOf<T>(fields: Fields<T>, scene = PLANE): Reader<T> {
  const readers = Object.entries<Field>(fields).map(([key, field]) => [
    key,
    belongs(field, scene) ? fieldIn(scene, field).read : onlyDefault(field),
  ]);
  const offered = Object.keys(fieldsIn(scene, fields as FieldTable));
  return record<T>(Object.fromEntries(readers), offered);
}

/** The reader and the choices of a field that takes one of some words. The first is its default. */
export function choice<T extends string>(choices: Record<T, string>) {
  const words = Object.keys(choices) as T[];
  return { read: orElse(words[0], oneOf(...words)), choices };
}
