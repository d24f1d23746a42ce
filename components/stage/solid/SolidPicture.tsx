// The stage for a scene in three dimensions. It loads on demand, and hands itself to the viewpoint.
// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useMemo } from "react";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { add3, isSolid, scale3, toVec3, type Vector } from "../../../physics/index.ts";
import { cornersOf, solidOf, solidsOf } from "../../../src/scene/edits/space-framing.ts";
import { useLab } from "../../../src/store/store.ts";
import { useStage, type Overlay, type StageParts } from "../core/stage-context.ts";
import {
  LEAST_ZOOM,
  MOST_ZOOM,
  useTurned,
  useZoom,
  type Space,
  type Viewpoint,
} from "../core/viewpoint.ts";
import type { Cameras } from "../core/framing.ts";
import { clamp } from "../core/painter.ts";
import { occasional } from "../overlay/load-occasional.ts";
import { reserveBodies } from "../overlay/marks.ts";
import { Overlays, type OverlaysProps } from "../overlay/Overlays.tsx";
import { drawForecast } from "../overlay/paths.ts";
import { drawImpactMarks, drawTrails } from "../overlay/trails.ts";
import { drawSpeeds } from "../overlay/vectors.ts";
import { useCamera } from "../scenery/CameraRig.tsx";
import { startDrag } from "./drags.ts";
import { SolidFraming } from "./framing.ts";
import { gripsOf, placeAt, targetAt } from "./handles.ts";
import {
  drawAxes,
  drawDrag,
  drawGrips,
  drawImpact,
  drawLabels,
  drawLoads,
  drawSelection,
  drawSpins,
  drawVelocities,
} from "./marks.ts";
import { SolidModel } from "./model.ts";
import { hullOf } from "./rays.ts";

/** From the bottom up. */
const OVERLAYS: Overlay[] = [
  reserveBodies,
  drawTrails,
  drawForecast,
  drawImpactMarks,
  drawSelection,
  drawLoads,
  drawImpact,
  drawSpins,
  drawVelocities,
  drawAxes,
  drawGrips,
  occasional("placeBodyCard"),
  drawDrag,
  drawSpeeds,
  drawLabels,
];

function spaceOf(view: Viewpoint, store: StageParts["lab"], framing: SolidFraming): Space {
  return {
    targetAt: (lab, pixel, slop) => targetAt(lab, view, pixel, slop),
    startDrag: ({ setup, present }, { body, part }, pressed) =>
      startDrag(view, solidOf(setup, present.world, body), part, pressed, framing.rates.spin),
    placeAt: (pixel) => placeAt(store.getState(), view, pixel),
    silhouetteOf(body) {
      const { setup, present } = store.getState();
      const corners = cornersOf(solidOf(setup, present.world, body));
      return hullOf(corners.map((corner) => view.toScreen(...corner)));
    },
    grips: (lab) =>
      gripsOf(lab, view).map(({ left, top, right, bottom }): Vector => [
        (left + right) / 2,
        (top + bottom) / 2,
      ]),
    usualSpin: () => framing.rates.spin,
    turnBack: () => framing.turnBack(),
  };
}

/** The controls move the camera, and what they do besides turning it becomes a zoom and a pan. */
function orbit(view: Viewpoint, cameras: Cameras, framing: SolidFraming, canvas: HTMLElement) {
  const { camera } = framing;
  const controls = new OrbitControls(camera, canvas);
  Object.assign(controls, { minPolarAngle: 0.02, maxPolarAngle: Math.PI / 2, rotateSpeed: 0.6 });
  controls.addEventListener("change", () => {
    view.pan = add3(toVec3(view.pan), scale3(controls.target.toArray(), 1 / view.scale));
    camera.position.sub(controls.target);
    controls.target.setScalar(0);
    const closer = Number((framing.away / camera.position.length()).toFixed(6));
    view.zoom = clamp(view.zoom * closer, LEAST_ZOOM, MOST_ZOOM);
    camera.position.setLength(framing.away);
    cameras.orbit(view);
    // The buttons are the first stage's.
    if (!isSolid(useLab.getState().setup)) return;
    useZoom.setState(view.zoom);
    useTurned.setState(true);
  });
  // The stage's keys turn the camera through these too.
  camera.userData.controls = controls;
  return () => controls.dispose();
}

export default function SolidPicture({ canvas }: OverlaysProps) {
  const { viewpoint: view, lab: store, palette, cameras } = useStage();
  const { gl, set } = useThree();
  const framing = useMemo(() => new SolidFraming(view, cameras), [view, cameras]);
  const model = useMemo(() => new SolidModel(), []);
  useEffect(() => () => model.release(), [model]);
  useCamera(framing);

  useLayoutEffect(() => {
    const { camera } = framing;
    Object.assign(view, { perspective: camera, space: spaceOf(view, store, framing) });
    set({ camera });
    const stop = orbit(view, cameras, framing, gl.domElement);
    return () => {
      stop();
      delete gl.domElement.dataset.first;
      Object.assign(view, { perspective: null, space: null, z: 0, hovered: null });
    };
  }, [view, store, cameras, framing, gl, set]);

  useFrame(() => {
    model.update(store.getState(), view, palette, framing.region);
    // Lets a script that drives the page find the first body's pixel.
    const { setup, present } = store.getState();
    const [first] = solidsOf(setup, present.world);
    gl.domElement.dataset.first = first ? view.toScreen(...first.position).join(" ") : "";
  });

  return (
    <>
      <primitive object={model} />
      <Overlays canvas={canvas} layers={OVERLAYS} />
    </>
  );
}
