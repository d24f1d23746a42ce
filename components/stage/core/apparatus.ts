// The code for blocks, ramps, joints and forces loads on demand, and hands itself in here.
import type { ComponentType } from "react";
import { create } from "zustand";
import { hasApparatus, isSolid, type JointKind, type Vector } from "../../../physics/index.ts";
import type { BodyPatch, BodyRef, ItemRef } from "../../../src/scene/kinds/index.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import type { Lab } from "../../../src/store/store.ts";
import type { PressEnding } from "../../controls/input-events.ts";
import type { Overlay, StageParts } from "./stage-context.ts";
import type { Target, Viewpoint } from "./viewpoint.ts";

/** What one press does as the pointer moves, and when it ends. */
export interface Gesture {
  /** Whether it has taken hold of something, which keeps it from scrolling and orbiting. */
  holds: boolean;
  move?: (pixel: Vector) => void;
  end?: (ending: PressEnding) => void;
}

/** What a press at some pixel would do. `interrupt` ends the press. */
export interface Press {
  cursor: string;
  begin(interrupt: () => void): Gesture;
}

export interface Apparatus {
  /** The ramps, the joints and the table's cloth, in metres. */
  Scenery: ComponentType;
  /** Marks on the floor, marks over the bodies, their labels, and what no key may hide. */
  overlays: Record<"floor" | "marks" | "labels" | "overKeys", Overlay>;
  /** Null leaves the press to `target`, the body that is there. `slop` is in pixels. */
  pressAt(stage: StageParts, pixel: Vector, slop: number, target: Target | null): Press | null;
  /** Whether a drag on the body itself moves it, as one expects of a pendulum's bob or a peg. */
  isDragged(lab: Lab, body: BodyRef): boolean;
  /** As `makeRoom`. */
  fit(patch: BodyPatch, scene: Scene, body: BodyRef, magnet: number): BodyPatch;
  /** The velocity within `magnet` m/s of this one that would hit another body squarely. */
  aim(lab: Lab, body: BodyRef, velocity: Vector, magnet: number): Vector;
  /** Adds a ball that rests on what is near. */
  addBall(view: Viewpoint, place?: Vector): void;
  /** The pixels that an item's card must not hide. The first is the one that it stands beside. */
  keptClear(lab: Lab, view: Viewpoint, item: ItemRef): Vector[];
  /** Metres from the line of the bodies' centres down to the rail that vehicles stand on. */
  railDrop(lab: Lab): number;
}

export const useApparatus = create<Apparatus | null>(() => null);

/** The joint that the next press on the stage makes. */
export const useJointTool = create<JointKind | null>(() => null);

const needs = new WeakMap<Scene, boolean>();

export function holdsApparatus({ scene, setup }: Pick<Lab, "scene" | "setup">): boolean {
  if (isSolid(setup)) return false;
  const holds =
    needs.get(scene) ??
    (hasApparatus(setup) || scene.table !== undefined || scene.balls.some(({ look }) => look));
  needs.set(scene, holds);
  return holds;
}
