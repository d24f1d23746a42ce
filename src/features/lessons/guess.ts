// What a student has drawn or typed: reading it back, and drawing a sketch.
import type { Vector } from "../../../physics/index.ts";
import { isRecord } from "../../scene/fields/readers.ts";
import type { Guess, Pad, Sketch } from "../../store/lesson.ts";

/** A guess as it is kept in the drafts. */
export interface KeptGuess extends Guess {
  revealed: boolean;
}

export function isBlank({ arrows, sketches, answer }: Guess): boolean {
  return answer === null && Object.keys({ ...arrows, ...sketches }).length === 0;
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isVector = (value: unknown): value is Vector =>
  Array.isArray(value) && value.length === 2 && value.every(isNumber);
const isSketch = (value: unknown): value is Sketch =>
  Array.isArray(value) && value.some(isNumber) && value.every((at) => at === null || isNumber(at));

function soundOnes<Value>(stored: unknown, isSound: (value: unknown) => value is Value) {
  const sound: Record<string, Value> = {};
  for (const [key, value] of Object.entries(isRecord(stored) ? stored : {})) {
    if (isSound(value)) sound[key] = value;
  }
  return sound;
}

/** Whatever is sound in a stored guess. One that cannot be read at all is still unrevealed. */
export function readGuess(stored: unknown): KeptGuess {
  const { arrows, sketches, answer, revealed } = isRecord(stored) ? stored : {};
  return {
    arrows: soundOnes(arrows, isVector),
    sketches: soundOnes(sketches, isSketch),
    answer: isNumber(answer) ? answer : null,
    revealed: revealed === true,
  };
}

/** A station's place, and a value there. */
export type Dab = [place: number, value: number];

export function blankSketch({ stations, start }: Pad): Sketch {
  return stations.map((_, place) => (place === 0 ? start : null));
}

/** Draws a straight line over whatever was there. */
export function stroke(sketch: Sketch, [from, first]: Dab, [to, last]: Dab): Sketch {
  return sketch.map((value, place) => {
    if (place < Math.min(from, to) || place > Math.max(from, to)) return value;
    return from === to ? last : first + ((last - first) * (place - from)) / (to - from);
  });
}

/** As it is shown and judged. A curve bridges its gaps and runs on level; a bar left out is empty. */
export function completed({ kind }: Pad, sketch: Sketch): number[] {
  if (kind === "speeds") return sketch.map((value) => value ?? 0);
  const dabs = sketch.flatMap((value, place): Dab[] => (value === null ? [] : [[place, value]]));
  return sketch.map((_, place) => {
    const [from, first] = dabs.findLast(([at]) => at <= place) ?? dabs[0];
    const [to, last] = dabs.find(([at]) => at >= place) ?? [from, first];
    return from === to ? first : first + ((last - first) * (place - from)) / (to - from);
  });
}

/** Scales bars to add up to 100%. Nobody draws them so, and only their shape is judged. */
export function asShares(bars: number[]): number[] {
  const total = bars.reduce((sum, bar) => sum + bar, 0) || 1;
  return bars.map((bar) => (100 * bar) / total);
}
