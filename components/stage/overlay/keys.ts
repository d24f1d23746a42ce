// The row along the bottom of the stage: the energy bar, gravity and the scale.
import type { Vector } from "../../../physics/index.ts";
import { energyShares, type EnergyShares } from "../../../src/analysis/energy-shares.ts";
import { gravitySeen } from "../../../src/analysis/forces.ts";
import { formatLength, formatReading } from "../../../src/text/readings.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Rectangle } from "../core/covers.ts";
import { toward, type Painter } from "../core/painter.ts";
import { GRID_PIXELS, runsUnderWords, type Viewpoint } from "../core/viewpoint.ts";

// In units of the keys' type size.
const EDGE = 1;
const ROW = 1.3;
const BAR = 1.7;
const GAP = 0.7;
const SWATCH = 1;
const BAR_LENGTH = 40;

/** Pixels kept for the scale, so that the other keys keep still as the camera moves. */
const SCALE_ROOM = GRID_PIXELS + 12;

/** A key that has its place, and is drawn once all else is. */
interface Key {
  place: Rectangle;
  draw: () => void;
}

interface Entry {
  text: string;
  /** The width of the widest text that it is likely to have, so that its neighbours keep still. */
  width: number;
  /** Given for a part of the bar, with its length in pixels and whether the text fits on it. */
  part?: { color: string; length: number; fits: boolean };
}

/** Three figures for a large number, and for a small one the decimals that suit the whole bar. */
function joulesText(joules: number, scale: number): string {
  const size = Math.abs(joules);
  const decimals = size >= 99.95 ? 0 : size >= 9.995 ? 1 : undefined;
  return formatReading(joules, Math.min(scale, 1), decimals);
}

function entriesOf(painter: Painter, shares: EnergyShares, barLength: number, size: number) {
  const { parts, kinetic, added, whole, scale } = shares;
  const entry = (name: string, joules: number): Entry => {
    const numbers = [joules, scale, 0].map((value) => joulesText(value, scale));
    const digits = Math.max(...numbers.map(({ length }) => length));
    const width = painter.widthOf(`${name}: ${"0".repeat(digits - 1)}.`, size) + size / 3;
    return { text: `${name}: ${numbers[0]}`, width };
  };
  return {
    parts: parts.map(({ name, joules, color }) => {
      const length = (barLength * Math.max(0, joules)) / whole || 0;
      const own = entry(name, joules);
      const fits = painter.widthOf(own.text.replace(/\d/g, "0"), size) + 4 < length;
      return { ...own, part: { color, length, fits } };
    }),
    added: added === null ? [] : [entry(added < 0 ? "Taken out" : "Put in", Math.abs(added))],
    kinetic: kinetic === null ? [] : [entry("Total kinetic", kinetic)],
  };
}

function drawBar(painter: Painter, parts: Entry[], bar: Rectangle, size: number): void {
  const { context, palette } = painter;
  const height = bar.bottom - bar.top;
  const piece = (left: number, right: number, color: string) => {
    const [first, last] = [left <= bar.left, right >= bar.right - 1].map((end) => (end ? 7 : 1));
    context.beginPath();
    context.roundRect(left, bar.top, right - left, height, [first, last, last, first]);
    painter.fill(color);
  };
  painter.faded(0.1, () => piece(bar.left, bar.right, palette.ink));
  let left = bar.left;
  for (const entry of parts) {
    if (!entry.part || entry.part.length < 0.25) continue;
    const { length, color, fits } = entry.part;
    piece(left + (left > bar.left && length > 3 ? 1.5 : 0), left + length, color);
    const middle: Vector = [left + length / 2, bar.top + height / 2 + 0.5];
    if (fits) painter.inscribe(entry.text, middle, color, size);
    left += length;
  }
}

/** Sets entries side by side, in as many rows of this width as they need. */
function inRows(entries: Entry[], room: number, size: number) {
  let [next, row] = [0, 0];
  return entries.map((entry) => {
    const width = entry.width + (entry.part ? SWATCH * size : 0);
    if (next > 0 && next + width > room) [next, row] = [0, row + 1];
    const x = next;
    next += width + GAP * size;
    return { entry, x, end: x + width, row };
  });
}

/** A part's name and number are on it if they fit, and otherwise above the bar. */
function energyKey(
  painter: Painter,
  shares: EnergyShares,
  [left, bottom]: Vector,
  [room, barRoom]: Vector,
  size: number,
): Key {
  const { ink, softInk } = painter.palette;
  const length = Math.min(barRoom, BAR_LENGTH * size);
  const bar = { left, right: left + length, top: bottom - BAR * size, bottom };
  const { parts, added, kinetic } = entriesOf(painter, shares, length, size);
  const title = { text: "Energy, J", width: painter.widthOf("Energy, J", size) };
  // Rows are kept for every number, so that the picture holds still as the parts grow and shrink.
  const longest = added.map((entry) => ({ ...entry, width: 7.5 * size }));
  const kept = inRows([title, ...parts, ...longest], room, size).at(-1)?.row ?? 0;
  const above = [title, ...parts.filter(({ part }) => !part.fits), ...added, ...kinetic];
  const laid = inRows(above, room, size).filter(
    ({ entry, row }) => row <= kept || entry !== kinetic[0],
  );
  const used = laid.at(-1)?.row ?? 0;
  function draw() {
    drawBar(painter, parts, bar, size);
    painter.context.textAlign = "left";
    for (const { entry, x, row } of laid) {
      const { text, part } = entry;
      const y = bar.top - 2 - (used - row + 0.5) * ROW * size;
      painter.text(text, [left + x + (part ? SWATCH * size : 0), y], part ? ink : softInk, size);
      if (part) painter.disc([left + x + 0.36 * size, y - 0.5], 0.36 * size, part.color);
    }
    painter.context.textAlign = "center";
  }
  const top = bar.top - 2 - (Math.max(kept, used) + 1) * ROW * size;
  const right = Math.max(bar.right, ...laid.map(({ end }) => left + end));
  return { place: { ...bar, top, right }, draw };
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

/** Where the picture may run on beneath the keys, each gets a card to stand on. */
export function drawKeys(painter: Painter, keys: Key[], lab: Lab, view: Viewpoint): void {
  const { context, palette } = painter;
  if (runsUnderWords(lab, view.zoom)) {
    context.beginPath();
    for (const { left, top, right, bottom } of view.keys) {
      context.roundRect(left - 7, top - 4, right - left + 14, bottom - top + 10, 10);
    }
    painter.faded(0.94, () => painter.fill(palette.floor));
  }
  for (const key of keys) key.draw();
}
