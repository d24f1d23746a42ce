import type { Vector } from "../../../physics/index.ts";
import { BOX, motionOf, reachOf, type Motion, bodyColor } from "../../../src/scene/kinds/index.ts";
import { frameLetter } from "../../../src/analysis/equations/kinematics.ts";
import { studiedBody } from "../../../src/analysis/equations/studied-body.ts";
import { inverse, observerOf } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import type { Lab } from "../../../src/store/store.ts";
import { dials } from "../handles.ts";
import type { StageParts } from "../stage-context.ts";
import type { Overlay, Pen } from "./pen.ts";

/** In ems. The world's are longer than the box's, so that they show where the two coincide. */
const LENGTHS = { world: 5.5, box: 3, body: 3.6, longest: 8 };

interface Axes {
  letter: string;
  pose: Motion;
  color: string;
  length: number;
}

/** Gives the writing of their names, which waits until every arrowhead has its place. */
function drawAxes(pen: Pen, { viewpoint: view, palette }: StageParts, axes: Axes) {
  const { letter, pose, color } = axes;
  const origin = view.toScreen(pose.x, pose.y);
  const reach = (axes.length * pen.em) / view.scale;
  const names = ["x", "y"].map((name, quarter) => {
    const angle = pose.angle + (quarter * Math.PI) / 2;
    const tip = view.toScreen(pose.x + reach * Math.cos(angle), pose.y + reach * Math.sin(angle));
    const bearing = Math.atan2(tip[1] - origin[1], tip[0] - origin[0]);
    pen.line([origin, tip], palette.floor, 4);
    pen.line([origin, tip], color, 1.75);
    pen.arrowhead(tip, bearing, 0.6 * pen.em, color);
    pen.reserve(tip, 0.1 * pen.em);
    // Beside the arrowhead, so that it does not lie on a longer axis that runs the same way.
    // The world's go on the other side, clear of a body that is near the origin.
    const side = (quarter === 0 ? 1 : -1) * (letter === "W" ? -1 : 1);
    const places = [1, 1.8].flatMap((ems) =>
      [side, -side, 0, 2 * side, -2 * side].map((turn) =>
        along(tip, [Math.cos(bearing + turn), Math.sin(bearing + turn)], ems * pen.em),
      ),
    );
    return () => writeName(pen, name, axes, pen.claim(places, 0.7 * pen.em), palette.floor);
  });
  pen.disc(origin, 3, color);
  return names;
}

function writeName(pen: Pen, name: string, { letter, color }: Axes, [x, y]: Vector, floor: string) {
  pen.disc([x + 0.1 * pen.em, y + 0.15 * pen.em], 0.8 * pen.em, floor);
  pen.text(name, [x - 0.25 * pen.em, y], color);
  pen.text(letter, [x + 0.4 * pen.em, y + 0.3 * pen.em], color, 0.7 * pen.em);
}

/** The frames that the Equations tab names: the world, the box and the chosen body. */
function framesOf(pen: Pen, lab: Lab, stage: StageParts): Axes[] {
  const { world } = lab.present;
  const observer = observerOf(lab.referenceFrame, lab.setup, inLab(lab.present).world);
  const { softInk, wall } = stage.palette;
  const frames = [{ letter: "W", pose: inverse(observer), color: softInk, length: LENGTHS.world }];
  if (lab.setup.box) {
    const pose = motionOf(world, BOX);
    frames.push({ letter: frameLetter(BOX), pose, color: wall, length: LENGTHS.box });
  }
  const body = studiedBody(lab);
  if (!body || body.kind === "box") return frames;
  const pose = motionOf(world, body);
  // A ball's axes stay parallel to the world's, also when seen from a frame that turns.
  if (body.kind === "ball") pose.angle = -observer.angle;
  // The arrowheads have the body's colour, and so must stand clear of it.
  const radius = (reachOf(lab.setup, body) * stage.viewpoint.scale) / pen.em;
  const length = Math.max(LENGTHS.body, Math.min(LENGTHS.longest, radius + 1.2));
  return [
    ...frames,
    { letter: frameLetter(body), pose, color: bodyColor(lab.scene, body), length },
  ];
}

export const drawBodyFrames: Overlay = (pen, lab, stage) => {
  if (!lab.showBodyFrames) return;
  for (const { knob } of dials(lab, stage.viewpoint)) pen.reserve(knob, 12);
  const names = framesOf(pen, lab, stage).flatMap((axes) => drawAxes(pen, stage, axes));
  for (const write of names) write();
};
