import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import { Mesh, type Group } from "three";
import { TIP_DIRECTIONS, positionOf } from "../../../physics/index.ts";
import {
  bodyColor,
  exists,
  motionOf,
  reachOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import { distance, rotate } from "../../../src/scene/edits/placement.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { drawSpot, GLOSS, SPHERE, sphereFor, type StageKind } from "./kind.ts";
import { Shadow, SHADOW_OFFSET } from "./shadow.tsx";

/** Drawn in units of its arm. A lighter tip is paler, since all four have the same size. */
function DieMesh({ body }: { body: BodyRef }) {
  const die = useStageLab((lab) => lab.setup.dice.at(body.index));
  const color = useStageLab((lab) => bodyColor(lab.scene, body));
  const { viewpoint, palette, lab: store } = useStage();
  const group = useRef<Group>(null);
  const shadow = useRef<Group>(null);
  const tip = die ? Math.max(die.tipRadius / die.arm, 0.06) : 0;

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!die || !group.current || !exists(setup, body)) return;
    const { x, y, angle } = motionOf(present.world, body);
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle;
    const fallen = along([x, y], SHADOW_OFFSET, 0.3 * die.arm);
    shadow.current?.position.set(...fallen, -viewpoint.floorDepth);
    shadow.current?.rotation.set(0, 0, angle);
    const sphere = sphereFor(tip * die.arm * viewpoint.scaleAt(x, y));
    group.current.traverse((part) => {
      if (part instanceof Mesh && part.name === "tip") part.geometry = sphere;
    });
  });

  if (!die) return null;
  const heaviest = Math.max(...die.masses);
  const stick = Math.min(0.055, 0.6 * tip);
  return (
    <>
      <group ref={shadow} scale={die.arm}>
        {TIP_DIRECTIONS.map(([x, y], k) => (
          <Shadow key={k} position={[x, y, 0]} scale={tip} />
        ))}
        <Shadow scale={[1, stick, 1]} />
        <Shadow scale={[stick, 1, 1]} />
      </group>
      <group ref={group} scale={die.arm}>
        {die.masses.map((mass, k) => (
          <group key={k} rotation-z={(k * Math.PI) / 2}>
            <mesh position-x={0.5} rotation-z={Math.PI / 2}>
              <cylinderGeometry args={[stick, stick, 1, 12]} />
              <meshPhongMaterial color={palette.softInk} {...GLOSS} />
            </mesh>
            <mesh name="tip" geometry={SPHERE} position-x={1} scale={tip}>
              <meshPhongMaterial
                color={paintOf(color, palette.theme)}
                {...GLOSS}
                emissive="white"
                emissiveIntensity={0.4 * (1 - mass / heaviest)}
              />
            </mesh>
          </group>
        ))}
      </group>
    </>
  );
}

export const STAGE_DIE: StageKind = {
  Mesh: DieMesh,
  picture: (
    <>
      <path d="M-9 0H9M0-9V9" stroke="var(--ink-soft)" strokeWidth="1.6" />
      {TIP_DIRECTIONS.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={9 * x} cy={9 * y} r="3" />
      ))}
    </>
  ),
  depth: 0.3,
  solid: false,

  gapTo: ({ setup, present }, _view, index, point) =>
    distance(point, positionOf(present.world, "die", index)) -
    reachOf(setup, { kind: "die", index }),

  dial(lab, _view, { body, centre, radius }) {
    const shown = !lab.playing && (lab.setup.dice.length === 1 || isSelected(lab, body));
    return shown ? { centre, radius: Math.max(radius + 14, 30) } : null;
  },

  drawSelection: (painter, { centre, color }) =>
    painter.ring(centre, Math.max(18, painter.em), color, 2),

  drawNumber(painter, { body, centre, color }) {
    const radius = 0.58 * Math.max(17, painter.em);
    painter.disc(centre, radius + 2.5, color);
    drawSpot(painter, String(body.index + 1), centre, radius);
    return true;
  },

  /** One tip is dotted, since a cross looks the same after each quarter turn. */
  drawPose(painter, { scene, setup }, view, body, { x, y, angle }) {
    const color = bodyColor(scene, body);
    const tips = TIP_DIRECTIONS.map(([dx, dy]) =>
      view.toScreen(...along([x, y], rotate([dx, dy], angle), setup.dice[body.index].arm)),
    );
    painter.line([tips[0], tips[2]], color, 1.5);
    painter.line([tips[1], tips[3]], color, 1.5);
    painter.disc(tips[0], 3, color);
  },
};
