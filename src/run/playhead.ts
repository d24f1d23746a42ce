import { horizon, justAfter } from "../../physics/index.ts";
import type { Scene } from "../scene/scene.ts";
import { LONGEST_LEAD, SpeedMeter } from "./clock.ts";
import { nearestImpactTime } from "./impact-list.ts";
import type { JobWorker } from "./job-worker.ts";
import { showsLoads } from "./loads.ts";
import type { Capture, ImpactAddress } from "./replay.ts";
import type { RunJobs, SnapshotResult } from "./run-jobs.ts";
import type { ReadRun, WriteRun } from "./run-state.ts";
import { startSnapshot } from "./snapshot.ts";

/** A search for an impact that takes longer than this is shown as `seeking`. */
const SLOW_SEARCH_MS = 40;

/**
 * Moves the view through a run, which is the same whatever the playhead does. It asks the player
 * for one snapshot at a time, and of the targets set meanwhile only the last counts.
 */
export class Playhead {
  private readonly get: ReadRun;
  private readonly set: WriteRun;
  private readonly player: JobWorker<RunJobs>;
  private readonly fail: (message: string) => void;
  private readonly meter = new SpeedMeter();
  /** The run to play. The player is sent its scene only when something is first asked of it. */
  private source: { run: number; scene: Scene; sent: boolean } | null = null;
  private nextTarget: number | null = null;
  private inFlight: { wanted: boolean } | null = null;
  private cancelSearch = () => {};
  private cancelCapture = () => {};

  constructor(
    get: ReadRun,
    set: WriteRun,
    player: JobWorker<RunJobs>,
    fail: (message: string) => void,
  ) {
    this.get = get;
    this.set = set;
    this.player = player;
    this.fail = fail;
  }

  seek(time: number): void {
    const { end, setup, run } = this.get();
    const targetTime = Math.min(end, time);
    if (targetTime > 0) {
      this.set({ targetTime });
      this.request(targetTime);
      return;
    }
    this.forget();
    const present = startSnapshot(setup);
    this.set({ time: 0, targetTime: 0, present, presentRun: run, seeking: false });
    if (showsLoads(setup)) this.request(0);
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
    if (time === "unlisted") this.searchForImpact(targetTime, limit);
    else this.seek(time);
  }

  /** Moves on by so many seconds of the wall clock, times the speed. */
  advance(seconds: number, pauseAtImpacts = false): void {
    const { time, targetTime, end, speed, achievedSpeed } = this.get();
    const asked = seconds * speed;
    // The clock waits for a picture that has fallen behind, and does not race to catch up later.
    const room = Math.max(0, LONGEST_LEAD * speed - Math.abs(targetTime - time));
    const played = targetTime === time ? asked : Math.min(asked, room);
    const achieved = this.meter.add(seconds, asked, played);
    if (achieved !== achievedSpeed) this.set({ achievedSpeed: achieved });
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

  /** Holds the picture that is on screen: a snapshot still on its way is dropped. */
  pause(): void {
    const { playing, time, run, presentRun } = this.get();
    if (!playing) return;
    this.forget();
    this.set({ playing: false, targetTime: time, seeking: false });
    if (presentRun !== run) this.seek(time);
  }

  /** Resolves to null if a newer request or run takes its place. */
  captureImpact(address: ImpactAddress): Promise<Capture | null> {
    this.cancelCapture();
    return new Promise((resolve) => {
      const job = this.loadedPlayer().start("captureImpact", address, {
        onResult: resolve,
        onError: (message) => {
          resolve(null);
          this.fail(message);
        },
      });
      this.cancelCapture = () => {
        job.cancel();
        resolve(null);
      };
    });
  }

  // The rest of the public methods are for the controller.

  load(run: number, scene: Scene): void {
    this.cancelCapture();
    this.cancelSearch();
    this.source = { run, scene, sent: false };
  }

  /** Asks for the snapshot at a time. */
  request(time: number): void {
    this.cancelSearch();
    this.nextTarget = time;
    this.sendRequest();
  }

  /** Nothing that has been asked for so far will be shown. */
  forget(): void {
    this.cancelSearch();
    this.nextTarget = null;
    if (this.inFlight) this.inFlight.wanted = false;
  }

  /** For when the player has died, and so will never answer. Its successor knows no scene. */
  abandon(): void {
    this.forget();
    this.inFlight = null;
    if (this.source) this.load(this.source.run, this.source.scene);
  }

  private loadedPlayer(): JobWorker<RunJobs> {
    const { source, player } = this;
    if (source && !source.sent) {
      source.sent = true;
      const onError = (message: string) => source === this.source && this.fail(message);
      player.start("load", { run: source.run, scene: source.scene }, { onError });
    }
    return player;
  }

  private sendRequest(): void {
    const { nextTarget: time, source } = this;
    if (this.inFlight || time === null || !source) return;
    const request = (this.inFlight = { wanted: true });
    this.nextTarget = null;
    const finish = (handle: () => void) => {
      this.inFlight = null;
      if (request.wanted) handle();
      this.sendRequest();
    };
    // A run too heavy to keep up with plays slowly and smoothly, rather than in jumps.
    const settleAfter = this.get().playing ? this.get().time : undefined;
    this.loadedPlayer().start(
      "snapshot",
      { time, settleAfter },
      {
        onResult: (result) => finish(() => this.show(source.run, time, result)),
        onError: (message) => finish(() => source === this.source && this.fail(message)),
      },
    );
  }

  private show(run: number, asked: number, result: SnapshotResult): void {
    if (!result || result.partway) this.nextTarget ??= asked;
    if (!result) return this.set({ seeking: true });
    const { time, snapshot: present, partway } = result;
    const now = this.get();
    // An earlier run's snapshot is only a stand-in, and never moves the playhead.
    if (run !== now.run) {
      if (time === now.time && time > 0) this.set({ present, presentRun: run });
      return;
    }
    const stopped = !partway && time < asked;
    const playing = now.playing && !stopped && time < now.end;
    const targetTime = stopped ? Math.min(time, now.targetTime) : now.targetTime;
    this.set({ time, targetTime, playing, present, presentRun: run, seeking: false });
  }

  private searchForImpact(from: number, to: number): void {
    this.cancelSearch();
    const onResult = (time: number | null) => this.seek(time ?? this.get().targetTime);
    const listener = { onResult, onError: this.fail };
    const job = this.loadedPlayer().start("findImpact", { from, to }, listener);
    const slow = setTimeout(() => this.set({ seeking: true }), SLOW_SEARCH_MS);
    this.cancelSearch = () => {
      job.cancel();
      clearTimeout(slow);
    };
  }

  /** Waits for the recorder where it has to, since only its list tells what lies ahead. */
  private playUpToImpact(target: number): void {
    const { recorded, run, targetTime, end } = this.get();
    if (recorded?.run !== run) return;
    const { recording } = recorded;
    // The playhead may be within rounding of an impact, which has then yet to happen.
    const next = nearestImpactTime(recording, horizon(targetTime), 1);
    if (next === null || (next !== "unlisted" && next > justAfter(target))) {
      const known = Math.min(target, recording.reached);
      if (known > targetTime) this.seek(known);
      return;
    }
    this.set({ playing: false });
    if (next === "unlisted") this.searchForImpact(targetTime, end);
    else this.seek(next);
  }
}
