import {
  overlap,
  type Box,
  type Drawing,
  type Mark,
} from "../../../../src/features/export/drawing.ts";
import { boxOf, type Place } from "./place.ts";
import { traceBox, traceShape } from "./shapes.ts";
import { traceValue, traceWords } from "./words.ts";

/** What is there to be handled, or only defines something else. */
const LEFT_OUT =
  "button:not(.tool-tag, .tool-grip), select, .segmented, .visually-hidden, .plot-probe, " +
  ".plot-buttons, .pivot-fields, .stage-toolbar, defs, clipPath, title, desc";

/** The rectangle that an SVG element is clipped to, such as the part of a chart already played. */
function clipOf(element: SVGGraphicsElement, style: CSSStyleDeclaration, place: Place): Box | null {
  const id = /#([^"')]+)/.exec(style.clipPath)?.[1];
  const rect = id && document.getElementById(id)?.firstElementChild;
  const onScreen = rect && element.getScreenCTM();
  if (!(rect instanceof SVGRectElement) || !onScreen) return place.clip;
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(
    (length) => length.baseVal.value,
  );
  const { a, d, e, f } = onScreen;
  const seen = new DOMRect(a * x + e, d * y + f, a * width, d * height);
  return overlap(place.clip, boxOf(seen, place));
}

/** The browser will not measure a pseudo-element, so those that mean something are placed here. */
function tracePseudo(element: Element, [left, top, right, bottom]: Box, place: Place): Mark[] {
  if (element.matches(".scale-bar-ruled")) {
    const bracket = getComputedStyle(element, "::after");
    return traceBox([left, bottom - parseFloat(bracket.height), right, bottom], bracket, place);
  }
  if (!element.matches(".pad-key")) return [];
  const sample = getComputedStyle(element, "::before");
  const middle = (top + bottom) / 2;
  return traceBox([left, middle, left + parseFloat(sample.width), middle], sample, place);
}

function traceElement(element: Element, around: Place, leftOut: string): Mark[] {
  if (element.matches(leftOut)) return [];
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility !== "visible" || style.opacity === "0")
    return [];
  const place = { ...around, opacity: around.opacity * Number(style.opacity) };
  if (element instanceof SVGElement) {
    if (element instanceof SVGGraphicsElement) place.clip = clipOf(element, style, place);
    if (element instanceof SVGGeometryElement) return traceShape(element, style, place);
    return traceContent(element, style, place, leftOut);
  }
  const box = boxOf(element.getBoundingClientRect(), place);
  if (element instanceof HTMLCanvasElement) {
    return [{ kind: "bitmap", source: element, box, clip: place.clip }];
  }
  if (element instanceof HTMLInputElement) return [traceValue(element.value, box, style)];
  const own = [...traceBox(box, style, place), ...tracePseudo(element, box, place)];
  if (style.overflowX !== "visible") place.clip = overlap(place.clip, box);
  return [...own, ...traceContent(element, style, place, leftOut)];
}

function traceContent(parent: Element, style: CSSStyleDeclaration, place: Place, leftOut: string) {
  const parts: (Element | Text[])[] = [];
  for (const node of parent.childNodes) {
    const last = parts.at(-1);
    if (node instanceof Element) parts.push(node);
    else if (node instanceof Text && Array.isArray(last)) last.push(node);
    else if (node instanceof Text) parts.push([node]);
  }
  return parts.flatMap((part): Mark[] =>
    Array.isArray(part) ? traceWords(part, style, place) : traceElement(part, place, leftOut),
  );
}

interface TraceOptions {
  /** Pixels left blank on each side. */
  margins?: Box;
  /** A selector for more to leave out. */
  without?: string;
}

/**
 * What is inside an element, as the browser has laid it out and coloured it, less its controls.
 * Copying the screen keeps a picture true to it, whatever the chart and the theme.
 */
export function trace(root: Element, options: TraceOptions = {}): Drawing {
  const { margins: [left, top, right, bottom] = [0, 0, 0, 0], without } = options;
  const { x, y, width, height } = root.getBoundingClientRect();
  const place: Place = { origin: [x - left, y - top], opacity: 1, clip: null };
  const leftOut = without ? `${LEFT_OUT}, ${without}` : LEFT_OUT;
  return {
    width: Math.ceil(left + width + right),
    height: Math.ceil(top + height + bottom),
    marks: traceContent(root, getComputedStyle(root), place, leftOut),
  };
}
