import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { BOX, motionOf, type BodyRef } from "../../../src/scene/kinds/index.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { FLOOR_ORDER, type StageKind } from "./kind.ts";

export const WALL_PIXELS = 8;
const DIAL_PIXELS = 35;

/** The outward normal of each wall, in the box's frame. */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The walls stand wholly outside the box's size, so a ball is seen to touch when it does. */
function BoxMesh({ body }: { body: BodyRef }) {
  const { viewpoint, palette, lab: store } = useStage();
  const selected = useStageLab((lab) => isSelected(lab, body));
  const group = useRef<Group>(null);
  const floor = useRef<Mesh>(null);
  const walls = useRef<Group>(null);
  const corners = useRef<Group>(null);
  const paint = <meshLambertMaterial color={selected ? palette.accent : palette.wall} />;

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!setup.box || !group.current || !floor.current || !walls.current) return;
    const { x, y, angle } = motionOf(present.world, body);
    const [width, height] = setup.box.size;
    const thickness = WALL_PIXELS / viewpoint.scale;
    const [across, up, depth] = [width + thickness, height + thickness, viewpoint.floorDepth];
    group.current.position.set(x, y, 0);
    group.current.rotation.z = angle;
    floor.current.position.z = -depth;
    floor.current.scale.set(across, up, depth);
    walls.current.children.forEach((wall, side) => {
      const [nx, ny] = SIDES[side];
      wall.position.set((nx * across) / 2, (ny * up) / 2, -0.35 * depth);
      wall.scale.set(nx ? thickness : width, ny ? thickness : height, 1.3 * depth);
    });
    corners.current?.children.forEach((corner, quarter) => {
      const [toRight, toTop] = rotate([1, -1], (quarter * Math.PI) / 2);
      corner.position.set((toRight * width) / 2, (toTop * height) / 2, -0.35 * depth);
      corner.scale.set(thickness, 1.3 * depth, thickness);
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
            {paint}
          </mesh>
        ))}
      </group>
      <group ref={corners}>
        {SIDES.map((_, quarter) => (
          <mesh key={quarter} rotation={[Math.PI / 2, (quarter * Math.PI) / 2, 0]}>
            <cylinderGeometry args={[1, 1, 1, 5, 1, false, 0, Math.PI / 2]} />
            {paint}
          </mesh>
        ))}
      </group>
    </group>
  );
}

export const STAGE_BOX: StageKind = {
  Mesh: BoxMesh,
  depth: 0,
  solid: false,

  /** It is picked by its walls, and by half a wall's width on either side of them. */
  gapTo({ setup, present }, view, _index, point) {
    if (!setup.box) return Infinity;
    const { x, y, angle } = motionOf(present.world, BOX);
    const [across, up] = rotate([point[0] - x, point[1] - y], -angle);
    const [width, height] = setup.box.size;
    const beyond = Math.max(Math.abs(across) - width / 2, Math.abs(up) - height / 2);
    const wall = WALL_PIXELS / view.scale;
    return Math.abs(beyond - wall / 2) - wall;
  },

  /** It stands beside the box, where it cannot hide what is inside. */
  dial(lab, view, { centre, radius }) {
    const { scene, setup, playing, selected } = lab;
    // In its own frame the box never turns.
    if (scene.track || lab.referenceFrame.kind === "box") return null;
    const besideAnother =
      !playing && (setup.dice.length === 1 || selected.some(({ kind }) => kind === "die"));
    if (boxKind(scene.box) === "fixed" && !besideAnother && !isSelected(lab, BOX)) return null;
    const left = Math.min(
      centre[0] + Math.max(radius + 75, 1.2 * radius + 65),
      view.width - DIAL_PIXELS - 22,
    );
    return { centre: [left, centre[1]], radius: DIAL_PIXELS, title: "Box spin" };
  },
};
