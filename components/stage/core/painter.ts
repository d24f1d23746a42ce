import type { Vector } from "../../../physics/index.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { channels, legible, paintOf } from "../../../src/text/contrast.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Rectangle } from "./covers.ts";
import type { Palette } from "./palette.ts";

type Patch = [x: number, y: number, halfWidth: number, halfHeight: number];

/** Where a label may go: `rings` are in lines of type beyond the gap. */
interface Reach {
  gap: number;
  bearing: number;
  rings: number[];
}

export function clamp(at: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, at));
}

function overlapArea([ax, ay, aw, ah]: Patch, [bx, by, bw, bh]: Patch): number {
  return Math.max(0, aw + bw - Math.abs(ax - bx)) * Math.max(0, ah + bh - Math.abs(ay - by));
}

function covering(place: Patch, taken: Patch[]): number {
  return taken.reduce((sum, other) => sum + overlapArea(place, other), 0);
}

/** The first of the places that cover least of what is taken. */
function freest(places: Patch[], taken: Patch[]): Patch {
  let [best, least] = [places[0], Infinity];
  for (const place of places) {
    const cost = covering(place, taken);
    if (cost < least) [best, least] = [place, cost];
    if (least === 0) break;
  }
  return best;
}

/** Where a label goes when other labels have every place near its point. */
const FAR_RINGS = [2, 3, 4, 5, 6];

function nearestIn([x, y, across, down]: Patch, point: Vector): Vector {
  return [clamp(point[0], x - across, x + across), clamp(point[1], y - down, y + down)];
}

/** Places on the stage for a label round a point, the best first. `line` is in pixels. */
function placesBeside(
  [x, y]: Vector,
  [halfWidth, halfHeight]: Vector,
  { gap, bearing, rings }: Reach,
  line: number,
  [width, height]: Vector,
): Patch[] {
  const placeAt = (eighths: number, away: number): Patch => {
    const angle = bearing + (eighths * Math.PI) / 4;
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const left = x + away * c + halfWidth * clamp(2 * c, -1, 1);
    const top = y + away * s + halfHeight * clamp(2 * s, -1, 1);
    return [
      clamp(left, halfWidth + 14, width - halfWidth - 14),
      clamp(top, halfHeight + 4, height - halfHeight - 4),
      halfWidth,
      halfHeight,
    ];
  };
  return rings.flatMap((ring) =>
    [0, -1, 1, -2, 2, -3, 3, 4].map((eighths) => placeAt(eighths, gap + line * ring)),
  );
}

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
  /** What a label would rather keep off. */
  private readonly taken: Patch[] = [];
  /** What it never lies on: other labels, and the controls. */
  private readonly barred: Patch[] = [];
  private fontSize = 0;

  constructor(context: CanvasRenderingContext2D, palette: Palette, size: Vector) {
    this.context = context;
    this.palette = palette;
    this.size = size;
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
    return Object.values(this.palette).includes(color) ? color : adapt(color, this.palette.theme);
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
    this.context.setLineDash(dashes);
    this.context.stroke();
    this.context.setLineDash([]);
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
    this.setFont(size);
    return this.context.measureText(text).width;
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
    this.taken.push([x, y, halfWidth, halfHeight]);
  }

  reserveArrow({ from, tip }: Arrow): void {
    for (const share of [0.4, 0.6, 0.8, 1])
      this.reserve(along(from, difference(tip, from), share), 8);
  }

  /** Forbids labels a rectangle. */
  bar({ left, top, right, bottom }: Rectangle): void {
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    this.barred.push([left + across, top + down, across, down]);
  }

  /** Of some places for a thing, the first that is least in the way. It is then reserved. */
  claim(places: Vector[], halfWidth: number, halfHeight = halfWidth): Vector {
    const [x, y] = freest(
      places.map((place) => [...place, halfWidth, halfHeight]),
      [...this.taken, ...this.barred],
    );
    this.taken.push([x, y, halfWidth, halfHeight]);
    return [x, y];
  }

  /** Writes beside a point, `gap` pixels off, as near to `bearing` as there is room. */
  label(text: string, at: Vector, gap: number, bearing: number, color = this.palette.ink): void {
    this.write(text, at, { gap, bearing, rings: [0, 1] }, color);
  }

  /** A label for a crowded point: it may stand well off, and a thread then leads back. */
  callout(text: string, at: Vector, gap: number, bearing: number, color: string): void {
    this.write(text, at, { gap, bearing, rings: [0, 1, 2, 3] }, color);
  }

  /** A label that could only lie on another is left out. */
  private write(text: string, at: Vector, reach: Reach, color: string): void {
    if (!this.shows(at, reach.gap)) return;
    const lines = text.split("\n");
    const size = lines.length > 1 ? 0.875 * this.em : this.em;
    const widths = lines.map((line) => this.widthOf(line, size));
    const [halfWidth, halfHeight] = [Math.max(...widths) / 2 + 3, 0.6 * size * lines.length];
    const openIn = (rings: number[]) =>
      placesBeside(at, [halfWidth, halfHeight], { ...reach, rings }, 1.3 * size, this.size).filter(
        (place) => covering(place, this.barred) === 0,
      );
    const near = openIn(reach.rings);
    const places = near.length > 0 ? near : openIn(FAR_RINGS);
    if (places.length === 0) return;
    const best = freest(places, this.taken);
    this.barred.push(best);
    const rim = nearestIn(best, at);
    const threaded = near.length === 0 || reach.rings.length > 2;
    if (threaded && distance(rim, at) > reach.gap + this.em / 2) this.line([at, rim], color, 1);
    lines.forEach((line, i) => {
      this.text(line, [best[0], best[1] - halfHeight + 1.2 * size * (i + 0.5)], color, size, true);
    });
  }
}
