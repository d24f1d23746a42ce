import { advance } from "@react-three/fiber";
import type { VideoFormat } from "../../../src/features/export/encoder.ts";
import {
  frameCount,
  frameTime,
  shotFault,
  type Shot,
} from "../../../src/features/export/video-timing.ts";
import type { Task } from "../../../src/features/export/task.ts";
import { useLab } from "../../../src/store/store.ts";
import { capture } from "../../stage/core/stage-context.ts";
import { blankCanvas } from "./paint.ts";
import { awaitRecording, borrowPlayhead } from "./playhead-loan.ts";
import { layOutFrame, paintFrame } from "./video-frame.ts";

export interface VideoOrder extends Shot {
  format: VideoFormat;
  withCharts: boolean;
}

/** Full HD, which every encoder and projector takes. */
const [WIDEST, TALLEST] = [1920, 1080];
const MOST_DENSITY = 2;

const renderers = () => [...capture.stages.values()].map((get) => get());
const even = (pixels: number) => 2 * Math.round(pixels / 2);

/** Draws the stages now. WebGL keeps a picture only until this turn of the event loop ends. */
function drawStages(density: number): void {
  for (const { viewport, setDpr } of renderers()) if (viewport.dpr !== density) setDpr(density);
  const drawn = renderers().map(({ gl }) => gl.info.render.frame);
  advance(performance.now());
  renderers().forEach(({ gl, scene, camera }, i) => {
    if (gl.getContext().isContextLost()) throw new Error("The graphics card stopped drawing.");
    // The stage's own painter skips a picture that is already on screen.
    if (gl.info.render.frame === drawn[i]) gl.render(scene, camera);
  });
}

/** Sends the playhead to each frame's time and waits for it, so the computer's speed never shows. */
export async function film(order: VideoOrder, task: Task): Promise<Blob> {
  const { openEncoder } = await import("../../../src/features/export/encoder.ts");
  task.signal.throwIfAborted();
  return borrowPlayhead(task.signal, async (visit) => {
    const { width, height } = layOutFrame(order, order.withCharts);
    const density = Math.min(MOST_DENSITY, WIDEST / width, TALLEST / height);
    const context = blankCanvas(even(density * width), even(density * height));
    const encoder = await openEncoder(context.canvas, order.format);
    const usual = renderers().at(0)?.viewport.dpr ?? 1;
    try {
      await awaitRecording(order.withCharts ? Infinity : order.to, task);
      // Only now is it known whether the run stops short.
      const fault = shotFault(order, useLab.getState().end);
      if (fault) throw new Error(fault);
      capture.density = density;
      drawStages(density);
      const count = frameCount(order);
      for (let frame = 0; frame < count; frame++) {
        task.report(frame / count, `Frame ${frame + 1} of ${count}`);
        await visit(frameTime(order, frame));
        drawStages(density);
        paintFrame(context, layOutFrame(order, order.withCharts));
        await encoder.add();
      }
      task.report(1, "Finishing");
      const video = await encoder.finish();
      task.signal.throwIfAborted();
      return video;
    } finally {
      capture.density = null;
      for (const { setDpr, invalidate } of renderers()) {
        setDpr(usual);
        invalidate();
      }
      await encoder.close();
    }
  });
}
