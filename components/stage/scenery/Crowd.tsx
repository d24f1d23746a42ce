// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Sphere } from "three";
import { ballVx, ballVy, ballX, ballY, type Setup } from "../../../physics/index.ts";
import { idOf } from "../../../src/scene/kinds/index.ts";
import type { Theme } from "../../../src/text/contrast.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { BallDust } from "./BallDust.tsx";
import { ballTints } from "./ball-tints.ts";
import { hollowBalls } from "./hollow-balls.ts";
import { isDust, meanSpacing, meshedBodies } from "../core/level-of-detail.ts";
import { topSpeed } from "../core/palette.ts";
import { useStage } from "../core/stage-context.ts";
import { createBallMaterials, LargeBalls } from "./ball-shader.ts";

function createGeometry(scene: Scene, setup: Setup, theme: Theme): BufferGeometry {
  const count = setup.radii.length;
  const radii = Float32Array.from(setup.radii);
  // A ball that has a mesh has no sprite.
  for (const id of meshedBodies(setup).map((body) => idOf(setup, body)))
    if (id < count) radii[id] = 0;
  const positions = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
  const geometry = new BufferGeometry()
    .setAttribute("position", positions)
    .setAttribute("radius", new BufferAttribute(radii, 1))
    .setAttribute("hollow", new BufferAttribute(hollowBalls(scene, setup), 1))
    .setAttribute("tint", new BufferAttribute(ballTints(scene, setup, theme), 3, true));
  geometry.boundingSphere = new Sphere(undefined, Infinity);
  return geometry;
}

/** A smaller ball is drawn with this radius, if that leaves space between it and the next. */
const LEAST_PIXELS = 2;

/** A crowd of balls as one buffer of points, each shaded to look like a sphere. */
function BallSprites({ setup }: { setup: Setup }) {
  const { viewpoint, palette, lab: store } = useStage();
  const geometry = useMemo(
    () => createGeometry(store.getState().scene, setup, palette.theme),
    [store, setup, palette.theme],
  );
  const { uniforms, point, square } = useMemo(() => createBallMaterials(), []);
  const large = useMemo(() => new LargeBalls(), []);
  useEffect(() => () => geometry.dispose(), [geometry]);
  useEffect(
    () => () => [point, square, large.geometry].forEach((part) => part.dispose()),
    [point, square, large],
  );

  useFrame(({ gl, camera }) => {
    const lab = store.getState();
    point.visible = lab.setup === setup && !isDust(setup, viewpoint.scale);
    square.visible = false;
    if (!point.visible) return;
    const { world } = lab.present;
    const { x, y, scale } = viewpoint;
    const { position } = geometry.attributes;
    const out = position.array;
    const perSpeed = lab.view.colorBySpeed ? 1 / topSpeed() : 0;
    for (let i = 0, to = 0; i < setup.radii.length; i++, to += 3) {
      const vx = ballVx(world, i);
      const vy = ballVy(world, i);
      out[to] = (ballX(world, i) - x) * scale;
      out[to + 1] = (ballY(world, i) - y) * scale;
      out[to + 2] = Math.sqrt(vx * vx + vy * vy) * perSpeed;
    }
    position.needsUpdate = true;
    uniforms.scale.value = scale;
    const least = Math.min(LEAST_PIXELS, (meanSpacing(setup) * scale) / 4);
    uniforms.least.value = least * gl.getPixelRatio();
    const { width, height } = gl.domElement;
    large.takeFrom(geometry, camera, scale, height / 2);
    square.visible = large.geometry.instanceCount > 0;
    uniforms.halfScreen.value = [width / 2, height / 2];
    uniforms.bySpeed.value = lab.view.colorBySpeed;
  });

  return (
    <>
      <points geometry={geometry} material={point} frustumCulled={false} />
      <mesh geometry={large.geometry} material={square} frustumCulled={false} />
    </>
  );
}

/** More balls than can each have a mesh. Only one of the two is visible at a time. */
export default function Crowd({ setup }: { setup: Setup }) {
  return (
    <>
      <BallSprites setup={setup} />
      <BallDust />
    </>
  );
}
