import type { Box, Words } from "../../../../src/features/export/drawing.ts";
import { fitted } from "../paint.ts";
import { inkOf, visibleInk } from "./ink.ts";
import { boxOf, type Place } from "./place.ts";

/** Inter's ascent, as a share of the height of its line. */
const BASELINE = 0.8;
/** In pixels: a canvas measures text a little otherwise than the page does. */
const SLACK = 4;

interface Line {
  text: string;
  box: Box;
}

/** The lines that the browser has broken some neighbouring text nodes into, cut as it cuts them. */
function linesOf(nodes: Text[], place: Place): Line[] {
  const range = document.createRange();
  range.setStartBefore(nodes[0]);
  range.setEndAfter(nodes[nodes.length - 1]);
  const whole = boxOf(range.getBoundingClientRect(), place);
  const edge = (place.clip?.[2] ?? Infinity) + 1;
  const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
  if (tops.size <= 1 && whole[2] <= edge) {
    return [{ text: nodes.map(({ data }) => data).join(""), box: whole }];
  }
  const lines: Line[] = [];
  for (const node of nodes) {
    for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
      range.setStart(node, index);
      range.setEnd(node, index + letter.length);
      const box = boxOf(range.getBoundingClientRect(), place);
      const line = lines.at(-1);
      if (!line || box[1] > line.box[1] + 2) lines.push({ text: letter, box });
      else if (box[2] > edge)
        line.text = line.text.replace(/[^…]{1,2}$/u, "…").replace(/….*/u, "…");
      else [line.text, line.box[2]] = [line.text + letter, Math.max(line.box[2], box[2])];
    }
  }
  return lines;
}

function typeOf(style: CSSStyleDeclaration) {
  const [size, weight] = [parseFloat(style.fontSize), Number(style.fontWeight)];
  return { kind: "words" as const, size, weight, italic: style.fontStyle === "italic" };
}

export function traceWords(nodes: Text[], style: CSSStyleDeclaration, place: Place): Words[] {
  const drawn = nodes[0].parentElement instanceof SVGElement;
  const fill = inkOf(drawn ? style.fill : style.color, place.opacity);
  const rim = drawn && style.paintOrder.startsWith("stroke") && visibleInk(style.stroke, 1);
  const halo = rim ? { ...rim, width: parseFloat(style.strokeWidth) } : undefined;
  const type = typeOf(style);
  const { clip } = place;
  const lines = linesOf(nodes, drawn ? { ...place, clip: null } : place).filter(
    ({ text, box: [left, , right] }) => text.trim() && right > left,
  );
  const shown = lines.filter(
    ({ box: [left, top, , bottom] }) => !clip || (left < clip[2] && (top + bottom) / 2 < clip[3]),
  );
  return shown.map(({ text, box: [left, top, right, bottom] }, row) => {
    // Words keep to the side that has no space to give, whatever typeface they are opened in.
    const anchor = drawn ? "middle" : /^\s/.test(text) ? "end" : "start";
    const x = { start: left, middle: (left + right) / 2, end: right }[anchor];
    const y = top + BASELINE * (bottom - top);
    const words: Words = {
      ...type,
      text: text.trim(),
      at: [x, y],
      anchor,
      fill,
      halo,
      clip: drawn ? clip : null,
    };
    if (drawn || !clip) return words;
    const goesOn = row === shown.length - 1 && shown.length < lines.length;
    if (goesOn) words.text += "…";
    // WebKit measures text that it has cut short as if it ended at the cut.
    const mayBeCut = goesOn || style.textOverflow === "ellipsis";
    return mayBeCut ? fitted(words, clip[2] - left + SLACK) : words;
  });
}

/** A field's value, in the middle of its box. */
export function traceValue(text: string, box: Box, style: CSSStyleDeclaration): Words {
  const type = typeOf(style);
  const at: Words["at"] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2 + 0.36 * type.size];
  return { ...type, text, at, anchor: "middle", fill: inkOf(style.color), clip: null };
}
