// The row along the bottom of the stage: the energy bar, gravity and the scale.
import type { Vector } from "../../../physics/index.ts";
import { energyShares, type EnergyShares } from "../../../src/analysis/energy-shares.ts";
import { gravitySeen } from "../../../src/analysis/forces.ts";
import { formatLength, formatReading } from "../../../src/text/readings.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Rectangle } from "../core/covers.ts";
import { toward, type Painter } from "../core/painter.ts";
import { GRID_PIXELS, type Viewpoint } from "../core/viewpoint.ts";

// In units of the keys' type size.
const EDGE = 1;
const ROW = 1.4;
const BAR = 1.55;
const GAP = 0.7;
const SWATCH = 1;
const BAR_LENGTH = 28;

/** Pixels kept for the scale, so that the other keys keep still as the camera moves. */
const SCALE_ROOM = GRID_PIXELS + 12;

/** A key that has its place, and is drawn once all else is. */
interface Key {
  place: Rectangle;
  draw: () => void;
}

interface Entry {
  text: string;
  /** A part of the bar has a swatch. */
  color?: string;
  /** The widest text that it is likely to have, so that its neighbours keep still. */
  widest: string;
  /** It is left out rather than begin a new row. */
  spare?: boolean;
}

function entriesOf({ parts, kinetic, added, scale }: EnergyShares): Entry[] {
  // Three figures for a large number, and for a small one the decimals that suit the whole bar.
  const write = (joules: number) => {
    const size = Math.abs(joules);
    return formatReading(
      joules,
      Math.min(scale, 1),
      size >= 99.95 ? 0 : size >= 9.995 ? 1 : undefined,
    );
  };
  const entry = (name: string, joules: number, color?: string): Entry => {
    const [now, ...others] = [joules, scale, 0].map((value) => `${name}: ${write(value)}`);
    const widest = others.reduce((most, text) => (text.length > most.length ? text : most), now);
    return { text: now, widest: widest.replace(/\d(?=[^:]*$)/g, "0"), color };
  };
  const entries = parts.map(({ name, joules, color }) => entry(name, joules, color));
  if (added !== null) {
    const { text } = entry(added < 0 ? "Taken out" : "Put in", Math.abs(added));
    entries.push({ ...entry("Taken out", Math.abs(added)), text });
  }
  if (kinetic !== null) entries.push({ ...entry("All kinetic", kinetic), spare: true });
  return entries;
}

function drawBar(painter: Painter, shares: EnergyShares, bar: Rectangle, size: number): void {
  const { context, palette } = painter;
  const [width, height] = [bar.right - bar.left, bar.bottom - bar.top];
  const piece = (left: number, right: number, color: string) => {
    const [first, last] = [left <= bar.left, right >= bar.right - 1].map((end) => (end ? 6 : 1));
    context.beginPath();
    context.roundRect(left, bar.top, right - left, height, [first, last, last, first]);
    painter.fill(color);
  };
  painter.faded(0.1, () => piece(bar.left, bar.right, palette.ink));
  let left = bar.left;
  for (const { name, joules, color } of shares.parts) {
    const length = (width * Math.max(0, joules)) / shares.whole;
    if (!(length > 0.25)) continue;
    piece(left + (left > bar.left && length > 3 ? 1.5 : 0), left + length, color);
    if (painter.widthOf(name, size) + size < length) {
      painter.inscribe(name, [left + length / 2, bar.top + height / 2 + 0.5], color, size);
    }
    left += length;
  }
}

/** The numbers stand in rows above the bar, where even a sliver's has room. */
function energyKey(
  painter: Painter,
  shares: EnergyShares,
  [left, bottom]: Vector,
  [room, barRoom]: Vector,
  size: number,
): Key {
  const { ink, softInk } = painter.palette;
  const title: Entry = { text: "Energy, J", widest: "Energy, J" };
  let [next, lastRow, width] = [0, 0, 0];
  const laid = [title, ...entriesOf(shares)].flatMap((entry) => {
    const own = painter.widthOf(entry.widest, size) + (entry.color ? SWATCH * size : 0);
    if (entry.spare && next + own > room) return [];
    if (next > 0 && next + own > room) [next, lastRow] = [0, lastRow + 1];
    const x = left + next;
    width = Math.max(width, next + own);
    next += own + GAP * size;
    return { entry, x, row: lastRow };
  });
  const bar = {
    left,
    right: left + Math.min(barRoom, BAR_LENGTH * size),
    top: bottom - BAR * size,
    bottom,
  };
  const top = bar.top - (lastRow + 1) * ROW * size - 2;
  function draw() {
    drawBar(painter, shares, bar, size);
    painter.context.textAlign = "left";
    for (const { entry, x, row } of laid) {
      const { text, color } = entry;
      const y = top + (row + 0.5) * ROW * size;
      painter.text(text, [x + (color ? SWATCH * size : 0), y], color ? ink : softInk, size);
      if (color) painter.disc([x + 0.36 * size, y - 0.5], 0.36 * size, color);
    }
    painter.context.textAlign = "center";
  }
  return { place: { ...bar, top, right: Math.max(bar.right, left + width) }, draw };
}

/** One grid square long. Perspective has no single scale, so there it only names the square. */
function scaleKey(painter: Painter, view: Viewpoint, [right, bottom]: Vector, size: number): Key {
  const { softInk } = painter.palette;
  const length = formatLength(view.gridSpacing);
  const text = view.perspective ? `Grid: ${length}` : length;
  const pixels = view.perspective ? 0 : view.gridSpacing * view.scale;
  const width = Math.max(pixels, painter.widthOf(text, size));
  const middle = right - width / 2;
  function draw() {
    painter.text(text, [middle, bottom - size], softInk, size);
    if (view.perspective) return;
    const [from, to, tick] = [middle - pixels / 2, middle + pixels / 2, bottom - 0.4 * size];
    const corners: Vector[] = [
      [from, tick],
      [from, bottom],
      [to, bottom],
      [to, tick],
    ];
    painter.line(corners, softInk, 2);
  }
  return { place: { left: right - width, right, top: bottom - BAR * size, bottom }, draw };
}

/** Which way things fall, and how fast they gain speed. */
function gravityKey(
  painter: Painter,
  [gx, gy]: Vector,
  [right, bottom]: Vector,
  size: number,
): Key {
  const { change } = painter.palette;
  const text = `g = ${Number(Math.hypot(gx, gy).toPrecision(4))} m/s²`;
  const width = painter.widthOf(text, size);
  const middle: Vector = [right - width - 0.8 * size, bottom - 0.8 * size];
  function draw() {
    const [from, tip] = [-1, 1].map((way) =>
      toward(middle, Math.atan2(-gy, gx), 0.75 * way * size),
    );
    painter.line([from, middle], change, 3);
    painter.arrowhead(tip, Math.atan2(-gy, gx), (0.95 * size) / painter.growth, change);
    painter.text(text, [right - width / 2, middle[1]], change, size);
  }
  return { place: { left: middle[0] - size, right, top: bottom - BAR * size, bottom }, draw };
}

/** Where each key goes on this stage. */
export function layOutKeys(painter: Painter, lab: Lab, view: Viewpoint): Key[] {
  const size = Math.max(12, Math.min(7 + painter.palette.rem / 2, view.width / 32));
  const [left, right, bottom] = [EDGE * size, view.width - EDGE * size, view.height - 0.75 * size];
  const keys = [scaleKey(painter, view, [right, bottom], size)];
  const gravity = gravitySeen(lab);
  const beforeScale = right - SCALE_ROOM;
  if (gravity) keys.push(gravityKey(painter, gravity, [beforeScale, bottom], size));
  const shares = lab.view.kineticEnergy && energyShares(lab);
  const barEnd = (gravity ? keys[1].place.left : beforeScale) - GAP * size;
  const rooms: Vector = [right - left, Math.max(size, barEnd - left)];
  if (shares) keys.push(energyKey(painter, shares, [left, bottom], rooms, size));
  return keys;
}

/** In 3D or zoomed in, the picture runs on beneath the keys, so each gets a card to stand on. */
export function drawKeys(painter: Painter, keys: Key[], view: Viewpoint): void {
  const { context, palette } = painter;
  if (view.perspective || view.zoom > 1) {
    context.beginPath();
    for (const { left, top, right, bottom } of view.keys) {
      context.roundRect(left - 7, top - 4, right - left + 14, bottom - top + 10, 10);
    }
    painter.faded(0.94, () => painter.fill(palette.floor));
  }
  for (const key of keys) key.draw();
}
