import { useFrame } from "@react-three/fiber";
import { useEffect, useRef, useState } from "react";
import { Color, DataTexture, SRGBColorSpace } from "three";
import type { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { ballVx, ballVy, ballX, ballY } from "../../../physics/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import { channels, type Theme } from "../../../src/text/contrast.ts";
import { isDust, meanSpacing } from "../core/level-of-detail.ts";
import { setSpeedColor, topSpeed } from "../core/palette.ts";
import { useStage } from "../core/stage-context.ts";
import type { Viewpoint } from "../core/viewpoint.ts";
import { ballTints } from "./ball-tints.ts";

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
const SPECK = 210;
/** The picture's sides are multiples of this many pixels, so that it seldom has to be made anew. */
const TILE = 32;

/** A picture of a crowd that covers only the part of the stage where its balls are. */
class Dust {
  texture = new DataTexture();
  /** In pixels, from the stage's bottom left corner. */
  left = 0;
  bottom = 0;
  width = 0;
  height = 0;
  /** Red is a pixel's lowest byte, and opacity its highest. */
  private pixels = new Uint32Array();
  /** Each ball's column and row on the stage. The column is −1 for a ball that is off it. */
  private places = new Int16Array();

  plot(lab: Lab, view: Viewpoint, theme: Theme): void {
    this.locate(lab, view);
    const { pixels, places, left, bottom, width } = this;
    const { world } = lab.present;
    const bySpeed = lab.view.colorBySpeed;
    const tints = bySpeed ? SPEED_TINTS : ballTints(lab.scene, lab.setup, theme);
    const shadesPerSpeed = (SHADES - 1) / topSpeed();
    const shadeOf = (i: number) => {
      const speed = Math.sqrt(ballVx(world, i) ** 2 + ballVy(world, i) ** 2);
      return Math.min(SHADES - 1, Math.round(speed * shadesPerSpeed));
    };
    function scatter(every: number, opacity: number, offset: number) {
      for (let i = 0; 2 * i < places.length; i += every) {
        if (places[2 * i] < 0) continue;
        const at = (places[2 * i + 1] - bottom) * width + places[2 * i] - left + offset;
        const tint = 3 * (bySpeed ? shadeOf(i) : i);
        const alpha = Math.min(255, (pixels[at] >>> 24) + opacity);
        pixels[at] = tints[tint] | (tints[tint + 1] << 8) | (tints[tint + 2] << 16) | (alpha << 24);
      }
    }
    const pixelsABall = (meanSpacing(lab.setup) * view.scale) ** 2;
    // Where many balls share a pixel, a sample of them makes the same haze.
    const sampleEvery = Math.ceil(1 / (4 * pixelsABall));
    pixels.fill(0);
    scatter(sampleEvery, Math.round(HAZE * Math.min(2, pixelsABall * sampleEvery)), 0);
    for (const corner of [0, 1, width, width + 1])
      scatter(Math.ceil(PIXELS_A_SPECK / pixelsABall), SPECK, corner);
    this.texture.needsUpdate = true;
  }

  private locate({ setup, present: { world } }: Lab, view: Viewpoint): void {
    const { x, y, scale, width, height } = view;
    const count = setup.radii.length;
    if (this.places.length !== 2 * count) this.places = new Int16Array(2 * count);
    const { places } = this;
    let [left, bottom, right, top] = [Math.floor(width), Math.floor(height), 0, 0];
    for (let i = 0; i < count; i++) {
      const across = (ballX(world, i) - x) * scale + width / 2;
      const up = (ballY(world, i) - y) * scale + height / 2;
      places[2 * i] = -1;
      if (!(across >= 0 && across < width && up >= 0 && up < height)) continue;
      const column = (places[2 * i] = across | 0);
      const row = (places[2 * i + 1] = up | 0);
      if (column < left) left = column;
      if (column > right) right = column;
      if (row < bottom) bottom = row;
      if (row > top) top = row;
    }
    [this.left, this.bottom] = [left, bottom];
    // A speck reaches one pixel beyond its ball's.
    this.makeRoom(Math.max(0, right - left) + 2, Math.max(0, top - bottom) + 2);
  }

  private makeRoom(width: number, height: number): void {
    const suits = (has: number, needs: number) => has >= needs && has < needs + 2 * TILE;
    if (suits(this.width, width) && suits(this.height, height)) return;
    [this.width, this.height] = [width, height].map((side) => TILE * Math.ceil(side / TILE));
    this.pixels = new Uint32Array(this.width * this.height);
    this.texture.dispose();
    this.texture = new DataTexture(new Uint8Array(this.pixels.buffer), this.width, this.height);
    this.texture.colorSpace = SRGBColorSpace;
  }
}

/** Balls too close to tell apart, as one picture: without a GPU, 100,000 sprites take a second. */
export function BallDust() {
  const { viewpoint: view, palette, lab: store } = useStage();
  const sheet = useRef<Mesh<PlaneGeometry, MeshBasicMaterial>>(null);
  const [dust] = useState(() => new Dust());
  useEffect(() => () => dust.texture.dispose(), [dust]);

  useFrame(() => {
    const lab = store.getState();
    if (!sheet.current) return;
    sheet.current.visible = isDust(lab.setup, view.scale);
    if (!sheet.current.visible) return;
    dust.plot(lab, view, palette.theme);
    const { left, bottom, width, height, texture } = dust;
    const [across, up] = [left + (width - view.width) / 2, bottom + (height - view.height) / 2];
    sheet.current.position.set(across, up, 0);
    sheet.current.scale.set(width, height, 1);
    sheet.current.material.map = texture;
  });

  return (
    <mesh ref={sheet}>
      <planeGeometry />
      <meshBasicMaterial transparent depthWrite={false} />
    </mesh>
  );
}
