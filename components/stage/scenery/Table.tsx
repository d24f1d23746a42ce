import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { boxMayTurn, type Bounds } from "../../../src/scene/edits/framing.ts";
import type { Lab } from "../../../src/store/store.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { WALL_PIXELS } from "../kinds/box.tsx";
import { FLOOR_ORDER } from "../kinds/kind.ts";

// In units of the board's longer side.
const BOARD = 0.014;
const TOP = 0.035;
const BORDER = 0.075;
const LEG = 0.05;

/** Under gravity the scene stands up like a wall; without it, it lies flat. */
export const isUpright = ({ setup }: Lab): boolean => setup.gravity[1] !== 0;

/** The board that the apparatus is mounted on. It has room for a turning box's springs and motor. */
export function boardBounds({ setup }: Lab, view: Viewpoint): Bounds {
  const { left, right, bottom, top } = view.framed;
  const rim = (2 * WALL_PIXELS * view.zoom) / view.scale;
  const wing = boxMayTurn(setup) ? 0.18 * (right - left) : 0;
  const [across, up] = [
    rim + wing,
    setup.box ? rim : Math.max(rim, (right - left) / 6 - (top - bottom) / 2),
  ];
  return { left: left - across, right: right + across, bottom: bottom - up, top: top + up };
}

/** For the 3D view: the board, and the table that it lies or stands on. */
export function Table() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const board = useRef<Mesh>(null);
  const table = useRef<Group>(null);

  useFrame(() => {
    if (!board.current || !table.current) return;
    const lab = store.getState();
    const { left, right, bottom, top } = boardBounds(lab, view);
    const [x, y, width, height] = [
      (left + right) / 2,
      (bottom + top) / 2,
      right - left,
      top - bottom,
    ];
    const size = Math.max(width, height);
    // A pixel behind the floor, so that what lies on the floor does not flicker.
    const face = -view.floorDepth - 1 / view.scale;
    board.current.position.set(x, y, face - (BOARD * size) / 2);
    board.current.scale.set(width, height, BOARD * size);

    const upright = isUpright(lab);
    if (upright) table.current.position.set(x, bottom, face);
    else table.current.position.set(x, y, face - BOARD * size);
    table.current.rotation.x = upright ? -Math.PI / 2 : 0;
    table.current.scale.setScalar(size);
    const [across, deep] = [
      width / size + 2 * BORDER,
      (upright ? 0.25 : height / size) + 2 * BORDER,
    ];
    const [slab, ...legs] = table.current.children;
    slab.scale.set(across, deep, TOP);
    legs.forEach((leg, i) => {
      const [toRight, toBack] = [i % 2, i >> 1].map((bit) => bit - 0.5);
      leg.position.set(toRight * (across - 3 * LEG), toBack * (deep - 3 * LEG), -TOP - 0.3);
    });
  });

  return (
    <>
      <mesh ref={board} renderOrder={FLOOR_ORDER.board}>
        <boxGeometry />
        <meshLambertMaterial color={palette.board} />
      </mesh>
      <group ref={table}>
        {[0, 1, 2, 3, 4].map((part) => (
          <mesh key={part} position-z={-TOP / 2} scale={[LEG, LEG, 0.6]}>
            <boxGeometry />
            <meshLambertMaterial color={palette.table} />
          </mesh>
        ))}
      </group>
    </>
  );
}
