import type { Capture, ImpactAddress } from "../analysis/impacts/capture.ts";
import type { Scene } from "../scene/scene.ts";
import type { FrameReply, FrameRequest } from "./messages.ts";
import type { Snapshot } from "./snapshot.ts";

export interface FrameListener {
  /** `stopped` says that the run ends at `time`, short of what was asked. */
  show: (shown: { run: number; time: number; frame: Snapshot; stopped: boolean }) => void;
  /** A search for an impact has ended, with the instant that shows it if there is one. */
  found: (time: number | null) => void;
  /** The wanted frame is far off, and will take a while. */
  wait: () => void;
  fail: (message: string) => void;
}

type Wish = Pick<FrameRequest, "time" | "searchTo" | "capture">;

interface CaptureWish {
  wish: Wish;
  resolve: (capture: Capture | null) => void;
}

/** Asks the player for one frame at a time. Of the wishes made meanwhile, only the last counts. */
export class FrameQueue {
  private readonly send: (request: FrameRequest) => void;
  private readonly listener: FrameListener;
  private run = 0;
  private scene: Scene | undefined;
  private sceneSent = false;
  private wish: Wish | null = null;
  /** Waits behind any wish for a frame, and stays until it is answered. */
  private capturing: CaptureWish | null = null;
  private inFlight: { run: number; wish: Wish; wanted: boolean } | null = null;

  constructor(send: (request: FrameRequest) => void, listener: FrameListener) {
    this.send = send;
    this.listener = listener;
  }

  load(run: number, scene: Scene): void {
    this.endCapture(null);
    this.run = run;
    this.scene = scene;
    this.sceneSent = false;
  }

  ask(time: number): void {
    this.wish = { time };
    this.sendWish();
  }

  search(from: number, to: number): void {
    this.wish = { time: from, searchTo: to };
    this.sendWish();
  }

  /** Resolves to null if a newer request or run takes its place. */
  capture(address: ImpactAddress): Promise<Capture | null> {
    this.endCapture(null);
    return new Promise((resolve) => {
      this.capturing = { wish: { time: address.start, capture: address }, resolve };
      this.sendWish();
    });
  }

  /** No frame asked for so far will be shown. */
  forget(): void {
    this.wish = null;
    if (this.inFlight) this.inFlight.wanted = false;
  }

  /** For when the player has died, and so will never answer. Its successor knows no scene. */
  abandon(): void {
    this.endCapture(null);
    this.wish = null;
    this.inFlight = null;
    this.sceneSent = false;
  }

  receive(reply: FrameReply): void {
    const request = this.inFlight;
    this.inFlight = null;
    if (request?.wish.capture) {
      if (request.wish === this.capturing?.wish && reply.type !== "on the way") {
        this.endCapture(reply.type === "capture" ? reply.capture : null);
        if (reply.type === "error") this.listener.fail(reply.error);
      }
    } else if (request?.wanted) {
      const { run, wish: asked } = request;
      if (reply.type === "frame") {
        const { time, frame, partway } = reply;
        if (partway) this.wish ??= asked;
        this.listener.show({ run, time, frame, stopped: !partway && time < asked.time });
      } else if (reply.type === "impact") {
        if (run === this.run && !this.wish) this.listener.found(reply.time);
      } else if (reply.type === "on the way") {
        this.wish ??= asked;
        this.listener.wait();
      } else if (reply.type === "error" && run === this.run) {
        this.listener.fail(reply.error);
      }
    }
    this.sendWish();
  }

  private endCapture(capture: Capture | null): void {
    this.capturing?.resolve(capture);
    this.capturing = null;
  }

  private sendWish(): void {
    const wish = this.wish ?? this.capturing?.wish;
    if (this.inFlight || !wish) return;
    const request = { run: this.run, ...wish, scene: this.sceneSent ? undefined : this.scene };
    this.inFlight = { run: this.run, wish, wanted: true };
    this.wish = null;
    this.sceneSent = true;
    this.send(request);
  }
}
