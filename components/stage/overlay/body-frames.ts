import type { Vector } from "../../../physics/index.ts";
import {
  isInner,
  turns,
  BOX,
  motionOf,
  reachOf,
  bodyColor,
  type Motion,
} from "../../../src/scene/kinds/index.ts";
import { frameLetter } from "../../../src/analysis/equations/kinematics.ts";
import { studiedBody } from "../../../src/analysis/charts/motion.ts";
import { inverse, observerOf } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Overlay, StageParts } from "../core/stage-context.ts";
import { bearingOf, toward, type Painter } from "../core/painter.ts";
import { dials } from "../input/handles.ts";

/** In ems. The world's are longer than the box's, so that they show where the two coincide. */
const LENGTHS = { world: 5.5, box: 3, body: 3.6, longest: 8 };

interface Axes {
  letter: string;
  pose: Motion;
  color: string;
  length: number;
}

/** Returns the functions that write their names, to be called once every arrowhead is placed. */
function drawAxes(painter: Painter, { viewpoint: view, palette }: StageParts, axes: Axes) {
  const { letter, pose, color } = axes;
  const origin = view.toScreen(pose.x, pose.y);
  const reach = (axes.length * painter.em) / view.scale;
  const names = ["x", "y"].map((name, quarter) => {
    const angle = pose.angle + (quarter * Math.PI) / 2;
    const tip = view.toScreen(pose.x + reach * Math.cos(angle), pose.y + reach * Math.sin(angle));
    const bearing = bearingOf(origin, tip);
    painter.line([origin, tip], palette.floor, 4);
    painter.line([origin, tip], color, 1.75);
    painter.arrowhead(tip, bearing, 0.6 * painter.em, color);
    painter.reserve(tip, 0.1 * painter.em);
    // Beside the arrowhead, so that it does not lie on a longer axis that runs the same way.
    // The world's go on the other side, clear of a body that is near the origin.
    const side = (quarter === 0 ? 1 : -1) * (letter === "W" ? -1 : 1);
    const places = [1, 1.8].flatMap((ems) =>
      [side, -side, 0, 2 * side, -2 * side].map((turn) =>
        toward(tip, bearing + turn, ems * painter.em),
      ),
    );
    return () => writeName(painter, name, axes, painter.claim(places, 0.7 * painter.em));
  });
  painter.disc(origin, 3, color);
  return names;
}

function writeName(painter: Painter, name: string, { letter, color }: Axes, [x, y]: Vector) {
  painter.disc(
    [x + 0.1 * painter.em, y + 0.15 * painter.em],
    0.8 * painter.em,
    painter.palette.floor,
  );
  painter.text(name, [x - 0.25 * painter.em, y], color);
  painter.text(letter, [x + 0.4 * painter.em, y + 0.3 * painter.em], color, 0.7 * painter.em);
}

/** The frames that the Equations tab names: the world, the box and the chosen body. */
function framesOf(painter: Painter, lab: Lab, stage: StageParts): Axes[] {
  const { world } = lab.present;
  const observer = observerOf(lab.referenceFrame, lab.setup, inLab(lab.present).world);
  const { softInk, wall } = stage.palette;
  const frames = [{ letter: "W", pose: inverse(observer), color: softInk, length: LENGTHS.world }];
  if (lab.setup.box) {
    const pose = motionOf(world, BOX);
    frames.push({ letter: frameLetter(BOX), pose, color: wall, length: LENGTHS.box });
  }
  const body = studiedBody(lab);
  if (!body || !isInner(body)) return frames;
  const pose = motionOf(world, body);
  // A ball's axes stay parallel to the world's, also when seen from a frame that turns.
  if (!turns(body)) pose.angle = -observer.angle;
  // The arrowheads have the body's colour, and so must stand clear of it.
  const radius = (reachOf(lab.setup, body) * stage.viewpoint.scale) / painter.em;
  const length = Math.max(LENGTHS.body, Math.min(LENGTHS.longest, radius + 1.2));
  return [
    ...frames,
    { letter: frameLetter(body), pose, color: bodyColor(lab.scene, body), length },
  ];
}

export const drawBodyFrames: Overlay = (painter, lab, stage) => {
  if (!lab.showBodyFrames) return;
  for (const { knob } of dials(lab, stage.viewpoint)) painter.reserve(knob, 12);
  const names = framesOf(painter, lab, stage).flatMap((axes) => drawAxes(painter, stage, axes));
  for (const write of names) write();
};
