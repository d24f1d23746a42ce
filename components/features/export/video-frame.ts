import { filledBox, type Drawing, type Words } from "../../../src/features/export/drawing.ts";
import { FRAME_RATE, type Shot } from "../../../src/features/export/video-timing.ts";
import { frameMotion, frameTitle } from "../../../src/frames/wording.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { useLab } from "../../../src/store/store.ts";
import { chartsOnShow, isOnShow, label, traceChart } from "./charts-on-show.ts";
import { fitted, paintMarks } from "./paint.ts";
import { themeInk } from "./trace/ink.ts";
import { trace } from "./trace/trace.ts";

/** In the page's pixels. */
const [BAR, SIDE, CLOCK_ROOM] = [58, 14, 170];

interface Panel {
  drawing: Drawing;
  left: number;
  top: number;
  scale: number;
}

/** One frame of video, in the page's pixels. */
export interface Layout {
  width: number;
  height: number;
  panels: Panel[];
}

/** The scene's title, the frame of reference, the speed and the clock. */
function titleBar(width: number, shot: Shot): Drawing {
  const { scene, time, referenceFrame, recorded } = useLab.getState();
  const motion = recorded && frameMotion(recorded.recording.frame);
  const frame = frameTitle(referenceFrame) + (motion ? ` (${motion})` : "");
  const speed = shot.speed === 1 ? "real time" : `${shot.speed}× real time`;
  // Enough digits for the clock to change from one frame to the next.
  const clock = formatTime(time, Math.min(scene.duration, (100 * shot.speed) / FRAME_RATE));
  const reading: Words = { ...label(`${clock} s`, [width - SIDE, 38], 26, true), anchor: "end" };
  const room = width - SIDE - CLOCK_ROOM;
  // Digit by digit, since a canvas has no tabular figures and the clock would shake.
  const digits = Array.from(clock).toReversed();
  let right = width - SIDE - 0.85 * reading.size;
  const figures = digits.map((digit): Words => {
    const advance = (digit === "." ? 0.3 : 0.66) * reading.size;
    right -= advance;
    return { ...reading, text: digit, at: [right + advance / 2, reading.at[1]], anchor: "middle" };
  });
  const marks = [
    fitted(label(scene.title, [SIDE, 26], 19, true), room),
    fitted(label(`${frame}, ${speed}`, [SIDE, 47], 14), room),
    ...figures,
    { ...reading, text: "s" },
  ];
  return { width, height: BAR, marks };
}

function stacked(drawings: Drawing[], left: number, top: number, scale: number): Panel[] {
  let next = top;
  return drawings.map((drawing) => {
    const panel = { drawing, left, top: next, scale };
    next += scale * drawing.height;
    return panel;
  });
}

const heightOf = (drawings: Drawing[]) => drawings.reduce((sum, { height }) => sum + height, 0);

/** The stage under its title bar, and the charts beside them. An enlarged chart stands alone. */
export function layOutFrame(shot: Shot, withCharts: boolean): Layout {
  const stages = [...document.querySelectorAll(".stage:has(canvas)")].filter(isOnShow);
  // A histogram, which a sketch may hold, is redrawn by the wall clock, and so could lag its frame.
  const charts = chartsOnShow()
    .filter(
      ({ kind }) =>
        ["timed", "force", "study"].includes(kind) && (withCharts || stages.length === 0),
    )
    .map((chart) =>
      traceChart(chart, chart.kind === "study" ? [SIDE, SIDE, SIDE, SIDE] : [0, 0, 0, 0]),
    );
  const [main, side] = stages.length > 0 ? [[trace(stages[0])], charts] : [charts, []];
  if (main.length === 0) throw new Error("Neither the stage nor a chart is on show to be filmed.");

  const { width } = main[0];
  const height = BAR + heightOf(main);
  const panels = stacked([titleBar(width, shot), ...main], 0, 0, 1);
  if (side.length === 0) return { width, height, panels };
  const scale = Math.min(1, height / heightOf(side));
  const beside = stacked(side, width, (height - scale * heightOf(side)) / 2, scale);
  const rule = { width: 1, height, marks: [filledBox([0, 0, 1, height], themeInk("line"))] };
  return {
    width: width + scale * side[0].width,
    height,
    panels: [...panels, ...beside, ...stacked([rule], width - 1, 0, 1)],
  };
}

/** Fits the frame to the canvas, so that a window resized midway spoils nothing. */
export function paintFrame(context: CanvasRenderingContext2D, layout: Layout): void {
  const { width, height } = context.canvas;
  const fit = Math.min(width / layout.width, height / layout.height);
  context.resetTransform();
  paintMarks(context, [filledBox([0, 0, width, height], themeInk("surface"))]);
  for (const { drawing, left, top, scale } of layout.panels) {
    context.setTransform(fit * scale, 0, 0, fit * scale, fit * left, fit * top);
    paintMarks(context, drawing.marks);
  }
}
