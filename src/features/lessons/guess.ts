// What a student has drawn or typed, and drawing a sketch.
import type { Guess, Sketch } from "../../store/lesson-plan.ts";
import type { Pad } from "../../store/lesson.ts";

export function guessOf({ arrows, sketches, answer, words }: Guess): Guess {
  return { arrows, sketches, answer, ...(words !== undefined && { words }) };
}

export function isBlank({ arrows, sketches, answer, words = "" }: Guess): boolean {
  return answer === null && !words.trim() && Object.keys({ ...arrows, ...sketches }).length === 0;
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
