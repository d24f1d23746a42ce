import type { Vector } from "../../../physics/index.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { channels, legible, paintOf } from "../../../src/text/contrast.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Rectangle } from "./covers.ts";
import { LabelSpace, nearestIn, type Reach } from "./label-space.ts";
import type { Palette } from "./palette.ts";

export { clamp } from "./label-space.ts";

/** In pixels. One too long for the stage is cut short, and then has no handle. */
export interface Arrow {
  from: Vector;
  tip: Vector;
  cut: boolean;
}

/** The way from one pixel to another, in the canvas's own clockwise radians. */
export function bearingOf(from: Vector, to: Vector): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function toward(from: Vector, bearing: number, pixels: number): Vector {
  return along(from, [Math.cos(bearing), Math.sin(bearing)], pixels);
}

/** A disc of up to this radius, in pixels, is a dot, and grows with the lines. */
const DOT = 6;

/** The widths of the texts that were lately measured, by size and text. */
const widths = new Map<string, number>();
const MOST_WIDTHS = 500;
/** With more labels than this on the stage, their type is smaller. */
const MOST_LARGE = 5;

/** Draws one frame's marks, and keeps its labels on the stage and off each other. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  /** The size of a label's type, in pixels. */
  readonly em: number;
  /** Multiplies the width of every line. */
  readonly weight: number;
  /** Multiplies arrowheads and dots, which would crowd the picture if they grew as much. */
  readonly growth: number;
  readonly palette: Palette;
  private readonly size: Vector;
  private readonly space: LabelSpace;
  /** Each writes one label, once all else is drawn. */
  private readonly labels: ((size: number) => void)[] = [];
  private readonly ownColors: Set<unknown>;
  private fontSize = 0;

  constructor(context: CanvasRenderingContext2D, palette: Palette, size: Vector) {
    this.context = context;
    this.palette = palette;
    this.size = size;
    this.space = new LabelSpace(size);
    this.ownColors = new Set(Object.values(palette));
    const room = Math.min(size[0], 1.9 * size[1]);
    const usual = room > 1000 ? 21 : room > 700 ? 19 : room > 500 ? 16 : 14;
    this.weight = palette.weight;
    this.growth = palette.weight ** 0.75;
    this.em = palette.weight > 1 ? Math.max(usual, Math.min(1.1 * palette.rem, room / 24)) : usual;
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** A colour as it is drawn in the theme. The palette's own suit it already. */
  paint(color: string, adapt = paintOf): string {
    return this.ownColors.has(color) ? color : adapt(color, this.palette.theme);
  }

  /** Black or white, whichever reads on a `#rrggbb` colour. */
  inkOn(color: string): string {
    const [r, g, b] = channels(this.paint(color));
    return 0.3 * r + 0.59 * g + 0.11 * b > 114 ? "#000" : "#fff";
  }

  private path(points: Vector[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  stroke(color: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = this.paint(color);
    this.context.lineWidth = width * this.weight;
    if (dashes.length > 0) this.context.setLineDash(dashes);
    this.context.stroke();
    if (dashes.length > 0) this.context.setLineDash([]);
  }

  fill(color: string): void {
    this.context.fillStyle = this.paint(color);
    this.context.fill();
  }

  line(points: Vector[], color: string, width: number, dashes: number[] = []): void {
    this.path(points);
    const stretched = dashes.map((dash) => dash * this.weight);
    this.stroke(color, width, stretched);
  }

  ring([x, y]: Vector, radius: number, color: string, width: number, dashes?: number[]): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(color, width, dashes);
  }

  disc([x, y]: Vector, radius: number, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius <= DOT ? radius * this.growth : radius, 0, 2 * Math.PI);
    this.fill(color);
  }

  polygon(points: Vector[], fill: string, edge: string, width: number): void {
    this.path(points);
    this.context.closePath();
    this.fill(fill);
    this.stroke(edge, width);
  }

  arrowhead(tip: Vector, bearing: number, length: number, color: string): void {
    const barb = (turn: number) => toward(tip, bearing + turn, -length * this.growth);
    this.path([tip, barb(-0.45), barb(0.45)]);
    this.fill(color);
  }

  /** Edged in the floor's colour, so that it shows over a body. One that is cut short is dashed. */
  arrow({ from, tip, cut }: Arrow, color: string, boldness = 1): void {
    const [length, bearing] = [distance(from, tip), bearingOf(from, tip)];
    const head = Math.min(19 * boldness, length / this.growth);
    const shaft = [from, toward(tip, bearing, -0.8 * head * this.growth)];
    const width = Math.min(4.5 * boldness, length / 3);
    this.line(shaft, this.palette.floor, width + 2.5);
    this.arrowhead(tip, bearing, head, color);
    this.context.closePath();
    this.stroke(this.palette.floor, 2.5);
    this.fill(color);
    this.line(shaft, color, width, cut ? [7, 9] : []);
  }

  faded(opacity: number, draw: () => void): void {
    this.context.globalAlpha = opacity;
    draw();
    this.context.globalAlpha = 1;
  }

  private setFont(size: number): void {
    if (size !== this.fontSize) this.context.font = `620 ${size}px ${this.palette.fontFamily}`;
    this.fontSize = size;
  }

  widthOf(text: string, size: number): number {
    const key = `${size} ${text}`;
    let width = widths.get(key);
    if (width !== undefined) return width;
    this.setFont(size);
    width = this.context.measureText(text).width;
    if (widths.size >= MOST_WIDTHS) widths.clear();
    // Until the font has come, text is measured in another.
    if (document.fonts.status === "loaded") widths.set(key, width);
    return width;
  }

  /** Writes on a patch of colour, in black or white. */
  inscribe(text: string, [x, y]: Vector, ground: string, size: number): void {
    this.setFont(size);
    this.context.fillStyle = this.inkOn(ground);
    this.context.fillText(text, x, y);
  }

  text(text: string, [x, y]: Vector, color: string, size = this.em, halo = false): void {
    this.setFont(size);
    if (halo) {
      this.context.strokeStyle = this.palette.floor;
      // Wide enough to show a decimal point where the text crosses a wall.
      this.context.lineWidth = 6;
      this.context.strokeText(text, x, y);
    }
    this.context.fillStyle = this.paint(color, legible);
    this.context.fillText(text, x, y);
  }

  /** Whether a point is on the stage, or within `margin` pixels of it. */
  shows([x, y]: Vector, margin = 0): boolean {
    return x > -margin && x < this.size[0] + margin && y > -margin && y < this.size[1] + margin;
  }

  /** Asks labels to keep off a thing. */
  reserve([x, y]: Vector, halfWidth: number, halfHeight = halfWidth): void {
    this.space.taken.push([x, y, halfWidth, halfHeight]);
  }

  /** Asks labels to keep off a straight thing, such as a wall, of this width in pixels. */
  reserveLine(from: Vector, to: Vector, width: number): void {
    this.space.lines.push({ from, to, width });
  }

  reserveArrow({ from, tip }: Arrow): void {
    this.reserveLine(from, tip, 8 * this.weight);
    this.reserve(toward(tip, bearingOf(from, tip), -6 * this.growth), 9 * this.growth);
  }

  /** Forbids labels a rectangle. */
  bar({ left, top, right, bottom }: Rectangle): void {
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    this.space.barred.push([left + across, top + down, across, down]);
  }

  /** Of some places for a thing, the first that is least in the way. It is then reserved. */
  claim(places: Vector[], halfWidth: number, halfHeight = halfWidth): Vector {
    return this.space.claim(places, halfWidth, halfHeight);
  }

  /** Writes beside a point, `gap` pixels off, as near to `bearing` as there is room. */
  label(text: string, at: Vector, gap: number, bearing: number, color = this.palette.ink): void {
    this.queue(text, at, { gap, bearing, rings: [0, 1, 2] }, color);
  }

  /** A label for a crowded point, which may stand farther off. */
  callout(text: string, at: Vector, gap: number, bearing: number, color: string): void {
    this.queue(text, at, { gap, bearing, rings: [0, 1, 2, 3, 4] }, color);
  }

  /** Labels come last, in the order asked for, so that each knows of all that it must keep off. */
  writeLabels(): void {
    const size = this.labels.length > MOST_LARGE ? Math.max(13, 0.85 * this.em) : this.em;
    for (const write of this.labels.splice(0)) write(size);
  }

  private queue(text: string, at: Vector, reach: Reach, color: string): void {
    if (!this.shows(at, reach.gap)) return;
    const opacity = this.context.globalAlpha;
    this.labels.push((em) => this.faded(opacity, () => this.write(text, at, reach, color, em)));
  }

  /** A label that stands well off has a thread back. One that could only lie on another is left out. */
  private write(text: string, at: Vector, reach: Reach, color: string, em: number): void {
    const lines = text.split("\n");
    const size = lines.length > 1 ? 0.875 * this.em : em;
    const halfWidth = Math.max(...lines.map((line) => this.widthOf(line, size))) / 2 + 3;
    const halfHeight = 0.6 * size * lines.length;
    const place = this.space.place(at, [halfWidth, halfHeight], reach, 1.3 * size);
    if (!place) return;
    const rim = nearestIn(place, at);
    if (distance(rim, at) > reach.gap + this.em / 2) {
      this.line([toward(at, bearingOf(at, rim), Math.max(0, reach.gap - 8)), rim], color, 1);
    }
    lines.forEach((line, i) => {
      const y = place[1] - halfHeight + 1.2 * size * (i + 0.5);
      this.text(line, [place[0], y], color, size, true);
    });
  }
}
