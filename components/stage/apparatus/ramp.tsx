import { dot, type Vector } from "../../../physics/index.ts";
import { pointAt, type Curve } from "../../../src/scene/edits/curve.ts";
import { along } from "../../../src/analysis/instruments/geometry.ts";
import {
  cheapest,
  leftOf,
  nearestOn,
  sideOf,
  tangentAt,
} from "../../../src/features/building/figures.ts";
import { poseOf, solidsOf, upOf } from "../../../src/features/building/layout.ts";
import { distance } from "../../../src/scene/edits/placement.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { isSelected } from "../core/level-of-detail.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { FLOOR_ORDER } from "../kinds/kind.ts";
import { usePixel } from "./places.ts";
import { atDepth, facesGeometry, prism, useDisposable } from "./solids.ts";
import { HATCHING } from "./surfaces.ts";

// In pixels.
const THICKNESS = 8;
const DIVIDER_THICKNESS = 3;
const HALF_DEPTH = 22;
const TILE = 190;
/** A curve is drawn in straight pieces that each turn by no more than this many radians. */
const PIECE = 0.04;

/** The shares of the way along a ramp at which it is drawn. */
function sharesOf({ bend }: Curve): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(bend) / PIECE));
  return Array.from({ length: count + 1 }, (_, i) => i / count);
}

/**
 * A ramp has no thickness, so its plank is drawn wholly on the side that is not in use: beneath it,
 * or else away from the nearest body. 1 is its left, and −1 its right. Dividers in a row are
 * used on both sides, so they get 0, and are drawn thin about their line.
 */
function backOf(scene: Scene, ramp: Curve): number {
  const upward = dot(leftOf(tangentAt(ramp, 0.5)), upOf(scene) ?? [0, 0]);
  const places = solidsOf(scene).map((body) => poseOf(scene, body).position);
  const nearest = cheapest(places, (place) => distance(place, nearestOn(ramp, place)));
  const inLoop = Math.abs(ramp.bend) > Math.PI;
  if (inLoop) return -Math.sign(ramp.bend);
  if (Math.abs(upward) > 0.1) return -Math.sign(upward);
  const row = scene.ramps?.filter(
    ({ from, to }) => from[0] === to[0] && from[1] === ramp.from[1] && to[1] === ramp.to[1],
  );
  if (row && row.length >= 3) return 0;
  return nearest ? -sideOf(ramp, nearest) : -1;
}

export function RampMesh({ index, ramp }: { index: number; ramp: Curve }) {
  const { palette } = useStage();
  const selected = useStageLab((lab) => isSelected(lab, { kind: "ramp", index }));
  const painted = useStageLab((lab) => lab.scene.ramps?.at(index)?.color);
  const back = useStageLab((lab) => backOf(lab.scene, ramp));
  const upright = useStageLab(({ scene: { gravity } }) => gravity[0] === 0 && gravity[1] < 0);
  const pixel = usePixel();
  const key = [ramp.from, ramp.to, ramp.bend, back, pixel].join();
  const shares = sharesOf(ramp);
  const [line, under] = (
    back === 0 ? [DIVIDER_THICKNESS / 2, -DIVIDER_THICKNESS / 2] : [0, back * THICKNESS]
  ).map((aside) =>
    shares.map((share) =>
      along(pointAt(ramp, share), leftOf(tangentAt(ramp, share)), aside * pixel),
    ),
  );
  const plank = useDisposable(() => {
    const pieces = line.slice(1).map((end, i) => [line[i], end, under[i + 1], under[i]]);
    const faces = pieces.map((corners) => (back > 0 ? corners : corners.toReversed()));
    return facesGeometry(faces.flatMap((corners) => prism(corners, HALF_DEPTH * pixel)));
  }, key);
  // The trestle stands behind the plane of motion, since a body may pass beneath the ramp.
  const trestle = useDisposable(() => {
    const foot = Math.min(...line.map(([, y]) => y));
    const strips = line.slice(1).flatMap((end, i): Vector[][] => {
      const [left, right] = back < 0 ? [line[i], end] : [end, line[i]];
      return left[0] < right[0] ? [[[left[0], foot], [right[0], foot], right, left]] : [];
    });
    const faces = strips.map((corners) => atDepth(corners, -HALF_DEPTH * pixel));
    return facesGeometry(faces, TILE * pixel);
  }, key);

  return (
    <>
      <mesh geometry={plank}>
        <meshLambertMaterial color={selected ? palette.accent : (painted ?? palette.wall)} />
      </mesh>
      <mesh geometry={trestle} visible={upright} renderOrder={FLOOR_ORDER.lines}>
        <meshBasicMaterial
          color={palette.wall}
          map={HATCHING}
          opacity={0.24}
          transparent
          depthWrite={false}
        />
      </mesh>
    </>
  );
}

/** Metres from a point of the lab to the part of a ramp that can be picked. */
export function gapToRamp(view: Viewpoint, ramp: Curve, point: Vector): number {
  return distance(point, nearestOn(ramp, point)) - THICKNESS / view.scale;
}
