import { keyframeBytes, type Simulation } from "../../physics/index.ts";

export type Keyframe = ReturnType<Simulation["keyframe"]>;

const BUDGET_BYTES = 96e6;
const MOST_KEYFRAMES = 200;

/** A run's keyframes in time order, thinned evenly to a memory budget. */
export class KeyframeShelf {
  private readonly kept: { keyframe: Keyframe; bytes: number }[] = [];
  private readonly budget: number;
  bytes = 0;

  constructor(budget = BUDGET_BYTES) {
    this.budget = budget;
  }

  add(keyframe: Keyframe): void {
    // A run that is recorded again, in another frame, offers the same stretch twice.
    if (keyframe.time <= (this.kept.at(-1)?.keyframe.time ?? -Infinity)) return;
    const bytes = keyframeBytes(keyframe);
    this.kept.push({ keyframe, bytes });
    this.bytes += bytes;
    while (this.bytes > this.budget || this.kept.length > MOST_KEYFRAMES) {
      const [dropped] = this.kept.splice(this.leastMissed(), 1);
      this.bytes -= dropped.bytes;
    }
  }

  latestUpTo(time: number): Keyframe | undefined {
    return this.kept.findLast(({ keyframe }) => keyframe.time <= time)?.keyframe;
  }

  latestBefore(time: number): Keyframe | undefined {
    return this.kept.findLast(({ keyframe }) => keyframe.time < time)?.keyframe;
  }

  countBetween(from: number, to: number): number {
    return this.kept.filter(({ keyframe }) => keyframe.time > from && keyframe.time <= to).length;
  }

  /** The keyframe whose loss leaves the shortest gap. The run's start needs none. */
  private leastMissed(): number {
    const times = [0, ...this.kept.map(({ keyframe }) => keyframe.time)];
    const gapWithout = (index: number) => times[index + 2] - times[index];
    let best = 0;
    for (let index = 1; index < this.kept.length - 1; index++) {
      if (gapWithout(index) < gapWithout(best)) best = index;
    }
    return best;
  }
}
