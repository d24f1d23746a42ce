import { FONT, boxPath, type Drawing, type Ink, type Shape, type Words } from "./drawing.ts";

/** Characters that XML cannot hold at all, such as controls and halves of a pair. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text.replace(UNWRITABLE, "").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const short = (number: number) => Number(number.toFixed(3));

function paint(part: "fill" | "stroke", ink: Ink | null): string {
  if (!ink) return `${part}="none"`;
  return `${part}="${ink.rgb}"${ink.alpha < 1 ? ` ${part}-opacity="${short(ink.alpha)}"` : ""}`;
}

function shapeTag({ path, matrix, fill, stroke }: Shape): string {
  const parts = [`d="${escaped(path)}"`, paint("fill", fill)];
  const placed = matrix.map(short).join(" ");
  if (placed !== "1 0 0 1 0 0") parts.push(`transform="matrix(${placed})"`);
  if (stroke) {
    parts.push(paint("stroke", stroke), `stroke-width="${short(stroke.width)}"`);
    if (stroke.dashes.length > 0) parts.push(`stroke-dasharray="${stroke.dashes.join(" ")}"`);
    if (stroke.cap !== "butt") parts.push(`stroke-linecap="${stroke.cap}"`);
  }
  return `<path ${parts.join(" ")}/>`;
}

function wordsTag({ text, at, anchor, size, weight, italic, fill, halo }: Words): string {
  // SVG 1.1 knows weights only in hundreds.
  const type = `font-size="${short(size)}" font-weight="${100 * Math.round(weight / 100)}"`;
  const parts = [`x="${short(at[0])}" y="${short(at[1])}"`, type, paint("fill", fill)];
  if (anchor !== "start") parts.push(`text-anchor="${anchor}"`);
  if (italic) parts.push('font-style="italic"');
  if (halo) parts.push(paint("stroke", halo), `stroke-width="${halo.width}" paint-order="stroke"`);
  return `<text ${parts.join(" ")}>${escaped(text)}</text>`;
}

/** A file that refers to nothing outside itself. `font` is the typeface as a data: URL. */
export function toSvg({ width, height, marks }: Drawing, title: string, font: string | null) {
  const clips = new Map<string, string>();
  const tags = marks.flatMap((mark) => {
    if (mark.kind === "bitmap") return [];
    const tag = mark.kind === "shape" ? shapeTag(mark) : wordsTag(mark);
    if (!mark.clip) return [tag];
    const path = boxPath(mark.clip);
    if (!clips.has(path)) clips.set(path, `clip${clips.size}`);
    return [`<g clip-path="url(#${clips.get(path)})">${tag}</g>`];
  });
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const face = `<style>@font-face{font-family:Inter;font-weight:100 900;src:url(${font})}</style>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT}" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    "<defs>",
    ...[...clips].map(([path, id]) => `<clipPath id="${id}"><path d="${path}"/></clipPath>`),
    ...(font ? [face] : []),
    "</defs>",
    ...tags,
    "</svg>\n",
  ].join("\n");
}
