import type { Vector } from "../../../physics/index.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import { bodyColor, bodyLabel, motionOf, reachOf } from "../../../src/scene/kinds/index.ts";
import { isOnShow, type Departure } from "../../../src/store/lesson.ts";
import { bearingOf } from "../core/painter.ts";
import type { Overlay } from "../core/stage-context.ts";
import { arrowFrom, HANDLE_PIXELS } from "../input/handles.ts";
import { speedText } from "./vectors.ts";

/** On a track each body's arrows get a lane of their own, this many pixels from the last. */
const LANE = 16;

/** From where the bodies meet: the arrows that a student expects, dashed, and later the real ones. */
export const drawPrediction: Overlay = (painter, lab, { viewpoint: view, palette, second }) => {
  const { prediction, concealed, scene } = lab;
  if (second || !prediction?.impact || !isOnShow(lab)) return;
  const { departures, over } = prediction.impact;
  const radiusOf = ({ body, at }: Departure) => reachOf(lab.setup, body) * view.scaleAt(...at);
  for (const each of departures) {
    const { x, y } = motionOf(lab.present.world, each.body);
    painter.reserve(view.toScreen(...each.at), radiusOf(each));
    painter.reserve(view.toScreen(x, y), radiusOf(each));
  }
  departures.forEach(({ body, at, velocity }, place) => {
    const guess = prediction.arrows[place];
    if (!concealed && !guess) return;
    const color = bodyColor(scene, body);
    const centre = view.toScreen(...at);
    const radius = radiusOf(departures[place]);
    painter.ring(centre, radius, color, 2, [4, 6]);

    const draw = (vector: Vector, dashed: boolean, lane: number) => {
      const { from, tip } = arrowFrom(view, at, vector, view.arrowScale);
      for (const end of scene.track && !concealed ? [from, tip] : []) end[1] += LANE * lane;
      const ink = dashed ? palette.change : color;
      if (distance(from, tip) < 1) painter.disc(tip, 4, ink);
      else painter.arrow({ from, tip, cut: dashed }, ink);
      painter.reserveArrow({ from, tip, cut: false });
      return { from, tip };
    };
    if (!concealed && lab.time >= over) draw(velocity, false, 2 * place + 4);
    const arrow = draw(guess ?? [0, 0], true, 2 * place + 3);
    if (concealed) painter.ring(arrow.tip, HANDLE_PIXELS, palette.change, 2);
    const asked = `${bodyLabel(body, scene)} after: ${guess ? speedText(Math.hypot(...guess), view) : "?"}`;
    // Away from the other body, or failing that by turns.
    const drop = departures[place ? 0 : departures.length - 1].at[1] - at[1] || place % 2;
    const aside = drop > 0 ? Math.PI / 2 : -Math.PI / 2;
    const crowded = concealed && (scene.track || !guess);
    const gap = crowded ? radius + 4 : HANDLE_PIXELS + 4;
    const bearing = crowded ? aside : bearingOf(arrow.from, arrow.tip);
    painter.callout(concealed ? asked : "Yours", arrow.tip, gap, bearing, palette.change);
  });
};
