import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { pointSeenBy } from "../../../src/frames/frame.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { FLOOR_ORDER } from "../kinds/kind.ts";
import { boardBounds } from "../scenery/Table.tsx";
import { JointMesh } from "./joint.tsx";
import { observerNow } from "./places.ts";
import { RampMesh } from "./ramp.tsx";
import { FELT, ROAD } from "./surfaces.ts";

/** The top of a table that is seen from above: inside a fixed box, or else everywhere. Under a car it is a road. */
function Cloth() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const road = useStageLab(({ scene }) =>
    scene.blocks?.some(({ look }) => look && look !== "cart"),
  );
  const cloth = useRef<Mesh>(null);

  useFrame(() => {
    const lab = store.getState();
    const { box } = lab.scene;
    const { left, right, bottom, top } = boardBounds(lab, view);
    const flat = { position: [view.x, view.y], size: [view.width, view.height], angle: 0 };
    const board = {
      position: [(left + right) / 2, (bottom + top) / 2],
      size: [right - left, top - bottom],
      angle: 0,
    };
    const open = view.perspective ? board : { ...flat, size: flat.size.map((s) => s / view.scale) };
    const boxed = box && boxKind(box) === "fixed" && lab.referenceFrame.kind === "lab";
    const { position, size, angle } = boxed ? box : open;
    cloth.current?.position.set(position[0], position[1], -view.floorDepth);
    cloth.current?.scale.set(size[0], size[1], 1);
    cloth.current?.rotation.set(0, 0, angle);
  });

  return (
    <mesh ref={cloth} renderOrder={(FLOOR_ORDER.floor + FLOOR_ORDER.grid) / 2}>
      <planeGeometry />
      <meshBasicMaterial color={(road ? ROAD : FELT)[palette.theme]} depthWrite={false} />
    </mesh>
  );
}

/** All that is not a body. Ramps and joints are laid out in the lab, and moved into the frame on show. */
export function Fittings() {
  const { lab: store } = useStage();
  const { ramps, joints } = useStageLab((lab) => lab.setup);
  const table = useStageLab((lab) => lab.scene.table !== undefined);
  const lab = useRef<Group>(null);

  useFrame(() => {
    const observer = observerNow(store.getState());
    lab.current?.position.set(...pointSeenBy(observer, [0, 0]), 0);
    lab.current?.rotation.set(0, 0, -observer.angle);
  });

  return (
    <>
      {table && <Cloth />}
      <group ref={lab}>
        {ramps.map((ramp, index) => (
          <RampMesh key={index} index={index} ramp={ramp} />
        ))}
        {joints.map(({ kind }, index) => (
          <JointMesh key={`${index} ${kind}`} index={index} kind={kind} />
        ))}
      </group>
    </>
  );
}
