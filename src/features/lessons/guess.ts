import type { Vector } from "../../../physics/index.ts";
import { isRecord } from "../../scene/fields/readers.ts";

/** A value at each of a pad's evenly spaced stations, or null where nothing is drawn. */
export type Sketch = (number | null)[];

/** What a student has drawn, typed or chosen. */
export interface Guess {
  /** By place in the first impact's departures. */
  arrows: Partial<Record<number, Vector>>;
  /** By the pad's key. */
  sketches: Partial<Record<string, Sketch>>;
  /** A number, or the place of an option. */
  answer: number | null;
}

/** The draft that keeps a prediction with its scene. While it is there, a round is in progress. */
export const PREDICTION = "prediction";

export interface KeptGuess extends Guess {
  revealed: boolean;
}

export const NO_GUESS: KeptGuess = { arrows: {}, sketches: {}, answer: null, revealed: false };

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
