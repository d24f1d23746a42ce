import { Plane, Raycaster, Vector2, Vector3, type Camera } from "three";
import { create } from "zustand";
import {
  add3,
  solidStateOf,
  sub3,
  toVec3,
  type AnyVector,
  type Vec3,
  type Vector,
} from "../../../physics/index.ts";
import {
  bodyColor,
  reachOf,
  motionOf,
  type BodyPatch,
  type BodyRef,
  type ItemRef,
  type Motion,
  isBody,
} from "../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { niceBelow } from "../../../src/text/rounding.ts";
import type { Bounds } from "../../../src/scene/edits/framing.ts";
import { UNCOVERED, type Rectangle } from "./covers.ts";

/** A grid square is at most this wide. */
export const GRID_PIXELS = 110;

/** What a press takes hold of. A body is pulled to aim it, and its grip is dragged to move it. */
export interface Target {
  /** In space, `height` raises a body and `climb` its arrow. */
  part: "body" | "grip" | "tip" | "dial" | "wall" | "height" | "climb";
  body: BodyRef;
}

/** Turns each position of the pointer into a change to the body; null where it points at nothing. */
export type Drag = (pixel: Vector) => Pick<BodyPatch, "position" | "velocity" | "spin"> | null;

/** What the stage does differently for a solid scene. Its code loads on demand. */
export interface Space {
  targetAt(lab: Lab, pixel: Vector, slop: number): Target | null;
  startDrag(lab: Lab, target: Target, pressed: Vector): Drag;
  /** Where a body that is dropped on a pixel goes. */
  placeAt(pixel: Vector): Vec3 | null;
  /** The pixels round a block. A ball has none. */
  silhouetteOf(body: BodyRef): Vector[];
  /** The middle of each of the selected body's grips. */
  grips(lab: Lab): Vector[];
  /** The spin, in rad/s, that has an arrow of the usual length. */
  usualSpin(): number;
  /** Turns the camera back to the scene's first view. */
  turnBack(): void;
}

/**
 * How one stage maps the world to CSS pixels. three's own space is in pixels about the middle of
 * the stage, so that cameras, lights and single precision need not care about a scene's scale.
 */
export class Viewpoint {
  width = 1;
  height = 1;
  /** The page's type size, in pixels. */
  rem = 16;
  /** The controls and words that float over it. */
  covered = UNCOVERED;
  /** Where the keys along its bottom lie. */
  keys: Rectangle[] = [];
  /** The part of the world that it is framed to show, before any zoom. */
  framed: Bounds = { left: -1, right: 1, bottom: -1, top: 1 };
  /** The world point at the middle of the stage. */
  x = 0;
  y = 0;
  z = 0;
  /** Pixels a metre. */
  scale = 1;
  /** Pixels of velocity arrow for 1 m/s. */
  arrowScale = 1;
  /** Metres from the plane of motion down to the floor. */
  floorDepth = 0;
  /** The user's own zoom and pan (in metres), on top of the automatic framing. */
  zoom = 1;
  pan: AnyVector = [0, 0];
  /** Set during a drag, when nothing may move under the pointer. */
  held = false;
  /** The body, or the part of one, that a mouse or a pen is over. */
  hovered: Target | null = null;
  /** Which of the selected item's handles the arrow keys move. */
  keyHandle: number | null = null;
  /** The card that stands beside the selected body, with its size in pixels. */
  card: { body: ItemRef; element: HTMLElement; size: Vector } | null = null;
  /** Null in the flat view. */
  perspective: Camera | null = null;
  /** Null in the plane. */
  space: Space | null = null;
  /** Asks for a new frame. */
  redraw: () => void = () => {};

  private readonly point = new Vector3();
  private readonly raycaster = new Raycaster();
  private readonly plane = new Plane(new Vector3(0, 0, 1));

  /** Metres between grid lines. */
  get gridSpacing(): number {
    return niceBelow(GRID_PIXELS / this.scale);
  }

  /** The picture was framed for the keys as they last were, so a new height needs a new frame. */
  placeKeys(keys: Rectangle[]): void {
    const [before, now] = [this.keys, keys].map((all) => Math.min(...all.map(({ top }) => top)));
    this.keys = keys;
    if (now !== before) this.redraw();
  }

  private inPixels(x: number, y: number, z: number): Vector3 {
    return this.point.set(x - this.x, y - this.y, z - this.z).multiplyScalar(this.scale);
  }

  toScreen(x: number, y: number, z = 0): Vector {
    const point = this.inPixels(x, y, z);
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
  scaleAt(x: number, y: number, z = 0): number {
    if (!this.perspective) return this.scale;
    const depth = -this.inPixels(x, y, z).applyMatrix4(this.perspective.matrixWorldInverse).z;
    const focalLength = (this.perspective.projectionMatrix.elements[5] * this.height) / 2;
    return Math.max(0, (this.scale * focalLength) / depth);
  }
}

/** A body at the playhead: its motion in the world, and the disc of its reach in pixels. */
export interface Outline extends Motion {
  body: BodyRef;
  centre: Vector;
  radius: number;
  color: string;
}

export function outlineOf({ scene, setup, present }: Lab, view: Viewpoint, body: BodyRef): Outline {
  const motion = motionOf(present.world, body);
  const { position } = solidStateOf(present.world, body.kind, body.index);
  const centre = view.toScreen(...position);
  const radius = reachOf(setup, body) * view.scaleAt(...position);
  return { ...motion, body, centre, radius, color: bodyColor(scene, body) };
}

/** Whether the picture may reach beyond its frame, and so under the caption and the keys. */
export function runsUnderWords({ view, referenceFrame }: Lab, zoom: number): boolean {
  return zoom > 1 || view.camera === "3d" || useTurned.getState() || referenceFrame.kind !== "lab";
}

export const LEAST_ZOOM = 1 / 8;
export const MOST_ZOOM = 64;

/** The first stage's zoom, for the buttons: the viewpoint itself tells no one of a change. */
export const useZoom = create(() => 1);
/** Whether the camera has left a solid scene's first view. */
export const useTurned = create(() => false);

// `Framing` resets the viewpoint's own zoom on the same two changes.
useLab.subscribe((lab, before) => {
  const afresh =
    lab.sceneEpoch !== before.sceneEpoch || lab.referenceFrame !== before.referenceFrame;
  if (!afresh) return;
  useZoom.setState(1);
  useTurned.setState(false);
});

/** A factor of 0 fits the scene. Closing in centres on the selected body. Returns the new zoom. */
export function zoomStage(view: Viewpoint, factor: number): number {
  const { selected, present } = useLab.getState();
  const next = factor === 0 ? 1 : Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, view.zoom * factor));
  const body = selected.find(isBody);
  if (next <= 1) view.pan = [0, 0];
  else if (next > view.zoom && body) {
    const { position } = solidStateOf(present.world, body.kind, body.index);
    view.pan = add3(toVec3(view.pan), sub3(position, [view.x, view.y, view.z]));
    // A second zoom may come before the next frame.
    [view.x, view.y, view.z] = position;
  }
  if (factor === 0) {
    view.space?.turnBack();
    useTurned.setState(false);
  }
  view.zoom = next;
  view.redraw();
  useZoom.setState(next);
  return next;
}
