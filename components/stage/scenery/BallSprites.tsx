// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  ShaderMaterial,
  Sphere,
} from "three";
import type { Setup } from "../../../physics/setup.ts";
import { BALL_STRIDE } from "../../../physics/world.ts";
import { hollowBalls } from "../../../src/access/hollow-balls.ts";
import type { Theme } from "../../../src/present/legible.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab } from "../../../src/store/store.ts";
import { isDust, meshedBodies } from "../cast.ts";
import { SPEED_RAMP, topSpeed } from "../speed-colors.ts";
import { useStage } from "../stage-context.ts";
import { ballTints } from "./ball-tints.ts";

// `position` is x and y in pixels, then the speed as a share of the colour ramp's top.
const vertexShader = `
  attribute float radius, hollow;
  attribute vec3 tint;
  uniform float scale, halfHeight;
  uniform bool bySpeed;
  uniform vec3 ramp[5];
  varying vec3 paint;
  varying float pixels, size, hole;
  void main() {
    hole = hollow;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy, 0.0, 1.0);
    pixels = radius * scale * projectionMatrix[1][1] * halfHeight / gl_Position.w;
    size = 2.0 * pixels + 1.0;
    gl_PointSize = size;
    float along = 4.0 * min(position.z, 0.9999);
    paint = bySpeed ? mix(ramp[int(along)], ramp[int(along) + 1], fract(along)) : tint;
  }`;

const fragmentShader = `
  varying vec3 paint;
  varying float pixels, size, hole;
  void main() {
    vec2 offset = (gl_PointCoord - 0.5) * size;
    float cover = clamp(pixels + 0.5 - length(offset), 0.0, 1.0) * step(1e-9, pixels);
    cover *= 1.0 - hole * step(1.5, pixels) * clamp(0.58 * pixels + 0.5 - length(offset), 0.0, 1.0);
    vec2 side = vec2(offset.x, -offset.y) / max(pixels, 1.5);
    vec3 normal = vec3(side, sqrt(max(0.0, 1.0 - dot(side, side))));
    float lit = max(0.0, dot(normal, vec3(-0.43, 0.55, 0.71)));
    float shine = 0.4 * pow(lit, 24.0) * smoothstep(1.5, 4.0, pixels);
    gl_FragColor = vec4(paint * (0.68 + 0.46 * lit) + shine, cover);
  }`;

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

function createMaterial(): ShaderMaterial {
  const ramp = SPEED_RAMP.map((hex) => new Color(hex).convertLinearToSRGB());
  const uniforms = {
    scale: { value: 1 },
    halfHeight: { value: 1 },
    bySpeed: { value: false },
    ramp: { value: ramp },
  };
  const blending = { transparent: true, depthWrite: false };
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending });
}

/** A crowd of balls as one buffer of points, each shaded to look like a sphere. */
export function BallSprites({ setup }: { setup: Setup }) {
  const { viewpoint, palette, lab: store } = useStage();
  const geometry = useMemo(
    () => createGeometry(store.getState().scene, setup, palette.theme),
    [store, setup, palette.theme],
  );
  const material = useMemo(() => createMaterial(), []);
  useEffect(() => () => geometry.dispose(), [geometry]);
  useEffect(() => () => material.dispose(), [material]);

  useFrame(({ gl }) => {
    const lab = store.getState();
    material.visible = lab.setup === setup && !isDust(setup, viewpoint.scale);
    if (!material.visible) return;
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
    material.uniforms.scale.value = scale;
    material.uniforms.halfHeight.value = gl.domElement.height / 2;
    material.uniforms.bySpeed.value = lab.view.colorBySpeed;
  });

  return <points geometry={geometry} material={material} frustumCulled={false} />;
}
