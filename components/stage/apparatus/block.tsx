import { useFrame } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { dot, type Setup, type Vector, toVector } from "../../../physics/index.ts";
import {
  dotAt,
  meanOf,
  outwardOf,
  separation,
  sidesOf,
} from "../../../src/features/building/figures.ts";
import { toOwn } from "../../../src/features/building/layout.ts";
import { along, difference } from "../../../src/analysis/instruments/geometry.ts";
import {
  bodyColor,
  exists,
  motionOf,
  reachOf,
  writtenOf,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import { paintOf } from "../../../src/text/contrast.ts";
import { clamp } from "../core/painter.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { silhouetteOf } from "../kinds/index.ts";
import { drawSpot, FLOOR_ORDER, type StageKind } from "../kinds/kind.ts";
import { SHADOW_OFFSET } from "../kinds/shadow.tsx";
import { dialIfSelected } from "./balls.tsx";
import { usePixel } from "./places.ts";
import { atDepth, band, facesGeometry, inset, useDisposable } from "./solids.ts";
import { blend, GRAIN, HATCHING, PINE, STEEL } from "./surfaces.ts";
import { VehiclePlan } from "./vehicle-plans.tsx";
import { Vehicle, vehicleOf } from "./vehicles.tsx";

/** Half its thickness, as a share of its reach. */
const DEPTH = 0.35;
// In pixels.
const EDGE = 2.25;
const TILE = 170;
const SHADOW = 14;

/** Metres from the middle of a convex polygon to its nearest side. */
function halfWidth(corners: Vector[]): number {
  const middle = meanOf(corners);
  const gaps = sidesOf(corners).map((side) => dot(difference(side.from, middle), outwardOf(side)));
  return Math.min(...gaps);
}

const cornersOf = ({ blocks }: Setup, index: number) => blocks[index].corners;

function Prism({ body, corners }: { body: BodyRef; corners: Vector[] }) {
  const { viewpoint: view, palette, lab: store } = useStage();
  const color = useStageLab((lab) => paintOf(bodyColor(lab.scene, body), palette.theme));
  const { fixed, sticky, color: painted } = useStageLab((lab) => writtenOf(lab.scene, body)) ?? {};
  const group = useRef<Group>(null);
  const shadow = useRef<Mesh>(null);
  const pixel = usePixel();
  const key = [corners, pixel].join();
  const reach = Math.max(...corners.map((corner) => Math.hypot(...corner)));
  const half = Math.min(DEPTH * reach, 2 * halfWidth(corners));
  const bevel = Math.min(EDGE * pixel, halfWidth(corners) / 3);
  const [back, rim] = [atDepth(corners, -half), atDepth(corners, half - bevel)];
  const face = atDepth(inset(corners, bevel), half);
  const tall = corners.some(([, y]) => corners.every(([x]) => Math.abs(y) > Math.abs(x)));
  const sides = useDisposable(
    () => facesGeometry([face, back.toReversed(), ...band(back, rim)], TILE * pixel, tall),
    key,
  );
  const edges = useDisposable(() => facesGeometry(band(rim, face)), key);
  const patch = useDisposable(() => facesGeometry([atDepth(corners, 0)]), key);

  useFrame(() => {
    const { setup, present } = store.getState();
    if (!group.current || !shadow.current || !exists(setup, body)) return;
    const { x, y, angle } = motionOf(present.world, body);
    group.current.position.set(x, y, 0);
    const fallen = along([x, y], SHADOW_OFFSET, Math.min(SHADOW * pixel, half));
    shadow.current.position.set(...fallen, -view.floorDepth);
    group.current.rotation.z = shadow.current.rotation.z = angle;
  });

  const ground = fixed ? STEEL[palette.theme] : PINE;
  const paint = blend(ground, color, sticky ? 0.85 : painted ? 0.75 : fixed ? 0 : 0.2);
  const map = fixed ? HATCHING : sticky ? null : GRAIN;
  return (
    <>
      <group ref={group}>
        <mesh geometry={sides}>
          <meshLambertMaterial key={map?.id} color={paint} map={map} />
        </mesh>
        <mesh geometry={edges}>
          <meshBasicMaterial color={fixed && !painted ? palette.softInk : color} />
        </mesh>
      </group>
      <mesh ref={shadow} geometry={patch} renderOrder={FLOOR_ORDER.shadow}>
        <meshBasicMaterial color="#050a1a" opacity={0.14} transparent depthWrite={false} />
      </mesh>
    </>
  );
}

/** Wood, edged in the block's own colour. A fixed one is hatched steel, and a sticky one clay. */
function BlockMesh({ body }: { body: BodyRef }) {
  const corners = useStageLab((lab) => lab.setup.blocks.at(body.index)?.corners);
  const vehicle = useStageLab((lab) => vehicleOf(lab, body));
  const { look, size } = useStageLab((lab) => writtenOf(lab.scene, body)) ?? {};
  const table = useStageLab((lab) => lab.scene.table);
  if (vehicle) return <Vehicle body={body} look={vehicle} />;
  if (look && size && table) return <VehiclePlan {...{ body, look, size: toVector(size) }} />;
  return corners && <Prism body={body} corners={corners} />;
}

export const STAGE_BLOCK: StageKind = {
  Mesh: BlockMesh,
  depth: 0.1,
  solid: false,
  corners: cornersOf,

  gapTo({ setup, present }, _view, index, point) {
    const { x, y, angle } = motionOf(present.world, { kind: "block", index });
    const own = toOwn({ position: [x, y], angle }, point);
    return separation(dotAt(own), { corners: cornersOf(setup, index), radius: 0 }).gap;
  },

  dial: dialIfSelected,

  drawSelection(painter, outline, lab, view) {
    if (vehicleOf(lab, outline.body)) return;
    const corners = silhouetteOf(lab.setup, view, outline.body, outline);
    painter.line([...corners, corners[0]], outline.color, 3);
  },

  drawNumber(painter, { body, centre, radius }, { setup }) {
    const room = (halfWidth(cornersOf(setup, body.index)) * radius) / reachOf(setup, body);
    if (room < 9) return false;
    drawSpot(painter, String(body.index + 1), centre, clamp(0.55 * room, 8, 0.8 * painter.em));
    return true;
  },

  drawPose(painter, { scene, setup }, view, body, pose) {
    const corners = silhouetteOf(setup, view, body, pose);
    painter.line([...corners, corners[0]], bodyColor(scene, body), 1.5);
  },
};
