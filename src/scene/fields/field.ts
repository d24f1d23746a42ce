// Each field of a scene is described once. The loader, the editor's forms, an assignment's locks,
// sweeps and the differences between two scenes all read that description.
import { oneOf, orElse, record, type Reader } from "./readers.ts";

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

export interface Field<T = unknown> {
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
  /** The range that a sweep or a slider offers at first, in its unit. A vector's is for its size. */
  sweep?: (value: number) => SweepRange;
}

export type FieldTable = Record<string, Field>;

/** One field for each key of `T`, so that the compiler notices a key that has none. */
export type Fields<T> = { [Key in keyof T]-?: Field<T[Key]> };

/** Reads an object that has these fields and no others. */
export function readerOf<T>(fields: Fields<T>): Reader<T> {
  const readers = Object.entries<Field>(fields).map(([key, { read }]) => [key, read]);
  return record<T>(Object.fromEntries(readers));
}

/** The reader and the choices of a field that takes one of some words. The first is its default. */
export function choice<T extends string>(choices: Record<T, string>) {
  const words = Object.keys(choices) as T[];
  return { read: orElse(words[0], oneOf(...words)), choices };
}
