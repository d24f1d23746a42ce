// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame, useThree } from "@react-three/fiber";
import { useMemo, useRef, useEffect } from "react";
import {
  Plane,
  BufferAttribute,
  BufferGeometry,
  type LineSegments,
  type Group,
  type Points,
} from "three";
import { bodyCount, refOf, BOX, motionOf } from "../../../src/scene/kinds/index.ts";
import { rotate } from "../../../src/scene/edits/placement.ts";
import { boxKind } from "../../../src/scene/edits/scene-edits.ts";
import { FLOOR_ORDER } from "../kinds/kind.ts";
import { isCrowd } from "../core/level-of-detail.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { boardBounds } from "./Table.tsx";
import { useApparatus } from "../core/apparatus.ts";

/** Squares from the middle to each edge. */
const REACH = 24;
const MARKS = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);

/** Both ways, each line cut into pieces that are `squares` long. */
function layLines(squares: number): Float32Array {
  const ends = MARKS.filter((mark) => mark > -REACH && (mark + REACH) % squares === 0);
  const pieces = MARKS.flatMap((line) =>
    ends.flatMap((to) => [line, to - squares, 0, line, to, 0, to - squares, line, 0, to, line, 0]),
  );
  return Float32Array.from(pieces);
}

/** Without a GPU, every piece costs time. */
const WHOLE_LINES = layLines(2 * REACH);
/** For the 3D view: some renderers drop a line that passes behind the camera. */
const CUT_LINES = layLines(1);
const FAR_AWAY = 1e6;
/** Dots divide a square's side in five, if that leaves this many pixels between them. */
const LEAST_DOT_GAP = 13;

/** Enough dots to fill a stage of this size, a unit apart. */
function layDots(width: number, height: number): Float32Array {
  const [across, up] = [width, height].map((side) => Math.ceil(side / 2 / LEAST_DOT_GAP) + 1);
  const dots: number[] = [];
  for (let x = -across; x <= across; x++) for (let y = -up; y <= up; y++) dots.push(x, y, 0);
  return Float32Array.from(dots);
}

/** Fixed in the frame on show, so it shows a box's motion. A fixed box has it on its floor alone. */
export function Grid() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const camera = useStageLab((lab) => lab.view.camera);
  const lines = useRef<LineSegments>(null);
  const dots = useRef<Points>(null);
  const { width, height } = useThree((state) => state.size);
  const places = useMemo(() => layDots(width, height), [width, height]);
  const walls = useMemo(() => [0, 1, 2, 3].map(() => new Plane()), []);

  useFrame(() => {
    const lab = store.getState();
    if (!lines.current || !dots.current) return;
    const { gridSpacing: spacing, scale } = view;
    const depth = view.floorDepth * scale;
    lines.current.visible = lab.view.grid && lab.view.partition === "none";
    lines.current.position.set(-(view.x % spacing) * scale, -(view.y % spacing) * scale, -depth);
    lines.current.scale.setScalar(spacing * scale);

    const gap = spacing / ((spacing * scale) / 5 < LEAST_DOT_GAP ? 2 : 5);
    // Among a gas they would be taken for balls.
    dots.current.visible = lines.current.visible && camera === "flat" && !isCrowd(lab.setup);
    dots.current.position.set(-(view.x % gap) * scale, -(view.y % gap) * scale, -depth);
    dots.current.scale.setScalar(gap * scale);

    const { box } = lab.scene;
    const { left, right, bottom, top } = boardBounds(lab, view);
    const board = [view.x - left, view.y - bottom, right - view.x, top - view.y];
    const { x, y, angle } = motionOf(lab.present.world, BOX);
    const fixed = boxKind(box) === "fixed" || (box && lab.referenceFrame.kind === "box");
    walls.forEach((wall, side) => {
      const [nx, ny] = rotate([1, 0], (fixed ? angle : 0) + (side * Math.PI) / 2);
      wall.normal.set(nx, ny, 0);
      const inset = box ? box.size[side % 2] / 2 - nx * (x - view.x) - ny * (y - view.y) : 0;
      const open = camera === "flat" ? FAR_AWAY : board[side] * scale;
      wall.constant = fixed ? inset * scale : open;
    });
  });

  return (
    <>
      <points ref={dots} renderOrder={FLOOR_ORDER.grid} frustumCulled={false}>
        <bufferGeometry key={places.length}>
          <bufferAttribute attach="attributes-position" args={[places, 3]} />
        </bufferGeometry>
        <pointsMaterial
          color={palette.wall}
          opacity={0.4}
          size={1.6 * palette.weight}
          sizeAttenuation={false}
          transparent
          depthWrite={false}
          clippingPlanes={walls}
        />
      </points>
      <lineSegments ref={lines} renderOrder={FLOOR_ORDER.grid} frustumCulled={false}>
        <bufferGeometry key={camera}>
          <bufferAttribute
            attach="attributes-position"
            args={[camera === "flat" ? WHOLE_LINES : CUT_LINES, 3]}
          />
        </bufferGeometry>
        <lineBasicMaterial
          color={palette.ink}
          opacity={0.09 * palette.weight}
          transparent
          depthWrite={false}
          clippingPlanes={walls}
        />
      </lineSegments>
    </>
  );
}

/** Two rails along the line that the balls are held to: from wall to wall, or without end. */
export function Track() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const rails = useRef<Group>(null);

  useFrame(() => {
    const lab = store.getState();
    const { setup, present } = lab;
    if (!rails.current) return;
    const pixel = 1 / view.scale;
    const { left, right } = boardBounds(lab, view);
    const [centre, length] = view.perspective
      ? [(left + right) / 2, right - left]
      : [view.x, 4 * view.width * pixel];
    const middle = setup.box ? motionOf(present.world, BOX).x : centre;
    const line = motionOf(present.world, bodyCount(setup) > 0 ? refOf(setup, 0) : BOX).y;
    // Vehicles stand on the upper rail.
    const drop = useApparatus.getState()?.railDrop(lab) ?? 0;
    rails.current.position.set(middle, line - (drop && drop + 8.5 * pixel), -view.floorDepth);
    rails.current.scale.set(setup.box?.size[0] ?? length, pixel, pixel);
  });

  return (
    <group ref={rails}>
      {[-7, 7].map((offset) => (
        <mesh key={offset} position-y={offset}>
          <boxGeometry args={[1, 3 * palette.weight, 3]} />
          <meshLambertMaterial color={palette.rail} />
        </mesh>
      ))}
    </group>
  );
}

/** The borders of the quadtree's leaves or the grid's cells. */
export function PartitionLines() {
  const { palette, viewpoint } = useStage();
  const lines = useStageLab((lab) => lab.partition?.lines);

  const geometry = useMemo(() => {
    if (!lines) return null;
    // Measured from the first point, so that single precision serves far from the origin too.
    const positions = new Float32Array(1.5 * lines.length);
    for (let from = 0, to = 0; from < lines.length; from += 2, to += 3) {
      positions[to] = lines[from] - lines[0];
      positions[to + 1] = lines[from + 1] - lines[1];
    }
    return new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  }, [lines]);

  useEffect(() => {
    viewpoint.redraw();
    return () => geometry?.dispose();
  }, [geometry, viewpoint]);

  if (!geometry || !lines?.length) return null;
  return (
    <lineSegments
      geometry={geometry}
      position={[lines[0], lines[1], 0]}
      renderOrder={FLOOR_ORDER.lines}
      frustumCulled={false}
    >
      <lineBasicMaterial color={palette.ink} opacity={0.5} transparent depthWrite={false} />
    </lineSegments>
  );
}
