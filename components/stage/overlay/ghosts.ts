import { observerOf, pointSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { layInScene, placeAt } from "../../../src/analysis/measurements/in-scene.ts";
import type { Overlay } from "./pen.ts";

/** A dashed ring where each body was measured to be at this instant. */
export const drawGhosts: Overlay = (pen, lab, { viewpoint: view, palette }) => {
  const { scene, setup, time } = lab;
  const laid = layInScene(scene);
  if (!laid || lab.concealed) return;
  const observer = observerOf(lab.referenceFrame, setup, inLab(lab.present).world);
  laid.places.forEach((_, body) => {
    const place = pointSeenBy(observer, placeAt(laid, body, time));
    if (Number.isNaN(place[0])) return;
    const at = view.toScreen(...place);
    const radius = setup.radii[body] * view.scaleAt(...place) + 3;
    pen.ring(at, radius, palette.floor, 4);
    pen.context.setLineDash([5, 5]);
    pen.ring(at, radius, palette.ink, 2);
    pen.context.setLineDash([]);
    if (body > 0) return;
    const name = scene.measurement?.simulated ? "simulated data" : "measured";
    pen.label(name, at, radius + 4, Math.PI / 2, palette.softInk);
  });
};
