import { observerOf, pointSeenBy } from "../../../src/frames/frame.ts";
import { inLab } from "../../../src/run/snapshot.ts";
import { overlayOf, placeAt } from "../../../src/analysis/measurements/overlay.ts";
import type { Overlay } from "../core/stage-context.ts";

/** A dashed ring where each body was measured to be at this instant. */
export const drawMeasured: Overlay = (painter, lab, { viewpoint: view, palette }) => {
  const { scene, setup, time } = lab;
  const laid = overlayOf(scene);
  if (!laid || lab.concealed) return;
  const observer = observerOf(lab.referenceFrame, setup, inLab(lab.present).world);
  laid.places.forEach((_, body) => {
    const place = pointSeenBy(observer, placeAt(laid, body, time));
    if (Number.isNaN(place[0])) return;
    const at = view.toScreen(...place);
    const radius = setup.radii[body] * view.scaleAt(...place) + 3;
    painter.ring(at, radius, palette.floor, 4);
    painter.ring(at, radius, palette.ink, 2, [5, 5]);
    if (body > 0) return;
    const name = scene.measurement?.simulated ? "simulated data" : "measured";
    painter.label(name, at, radius + 4, Math.PI / 2, palette.softInk);
  });
};
