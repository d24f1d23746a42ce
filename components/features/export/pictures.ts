import { justAfter } from "../../../physics/index.ts";
import { touchIndexAt } from "../../../src/analysis/charts/force.ts";
import type { Task } from "../../../src/features/export/task.ts";
import { frameTitle } from "../../../src/frames/frame.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { awaitRecording, borrowPlayhead } from "./borrow-playhead.ts";
import { chartsOnShow, chartTitle, drawChart, type ChartOnShow } from "./charts-on-show.ts";
import {
  blankCanvas,
  embeddedFont,
  rectangle,
  shifted,
  svgFile,
  svgImage,
  text,
  textWidth,
  themeColor,
} from "./svg.ts";

export interface ChartPicture {
  title: string;
  svg: string;
}

/** In pixels. */
const [SIDE, HEADING, ROW] = [14, 26, 18];
/** Pixels of a PNG to one of the screen's: sharp across a printed page. */
const PNG_SCALE = 4;

/** Milliseconds. A histogram, a sketch's too, follows the playhead only a few times a second. */
const HISTOGRAM_LAG = 300;

function circumstances({ kind }: ChartOnShow, whole: boolean, lab: Lab): string {
  const now = `${formatTime(lab.time, lab.scene.duration)} s`;
  // A study has a frame of its own, or none.
  if (kind === "study" || kind === "measured") return "";
  if (kind === "sketch") return `A prediction, and the run at ${now}`;
  const frame = kind === "histogram" ? "Lab frame" : frameTitle(lab.referenceFrame, lab.scene);
  if (kind === "histogram") return `${frame}, at ${now}`;
  // A longer run goes on past the instant that the legend is for.
  const outlasted = lab.pins.some(({ scene }) => scene.duration > lab.scene.duration);
  if (whole && outlasted) return `${frame}, with values at ${now}`;
  return whole ? `${frame}, against time` : `${frame}, against time up to ${now}`;
}

function picture(chart: ChartOnShow, whole: boolean, font: string): ChartPicture {
  const lab = useLab.getState();
  const title = chartTitle(chart);
  const source = chart.kind === "measured" ? "Measured data" : lab.scene.title;
  const margin = chart.kind === "timed" ? 0 : SIDE;
  const playhead = whole ? ".plot-playhead, .study-playhead" : undefined;
  // Out of the column a chart needs its own time axis, which the style sheet then gives it.
  chart.element.toggleAttribute("data-alone", true);
  const { width, height, markup } = drawChart(chart, margin, playhead);
  chart.element.toggleAttribute("data-alone", false);

  // A histogram alone has no heading on screen.
  const top = chart.kind === "histogram" ? HEADING : 2;
  const heading = text("Number of balls against speed", SIDE, HEADING, { size: 16, weight: 700 });
  const bottom = top + height - margin;
  const foot = bottom + ROW + 4;
  const detail = circumstances(chart, whole, lab);
  const room = width - 3 * SIDE - textWidth(detail, 12);
  const parts = [
    rectangle(0, 0, width, foot + 12, themeColor("surface")),
    chart.kind === "histogram" ? heading : "",
    shifted(markup, 0, top),
    text(source, SIDE, foot, { size: 12, weight: 700, room }),
    text(detail, width - SIDE, foot, { size: 12, anchor: "end" }),
  ];
  const drawing = { width, height: foot + 12, markup: parts.join("\n") };
  return { title, svg: svgFile(drawing, `${title}: ${source}`, font) };
}

export async function toPng(svg: string): Promise<Blob> {
  const image = await svgImage(svg);
  const context = blankCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!png) throw new Error("The browser could not make the PNG.");
  return png;
}

/** The first instant at which a chart is drawn in full. */
function completion({ kind, element }: ChartOnShow, { recorded, targetTime, end }: Lab): number {
  if (kind !== "timed" && kind !== "sketch") return targetTime;
  // The force chart turns to each touch as it begins, and must not leave the pair on show.
  const touches = element.matches("[data-chart=force]") ? (recorded?.recording.touches ?? []) : [];
  const index = touchIndexAt(touches, targetTime);
  const { a, b, began = 0, duration = 0 } = touches.at(index) ?? {};
  const other = touches.slice(index).find((touch) => touch.a !== a || touch.b !== b);
  return other ? justAfter(began + duration) : end;
}

/** Every chart on show, drawn to its end if `whole`, and otherwise up to the playhead. */
export async function takePictures(whole: boolean, task: Task): Promise<ChartPicture[]> {
  const font = await embeddedFont();
  task.signal.throwIfAborted();
  return borrowPlayhead(task.signal, async (visit) => {
    if (whole) await awaitRecording(Infinity, task);
    const lab = useLab.getState();
    const charts = chartsOnShow();
    const pictures: ChartPicture[] = [];
    // The furthest goes last, so that the force chart has not left its touch for another.
    const inTurn = [...charts.entries()].toSorted(
      ([, a], [, b]) => completion(a, lab) - completion(b, lab),
    );
    for (const [index, chart] of inTurn) {
      if (whole) await visit(completion(chart, lab));
      if (chart.kind === "histogram" || chart.kind === "sketch") {
        await new Promise((resolve) => setTimeout(resolve, HISTOGRAM_LAG));
      }
      pictures[index] = picture(chart, whole, font);
    }
    return pictures;
  });
}
