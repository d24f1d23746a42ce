import type { PerspectiveCamera } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** Lets the pointer turn the camera about the scene, without getting behind or beneath it. */
export function orbit(
  camera: PerspectiveCamera,
  canvas: HTMLElement,
  upright: boolean,
  onChange: () => void,
): OrbitControls {
  const away = camera.position.length();
  const controls = new OrbitControls(camera, canvas);
  Object.assign(controls, { minDistance: away / 5, maxDistance: away * 4, enablePan: false });
  if (upright) Object.assign(controls, { minAzimuthAngle: -1.4, maxAzimuthAngle: 1.4 });
  else controls.maxPolarAngle = 1.45;
  controls.addEventListener("change", onChange);
  // The stage's keys turn the camera through these too.
  camera.userData.controls = controls;
  return controls;
}
