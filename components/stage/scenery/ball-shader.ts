import {
  Color,
  ShaderMaterial,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  PlaneGeometry,
  Vector4,
  type BufferGeometry,
  type Camera,
} from "three";
import { SPEED_RAMP } from "../core/palette.ts";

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
  uniform float scale, least;
  uniform vec2 halfScreen;
  uniform bool bySpeed;
  uniform vec3 ramp[5];
  varying vec3 paint;
  varying float pixels, size, hole;
  void main() {
    hole = hollow;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(ball.xy, 0.0, 1.0);
    pixels = step(0.0, ball.z) * radius * scale * projectionMatrix[1][1] * halfScreen.y / gl_Position.w;
    pixels = pixels > 0.0 ? max(pixels, least) : 0.0;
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
    gl_FragColor = vec4(paint * (0.62 + 0.62 * lit) + shine, cover);
  }`;

/** Two materials that shade a ball like a sphere, on a point or on a square. They share `uniforms`. */
export function createBallMaterials() {
  const uniforms = {
    scale: { value: 1 },
    /** The smallest radius that is drawn, in the canvas's pixels. */
    least: { value: 0 },
    halfScreen: { value: [1, 1] },
    bySpeed: { value: false },
    ramp: { value: SPEED_RAMP.map((hex) => new Color(hex).convertLinearToSRGB()) },
  };
  const shared = { vertexShader, fragmentShader, uniforms, transparent: true, depthWrite: false };
  const point = new ShaderMaterial(shared);
  const square = new ShaderMaterial({ ...shared, defines: { SQUARE: true } });
  return { uniforms, point, square };
}

/** A radius in the canvas's pixels. Some graphics cards draw no point wider than 64 of them. */
const LARGEST_POINT = 30;
/** More balls of that size than this cannot lie side by side on a 4K screen. */
const MOST_SQUARES = 4096;
/** Each square takes eight numbers: x, y, speed, radius, hollow, red, green, blue. */
const STRIDE = 8;

/** Draws on squares the balls of a crowd that are too large for points, which draw far faster. */
export class LargeBalls {
  readonly geometry = new InstancedBufferGeometry();
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(STRIDE * MOST_SQUARES),
    STRIDE,
  ).setUsage(DynamicDrawUsage);
  private readonly toClip = new Matrix4();
  private readonly clip = new Vector4();

  constructor() {
    const square = new PlaneGeometry();
    const part = (size: number, offset: number) =>
      new InterleavedBufferAttribute(this.buffer, size, offset);
    this.geometry
      .setIndex(square.index)
      .setAttribute("position", square.attributes.position)
      .setAttribute("ball", part(3, 0))
      .setAttribute("radius", part(1, 3))
      .setAttribute("hollow", part(1, 4))
      .setAttribute("tint", part(3, 5));
  }

  /** Takes the large balls out of `points`. `scale` is in pixels a metre. */
  takeFrom(points: BufferGeometry, camera: Camera, scale: number, halfHeight: number): void {
    const { position, radius, hollow, tint } = points.attributes;
    const { toClip, clip, buffer } = this;
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const [perX, perY] = [0, 5].map((place) => scale * camera.projectionMatrix.elements[place]);
    const [wPerX, wPerY, wAtOrigin] = [3, 7, 15].map((place) => toClip.elements[place]);
    const [balls, radii] = [position.array, radius.array];
    let count = 0;
    for (let i = 0; i < radii.length && count < MOST_SQUARES; i++) {
      const x = balls[3 * i];
      const y = balls[3 * i + 1];
      // In perspective a size is divided by w, the distance in front of the camera.
      const w = wPerX * x + wPerY * y + wAtOrigin;
      if (radii[i] * perY * halfHeight <= LARGEST_POINT * w) continue;
      const speed = balls[3 * i + 2];
      balls[3 * i + 2] = -1;
      clip.set(x, y, 0, 1).applyMatrix4(toClip);
      const beside =
        Math.abs(clip.x) > w + radii[i] * perX || Math.abs(clip.y) > w + radii[i] * perY;
      if (w <= 0 || beside) continue;
      const color = [tint.getX(i), tint.getY(i), tint.getZ(i)];
      buffer.set([x, y, speed, radii[i], hollow.getX(i), ...color], STRIDE * count++);
    }
    this.geometry.instanceCount = count;
    if (count > 0) buffer.needsUpdate = true;
  }
}
