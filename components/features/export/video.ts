import { advance } from "@react-three/fiber";
import type { VideoFormat } from "../../../src/features/export/encoder.ts";
import {
  FRAME_RATE,
  frameCount,
  frameTime,
  shotFault,
  type Shot,
} from "../../../src/features/export/video-timing.ts";
import type { Task } from "../../../src/features/export/task.ts";
import { frameMotion } from "../../../src/frames/tracker.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { useLab } from "../../../src/store/store.ts";
import { capture } from "../../stage/core/stage-context.ts";
import { awaitRecording, borrowPlayhead } from "./borrow-playhead.ts";
import { chartsOnShow, drawChart, isOnShow } from "./charts-on-show.ts";
import { serialise } from "./serialise.ts";
import {
  blankCanvas,
  embeddedFont,
  rectangle,
  shifted,
  svgFile,
  svgImage,
  text,
  themeColor,
  type Drawing,
} from "./svg.ts";

export interface VideoOrder extends Shot {
  format: VideoFormat;
  withCharts: boolean;
}

/** Full HD, which every encoder and projector takes. */
const [WIDEST, TALLEST] = [1920, 1080];
const MOST_DENSITY = 2;
/** In the page's pixels. */
const [BAR, SIDE, CLOCK_ROOM] = [58, 14, 170];
/** A histogram, which a sketch may hold, is redrawn by the wall clock, and so could lag its frame. */
const FILMED_CHARTS = ["timed", "study"];

const renderers = () => [...capture.stages.values()].map((get) => get());
const even = (pixels: number) => 2 * Math.round(pixels / 2);

/** The scene's title, the frame of reference, the speed and the clock. */
function titleBar(width: number, shot: Shot): string {
  const { scene, time, referenceFrame, recorded } = useLab.getState();
  const motion = recorded && frameMotion(recorded.recording.frame);
  const frame =
    frameTitle(referenceFrame, useLab.getState().scene) + (motion ? ` (${motion})` : "");
  const speed = shot.speed === 1 ? "real time" : `${shot.speed}× real time`;
  // Enough digits for the clock to change from one frame to the next.
  const clock = formatTime(time, Math.min(scene.duration, (100 * shot.speed) / FRAME_RATE));
  const room = width - SIDE - CLOCK_ROOM;
  return (
    text(scene.title, SIDE, 26, { size: 19, weight: 700, room }) +
    text(`${frame}, ${speed}`, SIDE, 47, { size: 14, room }) +
    text(`${clock} s`, width - SIDE, 38, { size: 26, weight: 700, anchor: "end" })
  );
}

function stack(drawings: Drawing[]): Drawing {
  let [height, markup] = [0, ""];
  for (const drawing of drawings) {
    markup += shifted(drawing.markup, 0, height);
    height += drawing.height;
  }
  return { width: drawings.at(0)?.width ?? 0, height, markup };
}

const stageOnShow = () => [...document.querySelectorAll(".stage:has(canvas)")].find(isOnShow);

/**
 * All of a frame but the stage's canvases: the title bar, the stage's legends, and the charts
 * beside them. An enlarged chart stands alone.
 */
function layOutFrame(order: VideoOrder): Drawing {
  const stage = stageOnShow();
  const filmed = chartsOnShow().filter(
    ({ kind }) => FILMED_CHARTS.includes(kind) && (order.withCharts || !stage),
  );
  if (!stage && filmed.length === 0) {
    throw new Error("Neither the stage nor a chart is on show to be filmed.");
  }
  const charts = stack(filmed.map((chart) => drawChart(chart, chart.kind === "study" ? SIDE : 0)));
  const main = stage ? serialise(stage) : charts;
  const [width, height] = [main.width, BAR + main.height];
  const markup = titleBar(width, order) + shifted(main.markup, 0, BAR);
  if (!stage || filmed.length === 0) return { width, height, markup };
  const scale = Math.min(1, height / charts.height);
  const beside = shifted(charts.markup, width, (height - scale * charts.height) / 2, scale);
  const rule = rectangle(width - 1, 0, 1, height, themeColor("line"));
  return { width: width + scale * charts.width, height, markup: markup + beside + rule };
}

/** The stage's canvases, and the backgrounds that show through them. */
function paintStage(context: CanvasRenderingContext2D, stage: Element): void {
  const origin = stage.getBoundingClientRect();
  for (const layer of stage.querySelectorAll("canvas, :has(canvas)")) {
    const { x, y, width, height } = layer.getBoundingClientRect();
    const place = [x - origin.x, BAR + y - origin.y, width, height] as const;
    context.fillStyle = getComputedStyle(layer).backgroundColor;
    context.fillRect(...place);
    if (layer instanceof HTMLCanvasElement) context.drawImage(layer, ...place);
  }
}

/** Fits the frame to the canvas, so that a window resized midway spoils nothing. */
async function paintFrame(context: CanvasRenderingContext2D, frame: Drawing, font: string) {
  const { width, height } = context.canvas;
  const fit = Math.min(width / frame.width, height / frame.height);
  context.resetTransform();
  context.fillStyle = themeColor("surface");
  context.fillRect(0, 0, width, height);
  context.scale(fit, fit);
  const stage = stageOnShow();
  if (stage) paintStage(context, stage);
  context.drawImage(await svgImage(svgFile(frame, "", font)), 0, 0, frame.width, frame.height);
}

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
  const font = await embeddedFont();
  task.signal.throwIfAborted();
  return borrowPlayhead(task.signal, async (visit) => {
    const { width, height } = layOutFrame(order);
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
        await paintFrame(context, layOutFrame(order), font);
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
