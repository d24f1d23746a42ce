import {
  describeError,
  type ForecastReport,
  type FrameReply,
  type FrameRequest,
  type RecorderOrder,
  type RecorderReport,
} from "./messages.ts";
import PhysicsWorker from "./physics.worker.ts?worker&inline";

type OnFailure = (message: string) => void;

/** Starts the worker on the first message, and again on the first after it has failed. */
export function connect(
  name: "recorder" | "player" | "study",
  receive: (event: MessageEvent) => void,
  fail: OnFailure,
) {
  let worker: Worker | null = null;
  function abandon(message: string): void {
    worker?.terminate();
    worker = null;
    fail(message);
  }
  return (message: unknown, transfer: Transferable[] = []): void => {
    try {
      if (!worker) {
        worker = new PhysicsWorker({ name });
        worker.addEventListener("message", receive);
        worker.addEventListener("messageerror", () => abandon("A result could not be read."));
        worker.addEventListener("error", (event) => {
          event.preventDefault();
          abandon(event.message || "The browser would not run the physics in the background.");
        });
      }
      worker.postMessage(message, transfer);
    } catch (error) {
      queueMicrotask(() => abandon(describeError(error)));
    }
  };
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
  function fail(message: string): void {
    joined = false;
    onFailure(message);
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
