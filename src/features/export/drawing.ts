export type Box = [left: number, top: number, right: number, bottom: number];
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** `rgb` is #rrggbb, which every program that opens SVG reads. */
export interface Ink {
  rgb: string;
  alpha: number;
}

export interface Shape {
  kind: "shape";
  /** SVG path data. */
  path: string;
  matrix: Matrix;
  fill: Ink | null;
  stroke: (Ink & { width: number; dashes: number[]; cap: CanvasLineCap }) | null;
  clip: Box | null;
}

export interface Words {
  kind: "words";
  text: string;
  /** On the baseline. */
  at: [x: number, y: number];
  anchor: "start" | "middle" | "end";
  size: number;
  weight: number;
  italic: boolean;
  fill: Ink;
  /** A rim that keeps the words legible over lines. */
  halo?: Ink & { width: number };
  clip: Box | null;
}

export interface Bitmap {
  kind: "bitmap";
  source: HTMLCanvasElement;
  box: Box;
  clip: Box | null;
}

export type Mark = Shape | Words | Bitmap;

/** A picture that can be written as SVG or painted at any size. Its marks run from the bottom up. */
export interface Drawing {
  width: number;
  height: number;
  marks: Mark[];
}

export const FONT = "Inter, Arial, Helvetica, sans-serif";
export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function boxPath([left, top, right, bottom]: Box, corner = 0): string {
  const r = Math.min(corner, (right - left) / 2, (bottom - top) / 2);
  if (r <= 0) return `M${left} ${top}H${right}V${bottom}H${left}z`;
  const turn = (x: number, y: number) => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  const upper = `M${left + r} ${top}H${right - r}${turn(1, 1)}V${bottom - r}${turn(-1, 1)}`;
  return `${upper}H${left + r}${turn(-1, -1)}V${top + r}${turn(1, -1)}z`;
}

export function filledBox(box: Box, fill: Ink, clip: Box | null = null, corner = 0): Shape {
  return { kind: "shape", path: boxPath(box, corner), matrix: IDENTITY, fill, stroke: null, clip };
}

export function overlap(a: Box | null, b: Box): Box {
  if (!a) return b;
  const [left, top] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [left, top, Math.max(left, Math.min(a[2], b[2])), Math.max(top, Math.min(a[3], b[3]))];
}

export function fontOf({ italic, weight, size }: Pick<Words, "italic" | "weight" | "size">) {
  return `${italic ? "italic " : ""}${weight} ${size}px ${FONT}`;
}
