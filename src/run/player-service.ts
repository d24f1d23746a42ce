import type { Setup } from "../../physics/index.ts";
import { ImpactReplay, type ImpactAddress } from "../analysis/impacts/capture.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { ImpactSearch, type ImpactQuery } from "./impact-search.ts";
import { KeyframeShelf } from "./keyframe-shelf.ts";
import {
  describeError,
  type FrameReply,
  type FrameRequest,
  type KeyframeDelivery,
} from "./messages.ts";
import { Player } from "./player.ts";
import { EFFORT } from "./recorder-service.ts";

/** A far seek answers "on the way" this often, so that a newer wish can take its place. */
const SLICE_MS = 40;

/** Answers requests for frames of the newest run. */
export class PlayerService {
  private readonly now: () => number;
  private player: Player | null = null;
  private search: ImpactSearch | null = null;
  private replay: ImpactReplay | null = null;
  /** Keyframes come from another thread, so those of a run may arrive before its scene. */
  private keyframes = { run: 0, shelf: new KeyframeShelf() };

  constructor(now: () => number) {
    this.now = now;
  }

  shelve({ run, keyframe }: KeyframeDelivery): void {
    this.shelfFor(run).add(keyframe);
  }

  answer({
    run,
    time,
    scene,
    searchTo,
    capture,
    settleAfter = Infinity,
  }: FrameRequest): FrameReply {
    try {
      if (scene) {
        this.player = this.search = this.replay = null;
        this.player = new Player(buildSetup(scene));
      }
      const { player } = this;
      if (!player) throw new Error("There is no scene to play.");
      if (capture) return this.captureImpact(player.setup, run, capture);
      if (searchTo !== undefined) {
        return this.findImpact(player.setup, run, { from: time, to: searchTo });
      }
      this.search = null;
      player.prepareFor(time, this.shelfFor(run));
      const deadline = this.now() + SLICE_MS;
      while (!player.approach(time, EFFORT)) {
        if (this.now() <= deadline) continue;
        if (player.time <= settleAfter) return { type: "on the way" };
        return { type: "frame", time: player.time, frame: player.frame(), partway: true };
      }
      return { type: "frame", time: player.time, frame: player.frame(), partway: false };
    } catch (error) {
      return { type: "error", error: describeError(error) };
    }
  }

  private findImpact(setup: Setup, run: number, query: ImpactQuery): FrameReply {
    if (this.search?.query.from !== query.from || this.search.query.to !== query.to) {
      this.search = new ImpactSearch(setup, this.shelfFor(run), query);
    }
    const { search } = this;
    const deadline = this.now() + SLICE_MS;
    while (!search.work(EFFORT)) if (this.now() > deadline) return { type: "on the way" };
    this.search = null;
    return { type: "impact", time: search.found };
  }

  private captureImpact(setup: Setup, run: number, address: ImpactAddress): FrameReply {
    if (JSON.stringify(this.replay?.address) !== JSON.stringify(address)) this.replay = null;
    this.replay ??= new ImpactReplay(
      setup,
      address,
      this.shelfFor(run).latestBefore(address.start),
    );
    const deadline = this.now() + SLICE_MS;
    for (;;) {
      const capture = this.replay.work(EFFORT);
      if (capture !== undefined) {
        this.replay = null;
        return { type: "capture", capture };
      }
      if (this.now() > deadline) return { type: "on the way" };
    }
  }

  private shelfFor(run: number): KeyframeShelf {
    if (run > this.keyframes.run) this.keyframes = { run, shelf: new KeyframeShelf() };
    return run === this.keyframes.run ? this.keyframes.shelf : new KeyframeShelf();
  }
}
