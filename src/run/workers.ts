import { lifelineCut } from "./lifeline.ts";
import {
  describeError,
  type ForecastReport,
  type FrameReply,
  type FrameRequest,
  type RecorderOrder,
  type RecorderReport,
} from "./messages.ts";
import PhysicsWorker from "./physics.worker.ts?worker&inline";

/** The worker is gone, with all it knew. If `again`, give the same work to its successor. */
type OnFailure = (message: string, again: boolean) => void;

/** Work that ends a worker this many times over would go on doing so. */
const MOST_RESTARTS = 3;

/** Starts the worker on the first message, and again on the first after it has failed. */
export function connect(
  name: "recorder" | "player" | "study" | "survey" | "table" | "reader",
  receive: (event: MessageEvent) => void,
  fail: OnFailure,
  Script = PhysicsWorker,
) {
  let worker: Worker | null = null;
  let restarts = 0;

  /** Nothing more is heard from the present worker. */
  function end(): void {
    worker?.terminate();
    worker = null;
  }

  function abandon(failed: Worker | null, message: string): void {
    if (failed !== worker) return;
    end();
    const again = restarts < MOST_RESTARTS;
    restarts = again ? restarts + 1 : 0;
    fail(message, again);
  }

  function start(): Worker {
    const started = new Script({ name });
    const ended = () => abandon(started, "The browser ended the physics in the background.");
    started.addEventListener("message", (event) => {
      if (event.data?.lifeline) lifelineCut(event.data).then(ended, () => {});
      else if (started === worker) receive(event);
    });
    started.addEventListener("messageerror", () => abandon(started, "A result could not be read."));
    started.addEventListener("error", (event) => {
      event.preventDefault();
      abandon(started, event.message || "The browser would not run the physics in the background.");
    });
    return started;
  }

  /** Why the last message could not be sent, until that has been told. */
  let refusal: string | null = null;
  function send(message: unknown, transfer: Transferable[] = []): void {
    if (refusal !== null) return;
    try {
      (worker ??= start()).postMessage(message, transfer);
    } catch (error) {
      const reason = (refusal = describeError(error));
      queueMicrotask(() => {
        refusal = null;
        abandon(worker, reason);
      });
    }
  }
  return Object.assign(send, { end });
}

/** A recorder on a thread of its own. */
export function connectRecorder(
  onReport: (report: RecorderReport) => void,
  onFailure: OnFailure,
): (order: RecorderOrder) => void {
  return connect("recorder", ({ data }) => onReport(data), onFailure);
}

/** A recorder and a player. Keyframes go straight from one to the other, never through the page. */
export function connectRun(
  onReport: (report: RecorderReport | ForecastReport) => void,
  onReply: (reply: FrameReply) => void,
  onFailure: OnFailure,
): { order: (order: RecorderOrder) => void; request: (request: FrameRequest) => void } {
  let joined = false;
  function fail(message: string, again: boolean): void {
    // A survivor's answer to an old request would be taken for the answer to the next.
    toRecorder.end();
    toPlayer.end();
    joined = false;
    onFailure(message, again);
  }
  const toRecorder = connect("recorder", ({ data }) => onReport(data), fail);
  const toPlayer = connect("player", ({ data }) => onReply(data), fail);
  function order(message: RecorderOrder): void {
    if (!joined) {
      const { port1, port2 } = new MessageChannel();
      toRecorder(port1, [port1]);
      toPlayer(port2, [port2]);
      joined = true;
    }
    toRecorder(message);
  }
  return { order, request: toPlayer };
}
