import type { Setup } from "../../physics/setup.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { loadScene } from "./load.ts";
import { SceneError } from "./scene-error.ts";
import type { Scene } from "./scene.ts";

export function decode(bytes: Uint8Array): string {
  // Without a byte order mark, UTF-16 shows in the zero byte of its first, ASCII, character.
  const [first, second] = bytes;
  if (first === 0xff || (first > 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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

/** JSON on one line, spaced as a person would type it. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return `{ ${entries.map(([key, entry]) => `"${key}": ${inline(entry)}`).join(", ")} }`;
}

/** A line a field, and a line a body. */
export function writeSceneFile(scene: Scene): string {
  const lines = Object.entries(scene).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
    if (!Array.isArray(value) || typeof value[0] !== "object")
      return `  "${key}": ${inline(value)}`;
    return `  "${key}": [\n${value.map((entry) => `    ${inline(entry)}`).join(",\n")}\n  ]`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
