// oxlint-disable react/immutability -- the viewpoint and three's objects change outside React.
import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useMemo, useRef } from "react";
import { Color, DataTexture, SRGBColorSpace, type Mesh } from "three";
import { BALL_STRIDE } from "../../../physics/index.ts";
import { channels, type Theme } from "../../../src/features/presentation/legible.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { isDust } from "../cast.ts";
import { setSpeedColor, topSpeed } from "../speed-colors.ts";
import { useStage } from "../stage-context.ts";
import type { Viewpoint } from "../viewpoint.ts";
import { ballTints } from "./ball-tints.ts";

const SHADES = 64;
const SPEED_TINTS = Uint8Array.from(
  Array.from({ length: SHADES }, (_, shade) => {
    const color = new Color();
    setSpeedColor(color, shade / (SHADES - 1));
    return channels(`#${color.getHexString()}`);
  }).flat(),
);
/** A ball darkens its pixel by twice the share that it covers, or it would hardly show. */
const INK_PER_AREA = 2 * 255;

function sprinkle(
  pixels: Uint8ClampedArray,
  width: number,
  lab: Lab,
  view: Viewpoint,
  theme: Theme,
): void {
  const height = pixels.length / (4 * width);
  const { balls } = lab.present.world;
  const { radii } = lab.setup;
  const { x, y, scale } = view;
  const bySpeed = lab.view.colorBySpeed;
  const tints = bySpeed ? SPEED_TINTS : ballTints(lab.scene, lab.setup, theme);
  const shadesPerSpeed = (SHADES - 1) / topSpeed(useLab.getState());
  const ink = INK_PER_AREA * Math.PI * scale * scale;
  pixels.fill(0);
  for (let i = 0, from = 0; i < radii.length; i++, from += BALL_STRIDE) {
    const column = Math.floor((balls[from] - x) * scale + width / 2);
    const row = Math.floor((balls[from + 1] - y) * scale + height / 2);
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const vx = balls[from + 2];
    const vy = balls[from + 3];
    const shade = Math.min(SHADES - 1, Math.round(Math.sqrt(vx * vx + vy * vy) * shadesPerSpeed));
    const tint = 3 * (bySpeed ? shade : i);
    const at = 4 * (row * width + column);
    pixels[at] = tints[tint];
    pixels[at + 1] = tints[tint + 1];
    pixels[at + 2] = tints[tint + 2];
    pixels[at + 3] += ink * radii[i] * radii[i];
  }
}

/** Balls smaller than a pixel, as one picture: without a GPU, 100,000 sprites take a second. */
export function BallDust() {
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
    sprinkle(pixels, width, lab, viewpoint, palette.theme);
    texture.needsUpdate = true;
  });

  return (
    <mesh ref={sheet} scale={[width, height, 1]}>
      <planeGeometry />
      <meshBasicMaterial map={texture} transparent depthWrite={false} />
    </mesh>
  );
}
