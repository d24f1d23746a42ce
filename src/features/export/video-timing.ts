import { roundToFigures } from "../../text/numbers.ts";

/** WebM's clock counts milliseconds, so a frame must last a whole number of them. */
export const FRAME_RATE = 25;
/** In seconds. The file is held in memory until it is finished. */
const LONGEST_VIDEO = 180;

/** The part of the run to film, in its own seconds, and how many of them pass in one of video. */
export interface Shot {
  from: number;
  to: number;
  speed: number;
}

/** Frames are evenly spaced, so that a video can be measured. The last is at `to` or just before. */
export function frameCount({ from, to, speed }: Shot): number {
  return 1 + Math.floor(((to - from) / speed) * FRAME_RATE + 1e-9);
}

export function frameTime({ from, to, speed }: Shot, frame: number): number {
  return Math.min(to, Number((from + (frame * speed) / FRAME_RATE).toPrecision(15)));
}

/** The lab's own speed, or the nearest by powers of ten that makes a video of a watchable length. */
export function suitableSpeed(span: number, speed: number): number {
  const length = span / speed;
  if (!(length > 0)) return speed;
  const tens = length < 1 ? Math.floor(Math.log10(length)) : 0;
  const fewer = length > LONGEST_VIDEO ? Math.ceil(Math.log10(length / LONGEST_VIDEO)) : 0;
  return Number((speed * 10 ** (tens + fewer)).toPrecision(12));
}

/** Why a shot cannot be filmed from a run that ends at `end`, if that is so. */
export function shotFault(shot: Shot, end: number): string | null {
  const { from, to, speed } = shot;
  if (from < 0) return "The video cannot begin before 0 s.";
  if (to > end) {
    return `The run ends at ${roundToFigures(end, 6)} s. Choose an earlier end, or a longer run.`;
  }
  if (speed <= 0) return "The speed must be above 0.";
  if (to <= from) return "The video must end after it begins.";
  if (frameCount(shot) < 2) return "That is over within one frame. Choose a lower speed.";
  if ((to - from) / speed <= LONGEST_VIDEO) return null;
  return `A video lasts ${LONGEST_VIDEO} s at most. Choose a higher speed or a shorter part of the run.`;
}
