import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Mesh, MeshPhongMaterial, SphereGeometry } from "three";
import { ballX, ballY } from "../../../physics/index.ts";
import {
  bodyColor,
  exists,
  motionOf,
  reachOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { contactOnShow } from "../../../src/analysis/impacts/inspection.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { setSpeedColor, topSpeed } from "../core/palette.ts";
import { useStage } from "../core/stage-context.ts";
import {
  drawSpot,
  GLOSS,
  SPHERE,
  ROOM_FOR_SPOT,
  sphereFor,
  spotRadius,
  type StageKind,
} from "./kind.ts";
import { Shadow, SHADOW_OFFSET } from "./shadow.tsx";

/** No ball is drawn with a smaller radius, in pixels, however far the camera draws back. */
export const LEAST_PIXELS = 2.5;
/** A ball of fewer pixels' radius has its number beside it, not on it. */
const ROOM_FOR_NUMBER = 8;

function BallMesh({ body }: { body: BodyRef }) {
  const { viewpoint: view, palette, lab: store } = useStage();
  const ball = useRef<Mesh<SphereGeometry, MeshPhongMaterial>>(null);
  const shadow = useRef<Mesh>(null);

  useFrame(() => {
    const lab = store.getState();
    if (!ball.current || !shadow.current || !exists(lab.setup, body)) return;
    const { x, y, vx, vy } = motionOf(lab.present.world, body);
    const radius = Math.max(reachOf(lab.setup, body), LEAST_PIXELS / view.scale);
    ball.current.position.set(x, y, 0);
    ball.current.scale.setScalar(radius);
    ball.current.geometry = sphereFor(radius * view.scaleAt(x, y));
    shadow.current.position.set(...along([x, y], SHADOW_OFFSET, radius), -view.floorDepth);
    shadow.current.scale.setScalar(radius);
    const { color } = ball.current.material;
    if (lab.view.colorBySpeed) setSpeedColor(color, Math.hypot(vx, vy) / topSpeed());
    else color.set(paintOf(bodyColor(lab.scene, body), palette.theme));
  });

  return (
    <>
      <mesh ref={ball} geometry={SPHERE}>
        <meshPhongMaterial {...GLOSS} />
      </mesh>
      <Shadow ref={shadow} />
    </>
  );
}

export const STAGE_BALL: StageKind = {
  Mesh: BallMesh,
  picture: (
    <>
      <radialGradient id="ball-shine" cx="0.35" cy="0.3" r="0.75">
        <stop stopColor="#fff" stopOpacity="0.7" />
        <stop offset="0.45" stopColor="#fff" stopOpacity="0" />
        <stop offset="0.55" stopOpacity="0" />
        <stop offset="1" stopOpacity="0.35" />
      </radialGradient>
      <circle r="12" />
      <circle r="12" fill="url(#ball-shine)" />
    </>
  ),
  depth: 1,
  solid: true,

  gapTo({ setup, present: { world } }, _view, index, point) {
    const dx = ballX(world, index) - point[0];
    const dy = ballY(world, index) - point[1];
    return Math.sqrt(dx * dx + dy * dy) - setup.radii[index];
  },

  drawSelection(painter, { centre, radius, color }) {
    if (radius >= ROOM_FOR_NUMBER) return painter.ring(centre, radius + 4, color, 2);
    painter.ring(centre, radius + 4, painter.palette.floor, 6);
    painter.ring(centre, radius + 4, painter.palette.ink, 2.5);
  },

  drawNumber(painter, { body, centre, radius, color }, lab) {
    const number = String(body.index + 1);
    if (radius < ROOM_FOR_NUMBER || radius < 4 * number.length) return false;
    if (radius >= ROOM_FOR_SPOT) {
      drawSpot(painter, number, centre, spotRadius(painter, radius));
      return true;
    }
    // The inspector's arrows start at the centre, and would leave no ground to read it on.
    if (contactOnShow(lab)) {
      drawSpot(painter, number, centre, ROOM_FOR_NUMBER);
      return true;
    }
    const size = Math.min(1.4 * painter.em, Math.max(12, 0.8 * radius));
    painter.inscribe(number, [centre[0], centre[1] + 1], color, size);
    return true;
  },
};
