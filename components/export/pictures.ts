import { justAfter } from "../../physics/engine.ts";
import { touchIndexAt } from "../../src/charts/force-chart.ts";
import { filledBox, type Box, type Drawing } from "../../src/export/drawing.ts";
import { toSvg } from "../../src/export/svg.ts";
import type { Task } from "../../src/export/task.ts";
import { frameTitle } from "../../src/frames/wording.ts";
import { formatTime } from "../../src/run/clock.ts";
import { useLab, type Lab } from "../../src/store/store.ts";
import { chartsOnShow, chartTitle, label, traceChart, type ChartOnShow } from "./charts-on-show.ts";
import { fitted } from "./paint.ts";
import { awaitRecording, borrowPlayhead } from "./playhead-loan.ts";
import { themeInk } from "./trace/ink.ts";

export interface ChartPicture {
  title: string;
  drawing: Drawing;
  svg: string;
}

/** In pixels. The foot holds the caption. */
const [SIDE, FOOT, HEADING] = [14, 34, 40];

/** The page's typeface as a data: URL. Without it, an SVG falls back on the reader's own. */
async function embeddedFont(): Promise<string | null> {
  try {
    const faces = [...document.styleSheets]
      .flatMap((sheet) => Array.from(sheet.cssRules))
      .filter((rule) => rule instanceof CSSFontFaceRule);
    const inter = faces.find(({ style }) =>
      style.getPropertyValue("font-family").includes("Inter"),
    );
    const url = /url\("?([^")]+)/.exec(inter?.style.getPropertyValue("src") ?? "")?.[1];
    if (!url) return null;
    const response = await fetch(new URL(url, inter?.parentStyleSheet?.href ?? location.href));
    if (!response.ok) return null;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return `data:font/woff2;base64,${btoa(binary)}`;
  } catch {
    return null;
  }
}

function circumstances({ kind }: ChartOnShow, whole: boolean, lab: Lab): string {
  const now = `${formatTime(lab.time, lab.scene.duration)} s`;
  // A study has a frame of its own, or none.
  if (kind === "study") return "";
  const frame = kind === "histogram" ? "Lab frame" : frameTitle(lab.referenceFrame);
  if (kind === "histogram") return `${frame}, at ${now}`;
  return whole ? `${frame}, against time` : `${frame}, against time up to ${now}`;
}

function picture(chart: ChartOnShow, whole: boolean, font: string | null): ChartPicture {
  const lab = useLab.getState();
  const title = chartTitle(chart);
  const bare = chart.kind === "histogram";
  const carded = chart.kind === "timed" || chart.kind === "force";
  const side = carded ? 0 : SIDE;
  const margins: Box = [side, bare ? HEADING : side + 2, side, FOOT];
  const playhead = whole ? ".plot-playhead, .study-playhead" : undefined;
  const { width, height, marks } = traceChart(chart, margins, playhead);

  const detail = circumstances(chart, whole, lab);
  const foot = height - 11;
  const room = detail ? width - 2 * SIDE - 6.2 * detail.length : width - 2 * SIDE;
  const drawing: Drawing = {
    width,
    height,
    marks: [
      filledBox([0, 0, width, height], themeInk("surface")),
      ...(bare ? [label("Number of balls against speed", [SIDE, 26], 16, true)] : []),
      ...marks,
      fitted(label(lab.scene.title, [SIDE, foot], 12, true), room),
      { ...label(detail, [width - SIDE, foot], 12), anchor: "end" },
    ],
  };
  return { title, drawing, svg: toSvg(drawing, `${title}: ${lab.scene.title}`, font) };
}

/** The first instant at which a chart is drawn in full. */
function completion({ kind }: ChartOnShow, { recorded, wanted, end }: Lab): number {
  if (kind === "timed") return end;
  const touches = kind === "force" ? (recorded?.recording.touches ?? []) : [];
  const touch = touches.at(touchIndexAt(touches, wanted));
  return touch ? justAfter(touch.began + touch.duration) : wanted;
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
      pictures[index] = picture(chart, whole, font);
    }
    return pictures;
  });
}
