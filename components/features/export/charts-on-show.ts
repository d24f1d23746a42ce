import { formatTick } from "../../../src/text/quantities.ts";
import type { Box, Drawing, Words } from "../../../src/features/export/drawing.ts";
import { studiedBody } from "../../../src/analysis/charts/motion.ts";
import { useLab } from "../../../src/store/store.ts";
import { themeInk } from "./trace/ink.ts";
import { trace } from "./trace/trace.ts";

/** "timed" is drawn against the run's time, and "study" against something of its own. */
export type ChartKind = "timed" | "force" | "histogram" | "study" | "sketch" | "measured";

const SELECTORS: [ChartKind, string][] = [
  ["timed", ".chart-timed"],
  ["force", ".force-chart"],
  ["histogram", ".histogram"],
  ["study", ".study-plot"],
  ["sketch", ".pad"],
  ["measured", ".data-plot"],
];

const KINDS = { ball: "Ball", die: "Die" };

export interface ChartOnShow {
  kind: ChartKind;
  element: Element;
}

export function isOnShow(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

export function chartsOnShow(): ChartOnShow[] {
  return SELECTORS.flatMap(([kind, selector]) =>
    [...document.querySelectorAll(selector)].filter(isOnShow).map((element) => ({ kind, element })),
  );
}

export function chartTitle({ kind, element }: ChartOnShow): string {
  if (kind === "histogram") return "Speed histogram";
  if (kind === "study" || kind === "measured") return element.getAttribute("aria-label") ?? "Chart";
  const title = element.querySelector("h2, h3")?.firstChild?.textContent?.trim() ?? "Chart";
  return kind === "sketch" ? `${title}, predicted` : title;
}

export function label(text: string, at: Words["at"], size: number, strong = false): Words {
  const [weight, fill] = strong ? [680, themeInk("ink")] : [400, themeInk("ink-soft")];
  return {
    kind: "words",
    text,
    at,
    anchor: "start",
    size,
    weight,
    italic: false,
    fill,
    clip: null,
  };
}

/** What only the chart's controls say on screen. */
function choiceOf(chart: ChartOnShow): string | null {
  const lab = useLab.getState();
  const body = chart.kind === "timed" && lab.charts.motion && studiedBody(lab);
  if (body) return body.kind === "box" ? "Box" : `${KINDS[body.kind]} ${body.index + 1}`;
  if (chart.element.querySelector(".pivot-fields")) {
    return `about (${lab.pivot.map(formatTick).join(", ")}) m`;
  }
  return chartTitle(chart) === "Momentum" ? `${lab.charts.momentumPart} component` : null;
}

/** A chart without its controls, and with words in their place. */
export function traceChart(chart: ChartOnShow, margins: Box, without?: string): Drawing {
  const drawing = trace(chart.element, { margins, without });
  const choice = choiceOf(chart);
  const title = drawing.marks.find((mark) => mark.kind === "words");
  if (choice && title) {
    const at: Words["at"] = [drawing.width - margins[2] - title.size, title.at[1]];
    drawing.marks.push({ ...label(choice, at, 0.94 * title.size), anchor: "end" });
  }
  return drawing;
}
