import { BOX, motionOf, refOf } from "../../../src/scene/kinds/index.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Overlay } from "../core/stage-context.ts";
import { bearingOf, toward } from "../core/painter.ts";

/** The length in pixels of the arrow for the largest force of the run. */
const LONGEST_ARROW = 90;
/** Among three or more balls it is cut to a radius, so that a chain's do not cross, or to this. */
const SHORTEST_ARROW = 28;
/** With more touches than this, their forces are not written out. */
const MOST_READOUTS = 2;

function largestForce({ recorded, present }: Lab): number {
  const peaks = recorded?.recording.touches.map(({ peak }) => peak) ?? [];
  return Math.max(...peaks, ...present.touches.map(({ force }) => force));
}

/** Shades what is squashed, and draws the pair of forces from the point of contact. */
export const drawBumpers: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { world, touches } = lab.present;
  if (touches.length === 0) return;
  const { context } = painter;
  const largest = largestForce(lab);
  const { radii } = lab.setup;
  const room = radii.length > 2 ? Math.min(...radii) * view.scale : Infinity;
  const longest = Math.max(SHORTEST_ARROW, Math.min(LONGEST_ARROW, 0.9 * room));
  const turn = motionOf(world, BOX).angle - motionOf(lab.setup.start, BOX).angle;
  for (const { a, b, squash, force, nx: labX, ny: labY } of touches) {
    const radius = radii[a];
    // Just after an edit the instant on show can be of a scene with more balls.
    if (Math.max(a, b) >= radii.length) continue;
    const [nx, ny] = rotate([labX, labY], turn);
    const { x, y } = motionOf(world, refOf(lab.setup, a));
    /** From the first ball's centre: towards the other body, and to one side. */
    const at = (depth: number, aside = 0) =>
      view.toScreen(x - depth * nx - aside * ny, y - depth * ny + aside * nx);
    const scale = view.scaleAt(x, y);

    context.save();
    context.beginPath();
    context.arc(...at(0), radius * scale, 0, 2 * Math.PI);
    context.clip();
    // A vehicle is not round, and is seen to crumple into the other.
    const round = !lab.scene.balls[a]?.look && !lab.scene.balls[b]?.look;
    painter.faded(round ? 0.55 : 0, () => {
      const other = b < 0 ? 0 : radii[b];
      if (b >= 0) return painter.disc(at(radius - squash + other), other * scale, palette.ink);
      const edge = [-radius, radius].map((aside) => at(radius - squash / 2, aside));
      return painter.line(edge, palette.ink, (squash * scale) / painter.weight);
    });
    context.restore();

    const length = (longest * force) / largest;
    if (!(length > 1)) continue;
    // Beside the line of centres, which the velocity arrows take.
    const middle = radius - squash / 2;
    const aside = (nx > 0 ? 1 : -1) * 0.55 * Math.min(radius, radii[b] ?? radius);
    const from = at(middle, aside);
    const onFirst = bearingOf(from, at(middle - radius, aside));
    for (const bearing of [onFirst, onFirst + Math.PI]) {
      const along = (pixels: number) => toward(from, bearing, pixels);
      const head = Math.min(15, 0.6 * length);
      const shaft = [from, along(length - 0.8 * head)];
      painter.line(shaft, palette.floor, 8);
      painter.arrowhead(along(length + 4), bearing, head + 7, palette.floor);
      painter.line(shaft, palette.change, 4);
      painter.arrowhead(along(length), bearing, head, palette.change);
      if (touches.length > MOST_READOUTS) continue;
      const reading = formatQuantity(roundToFigures(force, 3), "N");
      painter.callout(reading, along(length), 8, bearing, palette.change);
    }
    painter.disc(from, 4.5, palette.floor);
    painter.disc(from, 2.5, palette.change);
  }
};
