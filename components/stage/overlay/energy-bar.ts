// The bar that shows where the energy is.
import type { Vector } from "../../../physics/index.ts";
import { joulesText, writeShares, type EnergyShares } from "../../../src/analysis/energy-shares.ts";
import type { Rectangle } from "../core/covers.ts";
import type { Painter } from "../core/painter.ts";
import { GAP, KEY_HEIGHT, type Key } from "./key.ts";

// In units of the keys' type size.
const ROW = 1.3;
const SWATCH = 1;
const BAR_LENGTH = 40;

type LiveShares = EnergyShares & { playing: boolean };

interface Entry {
  text: string;
  /** The width of the widest text that it is likely to have, so that its neighbours keep still. */
  width: number;
  /** Given for a part of the bar, with its length in pixels and whether the text fits on it. */
  part?: { color: string; length: number; fits: boolean };
}

function entriesOf(painter: Painter, shares: LiveShares, barLength: number, size: number) {
  const { parts, kinetic, added, whole, scale } = shares;
  const written = writeShares(shares, shares.playing);
  const usual = [scale, 0].map((value) => joulesText(value, scale));
  const entry = (name: string, joules: string): Entry => {
    const numbers = [joules, ...usual];
    const digits = Math.max(...numbers.map(({ length }) => length));
    const width = painter.widthOf(`${name}: ${"0".repeat(digits - 1)}.`, size) + size / 3;
    return { text: `${name}: ${numbers[0]}`, width };
  };
  return {
    parts: parts.map(({ name, joules, color }, k) => {
      const length = (barLength * Math.max(0, joules)) / whole || 0;
      const own = entry(name, written.parts[k]);
      const fits = painter.widthOf(own.text.replace(/\d/g, "0"), size) + 4 < length;
      return { ...own, part: { color, length, fits } };
    }),
    added:
      added === null
        ? []
        : [entry(added < 0 ? "Taken out" : "Put in", joulesText(Math.abs(added), scale))],
    kinetic: kinetic === null ? [] : [entry("Total kinetic", written.kinetic)],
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
export function energyKey(
  painter: Painter,
  shares: LiveShares,
  [left, bottom]: Vector,
  [room, barRoom]: Vector,
  size: number,
): Key {
  const { ink, softInk } = painter.palette;
  const length = Math.min(barRoom, BAR_LENGTH * size);
  const bar = { left, right: left + length, top: bottom - KEY_HEIGHT * size, bottom };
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
