// The arrows of applied forces and torques.
import type { Vector } from "../../../physics/index.ts";
import { pushOn, rigsOf } from "../../../src/analysis/forces.ts";
import { along, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { altersNumbers } from "../../../src/analysis/visibility/policy.ts";
import { observerOf, vectorSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { bodyMass, isInner } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { toward } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { outlineOf, type Viewpoint } from "../core/viewpoint.ts";
import { coveredRadius } from "../kinds/index.ts";

/** A force's arrow nears this many pixels as the force grows without limit. */
const LONGEST_FORCE = 120;
const SHORTEST_FORCE = 26;
/** Pixels about the centre of a body that is not solid, which its number takes. */
const HUB = 14;
const MOST_FORCES = 12;

interface Push {
  rim: Vector;
  tip: Vector;
  newtons: number;
  torque: number;
  centre: Vector;
  radius: number;
}

/** The applied forces that are drawn as arrows, which are all but those of the box's own rig. */
function pushes(lab: Lab, view: Viewpoint): Push[] {
  const rigs = rigsOf(lab.setup).slice(0, MOST_FORCES);
  if (rigs.length === 0) return [];
  const observer = observerOf(lab.referenceFrame, lab.setup, inLab(lab.present).world);
  return rigs.flatMap((rig) => {
    const inner = isInner(rig.body);
    // A free-body diagram has a body's force, and leaves its torque to be drawn here.
    const parts = pushOn(lab, rig)?.map((part, i) =>
      (inner ? i === 2 || !lab.view.forces : i < 2 && !rig.springs[i]) ? part : 0,
    );
    if (!parts) return [];
    const force = vectorSeenBy(observer, [parts[0], parts[1]]);
    const outline = outlineOf(lab, view, rig.body);
    const { x, y, centre, radius } = outline;
    const newtons = Math.hypot(...force);
    // Half the longest arrow is the force that adds 100 pixels a second to the velocity's arrow.
    const gain = (newtons / bodyMass(lab.setup, rig.body)) * view.arrowScale;
    const share = altersNumbers(lab) ? 0.5 : gain / (gain + 100);
    const ahead = view.toScreen(...along([x, y], unitFrom([0, 0], force), 10 / view.scale));
    const way = unitFrom(centre, ahead);
    // It pushes from behind, where the velocity's arrow seldom is.
    const tip = along(centre, way, -(coveredRadius(outline) || HUB) - 3);
    const rim = along(tip, way, -SHORTEST_FORCE - LONGEST_FORCE * share);
    return [{ rim, tip, newtons, torque: parts[2], centre, radius }];
  });
}

export const drawForces: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const { rim, tip, newtons, torque, centre, radius } of pushes(lab, view)) {
    if (newtons > 0 && distance(rim, tip) > 0) {
      painter.arrow({ from: rim, tip, cut: false }, palette.change, 1.45);
      painter.reserveArrow({ from: rim, tip, cut: false });
    }
    if (torque === 0) continue;
    const [end, way] = [Math.PI / 2 - 0.6 * Math.sign(torque), -Math.sign(torque)];
    painter.context.beginPath();
    painter.context.arc(...centre, radius + 6, Math.PI - end, end, torque > 0);
    painter.stroke(palette.change, 4);
    const heading = end + (way * Math.PI) / 2;
    const point = toward(toward(centre, end, radius + 6), heading, 10);
    painter.arrowhead(point, heading, 15, palette.change);
  }
};

/** A formula may hold the mass, so where that is hidden or noisy the force has no number. */
export const drawForceLabels: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const text = (name: string, size: number, unit: string) =>
    altersNumbers(lab) ? name : `${name} ${formatQuantity(roundToFigures(size, 3), unit)}`;
  for (const { rim, newtons, torque, centre, radius } of pushes(lab, view)) {
    if (newtons > 0)
      painter.label(text("Force", newtons, "N"), rim, 10, Math.PI / 2, palette.change);
    if (torque === 0) continue;
    const words = text("Torque", Math.abs(torque), "N·m");
    painter.label(words, centre, radius + 14, Math.PI / 2, palette.change);
  }
};
