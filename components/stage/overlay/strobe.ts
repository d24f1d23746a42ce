import { TIP_DIRECTIONS, type Vector } from "../../../physics/index.ts";
import { exists, motionOf, reachOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import { distance, rotate } from "../../../src/scene/edits/placement.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { markedEncounters } from "../../../src/analysis/instruments/landmarks.ts";
import type { Pose } from "../../../src/analysis/instruments/survey-job.ts";
import { flashesBy } from "../../../src/analysis/instruments/survey-log.ts";
import type { Viewpoint } from "../viewpoint.ts";
import type { Overlay, Pen } from "./pen.ts";

/** Only so many of a die's latest marks show how it was turned. */
const MOST_GHOSTS = 12;

/** One tip is dotted, since a cross looks the same after each quarter turn. */
function drawGhostDie(pen: Pen, view: Viewpoint, pose: Pose, arm: number, color: string): void {
  const tips = TIP_DIRECTIONS.map(([x, y]) =>
    view.toScreen(...along([pose.x, pose.y], rotate([x, y], pose.angle), arm)),
  );
  pen.line([tips[0], tips[2]], color, 1.5);
  pen.line([tips[1], tips[3]], color, 1.5);
  pen.disc(tips[0], 3, color);
}

function drawCross(pen: Pen, at: Vector, color: string, width: number): void {
  for (const slope of [1, -1]) {
    pen.line([along(at, [1, slope], -4.5), along(at, [1, slope], 4.5)], color, width);
  }
}

/** A dot for each centre at each flash, and a cross for where it was at an impact. */
export const drawStrobe: Overlay = (pen, lab, { viewpoint: view, palette, bench }) => {
  const { log } = bench;
  const { setup, time } = lab;
  const flashes = flashesBy(log, time);
  const measuring = lab.view.strobe || lab.view.ruler || lab.view.protractor;
  const encounters = measuring ? markedEncounters(log, time) : [];
  for (const { centre } of lab.view.centreOfMass ? flashes : []) {
    if (centre) pen.ring(view.toScreen(...centre), 2.5, palette.ink, 1.5);
  }
  log.bodies.forEach((body, i) => {
    if (!exists(setup, body)) return;
    const color = bodyColor(lab.scene, body);
    const { x, y } = motionOf(lab.present.world, body);
    const now = view.toScreen(x, y);
    const covered = body.kind === "ball" ? reachOf(setup, body) * view.scaleAt(x, y) : 0;
    for (const { poses } of body.kind === "die" ? flashes.slice(-MOST_GHOSTS) : []) {
      pen.faded(0.35, () => drawGhostDie(pen, view, poses[i], setup.dice[body.index].arm, color));
    }
    for (const { poses } of flashes) {
      const at = view.toScreen(poses[i].x, poses[i].y);
      // A halo under the ball itself would spoil its number.
      if (distance(at, now) > covered) pen.disc(at, 5, palette.floor);
      pen.disc(at, 3.75, color);
    }
    for (const encounter of encounters) {
      const { place, struck } = encounter.exchanges[i];
      if (!struck) continue;
      const at = view.toScreen(...place);
      if (body.kind === "ball" && encounter === encounters.at(-1)) {
        const radius = reachOf(setup, body) * view.scaleAt(...place);
        pen.faded(0.45, () => pen.ring(at, radius, color, 1.5));
      }
      if (distance(at, now) > covered) drawCross(pen, at, palette.floor, 5.5);
      drawCross(pen, at, color, 2.5);
    }
  });
  for (const { contacts } of encounters) {
    for (const at of contacts) pen.disc(view.toScreen(...at), 2, palette.softInk);
  }
};
