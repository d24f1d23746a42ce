import type { FrameRequest, KeyframeDelivery } from "./messages.ts";
import { PlayerService } from "./player-service.ts";

const service = new PlayerService(() => performance.now());

self.addEventListener("message", ({ data }: MessageEvent<FrameRequest | MessagePort>) => {
  if (data instanceof MessagePort) {
    data.addEventListener("message", (event: MessageEvent<KeyframeDelivery>) => {
      service.shelve(event.data);
    });
    data.start();
    return;
  }
  const reply = service.answer(data);
  const transfer = reply.type === "frame" ? [reply.frame.world.balls.buffer] : [];
  self.postMessage(reply, { transfer });
});
