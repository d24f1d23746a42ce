// The row along the bottom of the stage: the energy bar, gravity and the scale.
import { Vector3 } from "three";
import type { Vector } from "../../../physics/index.ts";
import { energyShares } from "../../../src/analysis/energy-shares.ts";
import { gravitySeen } from "../../../src/analysis/forces.ts";
import { formatLength } from "../../../src/text/readings.ts";
import type { Lab } from "../../../src/store/store.ts";
import { toward, type Painter } from "../core/painter.ts";
import { GRID_PIXELS, runsUnderWords, type Viewpoint } from "../core/viewpoint.ts";
import { energyKey } from "./energy-bar.ts";
import { GAP, KEY_HEIGHT, type Key } from "./key.ts";

// In units of the keys' type size.
const EDGE = 1;

/** Pixels kept for the scale, so that the other keys keep still as the camera moves. */
const SCALE_ROOM = GRID_PIXELS + 12;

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
  return { place: { left: right - width, right, top: bottom - KEY_HEIGHT * size, bottom }, draw };
}

/** Which way things fall, and how fast they gain speed. */
function gravityKey(
  painter: Painter,
  [gx, gy]: Vector,
  strength: number,
  [right, bottom]: Vector,
  size: number,
): Key {
  const { change } = painter.palette;
  const text = `g = ${Number(strength.toPrecision(4))} m/s²`;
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
  return {
    place: { left: middle[0] - size, right, top: bottom - KEY_HEIGHT * size, bottom },
    draw,
  };
}

/** The way that it points on the screen, with y upward; null if there is none. */
function gravityInSpace({ setup: { gravity } }: Lab, view: Viewpoint): Vector | null {
  if (gravity.every((part) => part === 0) || !view.perspective) return null;
  const { x, y } = new Vector3(...gravity).transformDirection(view.perspective.matrixWorldInverse);
  return [x, y];
}

/** Where each key goes on this stage. */
export function layOutKeys(painter: Painter, lab: Lab, view: Viewpoint): Key[] {
  const size = Math.max(12, Math.min(7 + painter.palette.rem / 2, view.width / 32));
  const [left, right, bottom] = [EDGE * size, view.width - EDGE * size, view.height - 0.75 * size];
  const keys = [scaleKey(painter, view, [right, bottom], size)];
  const gravity = view.space ? gravityInSpace(lab, view) : gravitySeen(lab);
  const strength = Math.hypot(...lab.setup.gravity);
  const beforeScale = right - SCALE_ROOM;
  if (gravity) keys.push(gravityKey(painter, gravity, strength, [beforeScale, bottom], size));
  const shares = lab.view.kineticEnergy && energyShares(lab);
  const barEnd = (gravity ? keys[1].place.left : beforeScale) - GAP * size;
  if (!shares) return keys;
  const energyFrom = (start: number) => {
    const rooms: Vector = [right - start, Math.max(size, barEnd - start)];
    return energyKey(painter, { ...shares, playing: lab.playing }, [start, bottom], rooms, size);
  };
  const wide = energyFrom(left);
  // On a short stage the palette reaches down to it, and it stands beside that instead.
  const palette = view.covered.rectangles.find((cover) => cover.right === view.covered.left);
  const covered = palette && palette.bottom > wide.place.top;
  return [...keys, covered ? energyFrom(palette.right + left) : wide];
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
