import { formatTick } from "../../../src/text/quantities.ts";
import { useLab } from "../../../src/store/store.ts";
import { serialise } from "./serialise.ts";
import { shifted, text, type Drawing } from "./svg.ts";

/** "timed" is drawn against the run's time, and "study" against something of its own. */
export type ChartKind = "timed" | "histogram" | "study" | "sketch" | "measured";

const SELECTORS: [ChartKind, string][] = [
  ["timed", ".chart"],
  ["histogram", ".histogram"],
  ["study", ".study-plot"],
  ["sketch", ".pad"],
  ["measured", ".data-plot"],
];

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

/** What only the chart's controls say on screen. */
function choiceOf(chart: ChartOnShow): string | null {
  if (!chart.element.querySelector(".pivot-fields")) return null;
  return `about (${useLab.getState().pivot.map(formatTick).join(", ")}) m`;
}

/** A chart without its controls, with words in their place, and with a blank margin round it. */
export function drawChart(chart: ChartOnShow, margin: number, without?: string): Drawing {
  const { width, height, markup } = serialise(chart.element, without);
  const choice = choiceOf(chart);
  const heading = chart.element.querySelector("h2, h3");
  let words = "";
  if (choice && heading) {
    const size = parseFloat(getComputedStyle(heading).fontSize);
    const { y, height: row } = heading.getBoundingClientRect();
    const baseline = y - chart.element.getBoundingClientRect().y + row / 2 + 0.36 * size;
    words = text(choice, width - size, baseline, { size: 0.94 * size, anchor: "end" });
  }
  return {
    width: width + 2 * margin,
    height: height + 2 * margin,
    markup: shifted(markup + words, margin, margin),
  };
}
