import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, type RefObject } from "react";
import { PIVOT, TOOLS } from "../core/tools.ts";
import { capture, useStage, type Overlay } from "../core/stage-context.ts";
import { Painter } from "../core/painter.ts";
import { loadOccasional, occasional } from "./load-occasional.ts";
import { drawForecast } from "./paths.ts";
import { drawBonds, drawNames, drawNumbers, drawSelection, reserveBodies } from "./marks.ts";
import { drawGrips, drawHints } from "./grips.ts";
import { drawKeys, layOutKeys } from "./keys.ts";
import { drawImpactMarks, drawTrails } from "./trails.ts";
import { drawArrows, drawDials, drawDrag, drawSpeeds } from "./vectors.ts";
import { useApparatus, type Apparatus } from "../core/apparatus.ts";

function ofApparatus(layer: keyof Apparatus["overlays"]): Overlay {
  return (...given) => useApparatus.getState()?.overlays[layer](...given);
}

/** From the bottom up. */
const OVERLAYS: Overlay[] = [
  reserveBodies,
  ofApparatus("floor"),
  drawTrails,
  drawForecast,
  drawImpactMarks,
  occasional("drawRig"),
  occasional("drawTools"),
  occasional("drawCentrePath"),
  occasional("drawStrobe"),
  occasional("drawMeasured"),
  drawBonds,
  drawSelection,
  occasional("drawBumpers"),
  occasional("drawBodyFrames"),
  occasional("drawImpact"),
  occasional("drawMomenta"),
  occasional("drawChanges"),
  occasional("drawPrediction"),
  occasional("drawForces"),
  drawArrows,
  ofApparatus("marks"),
  drawNumbers,
  drawDials,
  drawGrips,
  occasional("placeBodyCard"),
  drawDrag,
  drawSpeeds,
  drawNames,
  ofApparatus("labels"),
  occasional("drawCentreOfMass"),
  occasional("drawForceLabels"),
  occasional("drawMomentumLabels"),
  occasional("drawValues"),
  occasional("drawPivot"),
  drawHints,
];

export interface OverlaysProps {
  canvas: RefObject<HTMLCanvasElement | null>;
  layers?: Overlay[];
}

/** Draws on a plain canvas over the WebGL one, where lines and type stay sharp and upright. */
export function Overlays({ canvas, layers = OVERLAYS }: OverlaysProps) {
  const stage = useStage();
  const { instruments } = stage;
  useEffect(() => () => instruments.client.stop(), [instruments]);
  const three = useThree((state) => state.get);
  useEffect(() => {
    capture.stages.set(stage, three);
    return () => void capture.stages.delete(stage);
  }, [stage, three]);
  useFrame(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const view = stage.viewpoint;
    const { width, height } = view;
    const density = capture.density ?? devicePixelRatio;
    const [across, down] = [width, height].map((side) => Math.round(side * density));
    if (context.canvas.width !== across) context.canvas.width = across;
    if (context.canvas.height !== down) context.canvas.height = down;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    // Chromium's accelerated canvas keeps its old picture after a frame that draws nothing.
    context.fillStyle = "rgb(128 128 128 / 1%)";
    context.fillRect(0, 0, 1, 1);
    const painter = new Painter(context, stage.palette, [width, height]);
    const now = stage.lab.getState();
    // A video is made of paused frames, but shows none of the grips and forecasts of a pause.
    const lab = capture.density === null ? now : { ...now, playing: true };
    if (!view.space) instruments.update(lab, stage.second ? [PIVOT] : TOOLS);
    loadOccasional(lab, stage);
    const keys = layOutKeys(painter, lab, view);
    view.placeKeys(keys.map(({ place }) => place));
    for (const cover of [...view.covered.rectangles, ...view.keys]) painter.bar(cover);
    for (const draw of layers) draw(painter, lab, stage);
    painter.writeLabels();
    drawKeys(painter, keys, lab, view);
    if (!view.space) ofApparatus("overKeys")(painter, lab, stage);
  });
  return null;
}
