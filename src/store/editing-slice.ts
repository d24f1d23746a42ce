import type { StateCreator } from "zustand";
import { addBall, addDie } from "../editing/additions.ts";
import { storedEnergyNotice } from "../editing/bumper-energy.ts";
import {
  bodyIn,
  patchBody,
  removeBody,
  type BodyPatch,
  type SceneBody,
} from "../editing/scene-edits.ts";
import { setMotion } from "../editing/set-motion.ts";
import { frameWithout, patchFromFrame, restInFrame } from "../frames/edits.ts";
import type { ReferenceFrame } from "../frames/frame.ts";
import { inLab } from "../frames/present.ts";
import { loadScene } from "../scene/load.ts";
import { restartFrom } from "../scene/restart-from.ts";
import { SceneError } from "../scene/scene-error.ts";
import { readSceneFile } from "../scene/scene-file.ts";
import type { Scene } from "../scene/scene.ts";
import type { Change } from "./scene-slice.ts";
import type { BodyRef } from "./state.ts";
import type { Lab } from "./store.ts";

/** Why a change was refused, leaving the scene untouched; null if it was made. */
export type Refusal = string | null;

export interface EditingSlice {
  openScene: (input: unknown) => Refusal;
  openFile: (bytes: Uint8Array) => Refusal;
  /** Keeps the start and the playhead, and recomputes the run. */
  editScene: (edit: (scene: Scene) => Scene) => Refusal;
  /** As `editScene`, for what a body is: its mass, size, colour or force. */
  editBody: (body: BodyRef, patch: BodyPatch) => Refusal;
  /**
   * For where a body is or how it moves. The present instant becomes the start. `edit` works in the
   * frame on show; `fit` then finds room for its result in the lab's scene.
   */
  editMotion: (
    body: BodyRef,
    edit: (now: SceneBody) => BodyPatch,
    fit?: (patch: BodyPatch, scene: Scene) => BodyPatch,
  ) => Refusal;
  addBody: (kind: "ball" | "die") => Refusal;
  removeBodies: (bodies: BodyRef[]) => Refusal;
}

export const createEditingSlice: StateCreator<Lab, [], [], EditingSlice> = (_set, get) => {
  function attempt(
    load: () => ReturnType<typeof loadScene>,
    change: Change,
    frame?: ReferenceFrame,
  ): Refusal {
    let loaded;
    try {
      loaded = load();
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      if (!(error instanceof SceneError)) throw error;
      // A field's path helps to mend a file, and is only noise beside a control.
      return change === "opened" ? error.message : error.message.replace(` (${error.field})`, "");
    }
    const same = change !== "opened" && isSameScene(loaded.scene, get().scene);
    if (same) return null;
    const { stored, storedAtStart } = get().present.ledger;
    const before = change === "restarted" ? stored : storedAtStart;
    const notice = change !== "opened" && storedEnergyNotice(before, loaded.setup);
    const refusal = get().commitScene(loaded, change, frame);
    if (notice && !refusal) get().notify(notice);
    return refusal;
  }

  /** The scene with these bodies listed: a gas is written out before one of its balls changes. */
  function listing(bodies: BodyRef[]): Scene {
    const { scene, setup } = get();
    const listed = bodies.every((body) => bodyIn(scene, body));
    return listed ? scene : restartFrom(scene, setup, setup.start, 0);
  }

  const edit = (edited: () => Scene, frame?: ReferenceFrame) =>
    attempt(() => loadScene(edited()), "edited", frame);

  return {
    openScene: (input) => attempt(() => loadScene(input), "opened"),
    openFile: (bytes) => attempt(() => readSceneFile(bytes), "opened"),
    editScene: (change) => edit(() => change(get().scene)),
    editBody: (body, patch) => edit(() => patchBody(listing([body]), body, patch)),

    editMotion(body, change, fit = (patch) => patch) {
      const { scene, setup, present, time, run, presentRun, referenceFrame: frame } = get();
      const { world } = inLab(present);
      if (presentRun !== run) return "This instant is still being computed. Try again in a moment.";
      return attempt(() => {
        const start = time > 0 ? restartFrom(scene, setup, world, time) : listing([body]);
        const now = bodyIn(start, body);
        if (!now) return loadScene(start);
        const patch = patchFromFrame({ frame, setup, world }, body, now, change, (wish) =>
          fit(wish, start),
        );
        return loadScene(setMotion(start, body, patch));
      }, "restarted");
    },

    addBody(kind) {
      const { scene, setup, select, referenceFrame: frame } = get();
      const body = { kind, index: (kind === "ball" ? scene.balls : scene.dice).length };
      const add = kind === "ball" ? addBall : addDie;
      // A gas's balls are numbered after the listed ones.
      const shifts = kind === "ball" && frame.kind === "ball" && frame.index >= body.index;
      const refusal = edit(
        () => restInFrame({ frame, setup, world: setup.start }, add(scene), body),
        shifts ? { kind: "ball", index: frame.index + 1 } : frame,
      );
      if (!refusal) select(body);
      return refusal;
    },

    removeBodies(bodies) {
      // From the highest number down, so that each removal leaves the others' numbers alone.
      const ordered = bodies.toSorted((a, b) => b.index - a.index);
      const frame = frameWithout(get().referenceFrame, bodies);
      const refusal = edit(() => ordered.reduce(removeBody, listing(bodies)), frame);
      if (!refusal) get().select(null);
      return refusal;
    },
  };
};

/** Retyping a value is no undo step. Huge scenes are not worth comparing. */
function isSameScene(a: Scene, b: Scene): boolean {
  const small = a.balls.length === b.balls.length && a.balls.length < 1000;
  return small && JSON.stringify(a) === JSON.stringify(b);
}
