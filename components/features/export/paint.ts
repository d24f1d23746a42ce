import {
  boxPath,
  fontOf,
  type Drawing,
  type Ink,
  type Mark,
  type Shape,
  type Words,
} from "../../../src/features/export/drawing.ts";

type Context = CanvasRenderingContext2D;

function dip(context: Context, { rgb, alpha }: Ink): void {
  context.fillStyle = context.strokeStyle = rgb;
  context.globalAlpha = alpha;
}

function paintShape(context: Context, { path, matrix, fill, stroke }: Shape): void {
  // A dot is the cap of a line of no length, which a canvas may drop.
  const outline = new Path2D(path.replace(/h0(?![.\d])/g, "h0.01"));
  context.transform(...matrix);
  if (fill) {
    dip(context, fill);
    context.fill(outline);
  }
  if (!stroke) return;
  dip(context, stroke);
  context.lineWidth = stroke.width;
  context.lineCap = stroke.cap;
  context.setLineDash(stroke.dashes);
  context.stroke(outline);
}

function paintWords(context: Context, words: Words): void {
  const { text, at, anchor, fill, halo } = words;
  context.font = fontOf(words);
  context.textAlign = anchor === "middle" ? "center" : anchor;
  if (halo) {
    dip(context, halo);
    context.lineWidth = halo.width;
    context.strokeText(text, ...at);
  }
  dip(context, fill);
  context.fillText(text, ...at);
}

export function paintMarks(context: Context, marks: Mark[]): void {
  context.lineJoin = "round";
  for (const mark of marks) {
    context.save();
    if (mark.clip) context.clip(new Path2D(boxPath(mark.clip)));
    if (mark.kind === "shape") paintShape(context, mark);
    else if (mark.kind === "words") paintWords(context, mark);
    else {
      const [left, top, right, bottom] = mark.box;
      context.drawImage(mark.source, left, top, right - left, bottom - top);
    }
    context.restore();
  }
}

export function blankCanvas(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("The browser would not give a canvas to draw on.");
  return context;
}

let ruler: Context | undefined;

export function widthOf(words: Words): number {
  ruler ??= blankCanvas(1, 1);
  ruler.font = fontOf(words);
  return ruler.measureText(words.text).width;
}

/** The words, cut short with an ellipsis if they are wider than `room`. */
export function fitted(words: Words, room: number): Words {
  let { text } = words;
  while (text.length > 1 && widthOf({ ...words, text }) > room) text = text.replace(/.…?$/su, "…");
  return { ...words, text };
}

export function toPng({ width, height, marks }: Drawing, scale: number): Promise<Blob> {
  const context = blankCanvas(scale * width, scale * height);
  context.scale(scale, scale);
  paintMarks(context, marks);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error("The browser could not make the PNG.")),
    ),
  );
}
