import { setImmediate } from "node:timers/promises";
import type { Simulation } from "../../physics/index.ts";

/** About 20 ms of work. */
const SLICE_EFFORT = 20_000;
const BREATH_MS = 100;
/** A run shorter than this needs no progress line. */
const QUIET_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

/** As a shell reports a process ended by Ctrl-C. */
export const EXIT_CANCELLED = 130;

type Progress = () => { share: number; words: string };

/** Lets work that is done in slices show its progress and hear Ctrl-C. */
export class Pacer {
  cancelled = false;
  private readonly showsProgress: boolean;
  private readonly progress: Progress;
  private readonly began = performance.now();
  private breathed = this.began;
  private shown = false;
  private readonly cancel = () => {
    this.cancelled = true;
  };

  constructor(showsProgress: boolean, progress: Progress) {
    this.showsProgress = showsProgress;
    this.progress = progress;
    // Once only, so that a second Ctrl-C ends the process at once.
    process.once("SIGINT", this.cancel);
  }

  /** Whether the run got there, and was neither stopped nor cancelled. */
  async advance(simulation: Simulation, time: number): Promise<boolean> {
    for (;;) {
      const outcome = simulation.advanceTo(time, { effort: SLICE_EFFORT });
      await this.breathe();
      if (this.cancelled) return false;
      if (outcome !== "exhausted") return outcome === "arrived";
    }
  }

  /** Call it between slices. */
  async breathe(): Promise<void> {
    if (performance.now() - this.breathed <= BREATH_MS) return;
    await setImmediate();
    this.breathed = performance.now();
    if (!this.showsProgress || this.breathed - this.began < QUIET_MS) return;
    const { share, words } = this.progress();
    process.stderr.write(`${CLEAR_LINE}${Math.floor(100 * share)}%  ${words}  (Ctrl-C cancels)`);
    this.shown = true;
  }

  finish(): void {
    process.off("SIGINT", this.cancel);
    if (this.shown) process.stderr.write(CLEAR_LINE);
  }
}
