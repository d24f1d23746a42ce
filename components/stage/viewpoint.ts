import { Plane, Raycaster, Vector2, Vector3, type Camera } from "three";
import type { Vector } from "../../physics/index.ts";
import { niceBelow } from "../../src/text/rounding.ts";

const GRID_PIXELS = 110;

/**
 * How one stage maps the world to CSS pixels. three's own space is in pixels about the middle of
 * the stage, so that cameras, lights and single precision need not care about a scene's scale.
 */
export class Viewpoint {
  width = 1;
  height = 1;
  /** The page's type size, in pixels. */
  rem = 16;
  /** The world point at the middle of the stage. */
  x = 0;
  y = 0;
  /** Pixels a metre. */
  scale = 1;
  /** Pixels of velocity arrow for 1 m/s. */
  arrowScale = 1;
  /** The user's own zoom and pan (in metres), on top of the automatic framing. */
  zoom = 1;
  pan: Vector = [0, 0];
  /** Set during a drag, when nothing may move under the pointer. */
  held = false;
  /** Null in the flat view. */
  perspective: Camera | null = null;
  /** Asks for a new frame. */
  redraw: () => void = () => {};

  private readonly point = new Vector3();
  private readonly raycaster = new Raycaster();
  private readonly plane = new Plane(new Vector3(0, 0, 1));

  /** Metres between grid lines. */
  get gridSpacing(): number {
    return niceBelow(GRID_PIXELS / this.scale);
  }

  toScreen(x: number, y: number): Vector {
    const point = this.point.set((x - this.x) * this.scale, (y - this.y) * this.scale, 0);
    if (!this.perspective) return [this.width / 2 + point.x, this.height / 2 - point.y];
    point.project(this.perspective);
    if (Math.abs(point.z) > 1) return [NaN, NaN];
    return [((1 + point.x) * this.width) / 2, ((1 - point.y) * this.height) / 2];
  }

  /** The point of the plane of motion under a pixel; null above the horizon. */
  toWorld([left, top]: Vector): Vector | null {
    const point = this.point.set(left - this.width / 2, this.height / 2 - top, 0);
    if (this.perspective) {
      const device = new Vector2((2 * point.x) / this.width, (2 * point.y) / this.height);
      this.raycaster.setFromCamera(device, this.perspective);
      if (!this.raycaster.ray.intersectPlane(this.plane, point)) return null;
    }
    return [this.x + point.x / this.scale, this.y + point.y / this.scale];
  }

  /** Pixels a metre for a body at this point, which in perspective depends on its depth. */
  scaleAt(x: number, y: number): number {
    if (!this.perspective) return this.scale;
    const point = this.point.set((x - this.x) * this.scale, (y - this.y) * this.scale, 0);
    const depth = -point.applyMatrix4(this.perspective.matrixWorldInverse).z;
    const focalLength = (this.perspective.projectionMatrix.elements[5] * this.height) / 2;
    return Math.max(0, (this.scale * focalLength) / depth);
  }
}
