import { justAfter } from "../../../physics/index.ts";
import { touchIndexAt } from "../../../src/analysis/charts/force.ts";
import {
  filledBox,
  type Box,
  type Drawing,
  type Words,
} from "../../../src/features/export/drawing.ts";
import { toSvg } from "../../../src/features/export/svg.ts";
import type { Task } from "../../../src/features/export/task.ts";
import { frameTitle } from "../../../src/frames/wording.ts";
import { formatTime } from "../../../src/run/clock.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { chartsOnShow, chartTitle, label, traceChart, type ChartOnShow } from "./charts-on-show.ts";
import { embeddedFont } from "./embedded-font.ts";
import { fitted, widthOf } from "./paint.ts";
import { awaitRecording, borrowPlayhead } from "./playhead-loan.ts";
import { inkOf, themeInk } from "./trace/ink.ts";

export interface ChartPicture {
  title: string;
  drawing: Drawing;
  svg: string;
}

/** In pixels. */
const [SIDE, HEADING, ROW] = [14, 40, 18];

/** Milliseconds. A histogram, a sketch's too, follows the playhead only a few times a second. */
const HISTOGRAM_LAG = 300;

function circumstances({ kind }: ChartOnShow, whole: boolean, lab: Lab): string {
  const now = `${formatTime(lab.time, lab.scene.duration)} s`;
  // A study has a frame of its own, or none.
  if (kind === "study" || kind === "measured") return "";
  if (kind === "sketch") return `A prediction, and the run at ${now}`;
  const frame = kind === "histogram" ? "Lab frame" : frameTitle(lab.referenceFrame);
  if (kind === "histogram") return `${frame}, at ${now}`;
  return whole ? `${frame}, against time` : `${frame}, against time up to ${now}`;
}

/** Stems carry no labels, so the pinned runs among them are named underneath. */
function keyToStems({ element }: ChartOnShow, top: number): Words[] {
  return [...element.querySelectorAll<SVGElement>(".stems-pinned")]
    .toReversed()
    .map((stems, i) => ({
      ...label(
        `Hollow, dashed: ${stems.dataset.run ?? "a pinned run"}`,
        [SIDE, top + ROW * (i + 1)],
        13,
        true,
      ),
      fill: inkOf(getComputedStyle(stems).color),
    }));
}

function picture(chart: ChartOnShow, whole: boolean, font: string | null): ChartPicture {
  const lab = useLab.getState();
  const title = chartTitle(chart);
  const source = chart.kind === "measured" ? "Measured data" : lab.scene.title;
  const bare = chart.kind === "histogram";
  const carded = chart.kind === "timed" || chart.kind === "force";
  const side = carded ? 0 : SIDE;
  const margins: Box = [side, bare ? HEADING : side + 2, side, 0];
  const playhead = whole ? ".plot-playhead, .study-playhead" : undefined;
  const { width, height: bottom, marks } = traceChart(chart, margins, playhead);

  const key = keyToStems(chart, bottom);
  const foot = bottom + ROW * (key.length + 1) + 4;
  const height = foot + 12;
  const detail = label(circumstances(chart, whole, lab), [width - SIDE, foot], 12);
  const drawing: Drawing = {
    width,
    height,
    marks: [
      filledBox([0, 0, width, height], themeInk("surface")),
      ...(bare ? [label("Number of balls against speed", [SIDE, 26], 16, true)] : []),
      ...marks,
      ...key.map((row) => fitted(row, width - 2 * SIDE)),
      fitted(label(source, [SIDE, foot], 12, true), width - 3 * SIDE - widthOf(detail)),
      { ...detail, anchor: "end" },
    ],
  };
  return { title, drawing, svg: toSvg(drawing, `${title}: ${source}`, font) };
}

/** The first instant at which a chart is drawn in full. */
function completion({ kind }: ChartOnShow, { recorded, targetTime, end }: Lab): number {
  if (kind === "timed" || kind === "sketch") return end;
  const touches = kind === "force" ? (recorded?.recording.touches ?? []) : [];
  const touch = touches.at(touchIndexAt(touches, targetTime));
  return touch ? justAfter(touch.began + touch.duration) : targetTime;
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
    for (const [index, chart] of [...charts.entries()].toReversed()) {
      if (whole) await visit(completion(chart, lab));
      if (chart.kind === "histogram" || chart.kind === "sketch") {
        await new Promise((resolve) => setTimeout(resolve, HISTOGRAM_LAG));
      }
      pictures[index] = picture(chart, whole, font);
    }
    return pictures;
  });
}
