import { Color, ShaderMaterial } from "three";
import { SPEED_RAMP } from "../speed-colors.ts";

// `ball` is x and y in pixels, then the speed as a share of the colour ramp's top. A point has it as
// its position, and is left out if that speed is negative. A square's position is its corner.
const vertexShader = `
  #ifdef SQUARE
    attribute vec3 ball;
    varying vec2 within;
  #else
    #define ball position
  #endif
  attribute float radius, hollow;
  attribute vec3 tint;
  uniform float scale;
  uniform vec2 halfScreen;
  uniform bool bySpeed;
  uniform vec3 ramp[5];
  varying vec3 paint;
  varying float pixels, size, hole;
  void main() {
    hole = hollow;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(ball.xy, 0.0, 1.0);
    pixels = step(0.0, ball.z) * radius * scale * projectionMatrix[1][1] * halfScreen.y / gl_Position.w;
    size = 2.0 * pixels + 1.0;
    #ifdef SQUARE
      gl_Position.xy += position.xy * size / halfScreen * gl_Position.w;
      within = vec2(position.x, -position.y);
    #else
      gl_PointSize = size;
    #endif
    float along = 4.0 * clamp(ball.z, 0.0, 0.9999);
    paint = bySpeed ? mix(ramp[int(along)], ramp[int(along) + 1], fract(along)) : tint;
  }`;

const fragmentShader = `
  #ifdef SQUARE
    varying vec2 within;
  #else
    #define within (gl_PointCoord - 0.5)
  #endif
  varying vec3 paint;
  varying float pixels, size, hole;
  void main() {
    vec2 offset = within * size;
    float cover = clamp(pixels + 0.5 - length(offset), 0.0, 1.0) * step(1e-9, pixels);
    cover *= 1.0 - hole * step(1.5, pixels) * clamp(0.58 * pixels + 0.5 - length(offset), 0.0, 1.0);
    vec2 side = vec2(offset.x, -offset.y) / max(pixels, 1.5);
    vec3 normal = vec3(side, sqrt(max(0.0, 1.0 - dot(side, side))));
    float lit = max(0.0, dot(normal, vec3(-0.43, 0.55, 0.71)));
    float shine = 0.4 * pow(lit, 24.0) * smoothstep(1.5, 4.0, pixels);
    gl_FragColor = vec4(paint * (0.68 + 0.46 * lit) + shine, cover);
  }`;

/** Two materials that shade a ball like a sphere, on a point or on a square. They share `uniforms`. */
export function createBallMaterials() {
  const uniforms = {
    scale: { value: 1 },
    halfScreen: { value: [1, 1] },
    bySpeed: { value: false },
    ramp: { value: SPEED_RAMP.map((hex) => new Color(hex).convertLinearToSRGB()) },
  };
  const shared = { vertexShader, fragmentShader, uniforms, transparent: true, depthWrite: false };
  const point = new ShaderMaterial(shared);
  const square = new ShaderMaterial({ ...shared, defines: { SQUARE: true } });
  return { uniforms, point, square };
}
