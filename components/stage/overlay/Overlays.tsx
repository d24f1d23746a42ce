import { useFrame } from "@react-three/fiber";
import type { RefObject } from "react";
import { useLab } from "../../../src/store/store.ts";
import { useStage } from "../stage-context.ts";
import { drawBodyFrames } from "./body-frames.ts";
import { drawBumpers } from "./bumpers.ts";
import { drawImpact } from "./impact.ts";
import { drawBonds, drawNumbers, drawSelection } from "./marks.ts";
import { drawForecast, drawTrails } from "./paths.ts";
import { Pen, type Overlay } from "./pen.ts";
import { drawArrows, drawDials, drawDrag, drawSpeeds } from "./vectors.ts";

/** From the bottom up. */
const OVERLAYS: Overlay[] = [
  drawTrails,
  drawForecast,
  drawBonds,
  drawSelection,
  drawBumpers,
  drawBodyFrames,
  drawImpact,
  drawArrows,
  drawNumbers,
  drawDials,
  drawDrag,
  drawSpeeds,
];

/** Draws on a plain canvas over the WebGL one, where lines and type stay sharp and upright. */
export function Overlays({ canvas }: { canvas: RefObject<HTMLCanvasElement | null> }) {
  const stage = useStage();
  useFrame(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const { width, height } = stage.viewpoint;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (context.canvas.width !== across) context.canvas.width = across;
    if (context.canvas.height !== down) context.canvas.height = down;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    const pen = new Pen(context, stage.palette, [width, height]);
    for (const draw of OVERLAYS) draw(pen, useLab.getState(), stage);
  });
  return null;
}
