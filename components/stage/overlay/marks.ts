import {
  motionOf,
  reachOf,
  sameBody,
  bodyColor,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { channels } from "../../../src/text/contrast.ts";
import type { Lab } from "../../../src/store/store.ts";
import { observerOf, pointSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { layInScene, placeAt } from "../../../src/analysis/measurements/in-scene.ts";
import { meshedBodies } from "../core/level-of-detail.ts";
import { arrows } from "../input/handles.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import type { Overlay } from "../core/painter.ts";

/** A ball of fewer pixels' radius has its number beside it, not on it. */
const ROOM_FOR_NUMBER = 8;
const MOST_NUMBERS_BESIDE = 6;
const MOST_BONDS_DRAWN = 200;

function outline({ setup, present }: Lab, view: Viewpoint, body: BodyRef) {
  const { x, y } = motionOf(present.world, body);
  return { centre: view.toScreen(x, y), radius: reachOf(setup, body) * view.scaleAt(x, y) };
}

/** Black or white, whichever reads on a `#rrggbb` colour. */
function inkOn(color: string): string {
  const [r, g, b] = channels(color);
  return 0.3 * r + 0.59 * g + 0.11 * b > 114 ? "#000" : "#fff";
}

export const drawSelection: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const body of lab.selected) {
    if (body.kind === "box") continue;
    const { centre, radius } = outline(lab, view, body);
    if (body.kind === "die") painter.ring(centre, 14, bodyColor(lab.scene, body), 2);
    else if (radius >= ROOM_FOR_NUMBER)
      painter.ring(centre, radius + 4, bodyColor(lab.scene, body), 2);
    else {
      painter.ring(centre, radius + 4, palette.floor, 6);
      painter.ring(centre, radius + 4, palette.ink, 2.5);
    }
  }
};

export const drawNumbers: Overlay = (painter, lab, { viewpoint: view }) => {
  const meshed = meshedBodies(lab.setup);
  const picked = lab.selected.filter(
    (body) => body.kind !== "box" && !meshed.some((other) => sameBody(body, other)),
  );
  const shown = arrows(lab, view);
  for (const body of [...meshed, ...picked]) {
    const { centre, radius } = outline(lab, view, body);
    const [number, color] = [String(body.index + 1), bodyColor(lab.scene, body)];
    painter.reserve(centre, radius);
    if (body.kind === "die") {
      painter.disc(centre, 0.625 * Math.max(16, painter.em), color);
      painter.text(number, centre, inkOn(painter.paint(color)), 0.875 * Math.max(16, painter.em));
    } else if (radius >= ROOM_FOR_NUMBER && radius >= 4 * number.length) {
      // The number steps back from the middle, where the arrow starts.
      const arrow = shown.find((other) => sameBody(other.body, body));
      const back = arrow ? (0.42 * radius) / distance(arrow.from, arrow.tip) : 0;
      const at = (axis: 0 | 1) => centre[axis] - back * ((arrow?.tip[axis] ?? 0) - centre[axis]);
      const size = Math.min(1.4 * painter.em, Math.max(12, 0.8 * radius));
      painter.text(number, [at(0), at(1) + 1], inkOn(painter.paint(color)), size);
    } else if (picked.includes(body) || meshed.length <= MOST_NUMBERS_BESIDE) {
      painter.label(number, centre, radius + 7, (-3 * Math.PI) / 4);
    }
  }
};

/** A staple across each contact between stuck balls. */
export const drawBonds: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  for (const group of lab.present.world.stuck.slice(0, MOST_BONDS_DRAWN)) {
    const balls = group
      .slice(0, MOST_BONDS_DRAWN)
      .map((index) => ({ kind: "ball" as const, index }))
      .map((body) => ({ ...motionOf(lab.present.world, body), radius: reachOf(lab.setup, body) }));
    balls.forEach((a, i) => {
      for (const b of balls.slice(i + 1)) {
        const apart = Math.hypot(b.x - a.x, b.y - a.y);
        if (apart > 1.02 * (a.radius + b.radius)) continue;
        const half = 0.3 * Math.min(a.radius, b.radius);
        const ends = [a.radius - half, a.radius + half].map((along) =>
          view.toScreen(a.x + ((b.x - a.x) * along) / apart, a.y + ((b.y - a.y) * along) / apart),
        );
        const width = Math.min(8, (half * view.scale) / painter.weight);
        painter.line(ends, palette.floor, 1.6 * width);
        painter.line(ends, palette.ink, width);
      }
    });
  }
};

/** A dashed ring where each body was measured to be at this instant. */
export const drawGhosts: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { scene, setup, time } = lab;
  const laid = layInScene(scene);
  if (!laid || lab.concealed) return;
  const observer = observerOf(lab.referenceFrame, setup, inLab(lab.present).world);
  laid.places.forEach((_, body) => {
    const place = pointSeenBy(observer, placeAt(laid, body, time));
    if (Number.isNaN(place[0])) return;
    const at = view.toScreen(...place);
    const radius = setup.radii[body] * view.scaleAt(...place) + 3;
    painter.ring(at, radius, palette.floor, 4);
    painter.context.setLineDash([5, 5]);
    painter.ring(at, radius, palette.ink, 2);
    painter.context.setLineDash([]);
    if (body > 0) return;
    const name = scene.measurement?.simulated ? "simulated data" : "measured";
    painter.label(name, at, radius + 4, Math.PI / 2, palette.softInk);
  });
};
