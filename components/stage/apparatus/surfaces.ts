// What apparatus is made of. The textures are grey, so that a material's colour tints them.
import { Color, DataTexture, LinearFilter, RepeatWrapping } from "three";

export const STEEL = { light: "#8b98a9", dark: "#8f9db0" };
export const DARK_STEEL = { light: "#4d5a6b", dark: "#b4c0cf" };
export const CORD = { light: "#5b4630", dark: "#e2d2b4" };
export const ROAD = { light: "#dcdfe4", dark: "#262b33" };
export const FELT = { light: "#d5eadb", dark: "#1c3a31" };
export const PINE = "#e9c48c";

const SIDE = 128;
const TURN = 2 * Math.PI;

/** `shade` is from 0 to 1, and must repeat as u and v go from 0 to 1. */
function tiled(shade: (u: number, v: number) => number): DataTexture {
  const pixels = new Uint8Array(4 * SIDE * SIDE).fill(255);
  for (let at = 0; at < SIDE * SIDE; at++) {
    pixels.fill(255 * shade((at % SIDE) / SIDE, Math.floor(at / SIDE) / SIDE), 4 * at, 4 * at + 3);
  }
  return Object.assign(new DataTexture(pixels, SIDE, SIDE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

export const GRAIN = tiled((u, v) => {
  const ring = 11 * v + 0.35 * Math.sin(TURN * (u + 2 * v)) + 0.6 * Math.sin(3 * TURN * v);
  return 0.97 - 0.2 * Math.sin(Math.PI * ring) ** 8 + 0.03 * Math.sin(2 * TURN * v);
});

/** The engineer's mark of what cannot move. */
export const HATCHING = tiled((u, v) => 1 - 0.55 * Math.sin(Math.PI * 12 * (u - v)) ** 10);

export function blend(from: string, to: string, share: number): Color {
  return new Color(from).lerp(new Color(to), share);
}
