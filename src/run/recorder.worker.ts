import type { RecorderOrder } from "./messages.ts";
import { RecorderService } from "./recorder-service.ts";
import { buffersOf } from "./recording.ts";

let player: MessagePort | undefined;
const service = new RecorderService({
  report(report) {
    const transfer = "recording" in report ? buffersOf(report.recording) : [];
    self.postMessage(report, { transfer });
  },
  deliver: (delivery) => player?.postMessage(delivery),
  now: () => performance.now(),
});

// A message to oneself lets waiting orders in, without the 4 ms that a nested timer waits.
const turns = new MessageChannel();
let turnBooked = false;

function bookTurn(): void {
  if (turnBooked || !service.busy) return;
  turnBooked = true;
  turns.port1.postMessage(null);
}

turns.port2.addEventListener("message", () => {
  turnBooked = false;
  service.slice();
  bookTurn();
});
turns.port2.start();

self.addEventListener("message", ({ data }: MessageEvent<RecorderOrder | MessagePort>) => {
  if (data instanceof MessagePort) player = data;
  else service.take(data);
  bookTurn();
});
