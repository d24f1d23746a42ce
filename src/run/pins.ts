import { loadScene } from "../scene/load.ts";
import type { Scene } from "../scene/scene.ts";
import { describeError } from "../scene/fields/scene-error.ts";
import type { Recording } from "./recording.ts";

/** Told apart from each other by dash as well as by colour, and from bodies by being dashed. */
const OF_PINS = [
  { color: "#8a3fb8", dash: "8 5" },
  { color: "#c2255c", dash: "3 4" },
  { color: "#4d7c0f", dash: "12 4 3 4" },
  { color: "#5b5bd6", dash: "14 6" },
];
/** In order, since a sweep's values are, and each dark enough to write its line's name in. */
const OF_SWEEPS = [
  "#3b0f70",
  "#4338ca",
  "#0e7490",
  "#047857",
  "#6b7a00",
  "#a16207",
  "#c2410c",
  "#9f1239",
].map((color) => ({ color, dash: "5 2" }));
const OF_TWINS = { color: "#0f766e", dash: "6 3" };

export const PIN_STYLES = [...OF_PINS, ...OF_SWEEPS, OF_TWINS];
export const MOST_PINS = OF_PINS.length;
export const TWIN_STYLE = PIN_STYLES.length - 1;

/** However few the runs, they span the whole range of colours. */
export function sweepStyle(index: number, count: number): number {
  return MOST_PINS + Math.round((index * (OF_SWEEPS.length - 1)) / Math.max(1, index, count - 1));
}

export const LONGEST_PIN_NAME = 60;

/** What is stored of a pinned run. Its curves are not: they follow from its scene. */
export interface SavedPin {
  name: string;
  scene: Scene;
  /** Its place in PIN_STYLES. */
  style: number;
  /** Whether its bodies' curves are drawn too, beside the total. */
  showBodies: boolean;
}

export interface Pin extends SavedPin {
  id: number;
  recording: Recording | null;
  error: string | null;
}

function fieldsOf(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" ? { ...stored } : {};
}

function storedPins(stored: unknown): unknown[] | undefined {
  const { version, pins } = fieldsOf(stored);
  return version === 1 && Array.isArray(pins) ? pins : undefined;
}

function storedPin(stored: unknown) {
  const { name, scene, style = 0, showBodies = false } = fieldsOf(stored);
  const sound =
    typeof name === "string" && typeof style === "number" && typeof showBodies === "boolean";
  return sound && scene !== undefined ? { name, scene, style, showBodies } : undefined;
}

export function freeStyle(pins: readonly SavedPin[], preferred = 0): number {
  const free = [...OF_PINS.keys()].filter((style) => pins.every((pin) => pin.style !== style));
  return free.includes(preferred) ? preferred : free[0];
}

export function writePins(pins: readonly SavedPin[]): unknown {
  return {
    version: 1,
    pins: pins.map(({ name, scene, style, showBodies }) => ({ name, scene, style, showBodies })),
  };
}

export interface PinProblem {
  message: string;
  /** The scene that would not load, or else whatever was stored. */
  unread: unknown;
}

/** Every stored pin that is still sound, and each thing that is not. */
export function readPins(stored: unknown): { pins: SavedPin[]; problems: PinProblem[] } {
  const pins: SavedPin[] = [];
  const problems: PinProblem[] = [];
  if (stored === undefined) return { pins, problems };
  const list = storedPins(stored);
  if (!list) {
    const message = "The pinned runs could not be read: they are damaged, or from a newer version.";
    problems.push({ message, unread: stored });
  }
  for (const entry of list?.slice(0, MOST_PINS) ?? []) {
    const pin = storedPin(entry);
    try {
      if (!pin) throw new Error("It is damaged.");
      pins.push({ ...pin, scene: loadScene(pin.scene).scene, style: freeStyle(pins, pin.style) });
    } catch (error) {
      const which = pin ? `The pinned run “${pin.name}”` : "A pinned run";
      const message = `${which} could not be read. ${describeError(error)}`;
      problems.push({ message, unread: pin?.scene ?? entry });
    }
  }
  return { pins, problems };
}

/** `name`, or `name (2)` and so on if a pin has it already. */
export function distinctName(
  name: string,
  pins: readonly { name: string }[],
  longest = LONGEST_PIN_NAME,
): string {
  const base = name.trim().slice(0, longest) || "Run";
  let candidate = base;
  for (let n = 2; pins.some((pin) => pin.name === candidate); n++) candidate = `${base} (${n})`;
  return candidate;
}
