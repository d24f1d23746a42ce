import { isRecord, list, type Reader } from "../../scene/fields/readers.ts";
import { quote, refuse } from "../../scene/fields/scene-error.ts";

export function among<const T extends string>(...choices: T[]): Reader<T> {
  return (value, field) =>
    choices.find((choice) => choice === value) ??
    refuse(field, `is ${quote(value)}, which this version of Impact Lab does not know`);
}

export function orNull<T>(read: Reader<T>): Reader<T | null> {
  return (value, field) => (value === null ? null : read(value, field));
}

export function several<T extends unknown[]>(
  count: T["length"],
  read: Reader<T[number]>,
): Reader<T> {
  return (value, field) => {
    const entries = list(read, count)(value, field);
    return entries.length === count ? (entries as T) : refuse(field, `must list ${count} entries`);
  };
}

export function fieldsOf(value: unknown, field: string): Record<string, unknown> {
  return isRecord(value) ? value : refuse(field, `must be an object, not ${quote(value)}`);
}

/** A missing key takes its usual value and an unknown one is passed over, so releases can add some. */
export function settings<T extends object>(
  usual: T,
  readers: { [Key in keyof T]-?: Reader<T[Key]> },
): Reader<T> {
  return (value, field) => {
    const given = fieldsOf(value, field);
    const read = Object.entries<Reader<unknown>>(readers)
      .filter(([key]) => given[key] !== undefined)
      .map(([key, reader]) => [key, reader(given[key], field ? `${field}.${key}` : key)]);
    return { ...usual, ...Object.fromEntries(read) };
  };
}
