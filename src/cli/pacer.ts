import { setImmediate } from "node:timers/promises";
import type { Simulation } from "../../physics/index.ts";

/** About 20 ms of work. */
const SLICE_EFFORT = 20_000;
const BREATH_MS = 100;
/** A run shorter than this needs no progress line. */
const QUIET_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

/** Advances a run in slices, so that it can show its progress and hear Ctrl-C. */
export class Pacer {
  cancelled = false;
  private readonly simulation: Simulation;
  private readonly until: number;
  private readonly showsProgress: boolean;
  private readonly began = performance.now();
  private breathed = this.began;
  private shown = false;
  private readonly cancel = () => {
    this.cancelled = true;
  };

  constructor(simulation: Simulation, until: number, showsProgress: boolean) {
    this.simulation = simulation;
    this.until = until;
    this.showsProgress = showsProgress;
    // Once only, so that a second Ctrl-C ends the process at once.
    process.once("SIGINT", this.cancel);
  }

  /** Whether the run got there, and was neither stopped nor cancelled. */
  async advanceTo(time: number): Promise<boolean> {
    for (;;) {
      const outcome = this.simulation.advanceTo(time, { effort: SLICE_EFFORT });
      if (performance.now() - this.breathed > BREATH_MS) await this.breathe();
      if (this.cancelled) return false;
      if (outcome !== "exhausted") return outcome === "arrived";
    }
  }

  finish(): void {
    process.off("SIGINT", this.cancel);
    if (this.shown) process.stderr.write(CLEAR_LINE);
  }

  private async breathe(): Promise<void> {
    await setImmediate();
    this.breathed = performance.now();
    if (!this.showsProgress || this.breathed - this.began < QUIET_MS) return;
    const { time } = this.simulation;
    const percent = Math.floor((100 * time) / this.until);
    const progress = `${percent}%  ${time.toPrecision(4)} of ${this.until} s  (Ctrl-C cancels)`;
    process.stderr.write(CLEAR_LINE + progress);
    this.shown = true;
  }
}
