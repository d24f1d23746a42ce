import { type Quat, unitQuat, type Vec3 } from "../../../physics/index.ts";
import { parseColor } from "../../text/colors.ts";
import type { Range } from "./limits.ts";
import { parseUnambiguous } from "../../text/numbers.ts";
import { quote, refuse } from "./scene-error.ts";
import { likelyWord } from "../../text/words.ts";

/** Checks the value at `field` and returns a clean copy, or refuses it. */
export type Reader<T> = (value: unknown, field: string) => T;

function wrong(field: string, wanted: string, value: unknown): never {
  if (value === undefined) refuse(field, `is missing: it must be ${wanted}`);
  refuse(field, `must be ${wanted}, not ${quote(value)}`);
}

export function optional<T>(read: Reader<T>): Reader<T | undefined> {
  return (value, field) => (value === undefined || value === null ? undefined : read(value, field));
}

export function orElse<T>(fallback: unknown, read: Reader<T>): Reader<T> {
  return (value, field) => read(value ?? fallback, field);
}

function bound(value: number): string {
  const short = value.toExponential().replace("e+", "e");
  return short.length + 2 < String(value).length ? short : String(value);
}

export function number([min, max]: Range): Reader<number> {
  return (input, field) => {
    const value = typeof input === "string" ? parseUnambiguous(input) : input;
    if (typeof value !== "number" || Number.isNaN(value)) wrong(field, "a number", input);
    if (min > 0 && value <= 0) wrong(field, "positive", value);
    if (value < min || value > max) wrong(field, `from ${bound(min)} to ${bound(max)}`, value);
    // JSON has no −0, and a scene must run the same after it is saved.
    return value + 0;
  };
}

export function wholeNumber(range: Range): Reader<number> {
  const read = number(range);
  return (input, field) => {
    const value = read(input, field);
    return Number.isInteger(value) ? value : wrong(field, "a whole number", value);
  };
}

export function pair(range: Range, shape = "[x, y]"): Reader<[number, number]> {
  const read = number(range);
  return (value, field) => {
    if (!Array.isArray(value) || value.length !== 2) wrong(field, `two numbers, ${shape}`, value);
    return [read(value[0], `${field}[0]`), read(value[1], `${field}[1]`)];
  };
}

export function triple(range: Range, shape = "[x, y, z]"): Reader<Vec3> {
  return tuple(number(range), 3, `three numbers, ${shape}`) as Reader<Vec3>;
}

export function tuple<T>(read: Reader<T>, length: number, wanted: string): Reader<T[]> {
  return (value, field) => {
    if (!Array.isArray(value) || value.length !== length) wrong(field, wanted, value);
    return Array.from(value, (part, index) => read(part, `${field}[${index}]`));
  };
}

const quaternionParts = tuple(number([-1e6, 1e6]), 4, "a quaternion of four numbers, [x, y, z, w]");

/** Typed numbers are rounded, so it is scaled to length 1. */
export const quaternion: Reader<Quat> = (value, field) => {
  const parts = quaternionParts(value, field) as Quat;
  if (parts.some((part) => Math.abs(part) > 1e-6)) return unitQuat(parts);
  return refuse(field, "has no length, so it is no turn: [0, 0, 0, 1] leaves a body unturned");
};

export function list<T>(read: Reader<T>, most: number): Reader<T[]> {
  return (value, field) => {
    if (!Array.isArray(value)) wrong(field, "a list in square brackets", value);
    if (value.length > most) {
      const [length, limit] = [value.length, most].map((n) => n.toLocaleString("en"));
      refuse(field, `list has ${length} entries, and the limit is ${limit}`);
    }
    return Array.from(value, (entry, index) => read(entry, `${field}[${index}]`));
  };
}

export function text(longest: number): Reader<string> {
  return (value, field) => {
    if (typeof value !== "string") wrong(field, "text in quotes", value);
    if (value.length > longest) refuse(field, `may have at most ${longest} characters`);
    return value;
  };
}

export function oneOf<T extends string>(...choices: T[]): Reader<T> {
  return (value, field) => {
    const typed = typeof value === "string" ? value.trim().toLowerCase() : value;
    const choice = choices.find((candidate) => candidate === typed);
    return choice ?? wrong(field, choices.map(quote).join(" or "), value);
  };
}

export const flag: Reader<boolean> = (value, field) =>
  typeof value === "boolean" ? value : wrong(field, "true or false", value);

export const color: Reader<string> = (value, field) =>
  (typeof value === "string" ? parseColor(value) : null) ??
  wrong(field, `a colour such as "#0072b2" or "red"`, value);

export function isRecord(value: unknown): value is Record<string, unknown> {
  // A promise or a Map has no keys of its own, and would pass for an object of defaults.
  const isContainer = Array.isArray(value) || value instanceof Promise || value instanceof Map;
  return typeof value === "object" && value !== null && !isContainer;
}

/** An object with these keys and no others. A key that reads as undefined is left out. */
export function record<T>(
  readers: { [Key in keyof T]-?: Reader<T[Key]> },
  offered = Object.keys(readers),
): Reader<T> {
  const keys = Object.keys(readers);
  const reads: Reader<unknown>[] = Object.values(readers);
  return (value, field) => {
    if (!isRecord(value)) wrong(field, "an object in curly brackets", value);
    for (const key of Object.keys(value)) {
      if (Object.hasOwn(readers, key) || value[key] === undefined) continue;
      const likely = likelyWord(key, offered);
      const hint = likely ? `The likely one is "${likely}"` : `Its keys are ${offered.join(", ")}`;
      refuse(field, `has an unknown key, ${quote(key)}. ${hint}`);
    }
    const clean: Record<string, unknown> = {};
    for (let k = 0; k < keys.length; k++) {
      const key = keys[k];
      const entry = reads[k](value[key], field ? `${field}.${key}` : key);
      if (entry !== undefined) clean[key] = entry;
    }
    return clean as T;
  };
}
