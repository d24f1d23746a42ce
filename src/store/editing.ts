import type { AnyVector, Setup } from "../../physics/index.ts";
import { patchFromFrame, restInFrame } from "../frames/edits.ts";
import { inverse, observerOf, pointSeenBy } from "../frames/frame.ts";
import { inLab } from "../run/snapshot.ts";
import { buildSetup } from "../scene/build-setup.ts";
import { addBody, addItem, listFor } from "../scene/edits/additions.ts";
import {
  changeBody,
  changeGas,
  shiftOfGas,
  shiftsOfRemoving,
  typedParts,
  withForceParts,
  withoutBodies,
} from "../scene/edits/body-edits.ts";
import { withTrueCaption, withTrueTitle } from "../scene/edits/captions.ts";
import { typedAtStart, withClockAtZero } from "../scene/edits/clock.ts";
import {
  carriedBack,
  originAt,
  originOf,
  setOrigin,
  type Origin,
} from "../scene/edits/continuation.ts";
import { regrouped, writtenOut } from "../scene/edits/gas-edits.ts";
import { keepingColors, type Shift } from "../scene/edits/renumbering.ts";
import { moveBody } from "../scene/edits/joint-edits.ts";
import { storedEnergyNotice } from "../scene/edits/world-edits.ts";
import { SceneError } from "../scene/fields/scene-error.ts";
import type { SceneGas } from "../scene/kinds/gas.ts";
import {
  bodyIn,
  KINDS,
  type BodyPatch,
  type BodyRef,
  type Kind,
  type SceneBody,
  isBody,
  type ItemKind,
  type ItemPatch,
  type ItemRef,
  ITEM_KINDS,
  ITEMS,
  type SceneItem,
  withNames,
} from "../scene/kinds/index.ts";
import { loadScene } from "../scene/load.ts";
import { restartFrom } from "../scene/restart-from.ts";
import { sameLayout, sameRun } from "../scene/same-run.ts";
import { readSceneFile } from "../scene/scene-file.ts";
import type { Scene } from "../scene/scene.ts";
import type { Change, Loaded, Refusal } from "./document.ts";
import type { Creator } from "./store.ts";

/** In a continuation it is called again for the built start, so it must work from its arguments. */
type Edit = (scene: Scene, setup: Setup) => Scene;

export interface EditingState {
  /** What the last edit in mid-run did to the run, which the screen says until the playhead moves on. */
  redone: { how: "replayed" | "rewound"; scene: Scene; time: number } | null;
  openScene: (input: unknown) => Refusal;
  /** A scene file. The shelf extends this to its own file. */
  openFile: (bytes: Uint8Array) => Refusal;
  /** Keeps the start and recomputes the run. A change of layout also brings the start on show. */
  editScene: (edit: Edit) => Refusal;
  /** As `editScene`, for what a body is, such as its mass or force, and for all of a ramp or joint. */
  editBody: (body: ItemRef, patch: ItemPatch) => Refusal;
  /** As `editScene`, for a gas's settings. Null removes the gas. */
  editGas: (index: number, patch: Partial<SceneGas> | null) => Refusal;
  /**
   * For where a body is or how it moves. In mid-run it makes a continuation from that instant.
   * `edit` works in the frame on show; `fit` then finds room for its result in the lab's scene.
   */
  editMotion: (
    body: BodyRef,
    edit: (now: SceneBody) => BodyPatch,
    fit?: (patch: BodyPatch, scene: Scene) => BodyPatch,
  ) => Refusal;
  /** To the start. `wanted` is a place in the frame on show. In space a die is added as a block. */
  addBody: (kind: Kind, wanted?: AnyVector) => Refusal;
  /** Adds a body, ramp or joint as it is given, in the lab's frame, and selects it. */
  addItem: (kind: ItemKind, item: SceneItem) => Refusal;
  /** As `addItem`, for an edit that adds to the ends of any lists. It selects the last of `kind`. */
  addItems: (kind: ItemKind, add: (scene: Scene) => Scene) => Refusal;
  /** A body's joints go with it. */
  removeBodies: (bodies: ItemRef[]) => Refusal;
  /** Pauses at the start that the user built. Leaving a continuation is a step of undo. */
  restart: () => void;
  /** Makes a continuation's start the one that Restart returns to. */
  adoptStart: () => void;
}

/** Retyping a value is no undo step. Huge scenes are not worth comparing. */
function isSameScene(a: Scene, b: Scene): boolean {
  const small = a.balls.length === b.balls.length && a.balls.length < 1000;
  return small && JSON.stringify(a) === JSON.stringify(b);
}

export const createEditing: Creator<EditingState> = (set, get) => {
  /** Runs a change, and turns what the loader or an edit throws into its refusal. */
  function attempt(change: () => Refusal, { ofFile = false } = {}): Refusal {
    try {
      return change();
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      if (!(error instanceof SceneError)) throw error;
      return ofFile ? error.message : withNames(error.onScreen, get().scene);
    }
  }

  const open = (load: () => Loaded) =>
    attempt(() => get().commitScene(load(), "opened"), { ofFile: true });

  function load(before: Scene, edited: Scene, shifts: Shift[] = []): Loaded {
    const { scene, setup } = loadScene(
      shifts.length > 0 ? keepingColors(before, edited, shifts) : edited,
    );
    if (get().workingHidden) return { scene, setup };
    const ofLesson = get().lesson?.plan.steps.map((step) => step.scene) ?? [];
    const titles = ofLesson.map(({ title }) => title);
    const captions = ofLesson.map(({ description }) => description);
    const titled = withTrueTitle(before, scene, titles);
    return { scene: withTrueCaption(before, titled, captions), setup };
  }

  function commit(loaded: Loaded, change: Change, shifts?: Shift[]): Refusal {
    const { stored, storedAtStart } = get().present.ledger;
    const before = change === "restarted" ? stored : storedAtStart;
    // A spring's energy is there to be seen, and needs no notice.
    const hasBumpers = get().setup.bumper ?? loaded.setup.bumper;
    const notice = hasBumpers && storedEnergyNotice(before, loaded.setup);
    const refusal = get().commitScene(loaded, change, undefined, shifts);
    if (notice && !refusal) get().notify(notice);
    return refusal;
  }

  /** A continuation's origin after an edit, which the built start must be able to take too. */
  function carry(origin: Origin, after: Scene, change: Edit, shifts: Shift[]): Origin {
    const { built } = origin;
    try {
      const edited = carriedBack(origin, change(built, buildSetup(built)), get().scene, after);
      return { ...origin, built: load(built, edited, shifts).scene };
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      throw new RangeError(`Your start cannot take this: Restart to see why. ${error.onScreen}`);
    }
  }

  function edit(change: Edit, shifts: Shift[] = [], changeAtStart = change): Refusal {
    return attempt(() => {
      const { scene, setup, time } = get();
      const loaded = load(scene, change(scene, setup), shifts);
      if (isSameScene(loaded.scene, scene)) return null;
      const origin = originOf(scene);
      setOrigin(loaded.scene, origin && carry(origin, loaded.scene, changeAtStart, shifts));
      const rewinds = time > 0 && !sameLayout(setup, loaded.setup);
      const refusal = commit(loaded, rewinds ? "rewound" : "edited", shifts);
      if (!refusal && time > 0 && !sameRun(scene, loaded.scene)) {
        const how = rewinds ? "rewound" : "replayed";
        set({ redone: { how, scene: loaded.scene, time: get().targetTime } });
      }
      return refusal;
    });
  }

  return {
    redone: null,
    openScene: (input) => open(() => loadScene(input)),
    openFile: (bytes) => open(() => readSceneFile(bytes)),
    editScene: (change) => edit(change),

    editBody(body, patch) {
      const { force, ...rest } = patch;
      if (!("force" in patch) || !isBody(body))
        return edit((scene, setup) => changeBody(scene, setup, body, patch));
      const typed = typedParts(get().scene, body, force);
      const atStart = typedAtStart(typed, originOf(get().scene)?.elapsed ?? 0);
      const withParts =
        (parts: typeof typed): Edit =>
        (scene, setup) =>
          withForceParts(changeBody(scene, setup, body, rest), body, parts);
      return edit(withParts(typed), [], withParts(atStart));
    },

    editGas(index, patch) {
      const { scene } = get();
      const shift = shiftOfGas(scene, index, patch ? (patch.count ?? scene.gas[index].count) : 0);
      return edit((now) => changeGas(now, index, patch), shift.by === 0 ? [] : [shift]);
    },

    editMotion(body, change, fit = (patch) => patch) {
      const { scene, setup, present, time, run, presentRun, referenceFrame: frame } = get();
      const { world } = inLab(present);
      if (presentRun !== run) return "This instant is still being computed. Try again in a moment.";
      return attempt(() => {
        const atStart = bodyIn(scene, body) ? scene : writtenOut(scene, setup);
        const start = time > 0 ? withClockAtZero(restartFrom(scene, setup, world, time)) : atStart;
        const now = bodyIn(start, body);
        if (!now) return null;
        const patch = patchFromFrame({ frame, setup, world }, body, now, change, (wish) =>
          fit(wish, start),
        );
        // A gas whose balls all stay where its seed put them need not list them.
        const asSeeded = start === scene || (time === 0 && !patch.position);
        const edited = asSeeded
          ? moveBody(scene, body, patch)
          : regrouped(moveBody(start, body, patch), scene);
        const loaded = load(scene, edited);
        if (isSameScene(loaded.scene, scene)) return null;
        setOrigin(loaded.scene, originAt(scene, time));
        return commit(loaded, "restarted");
      });
    },

    addBody(kind, wanted) {
      const { scene, setup: shown, present, select, referenceFrame: frame } = get();
      const observer = observerOf(frame, shown, inLab(present).world);
      const place = wanted?.length === 2 ? pointSeenBy(inverse(observer), wanted) : wanted;
      const list = listFor(scene, kind);
      // A gas's balls are numbered after the listed ones.
      const body = { kind: list, index: KINDS[list].listed(scene).length };
      const refusal = edit(
        (now, setup) =>
          restInFrame({ frame, setup, world: setup.start }, addBody(now, kind, place), body),
        [{ kind: list, at: body.index, by: 1 }],
      );
      if (!refusal) select(body);
      return refusal;
    },

    addItems(kind, add) {
      return attempt(() => {
        const { scene } = get();
        const added = add(scene);
        const shifts = ITEM_KINDS.map((each) => {
          const at = ITEMS[each].listed(scene).length;
          return { kind: each, at, by: ITEMS[each].listed(added).length - at };
        }).filter(({ by }) => by > 0);
        const refusal = edit((now) => (now === scene ? added : add(now)), shifts);
        if (!refusal) get().select({ kind, index: ITEMS[kind].listed(added).length - 1 });
        return refusal;
      });
    },

    addItem: (kind, item) => get().addItems(kind, (scene) => addItem(scene, kind, item)),

    removeBodies(bodies) {
      const shifts = shiftsOfRemoving(get().scene, bodies);
      const refusal = edit((scene, setup) => withoutBodies(scene, setup, bodies), shifts);
      if (!refusal) get().select(null);
      return refusal;
    },

    restart() {
      const { scene, pause, seek, commitScene } = get();
      const built = originOf(scene)?.built;
      pause();
      if (built) commitScene({ scene: built, setup: buildSetup(built) }, "rewound");
      seek(0);
    },

    adoptStart() {
      const { scene, setup, commitScene } = get();
      commitScene({ scene: { ...scene }, setup }, "edited");
    },
  };
};
