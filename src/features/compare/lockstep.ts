import type { RunState } from "../../run/run-state.ts";

/** One run's bodies at one time. */
export type Instant = Pick<RunState, "time" | "present" | "setup">;

function instantOf({ time, present, setup }: RunState): Instant {
  return { time, present, setup };
}

function hasArrived({ time, targetTime, run, presentRun, progress }: RunState): boolean {
  return progress.state === "failed" || (presentRun === run && time === targetTime);
}

/**
 * Pairs the frames of two runs. Each has its own worker, so the leader's frame is held back until
 * the follower has one for the very same time, or for its own end if that comes sooner.
 */
export class Lockstep {
  private readonly seek: (time: number) => void;
  private asked: Instant | null = null;
  private shown: [leader: Instant, follower: Instant] | null = null;

  constructor(seek: (time: number) => void) {
    this.seek = seek;
  }

  /** Call whenever either run changes. `paired` is false while the follower has nothing to show. */
  update(
    leader: RunState,
    readFollower: () => RunState,
  ): { instants: [Instant, Instant]; paired: boolean } {
    const settle = () => {
      if (!this.asked || !hasArrived(readFollower())) return;
      this.shown = [this.asked, instantOf(readFollower())];
      this.asked = null;
    };
    settle();
    const isDue = Math.min(leader.time, readFollower().end) === readFollower().targetTime;
    if (isDue) this.asked = instantOf(leader);
    // In play a slow follower must be left to finish a frame, or it would never show one.
    else if (!this.asked || !leader.playing) {
      this.asked = instantOf(leader);
      this.seek(leader.time);
    }
    settle();

    const follower = readFollower();
    // After an edit, what was on show is of another scene.
    if (this.shown?.[0].setup === leader.setup && this.shown[1].setup === follower.setup) {
      return { instants: this.shown, paired: true };
    }
    return { instants: [instantOf(leader), instantOf(follower)], paired: false };
  }
}
