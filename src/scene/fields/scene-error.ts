import type { ItemKind } from "../../../physics/index.ts";
import { capitalised } from "../../text/words.ts";

/** Why a scene was refused. `field` is its path in the file, or "" for the file as a whole. */
export class SceneError extends Error {
  override name = "SceneError";
  readonly field: string;
  /** The message for someone who is using the lab's controls, without the file's terms. */
  readonly onScreen: string;

  constructor(field: string, message: string, onScreen = message) {
    super(message);
    this.field = field;
    this.onScreen = onScreen;
  }
}

/** Each kind's key in a scene file. The table of kinds lies above this file, and cannot be asked. */
const BODY_KEYS: Record<ItemKind, string> = {
  ball: "balls",
  die: "dice",
  block: "blocks",
  box: "box",
  ramp: "ramps",
  joint: "joints",
};

const ENTRY_NOUNS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(BODY_KEYS).map(([kind, key]) => [key, capitalised(kind)])),
  gas: "Gas",
  explosions: "Explosion",
  stuck: "Stuck group",
};

/** The fields that the screen labels otherwise than by their keys. */
const LABELS: Record<string, string> = {
  duration: "run length",
  step: "time step",
  description: "text of What to watch",
  bumper: "bumper setting",
  "bumper stiffness": "stiffness",
  count: "number of balls",
  speed: "RMS speed",
  masses: "tip mass",
  a: "first body",
  b: "second body",
  from: "start",
  to: "end",
  "region position": "region's centre",
  "region size": "region's size",
};

/** A field in words: `balls[2].tipRadius` is "Ball 3's tip radius". */
function spoken(field: string, labels: Record<string, string> = {}): string {
  const [head, ...rest] = field.split(".");
  const entry = /^(\w+)\[(\d+)\]/.exec(head);
  const noun = entry && ENTRY_NOUNS[entry[1]];
  const words = (parts: string[]) => {
    const plain = parts
      .join(" ")
      .replace(/\[\d+\]/g, "")
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace("force torque", "torque")
      .replace(/^at a$/, "first point")
      .replace(/^at b$/, "second point");
    return labels[plain] ?? plain;
  };
  if (!noun && head !== "box") return `The ${words([head, ...rest]) || "scene"}`;
  const owner = entry ? `${noun} ${Number(entry[2]) + 1}` : "The box";
  return rest.length > 0 ? `${owner}'s ${words(rest)}` : owner;
}

/**
 * The screen counts bodies from 1 and files count from 0, so a message gives both names.
 * `problemOnScreen` is for a problem that is itself put in the file's terms.
 */
export function refuse(field: string, problem: string, problemOnScreen = problem): never {
  const name = spoken(field);
  const needsPath = field !== "" && name !== `The ${field}`;
  const message = `${name}${needsPath ? ` (${field})` : ""} ${problem}.`;
  throw new SceneError(field, message, `${spoken(field, LABELS)} ${problemOnScreen}.`);
}

/** A user's value, short enough for a message and free of control characters. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined) return "nothing";
  if (value instanceof Promise) return "a promise";
  if (value instanceof Map) return "a Map";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** The message of anything that was thrown. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
