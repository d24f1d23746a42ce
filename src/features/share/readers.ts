// The readers that a session's settings need beyond a scene's own.
import { flag, isRecord, list, type Reader } from "../../scene/fields/readers.ts";
import { quote, refuse } from "../../scene/fields/scene-error.ts";

export function among<const T extends string>(...choices: T[]): Reader<T> {
  return (value, field) =>
    choices.find((choice) => choice === value) ??
    refuse(field, `is ${quote(value)}, which this version of Impact Lab does not know`);
}

export function orNull<T>(read: Reader<T>): Reader<T | null> {
  return (value, field) => (value === null ? null : read(value, field));
}

export function tuple<T extends unknown[]>(count: T["length"], read: Reader<T[number]>): Reader<T> {
  return (value, field) => {
    const entries = list(read, count)(value, field);
    return entries.length === count ? (entries as T) : refuse(field, `must list ${count} entries`);
  };
}

export function fieldsOf(value: unknown, field: string): Record<string, unknown> {
  return isRecord(value) ? value : refuse(field, `must be an object, not ${quote(value)}`);
}

/** A key that is true or false, and has a default, needs no reader. */
type Readers<T> = { [Key in keyof T]?: Reader<T[Key]> } & {
  [Key in keyof T as T[Key] extends boolean ? never : Key]-?: unknown;
};

/** A missing key takes its default, and an unknown one is passed over, so releases can add some. */
export function fields<T extends object>(defaults: Partial<T>, readers: Readers<T>): Reader<T> {
  const usual: Record<string, unknown> = defaults;
  const reads: Partial<Record<string, Reader<unknown>>> = Object(readers);
  return (value, field) => {
    const given = fieldsOf(value, field);
    const entries = Object.keys({ ...usual, ...reads }).map((key) => {
      if (given[key] === undefined && key in usual) return [key, usual[key]];
      return [key, (reads[key] ?? flag)(given[key], field ? `${field}.${key}` : key)];
    });
    return Object.fromEntries(entries);
  };
}
