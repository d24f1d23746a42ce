// Loading this file teaches the stage to draw and handle apparatus.
import { useEffect } from "react";
import { aimedAtTarget, fitAmongPieces } from "../../../src/features/building/moving.ts";
import { useApparatus, useJointTool } from "../core/apparatus.ts";
import { useStage, type Overlay } from "../core/stage-context.ts";
import { STAGE_KINDS } from "../kinds/index.ts";
import { addPiece } from "./adding.ts";
import { ANY_BALL } from "./balls.tsx";
import { STAGE_BLOCK } from "./block.tsx";
import { Fittings } from "./Fittings.tsx";
import { drawForcesOverKeys, drawFreeBodies, labelFreeBodies } from "./free-body.ts";
import {
  drawHandles,
  drawPins,
  drawSketch,
  keptClear,
  labelPieces,
  reserveFittings,
} from "./marks.ts";
import { isDragged, pressAt } from "./presses.ts";
import { drawAccelerations, drawRises, drawSkids } from "./readings.ts";
import { railDrop } from "./vehicles.tsx";

function inTurn(...overlays: Overlay[]): Overlay {
  return (...given) => overlays.forEach((draw) => draw(...given));
}

Object.assign(STAGE_KINDS, { ball: ANY_BALL, block: STAGE_BLOCK });

useApparatus.setState({
  Scenery: Fittings,
  overlays: {
    floor: inTurn(reserveFittings, drawSkids),
    marks: inTurn(drawPins, drawFreeBodies, drawHandles, drawSketch),
    labels: inTurn(labelFreeBodies, drawRises, drawAccelerations, labelPieces),
    overKeys: drawForcesOverKeys,
  },
  pressAt,
  isDragged,
  fit: fitAmongPieces,
  aim: ({ scene, time, referenceFrame }, body, velocity, magnet) =>
    time === 0 && referenceFrame.kind === "lab"
      ? aimedAtTarget(scene, body, velocity, magnet)
      : velocity,
  addBall: (view, place) => addPiece("ball", view, place),
  keptClear,
  railDrop,
});

export default function ApparatusLoaded() {
  const { viewpoint } = useStage();
  const tool = useJointTool();
  useEffect(() => viewpoint.redraw(), [viewpoint, tool]);
  return null;
}
