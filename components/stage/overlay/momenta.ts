import type { Vector } from "../../../physics/index.ts";
import { isInner, bodyColor, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { formatEntry, formatReading } from "../../../src/text/readings.ts";
import { latestChanges } from "../../../src/analysis/instruments/momenta.ts";
import { centreOf, along, unitFrom } from "../../../src/analysis/instruments/geometry.ts";
import { trackedBodies } from "../../../src/run/recording.ts";
import type { Lab } from "../../../src/store/store.ts";
import { readBody } from "../../../src/analysis/visibility/readings.ts";
import { bearingOf, type Arrow, type Painter } from "../core/painter.ts";
import type { Overlay, StageParts } from "../core/stage-context.ts";
import { outlineOf } from "../core/viewpoint.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { arrowFrom } from "../input/handles.ts";
import { pointText, speedText, lanesOf, MOST_READOUTS } from "./vectors.ts";

interface MomentumArrow extends Arrow {
  body: BodyRef;
  /** In kg·m/s. */
  vector: Vector;
  /** The point that it belongs to, from which it may stand aside. */
  root: Vector;
}

function arrowsFor(
  { viewpoint: view, instruments }: StageParts,
  vectors: { body: BodyRef; place: Vector; vector: Vector }[],
  lane: (body: BodyRef) => number,
): MomentumArrow[] {
  const scale = instruments.momentumScale();
  return vectors
    .map(({ body, place, vector }) => {
      const arrow = arrowFrom(view, place, vector, scale);
      const [from, tip] = [arrow.from, arrow.tip].map((end) => along(end, [0, lane(body)]));
      return { ...arrow, from, tip, root: arrow.from, body, vector };
    })
    .filter(({ from, tip }) => distance(from, tip) >= 1);
}

/** Each starts at its body's own centre of mass, which a loaded die's crossing is not. */
function momentumArrows(lab: Lab, stage: StageParts): MomentumArrow[] {
  if (!lab.view.momentumArrows) return [];
  const vectors = trackedBodies(lab.setup, lab.selected).map((body) => {
    const own = readBody(lab, body);
    const [place, vector]: Vector[] = [centreOf(own) ?? [own.x, own.y], [own.px, own.py]];
    return { body, place, vector };
  });
  return arrowsFor(stage, vectors, lanesOf(lab, stage.viewpoint)?.momentum ?? (() => 0));
}

function changeArrows(lab: Lab, stage: StageParts): MomentumArrow[] {
  if (!lab.view.changeArrows) return [];
  const lane = lanesOf(lab, stage.viewpoint)?.change ?? 0;
  return arrowsFor(stage, latestChanges(lab, stage.instruments.log), () => lane);
}

/** Broad, so that it is told from a velocity arrow by its shape. One that is cut short is dashed. */
function drawBroadArrow(painter: Painter, arrow: MomentumArrow, color: string, filled: boolean) {
  const { root, from, tip, cut } = arrow;
  const { floor } = painter.palette;
  const length = distance(from, tip);
  const way = unitFrom(from, tip);
  const head = Math.min(18, 0.6 * length);
  const corner = (forward: number, aside: number) =>
    along(along(from, way, forward), [-way[1], way[0]], aside * Math.min(1, 0.4 + length / 50));
  const side = (sign: number) => [
    corner(0, 5.5 * sign),
    corner(length - head, 5.5 * sign),
    corner(length - head, 12 * sign),
  ];
  const outline = [...side(1), tip, ...side(-1).toReversed()];
  painter.line([root, from], color, 1.25, [2, 4]);
  painter.faded(0.85, () => painter.polygon(outline, floor, floor, 4));
  if (filled) painter.faded(0.45, () => painter.polygon(outline, color, color, 1));
  painter.line([...outline, outline[0]], color, 2, cut ? [6, 6] : []);
  for (const share of [0.3, 0.6, 0.9]) painter.reserve(along(from, way, share * length), 10);
}

export const drawMomenta: Overlay = (painter, lab, stage) => {
  for (const arrow of momentumArrows(lab, stage)) {
    drawBroadArrow(painter, arrow, bodyColor(lab.scene, arrow.body), true);
  }
};

/** Hollow, and left where the impact was. */
export const drawChanges: Overlay = (painter, lab, stage) => {
  for (const arrow of changeArrows(lab, stage)) {
    drawBroadArrow(painter, arrow, stage.palette.change, false);
  }
};

/** On a track the sign is the direction, and momenta add up only with it. */
function amountOf({ scene }: Lab, [x, y]: Vector): number {
  return scene.track ? x : Math.hypot(x, y);
}

function readable<Item extends { body: BodyRef }>(lab: Lab, items: Item[], most: number): Item[] {
  return items.length <= most ? items : items.filter(({ body }) => isSelected(lab, body));
}

export const drawMomentumLabels: Overlay = (painter, lab, stage) => {
  const write = (symbol: string, arrows: MomentumArrow[], colorOf: (body: BodyRef) => string) => {
    for (const arrow of readable(lab, arrows, MOST_READOUTS)) {
      const size = formatReading(
        amountOf(lab, arrow.vector),
        100 / stage.instruments.momentumScale(),
      );
      const text = `${symbol} ${size} kg·m/s`;
      painter.label(text, arrow.tip, 14, bearingOf(arrow.from, arrow.tip), colorOf(arrow.body));
    }
  };
  if (!lab.view.values)
    write("p", momentumArrows(lab, stage), (body) => bodyColor(lab.scene, body));
  write("Δp", changeArrows(lab, stage), () => stage.palette.change);
};

/** With more bodies than this, only the selected ones have their values written. */
const MOST_VALUES = 8;

export const drawValues: Overlay = (painter, lab, { viewpoint: view, instruments }) => {
  if (!lab.view.values) return;
  const bodies = trackedBodies(lab.setup, lab.selected).map((body) => ({ body }));
  const clear = lanesOf(lab, view)?.clear ?? 0;
  for (const { body } of readable(lab, bodies, MOST_VALUES)) {
    const { centre, radius, color } = outlineOf(lab, view, body);
    const { vx, vy, px, py, mass } = readBody(lab, body);

    const lines = [
      `m = ${formatEntry(mass, mass)} kg`,
      `v = ${speedText(amountOf(lab, [vx, vy]), view)}${pointText(lab, body)}`,
      `p = ${formatReading(amountOf(lab, [px, py]), 100 / instruments.momentumScale())} kg·m/s`,
    ];
    const gap = Math.max(isInner(body) ? radius : 0, clear) + 6;
    painter.label(lines.join("\n"), centre, gap, Math.PI / 2, color);
  }
};
