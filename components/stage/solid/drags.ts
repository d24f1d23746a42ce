// What each drag in space does to a body.
import { add3, scale3, sub3, type Vec3, type Vector } from "../../../physics/index.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import { byAxis, type Solid } from "../../../src/scene/edits/space-framing.ts";
import { dragStep, roundTo, toDegrees, toRadians } from "../../../src/text/rounding.ts";
import type { Drag, Target, Viewpoint } from "../core/viewpoint.ts";
import { SNAP_PIXELS } from "../input/drags.ts";
import { meetPlane, rayAt, screenAxes } from "./rays.ts";

/** The sine of the camera's height, below which a level plane is seen too nearly edge-on. */
const EDGE_ON = 0.17;
/** A drag of this many pixels adds the scene's typical spin. */
const SPIN_PIXELS = 120;

/** The axis that a drag leaves alone: y, or from a level camera the one that points at it. */
export function heldAxis(view: Viewpoint): number {
  const [x, y, z] = screenAxes(view)[2].map(Math.abs);
  return y > EDGE_ON ? 1 : x > z ? 0 : 2;
}

/** How far a point goes in its plane, in metres, to stay under a pixel. */
function slide(view: Viewpoint, point: Vec3, pixel: Vector): Vec3 | null {
  const held = heldAxis(view);
  const reached = meetPlane(
    rayAt(view, pixel),
    point,
    byAxis((i) => Number(i === held)),
  );
  return reached && sub3(reached, point);
}

/** How far a point rises, in metres, for a drag of so many pixels up the screen. */
function rise(view: Viewpoint, point: Vec3, pixels: number): number {
  return pixels / (view.scaleAt(...point) * Math.max(0.3, screenAxes(view)[1][1]));
}

/** `usualSpin` is in rad/s. Each drag changes only the parts that it is about. */
export function startDrag(
  view: Viewpoint,
  { position, velocity, spin }: Solid,
  part: Target["part"],
  pressed: Vector,
  usualSpin: number,
): Drag {
  const seconds = view.arrowScale / view.scale;
  const tip = add3(position, scale3(velocity, seconds));
  const held = heldAxis(view);
  /** What is held keeps its offset from the pointer, so that taking hold of it changes nothing. */
  const carried = (point: Vec3, pixel: Vector) =>
    slide(view, point, along(view.toScreen(...point), difference(pixel, pressed)));
  const speed = (value: number) =>
    Math.abs(value) * view.arrowScale < SNAP_PIXELS
      ? 0
      : roundTo(value, dragStep(1 / view.arrowScale));
  const moved = (axis: number, by: number) =>
    Math.abs(by) * view.scale < SNAP_PIXELS
      ? position[axis]
      : roundTo(position[axis] + by, dragStep(1 / view.scale));

  return (pixel) => {
    const [across, up] = [pixel[0] - pressed[0], pressed[1] - pixel[1]];
    if (part === "height") {
      return { position: [position[0], moved(1, rise(view, position, up)), position[2]] };
    }
    if (part === "climb") {
      const climb = speed(velocity[1] + rise(view, position, up) / seconds);
      return { velocity: [velocity[0], climb, velocity[2]] };
    }
    if (part === "dial") return { spin: spun(view, spin, [across, up], usualSpin / SPIN_PIXELS) };
    if (part === "grip") {
      const by = carried(position, pixel);
      return by && { position: byAxis((i) => moved(i, by[i])) };
    }
    const by = part === "tip" ? carried(tip, pixel) : slide(view, position, pixel);
    const before = part === "tip" ? velocity : [0, 0, 0];
    return (
      by && {
        velocity: byAxis((i) => (i === held ? velocity[i] : speed(before[i] + by[i] / seconds))),
      }
    );
  };
}

/** As a finger spins a globe: the near side goes the way of the drag. */
function spun(view: Viewpoint, spin: Vec3, drag: Vector, perPixel: number): Vec3 {
  const [across, up] = drag.map((pixels) => (Math.abs(pixels) < 2 * SNAP_PIXELS ? 0 : pixels));
  const added = add3([0, across, 0], scale3(screenAxes(view)[0], -up));
  return byAxis((i) => {
    const wanted = spin[i] + added[i] * perPixel;
    if (added[i] === 0) return spin[i];
    if (Math.abs(wanted) < SNAP_PIXELS * perPixel) return 0;
    return toRadians(roundTo(toDegrees(wanted), dragStep(toDegrees(perPixel))));
  });
}
