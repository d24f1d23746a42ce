// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useMemo } from "react";
import { OrthographicCamera, PerspectiveCamera } from "three";
import { useLab } from "../../../src/store/store.ts";
import { floorDepth } from "../kinds/index.ts";
import { Framing, type Aimer } from "../core/framing.ts";
import { useStage, useStageLab } from "../core/stage-context.ts";
import { isUpright } from "./Table.tsx";

/** The parts of the store that the picture depends on. */
const DRAWN = [
  "scene",
  "present",
  "selected",
  "view",
  "playing",
  "sceneEpoch",
  "pivot",
  "referenceFrame",
  "recorded",
  "inspection",
  "tab",
  "charts",
  "showBodyFrames",
  "studied",
  "concealed",
  "prediction",
] as const;
const FIELD_OF_VIEW = 30;
/** In pixels, like all of three's space here. */
const DEPTH = 20_000;

/** Lets the pointer turn the camera about the scene, without getting behind or beneath it. */
async function orbit(
  camera: PerspectiveCamera,
  canvas: HTMLElement,
  upright: boolean,
  onChange: () => void,
) {
  const { OrbitControls } = await import("three/addons/controls/OrbitControls.js");
  const away = camera.position.length();
  const controls = new OrbitControls(camera, canvas);
  Object.assign(controls, { minDistance: away / 5, maxDistance: away * 4, enablePan: false });
  if (upright)
    Object.assign(controls, { minAzimuthAngle: -1.4, maxAzimuthAngle: 1.4, maxPolarAngle: 1.6 });
  else controls.maxPolarAngle = 1.45;
  controls.addEventListener("change", onChange);
  // The stage's keys turn the camera through these too.
  camera.userData.controls = controls;
  return controls;
}

/** Aims the camera, and asks for a new picture whenever something that is drawn changes. */
export function useCamera(framing: Aimer): void {
  const { viewpoint, lab: store, cameras, covers, second, palette } = useStage();
  const { gl, invalidate } = useThree();

  useLayoutEffect(
    () => cameras.add({ viewpoint, lab: store, framing, repaint: () => invalidate() }, second),
    [cameras, viewpoint, store, framing, second, invalidate],
  );

  useEffect(() => {
    viewpoint.redraw = () => cameras.redraw();
    void document.fonts.ready.then(viewpoint.redraw);
    return store.subscribe((lab, before) => {
      // A long computation reports a new, empty forecast many times a second.
      const paths = lab.forecast !== before.forecast && lab.forecast.length > 0;
      if (paths || DRAWN.some((key) => lab[key] !== before[key])) cameras.redraw();
    });
  }, [viewpoint, store, cameras]);

  useEffect(() => invalidate(), [palette, invalidate]);

  useFrame(({ size: { width, height } }) => {
    Object.assign(viewpoint, {
      width,
      height,
      rem: palette.rem,
      covered: covers.over(gl.domElement),
    });
    if (cameras.aim(performance.now())) cameras.redraw();
  }, -2);
}

/** The camera of a scene in the plane. */
export function CameraRig() {
  const { viewpoint, lab: store, cameras } = useStage();
  const { gl, set, get, invalidate } = useThree();
  const flat = useStageLab((lab) => lab.view.camera === "flat");
  const upright = useLab(isUpright);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  useCamera(useMemo(() => new Framing(viewpoint), [viewpoint]));

  useLayoutEffect(() => {
    if (flat) {
      viewpoint.perspective = null;
      set({ camera: new OrthographicCamera(-1, 1, 1, -1, -DEPTH, DEPTH) });
      invalidate();
      return undefined;
    }
    const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 20, DEPTH);
    // From here a pixel in the plane of motion is a little less than a pixel on the screen.
    const away = (0.64 * get().size.height) / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    if (upright) camera.position.set(0.45, 0.25, 0.86);
    else {
      camera.position.set(0.12, -0.72, 0.68);
      camera.up.set(0, 0, 1);
    }
    camera.position.setLength(away);
    camera.lookAt(0, 0, 0);
    const orbiting = orbit(camera, gl.domElement, upright, () => cameras.orbit(viewpoint));
    viewpoint.perspective = camera;
    set({ camera });
    cameras.orbit();
    return () =>
      void orbiting.then(
        (controls) => controls.dispose(),
        () => {},
      );
  }, [flat, upright, sceneEpoch, viewpoint, cameras, gl, set, get, invalidate]);

  useFrame(({ camera, size: { width, height } }) => {
    viewpoint.floorDepth = floorDepth(store.getState().setup, viewpoint);
    if (camera instanceof PerspectiveCamera) camera.aspect = width / height;
    else {
      const [right, top] = [width / 2, height / 2];
      Object.assign(camera, { left: -right, right, top, bottom: -top });
    }
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    // Lets a script that drives the page find the pixel of a point of the world.
    const { dataset } = gl.domElement;
    const view = `${viewpoint.x} ${viewpoint.y} ${viewpoint.scale}`;
    if (dataset.view !== view) dataset.view = view;
  }, -1);
  return null;
}
