import { SphereGeometry } from "three";
import type { ComponentType, ReactNode } from "react";
import type { Setup, Vector } from "../../../physics/index.ts";
import type { BodyRef } from "../../../src/scene/kinds/index.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { Pose } from "../../../src/analysis/instruments/survey-log.ts";
import { Viewpoint, type Outline } from "../core/viewpoint.ts";
import { Painter } from "../core/painter.ts";

/** In pixels. */
export interface DialPlace {
  centre: Vector;
  radius: number;
  /** Given for a dial that stands apart from its body, and so needs a name. */
  title?: string;
}

/** All that the stage knows of one kind of body. */
export interface StageKind {
  /** Drawn in WebGL, in metres. */
  Mesh: ComponentType<{ body: BodyRef }>;
  /** Its picture in the palette: SVG in the current colour, within 12 units of the origin. */
  picture?: ReactNode;
  /** How far it reaches below the plane of motion, as a share of its reach within the plane. */
  depth: number;
  /** Whether it fills the disc of its reach, and so hides the marks there. */
  solid: boolean;
  /** Its outline in its own frame, if that is a polygon. */
  corners?(setup: Setup, index: number): Vector[];
  /** Metres from a point to the part of it that can be picked; negative on that part. */
  gapTo(lab: Lab, view: Viewpoint, index: number, point: Vector): number;
  /** Where its spin dial is, if it has one now. */
  dial?(lab: Lab, view: Viewpoint, outline: Outline): DialPlace | null;
  drawSelection?(painter: Painter, outline: Outline, lab: Lab, view: Viewpoint): void;
  /** Writes its number on it. Returns false if there is no room there. */
  drawNumber?(painter: Painter, outline: Outline, lab: Lab, view: Viewpoint): boolean;
  /** Shows how it was turned at a flash of the strobe. */
  drawPose?(painter: Painter, lab: Lab, view: Viewpoint, body: BodyRef, pose: Pose): void;
}

/** Layers of the floor, in drawing order. Those on the board write no depth, so they cannot flicker. */
export const FLOOR_ORDER = { board: -5, floor: -4, grid: -3, shadow: -2, lines: -1 };

export const GLOSS = { shininess: 70, specular: "#484848" };

/** From this radius up, in pixels, a ball's number is on a white spot, as a pool ball's is. */
export const ROOM_FOR_SPOT = 17;

/** The radius of the spot on a ball of this radius, in pixels. */
export function spotRadius(painter: Painter, radius: number): number {
  return Math.min(1.1 * painter.em, Math.max(10, 0.38 * radius));
}

/** A body's number, in black on a white spot of this radius in pixels. */
export function drawSpot(painter: Painter, number: string, [x, y]: Vector, radius: number): void {
  painter.disc([x, y], radius, "#ffffff");
  painter.inscribe(number, [x, y + 1], "#ffffff", (number.length > 1 ? 1.1 : 1.35) * radius);
}

export const SPHERE = new SphereGeometry(1, 40, 24);
/** A quarter of the triangles. Up to `SMALL_PIXELS` of radius its outline is true to ¼ pixel. */
const SMALL_SPHERE = new SphereGeometry(1, 20, 12);
const SMALL_PIXELS = 20;

export function sphereFor(pixels: number): SphereGeometry {
  return pixels <= SMALL_PIXELS ? SMALL_SPHERE : SPHERE;
}
