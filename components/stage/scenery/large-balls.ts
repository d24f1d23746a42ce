import {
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
