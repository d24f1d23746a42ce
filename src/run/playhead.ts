import { horizon, justAfter } from "../../physics/index.ts";
import { LONGEST_LEAD, PaceMeter } from "./clock.ts";
import { FrameQueue } from "./frame-queue.ts";
import { nearestImpactTime } from "./impact-list.ts";
import type { FrameRequest } from "./messages.ts";
import { startSnapshot } from "./snapshot.ts";
import type { ReadRun, WriteRun } from "./run-state.ts";

/** Moves the class's view through the run. It only ever looks: the run is the same whatever it does. */
export class Playhead {
  readonly frames: FrameQueue;
  private readonly get: ReadRun;
  private readonly set: WriteRun;
  private readonly meter = new PaceMeter();

  constructor(
    get: ReadRun,
    set: WriteRun,
    send: (request: FrameRequest) => void,
    fail: (message: string) => void,
  ) {
    this.get = get;
    this.set = set;
    // A run too heavy to keep up with plays slowly and smoothly, rather than in jumps.
    const sendForView = (request: FrameRequest) =>
      send(get().playing ? { ...request, settleAfter: get().time } : request);
    this.frames = new FrameQueue(sendForView, {
      show({ run, time, frame, stopped }) {
        const now = get();
        // An earlier run's frame is only a stand-in, and never moves the playhead.
        if (run !== now.run) {
          if (time === now.time) set({ present: frame, presentRun: run });
          return;
        }
        const playing = now.playing && !stopped && time < now.end;
        const targetTime = stopped ? Math.min(time, now.targetTime) : now.targetTime;
        set({ time, targetTime, playing, present: frame, presentRun: run, seeking: false });
      },
      found: (time) => this.seek(time ?? get().targetTime),
      wait: () => set({ seeking: true }),
      fail,
    });
  }

  seek(time: number): void {
    const { end, setup, run } = this.get();
    const targetTime = Math.min(end, time);
    if (targetTime > 0) {
      this.set({ targetTime });
      this.frames.ask(targetTime);
      return;
    }
    this.frames.forget();
    this.set({
      time: 0,
      targetTime: 0,
      present: startSnapshot(setup),
      presentRun: run,
      seeking: false,
    });
  }

  /** Pauses, and shows the outcome of the next or the previous impact. */
  seekImpact(direction: 1 | -1): void {
    this.pause();
    const { recorded, run, targetTime, end } = this.get();
    // An earlier run may stand in on the charts, but its impacts are not this run's.
    const listed = recorded?.run === run;
    const time = listed ? nearestImpactTime(recorded.recording, targetTime, direction) : "unlisted";
    const limit = direction > 0 ? end : 0;
    if (time === null || targetTime === limit) return;
    if (time === "unlisted") this.frames.search(targetTime, limit);
    else this.seek(time);
  }

  advance(seconds: number, pauseAtImpacts = false): void {
    const { time, targetTime, end, speed, achievedSpeed } = this.get();
    const asked = seconds * speed;
    // The clock waits for a picture that has fallen behind, rather than leave a debt to be paid.
    const room = Math.max(0, LONGEST_LEAD * speed - Math.abs(targetTime - time));
    const played = targetTime === time ? asked : Math.min(asked, room);
    const reached = this.meter.add(seconds, asked, played);
    if (reached !== achievedSpeed) this.set({ achievedSpeed: reached });
    if (played > 0 && targetTime < end) {
      if (pauseAtImpacts) this.playUpToImpact(targetTime + played);
      else this.seek(targetTime + played);
    } else if (time >= end && targetTime >= end) this.pause();
  }

  play(): void {
    if (this.get().targetTime >= this.get().end) this.seek(0);
    this.meter.reset();
    this.set({ playing: true, achievedSpeed: null });
  }

  /** Holds the picture that is on screen: a frame still on its way is dropped. */
  pause(): void {
    const { playing, time, run, presentRun } = this.get();
    if (!playing) return;
    this.frames.forget();
    this.set({ playing: false, targetTime: time, seeking: false });
    if (presentRun !== run) this.seek(time);
  }

  /** Waits for the recorder where it has to, since only its list tells what lies ahead. */
  private playUpToImpact(target: number): void {
    const { recorded, run, targetTime, end } = this.get();
    if (recorded?.run !== run) return;
    const { recording } = recorded;
    // A frame may fall within rounding of an impact, which has then yet to happen.
    const next = nearestImpactTime(recording, horizon(targetTime), 1);
    if (next === null || (next !== "unlisted" && next > justAfter(target))) {
      const known = Math.min(target, recording.reached);
      if (known > targetTime) this.seek(known);
      return;
    }
    this.set({ playing: false });
    if (next === "unlisted") this.frames.search(targetTime, end);
    else this.seek(next);
  }
}
