import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { BOX, motionOf } from "../../../src/scene/kinds/index.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { WALL_PIXELS } from "../input/handles.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { FLOOR_ORDER, floorDepth } from "./floor.ts";

/** The outward normal of each wall, in the box's frame. */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The walls stand wholly outside the box's size, so a ball is seen to touch when it does. */
export function BoxMesh() {
  const { viewpoint, palette, lab: store } = useStage();
  const selected = useStageLab((lab) => isSelected(lab, BOX));
  const group = useRef<Group>(null);
  const floor = useRef<Mesh>(null);
  const walls = useRef<Group>(null);

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!setup.box || !group.current || !floor.current || !walls.current) return;
    const { x, y, angle } = motionOf(present.world, BOX);
    const [width, height] = setup.box.size;
    const thickness = WALL_PIXELS / viewpoint.scale;
    const depth = floorDepth(setup, viewpoint);
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle;
    floor.current.position.z = -depth;
    floor.current.scale.set(width + thickness, height + thickness, depth);
    walls.current.children.forEach((wall, side) => {
      const [nx, ny] = SIDES[side];
      const [across, up] = [width + thickness, height + thickness];
      wall.position.set((nx * across) / 2, (ny * up) / 2, -0.35 * depth);
      wall.scale.set(nx ? thickness : across + thickness, ny ? thickness : height, 1.3 * depth);
    });
  });

  return (
    <group ref={group}>
      <mesh ref={floor} renderOrder={FLOOR_ORDER.floor}>
        <planeGeometry />
        <meshBasicMaterial color={palette.floor} depthWrite={false} />
      </mesh>
      <group ref={walls}>
        {SIDES.map((_, side) => (
          <mesh key={side}>
            <boxGeometry />
            <meshLambertMaterial color={selected ? palette.accent : palette.wall} />
          </mesh>
        ))}
      </group>
    </group>
  );
}
