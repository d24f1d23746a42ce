// The balls that are more than point masses: those that spin, hoops, discs, clay and pegs.
import { useFrame } from "@react-three/fiber";
import { useRef, type ReactNode } from "react";
import type { Group, Mesh } from "three";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import {
  bodyColor,
  exists,
  idOf,
  motionOf,
  reachOf,
  writtenOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { clamp } from "../core/painter.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { LEAST_PIXELS, STAGE_BALL } from "../kinds/ball.tsx";
import { drawSpot, GLOSS, ROOM_FOR_SPOT, SPHERE, type StageKind } from "../kinds/kind.ts";
import { Shadow, SHADOW_OFFSET } from "../kinds/shadow.tsx";
import { atDepth, band, circle, facesGeometry, prism, rectangle } from "./solids.ts";
import { STEEL } from "./surfaces.ts";
import { Vehicle, vehicleOf } from "./vehicles.tsx";

// Each is drawn with a radius of 1.
const [OUTER, INNER] = [circle(1), circle(0.8)];
const RIM = [atDepth(OUTER, -0.3), atDepth(OUTER, 0.3), atDepth(INNER, 0.3), atDepth(INNER, -0.3)];
const HOOP = facesGeometry(RIM.flatMap((loop, i) => band(loop, RIM[(i + 1) % RIM.length])));
const FACE = atDepth(circle(0.88), 0.3);
const DISC = facesGeometry([
  FACE,
  ...band(atDepth(OUTER, 0.22), FACE),
  ...prism(OUTER, 0.22).slice(1),
]);
const RIM_MARK = facesGeometry(prism(rectangle(0.79, -0.13, 0.995, 0.13), 0.31));
const SPOKE = facesGeometry(prism(rectangle(0, -0.09, 0.86, 0.09), 0.31));

/** A sphere, pressed in here and there as if by a thumb. */
const LUMP = SPHERE.clone();
for (let i = 0, { position } = LUMP.attributes; i < position.count; i++) {
  const [x, y, z] = [position.getX(i), position.getY(i), position.getZ(i)];
  const radius = 0.98 + 0.07 * Math.sin(4.3 * x + 1) * Math.sin(3.7 * y + 2 * z + 0.5);
  position.setXYZ(i, radius * x, radius * y, radius * z);
}
LUMP.computeVertexNormals();

/** A white mark on a hoop would be taken for a gap. */
const TAPE = "#ffc933";
const mark = <meshLambertMaterial color="#ffffff" />;

const LOOKS = {
  sphere: (color: string) => (
    <>
      <mesh geometry={SPHERE}>
        <meshPhongMaterial color={color} {...GLOSS} />
      </mesh>
      {/* A stripe on one side only, so that half a turn is told from a whole one. */}
      <mesh>
        <cylinderGeometry args={[1.006, 1.006, 0.24, 24, 1, true, 0, Math.PI]} />
        {mark}
      </mesh>
    </>
  ),
  disc: (color: string) => (
    <>
      <mesh geometry={DISC}>
        <meshLambertMaterial color={color} />
      </mesh>
      <mesh geometry={SPOKE}>{mark}</mesh>
    </>
  ),
  hoop: (color: string) => (
    <>
      <mesh geometry={HOOP}>
        <meshLambertMaterial color={color} />
      </mesh>
      <mesh geometry={RIM_MARK}>
        <meshLambertMaterial color={TAPE} />
      </mesh>
    </>
  ),
  clay: (color: string) => (
    <mesh geometry={LUMP}>
      <meshLambertMaterial color={color} />
    </mesh>
  ),
  peg: (color: string) => (
    <mesh geometry={DISC} scale-z={3}>
      <meshPhongMaterial color={color} {...GLOSS} />
    </mesh>
  ),
} satisfies Record<string, (color: string) => ReactNode>;

/** Null for a plain ball. A hollow sphere, at 2/3, is still a sphere. */
function lookOf({ scene, setup, view }: Lab, body: BodyRef): keyof typeof LOOKS | null {
  const { fixed, sticky, inertiaRatio = 0.4 } = writtenOf(scene, body) ?? {};
  if (fixed) return "peg";
  if (view.colorBySpeed) return null;
  if (sticky) return "clay";
  if (inertiaRatio >= 0.8) return "hoop";
  if (inertiaRatio >= 0.45 && inertiaRatio < 0.6) return "disc";
  return setup.ballsTurn ? "sphere" : null;
}

function TurningBall({ body, look }: { body: BodyRef; look: keyof typeof LOOKS }) {
  const { viewpoint: view, palette, lab: store } = useStage();
  const color = useStageLab(({ scene }) =>
    look === "peg" && !writtenOf(scene, body)?.color
      ? STEEL[palette.theme]
      : paintOf(bodyColor(scene, body), palette.theme),
  );
  const group = useRef<Group>(null);
  const shadow = useRef<Mesh>(null);

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!group.current || !exists(setup, body)) return;
    const { x, y, angle } = motionOf(present.world, body);
    const radius = Math.max(reachOf(setup, body), LEAST_PIXELS / view.scale);
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle;
    group.current.scale.setScalar(radius);
    shadow.current?.position.set(...along([x, y], SHADOW_OFFSET, radius), -view.floorDepth);
    shadow.current?.scale.setScalar(radius);
  });

  return (
    <>
      <group ref={group}>{LOOKS[look](color)}</group>
      {look !== "hoop" && <Shadow ref={shadow} />}
    </>
  );
}

function AnyBall({ body }: { body: BodyRef }) {
  const look = useStageLab((lab) => lookOf(lab, body));
  const vehicle = useStageLab((lab) => vehicleOf(lab, body));
  if (vehicle) return <Vehicle body={body} look={vehicle} />;
  return look ? (
    <TurningBall key={look} body={body} look={look} />
  ) : (
    <STAGE_BALL.Mesh body={body} />
  );
}

/** A dial is never larger than this many pixels, however long its body. */
const LARGEST_DIAL = 110;

/** A body on a slider or a track cannot turn, and has none. */
export const dialIfSelected: StageKind["dial"] = (lab, _view, { body, centre, radius }) => {
  const tied = lab.setup.joints.some(
    ({ kind, a }) => kind === "slider" && a === idOf(lab.setup, body),
  );
  const shown = !lab.playing && !tied && !lab.scene.track && isSelected(lab, body);
  return shown ? { centre, radius: clamp(radius + 14, 30, LARGEST_DIAL) } : null;
};

export const ANY_BALL: StageKind = {
  ...STAGE_BALL,
  Mesh: AnyBall,

  dial(lab, view, outline) {
    const look = lookOf(lab, outline.body);
    const spins = lab.setup.ballsTurn && look !== "peg" && look !== "clay";
    return spins ? dialIfSelected(lab, view, outline) : null;
  },

  drawSelection(painter, outline, lab, view) {
    if (!vehicleOf(lab, outline.body)) STAGE_BALL.drawSelection?.(painter, outline, lab, view);
  },

  drawNumber(painter, outline, lab, view) {
    const { body, centre, radius } = outline;
    const look = lookOf(lab, body);
    const marked = vehicleOf(lab, body) || (look !== null && look !== "clay");
    if (!marked) return STAGE_BALL.drawNumber?.(painter, outline, lab, view) ?? false;
    if (radius < ROOM_FOR_SPOT) return false;
    const share = vehicleOf(lab, body) ? 0.18 : 0.36;
    drawSpot(painter, String(body.index + 1), centre, clamp(share * radius, 8, painter.em));
    return true;
  },

  drawPose(painter, { scene, setup }, view, body, { x, y, angle }) {
    if (!setup.ballsTurn) return;
    const rim = along([x, y], rotate([reachOf(setup, body), 0], angle));
    painter.line([view.toScreen(x, y), view.toScreen(...rim)], bodyColor(scene, body), 2);
  },
};
