import { roundToDecimals, roundToFigures } from "../text/numbers.ts";
import type { Scene } from "../scene/scene.ts";

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8];

/** The furthest that the clock gets ahead of the picture, in seconds of the wall clock. */
export const LONGEST_LEAD = 0.5;
/** A longer gap between frames means that nobody was watching. */
const LONGEST_FRAME = 2;

/** The seconds to play for a gap between two frames, so that a hidden tab resumes where it was. */
export function secondsToPlay(gap: number): number {
  return gap > LONGEST_FRAME ? 0 : Math.max(0, gap);
}

/** A hundredth of a second, or the power of ten that suits a much shorter run. */
export function timeResolution(duration: number): number {
  return Math.min(0.01, 10 ** Math.floor(Math.log10(duration / 100)));
}

/** The next whole step in a direction. A scene that chooses its time step is walked by that. */
export function steppedTime(scene: Scene, time: number, direction: 1 | -1): number {
  const step = scene.step ?? timeResolution(scene.duration);
  const steps = time / step + direction * 1e-6;
  const whole = direction > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1;
  return Number((whole * step).toPrecision(12));
}

export function formatTime(time: number, duration: number, extraDigits = 0): string {
  const decimals = Math.round(-Math.log10(timeResolution(duration))) + extraDigits;
  if (decimals > 7 && time === 0) return "0";
  if (decimals > 7) return roundToFigures(time, 3 + extraDigits).toExponential(2 + extraDigits);
  return roundToDecimals(time, decimals).toFixed(decimals);
}

/** Compares the run's time that was played with the time that was asked for, a second at a go. */
export class SpeedMeter {
  private seconds = 0;
  private asked = 0;
  private played = 0;
  private speed: number | null = null;

  reset(): void {
    this.seconds = this.asked = this.played = 0;
    this.speed = null;
  }

  /** The speed really reached, to two figures, or null while the clock keeps up. */
  add(seconds: number, asked: number, played: number): number | null {
    this.seconds += seconds;
    this.asked += asked;
    this.played += played;
    if (this.seconds >= 1) {
      const slipped = this.played < 0.9 * this.asked;
      const speed = Number((this.played / this.seconds).toPrecision(2));
      this.reset();
      this.speed = slipped ? speed : null;
    }
    return this.speed;
  }
}
