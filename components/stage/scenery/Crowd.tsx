// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useMemo, useRef } from "react";
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Sphere,
  Color,
  DataTexture,
  SRGBColorSpace,
  type Mesh,
} from "three";
import { ballVx, ballVy, ballX, ballY, type Setup } from "../../../physics/index.ts";
import { idOf, refOf, bodyColor } from "../../../src/scene/kinds/index.ts";
import { channels, paintOf, type Theme } from "../../../src/text/contrast.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { hollowBalls } from "./hollow-balls.ts";
import type { Lab } from "../../../src/store/store.ts";
import { isDust, meanSpacing, meshedBodies } from "../core/level-of-detail.ts";
import { topSpeed, setSpeedColor } from "../core/palette.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { createBallMaterials, LargeBalls } from "./ball-shader.ts";

const known = { light: new WeakMap<Setup, Uint8Array>(), dark: new WeakMap<Setup, Uint8Array>() };

const PEG = "#6f7d90";

/** Red, green and blue for each ball in turn. */
function ballTints(scene: Scene, setup: Setup, theme: Theme): Uint8Array {
  let tints = known[theme].get(setup);
  if (tints) return tints;
  tints = new Uint8Array(3 * setup.radii.length);
  let [color, parts] = ["", [0, 0, 0]];
  for (let index = 0; index < setup.radii.length; index++) {
    const peg = setup.masses[index] === Infinity && !scene.balls[index]?.color;
    const own = peg ? PEG : bodyColor(scene, refOf(setup, index));
    if (own !== color) [color, parts] = [own, channels(paintOf(own, theme))];
    tints.set(parts, 3 * index);
  }
  known[theme].set(setup, tints);
  return tints;
}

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

const SHADES = 64;
const SPEED_TINTS = Uint8Array.from(
  Array.from({ length: SHADES }, (_, shade) => {
    const color = new Color();
    setSpeedColor(color, shade / (SHADES - 1));
    return channels(`#${color.getHexString()}`);
  }).flat(),
);
/** Dust is a haze of this mean opacity, out of 255, which thickens where the balls gather… */
const HAZE = 30;
/** …in which one ball to so many pixels stands out as a speck, so that the motion shows. */
const PIXELS_A_SPECK = 36;

function plotDust(
  pixels: Uint8ClampedArray,
  width: number,
  lab: Lab,
  view: Viewpoint,
  theme: Theme,
): void {
  const height = pixels.length / (4 * width);
  const { world } = lab.present;
  const { radii } = lab.setup;
  const { x, y, scale } = view;
  const bySpeed = lab.view.colorBySpeed;
  const tints = bySpeed ? SPEED_TINTS : ballTints(lab.scene, lab.setup, theme);
  const shadesPerSpeed = (SHADES - 1) / topSpeed();
  const pixelsABall = (meanSpacing(lab.setup) * scale) ** 2;
  const speckEvery = Math.ceil(PIXELS_A_SPECK / pixelsABall);
  // Where many balls share a pixel, a sample of them makes the same haze.
  const sampleEvery = Math.ceil(1 / (4 * pixelsABall));
  const haze = Math.min(2 * HAZE, HAZE * pixelsABall * sampleEvery);
  const speck = [0, 4, 4 * width, 4 * width + 4];
  pixels.fill(0);
  for (let i = 0; i < radii.length; i++) {
    const standsOut = i % speckEvery === 0;
    if (!standsOut && i % sampleEvery !== 0) continue;
    const column = Math.floor((ballX(world, i) - x) * scale + width / 2);
    const row = Math.floor((ballY(world, i) - y) * scale + height / 2);
    if (column < 0 || column >= width - 1 || row < 0 || row >= height - 1) continue;
    const vx = ballVx(world, i);
    const vy = ballVy(world, i);
    const shade = Math.min(SHADES - 1, Math.round(Math.sqrt(vx * vx + vy * vy) * shadesPerSpeed));
    const tint = 3 * (bySpeed ? shade : i);
    for (let corner = 0; corner < (standsOut ? 4 : 1); corner++) {
      const at = 4 * (row * width + column) + speck[corner];
      pixels[at] = tints[tint];
      pixels[at + 1] = tints[tint + 1];
      pixels[at + 2] = tints[tint + 2];
      pixels[at + 3] += standsOut ? 210 : haze;
    }
  }
}

/** Balls too close to tell apart, as one picture: without a GPU, 100,000 sprites take a second. */
function BallDust() {
  const { viewpoint, palette, lab: store } = useStage();
  const size = useThree((state) => state.size);
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const sheet = useRef<Mesh>(null);
  const [pixels, texture] = useMemo(() => {
    const data = new Uint8ClampedArray(4 * width * height);
    const picture = new DataTexture(new Uint8Array(data.buffer), width, height);
    picture.colorSpace = SRGBColorSpace;
    return [data, picture] as const;
  }, [width, height]);
  useEffect(() => () => texture.dispose(), [texture]);

  useFrame(() => {
    const lab = store.getState();
    if (!sheet.current) return;
    sheet.current.visible = isDust(lab.setup, viewpoint.scale);
    if (!sheet.current.visible) return;
    plotDust(pixels, width, lab, viewpoint, palette.theme);
    texture.needsUpdate = true;
  });

  return (
    <mesh ref={sheet} scale={[width, height, 1]}>
      <planeGeometry />
      <meshBasicMaterial map={texture} transparent depthWrite={false} />
    </mesh>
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
