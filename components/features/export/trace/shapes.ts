import {
  boxPath,
  filledBox,
  IDENTITY,
  type Box,
  type Shape,
} from "../../../../src/features/export/drawing.ts";
import { inkOf, visibleInk } from "./ink.ts";
import type { Place } from "./place.ts";

const CAPS = ["round", "square"] as const;

function pathOf(shape: SVGGeometryElement): string {
  if (shape instanceof SVGPathElement) return shape.getAttribute("d") ?? "";
  if (shape instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = [shape.x1, shape.y1, shape.x2, shape.y2].map((at) => at.baseVal.value);
    return `M${x1} ${y1}L${x2} ${y2}`;
  }
  if (shape instanceof SVGPolylineElement || shape instanceof SVGPolygonElement) {
    const points = shape.getAttribute("points");
    return points ? `M${points}${shape instanceof SVGPolygonElement ? "z" : ""}` : "";
  }
  const { x, y, width, height } = shape.getBBox();
  const corner = shape instanceof SVGRectElement ? shape.rx.baseVal.value : Infinity;
  return boxPath([x, y, x + width, y + height], corner);
}

export function traceShape(shape: SVGGeometryElement, style: CSSStyleDeclaration, place: Place) {
  const [path, onScreen] = [pathOf(shape), shape.getScreenCTM()];
  if (!path || !onScreen) return [];
  const { a, b, c, d, e, f } = onScreen;
  const line = visibleInk(style.stroke, place.opacity * Number(style.strokeOpacity));
  const width = parseFloat(style.strokeWidth);
  const dashes = style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? [];
  const mark: Shape = {
    kind: "shape",
    path,
    matrix: [a, b, c, d, e - place.origin[0], f - place.origin[1]],
    fill: visibleInk(style.fill, place.opacity * Number(style.fillOpacity)),
    stroke:
      line && width > 0
        ? { ...line, width, dashes, cap: CAPS.find((cap) => cap === style.strokeLinecap) ?? "butt" }
        : null,
    clip: place.clip,
  };
  return [mark];
}

/** The colours of a gradient from left to right, as thin stripes. */
function stripes([left, top, right, bottom]: Box, gradient: string, place: Place): Shape[] {
  const stops = gradient.match(/rgba?\([^)]*\)/g) ?? [];
  const count = stops.length > 1 ? 48 : 0;
  return Array.from({ length: count }, (_, i) => {
    const along = ((i + 0.5) / count) * (stops.length - 1);
    const [before, share] = [Math.floor(along), Math.round(100 * (along % 1))];
    const mixed = `color-mix(in srgb, ${stops[before]}, ${stops[before + 1]} ${share}%)`;
    const from = left + ((right - left) * i) / count;
    return filledBox([from, top, right, bottom], inkOf(mixed, place.opacity), place.clip);
  });
}

/** An HTML element's background and borders. */
export function traceBox(box: Box, style: CSSStyleDeclaration, place: Place): Shape[] {
  const [left, top, right, bottom] = box;
  const { opacity, clip } = place;
  const radius = style.borderTopLeftRadius;
  const corner = parseFloat(radius) * (radius.endsWith("%") ? (right - left) / 100 : 1);
  const fill = visibleInk(style.backgroundColor, opacity);
  const marks = fill ? [filledBox(box, fill, clip, corner)] : [];
  if (style.backgroundImage.startsWith("linear-gradient(to right")) {
    marks.push(...stripes(box, style.backgroundImage, place));
  }
  const sides = {
    left: `M${left} ${top}V${bottom}`,
    top: `M${left} ${top}H${right}`,
    right: `M${right} ${top}V${bottom}`,
    bottom: `M${left} ${bottom}H${right}`,
  };
  const borders = Object.entries(sides).flatMap(([side, path]): Shape[] => {
    const width = parseFloat(style.getPropertyValue(`border-${side}-width`));
    const ink = width > 0 && visibleInk(style.getPropertyValue(`border-${side}-color`), opacity);
    if (!ink) return [];
    const dashed = style.getPropertyValue(`border-${side}-style`) === "dashed";
    const stroke = {
      ...ink,
      width,
      dashes: dashed ? [2 * width, width] : [],
      cap: "butt" as const,
    };
    return [{ kind: "shape", path, matrix: IDENTITY, fill: null, stroke, clip }];
  });
  const ring = borders.length === 4 ? [{ ...borders[0], path: boxPath(box, corner) }] : borders;
  return [...marks, ...ring];
}
