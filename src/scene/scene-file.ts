import { fieldsIn, type FieldTable } from "./fields/field.ts";
import { SCENE_FIELDS } from "./schema.ts";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type Setup, isSolid } from "../../physics/index.ts";
import { isRecord } from "./fields/readers.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./fields/limits.ts";
import { loadScene } from "./load.ts";
import { SceneError } from "./fields/scene-error.ts";
import type { Scene } from "./scene.ts";

/** The text of any file that a user gives. A byte order mark overrules `encoding`. */
export function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  return legacyHookDecode(bytes, encoding);
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const limit = LIMITS.fileBytes / (1024 * 1024);
  throw new SceneError("", `The file is larger than the limit of ${limit} MB.`);
}

export function readSceneFile(bytes: Uint8Array): { scene: Scene; setup: Setup } {
  checkFileSize(bytes.length);
  return loadScene(parseJson(decode(bytes)));
}

/** Keys of a scene that any other program's JSON could have too. */
const COMMON_KEYS = new Set(["version", "title", "description", "duration", "step", "method"]);

/** Every field has a default, so `{}` loads. A file must say more before it replaces a scene. */
export function checkHoldsScene(bytes: Uint8Array): void {
  const input = parseJson(decode(bytes));
  const entries = isRecord(input) ? Object.entries(input) : [];
  const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && !value.length);
  if (entries.some(([key, value]) => !COMMON_KEYS.has(key) && !isEmpty(value))) return;
  throw new SceneError("", "It is JSON, but holds no scene: it has no balls, dice, gas or box.");
}

/** JSON on one line, spaced as a person would type it. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return `{ ${entries.map(([key, entry]) => `"${key}": ${inline(entry)}`).join(", ")} }`;
}

/** Leaves out the defaults that stand in a scene for fields that have no meaning in it. */
function meaningful(fields: FieldTable, values: object): object {
  const entries = Object.entries(values).flatMap(([key, value]: [string, unknown]) => {
    if (!(key in fields)) return [];
    const { of } = fields[key];
    const inner = (entry: unknown) => (of && isRecord(entry) ? meaningful(of, entry) : entry);
    return [[key, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return Object.fromEntries(entries);
}

/** A line a field, and a line a body. */
export function writeSceneFile(scene: Scene): string {
  const written = isSolid(scene) ? meaningful(fieldsIn(scene, SCENE_FIELDS), scene) : scene;
  const lines = Object.entries(written).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
    if (!Array.isArray(value) || typeof value[0] !== "object")
      return `  "${key}": ${inline(value)}`;
    return `  "${key}": [\n${value.map((entry) => `    ${inline(entry)}`).join(",\n")}\n  ]`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
