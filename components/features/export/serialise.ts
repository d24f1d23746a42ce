// Serialises a chart or the stage's legends. The plots are SVG already, and are copied with their
// styles. Titles and labels are HTML, and become SVG text at the places where the browser put them.
import {
  escaped,
  localUrl,
  paint,
  shifted,
  tag,
  text,
  type Attributes,
  type Drawing,
  type TextStyle,
} from "./svg.ts";

/** Controls, and words that are only for a screen reader or a tooltip. */
const LEFT_OUT =
  "button:not(.tool-tag, .tool-grip, .chart header *), .chart .icon, select, .segmented, .visually-hidden, .plot-probe, .plot-forecast, " +
  ".chart-buttons, .line-label[aria-pressed=false], .pivot-fields, .stage-toolbar, .stage-hint, .stage-palette, title, desc";

/** Only geometry is copied, so that a file holds no name or value that the screen does not show. */
const GEOMETRY = /^(d|points|[cdr]?[xy][12]?|r|width|height|transform|offset|id)$/;
const COLORS = ["fill", "stroke"];
const INHERITED = [
  ...["width", "dasharray", "linecap", "linejoin"].map((part) => `stroke-${part}`),
  ...["size", "weight", "style"].map((part) => `font-${part}`),
  "text-anchor",
  "dominant-baseline",
  "paint-order",
];
/** Inter's ascent, as a share of the height of its line. */
const BASELINE = 0.8;

/** An SVG element with the style sheet's effect on it written as attributes. */
function copySvg(element: SVGElement, style: CSSStyleDeclaration, content: string): string {
  const attributes: Attributes = {
    opacity: style.opacity === "1" ? undefined : style.opacity,
    "clip-path": localUrl(style.clipPath),
  };
  if (element instanceof SVGStopElement) attributes["stop-color"] = style.stopColor;
  const outermost = element.ownerSVGElement === null;
  const inherited = outermost ? null : getComputedStyle(element.parentElement!);
  for (const name of [...COLORS, ...INHERITED]) {
    const value = style.getPropertyValue(name);
    const opacity = style.getPropertyValue(`${name}-opacity`);
    const same = value === inherited?.getPropertyValue(name);
    if (same && opacity === inherited.getPropertyValue(`${name}-opacity`)) continue;
    if (COLORS.includes(name)) Object.assign(attributes, paint(name, value, Number(opacity)));
    else attributes[name] = value.replaceAll("px", "");
  }
  if (outermost) {
    // As an <svg> within the file it clips as it did in the page, and gives percentages their meaning.
    const { x, y, width, height } = element.getBoundingClientRect();
    const viewBox = element.getAttribute("viewBox") ?? undefined;
    const place = { x, y, width, height, viewBox, overflow: style.overflow };
    return tag("svg", { ...place, ...attributes }, content);
  }
  for (const { name, value } of element.attributes) {
    if (GEOMETRY.test(name)) attributes[name] = value;
  }
  return tag(element.tagName, attributes, content);
}

/** The background and borders of a label, a legend or a swatch. */
function copyBox({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): string {
  const radius = style.borderTopLeftRadius;
  const rx = radius.endsWith("%") ? width / 2 : Math.min(parseFloat(radius), height / 2);
  const fill = paint("fill", style.backgroundColor);
  const sides = {
    left: `M${x} ${y}v${height}`,
    top: `M${x} ${y}h${width}`,
    right: `M${x + width} ${y}v${height}`,
    bottom: `M${x} ${y + height}h${width}`,
  };
  const borders = Object.entries(sides).flatMap(([side, d]) => {
    const read = (part: string) => style.getPropertyValue(`border-${side}-${part}`);
    const thickness = parseFloat(read("width"));
    if (!thickness) return [];
    const dashes = read("style") === "dashed" ? `${2 * thickness} ${thickness}` : undefined;
    const line = { "stroke-width": thickness, "stroke-dasharray": dashes };
    return [{ d, stroke: { ...paint("stroke", read("color")), ...line } }];
  });
  const box = { x, y, width, height, rx, ...fill };
  if (borders.length === 4) return tag("rect", { ...box, ...borders[0].stroke });
  const lines = borders.map(({ d, stroke }) => tag("path", { d, ...stroke }));
  return (fill.fill === "none" ? "" : tag("rect", box)) + lines.join("");
}

function styleOfText(style: CSSStyleDeclaration): TextStyle {
  const [size, weight] = [parseFloat(style.fontSize), Number(style.fontWeight)];
  return { size, weight, color: style.color, italic: style.fontStyle === "italic" };
}

/** HTML text, in the rows that the browser broke it into. What overflows `clip` becomes "…". */
function copyText(node: Text, style: CSSStyleDeclaration, clip: DOMRect): string {
  const range = document.createRange();
  const rows: { words: string; box: DOMRect }[] = [];
  for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = range.getBoundingClientRect();
    const row = rows.at(-1);
    if (box.right > clip.right + 1 || box.top + box.height / 2 > clip.bottom) {
      if (row) row.words = row.words.replace(/.$/su, "…");
      break;
    }
    if (row && box.top < row.box.top + 2) row.words += letter;
    else if (letter.trim() && box.width > 0) rows.push({ words: letter, box });
  }
  const write = ({ words, box }: (typeof rows)[number]) =>
    text(words.trimEnd(), box.left, box.top + BASELINE * box.height, styleOfText(style));
  return rows.map(write).join("");
}

/** A key's sample of a line is a pseudo-element before its words, and cannot be measured. */
function copySample(element: Element): string {
  const style = getComputedStyle(element, "::before");
  if (style.content !== '""' || style.display !== "inline-block") return "";
  const words = document.createRange();
  words.selectNodeContents(element);
  const { left, top, bottom } = words.getBoundingClientRect();
  const width = parseFloat(style.width);
  const height = parseFloat(style.height) - parseFloat(style.borderTopWidth);
  const x = left - parseFloat(style.marginRight) - width;
  return copyBox(new DOMRect(x, (top + bottom - height) / 2, width, height), style);
}

function copyChildren(parent: Element, leftOut: string, clip: DOMRect): string {
  const copies = [...parent.childNodes].map((node) => {
    if (node instanceof Element) return copy(node, leftOut, clip);
    if (!(node instanceof Text)) return "";
    if (parent instanceof SVGElement) return escaped(node.data);
    return copyText(node, getComputedStyle(parent), clip);
  });
  return copies.join("");
}

function copy(element: Element, leftOut: string, clip: DOMRect): string {
  const style = getComputedStyle(element);
  const unseen = style.display === "none" || style.visibility !== "visible";
  if (unseen || style.opacity === "0" || element.matches(leftOut)) return "";
  if (element instanceof SVGElement) {
    return copySvg(element, style, copyChildren(element, leftOut, clip));
  }
  const box = element.getBoundingClientRect();
  // It has been scrolled out of sight.
  if (box.top + box.height / 2 > clip.bottom) return "";
  if (element instanceof HTMLInputElement) {
    const type = styleOfText(style);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 + 0.36 * type.size];
    return text(element.value, x, y, { ...type, anchor: "middle" });
  }
  // A video paints each canvas, and what lies behind it, beneath this drawing.
  const behind = element.querySelector("canvas") ? "" : copyBox(box, style);
  const inner = style.overflowX === "visible" ? clip : box;
  const content = behind + copySample(element) + copyChildren(element, leftOut, inner);
  if (!element.matches(".plot-past")) return content;
  // A nested <svg> cuts the curves off at the playhead, as the page does.
  const { x, y, width, height } = box;
  return tag("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, content);
}

/** What is inside an element, less its controls and whatever `without` selects. */
export function serialise(root: Element, without?: string): Drawing {
  const box = root.getBoundingClientRect();
  const markup = copyChildren(root, without ? `${LEFT_OUT}, ${without}` : LEFT_OUT, box);
  const [width, height] = [Math.ceil(box.width), Math.ceil(box.height)];
  return { width, height, markup: shifted(markup, -box.x, -box.y) };
}
