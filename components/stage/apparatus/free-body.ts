// Show, Forces: a free-body diagram on each body, all to one scale.
import { dot, type Vector } from "../../../physics/index.ts";
import {
  centreOfMass,
  clumpOf,
  freeBody,
  type BodyForce,
} from "../../../src/analysis/free-body.ts";
import { along, difference, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { altersNumbers, hasMystery } from "../../../src/analysis/visibility/policy.ts";
import { pointSeenBy, vectorSeenBy } from "../../../src/frames/frame.ts";
import { LOADS_OMITTED, omitsLoads } from "../../../src/run/loads.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { bodyMass, isInner, itemKey, type BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { roundToFigures } from "../../../src/text/numbers.ts";
import { formatQuantity, formatTick } from "../../../src/text/quantities.ts";
import { arrowedBodies } from "../core/level-of-detail.ts";
import { bearingOf } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { arrowFrom } from "../input/handles.ts";
import { observerNow } from "./places.ts";

const STYLES: Record<BodyForce["kind"], { name: string; color: string }> = {
  weight: { name: "Weight", color: "#7a2ea0" },
  normal: { name: "Normal", color: "#00705a" },
  friction: { name: "Friction", color: "#b3261e" },
  tension: { name: "Tension", color: "#1f5fbf" },
  compression: { name: "Compression", color: "#1f5fbf" },
  pin: { name: "Pin", color: "#1f5fbf" },
  spring: { name: "Spring", color: "#1f5fbf" },
  applied: { name: "Applied", color: "#a8327a" },
};

/** Shares of the stage's height: that of a typical force's arrow, and the most that any takes. */
const TYPICAL = 0.15;
const LONGEST = 0.45;
/** With more forces than this, only the arrows are drawn until a body is selected. */
const MOST_LABELS = 12;
/** A force of less than this share of the typical one is the solver's rounding. */
const NEGLIGIBLE = 1e-6;

/** In N. It does not change during a run, so that an arrow grows as its force does. */
function typicalForce({ setup, present }: Lab, bodies: BodyRef[]): number {
  const heaviest = Math.max(...bodies.map((body) => bodyMass(setup, body)));
  const weight = heaviest * Math.max(Math.hypot(...setup.gravity), 9.81 * setup.tableFriction);
  const stiffest = Math.max(
    setup.bumper?.stiffness ?? 0,
    ...setup.joints.map(({ stiffness }) => stiffness),
  );
  // A spring that took all the energy, ½kx², would pull with √(2kE).
  const { start, ledger } = inLab(present);
  return weight || Math.sqrt(2 * stiffest * (start.kinetic + ledger.storedAtStart));
}

/** The selected bodies' forces, or everyone's. Arrows to one scale would give a hidden mass away. */
function forceArrows(lab: Lab, view: Viewpoint) {
  if (!lab.view.forces || lab.concealed || hasMystery(lab)) return [];
  const movable = (body: BodyRef) => bodyMass(lab.setup, body) < Infinity;
  const chosen = lab.selected.filter(isInner).filter(movable);
  const bodies = chosen.length > 0 ? chosen : arrowedBodies(lab).filter(movable);
  // A clump is drawn once.
  const firsts = new Map(bodies.map((body) => [itemKey(clumpOf(lab, body)[0]), body]));
  const forces = [...firsts.values()].flatMap((body) =>
    freeBody(lab, body).map((own) => ({ ...own, body, newtons: Math.hypot(...own.force) })),
  );
  const largest = Math.max(...forces.map(({ newtons }) => newtons));
  const typical = typicalForce(lab, bodies) || 2 ** Math.ceil(Math.log2(largest));
  const halvings = Math.max(0, Math.ceil(Math.log2((TYPICAL * largest) / typical / LONGEST)));
  const scale = (TYPICAL * view.height) / typical / 2 ** halvings;
  const observer = observerNow(lab);
  return forces
    .filter(({ newtons }) => newtons > NEGLIGIBLE * typical)
    .map(({ kind, at, force, body, newtons }) => {
      // A normal force slides along its line to the centre's level, where the weight cannot hide it.
      const way = unitFrom([0, 0], force);
      const slide = kind === "normal" ? dot(difference(centreOfMass(lab, body).at, at), way) : 0;
      const root: Vector = pointSeenBy(observer, along(at, way, slide));
      const seen = vectorSeenBy(observer, force);
      const tip = view.toScreen(...along(root, seen, scale / view.scale));
      const onStage = tip[0] >= 0 && tip[0] <= view.width && tip[1] >= 0 && tip[1] <= view.height;
      const whole = { from: view.toScreen(...root), tip, cut: false };
      const arrow = onStage ? whole : arrowFrom(view, root, seen, scale);
      return { ...STYLES[kind], arrow, newtons };
    });
}

export const drawFreeBodies: Overlay = (painter, lab, { viewpoint: view }) => {
  for (const { arrow, color } of forceArrows(lab, view)) {
    painter.arrow(arrow, color, 0.85);
    painter.reserveArrow(arrow);
  }
};

/** The weight of a body on the floor reaches the energy bar, and must be seen at its full length. */
export const drawForcesOverKeys: Overlay = (painter, lab, stage) => {
  const { context } = painter;
  if (!lab.view.forces) return;
  context.save();
  context.beginPath();
  for (const { left, top, right, bottom } of stage.viewpoint.keys) {
    context.rect(left, top - 4, right - left, bottom - top + 10);
  }
  context.clip();
  drawFreeBodies(painter, lab, stage);
  context.restore();
};

/** Everyday forces are all in newtons, so that they can be added by eye. */
function inNewtons(size: number): string {
  return size >= 0.01 && size < 1e4 ? `${formatTick(size)} N` : formatQuantity(size, "N");
}

export const labelFreeBodies: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const arrows = forceArrows(lab, view);
  for (const { arrow, name, color, newtons } of arrows.length <= MOST_LABELS ? arrows : []) {
    const size = altersNumbers(lab) ? "" : ` ${inNewtons(roundToFigures(newtons, 3))}`;
    const [x, y] = arrow.tip;
    // An arrow that runs on over the keys is named beside its shaft, above them.
    const lowest = Math.min(...view.keys.map(({ top }) => top)) - painter.em;
    if (y > lowest) painter.callout(name + size, [x, lowest], 2.5 * painter.em, Math.PI, color);
    else painter.label(name + size, arrow.tip, 6, bearingOf(arrow.from, arrow.tip), color);
  }
  if (arrows.length > 0 && omitsLoads(lab.setup)) {
    painter.callout(LOADS_OMITTED, arrows[0].arrow.from, 3 * painter.em, 0, palette.ink);
  }
};
