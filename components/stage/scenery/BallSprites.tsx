// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Sphere } from "three";
import { type Setup, BALL_STRIDE } from "../../../physics/index.ts";
import { hollowBalls } from "../../../src/features/accessibility/hollow-balls.ts";
import type { Theme } from "../../../src/features/presentation/legible.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab } from "../../../src/store/store.ts";
import { isDust, meshedBodies } from "../cast.ts";
import { topSpeed } from "../speed-colors.ts";
import { useStage } from "../stage-context.ts";
import { createBallMaterials } from "./ball-shader.ts";
import { ballTints } from "./ball-tints.ts";
import { LargeBalls } from "./large-balls.ts";

function createGeometry(scene: Scene, setup: Setup, theme: Theme): BufferGeometry {
  const count = setup.radii.length;
  const radii = Float32Array.from(setup.radii);
  for (const { kind, index } of meshedBodies(setup)) if (kind === "ball") radii[index] = 0;
  const positions = new BufferAttribute(new Float32Array(3 * count), 3).setUsage(DynamicDrawUsage);
  const geometry = new BufferGeometry()
    .setAttribute("position", positions)
    .setAttribute("radius", new BufferAttribute(radii, 1))
    .setAttribute("hollow", new BufferAttribute(hollowBalls(scene, setup), 1))
    .setAttribute("tint", new BufferAttribute(ballTints(scene, setup, theme), 3, true));
  geometry.boundingSphere = new Sphere(undefined, Infinity);
  return geometry;
}

/** A crowd of balls as one buffer of points, each shaded to look like a sphere. */
export function BallSprites({ setup }: { setup: Setup }) {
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
    const { balls } = lab.present.world;
    const { x, y, scale } = viewpoint;
    const { position } = geometry.attributes;
    const out = position.array;
    const perSpeed = lab.view.colorBySpeed ? 1 / topSpeed(useLab.getState()) : 0;
    for (let from = 0, to = 0; from < balls.length; from += BALL_STRIDE, to += 3) {
      const vx = balls[from + 2];
      const vy = balls[from + 3];
      out[to] = (balls[from] - x) * scale;
      out[to + 1] = (balls[from + 1] - y) * scale;
      out[to + 2] = Math.sqrt(vx * vx + vy * vy) * perSpeed;
    }
    position.needsUpdate = true;
    uniforms.scale.value = scale;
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
