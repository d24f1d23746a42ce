// The edits that add apparatus to the lab, each one step of undo.
import { whyLocked } from "../../assignment/locks.ts";
import { ITEMS, listedBodies, type ItemKind } from "../../scene/kinds/index.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Refusal } from "../../store/document.ts";
import type { Lab } from "../../store/store.ts";
import { upOf } from "./layout.ts";
import { copied, withCopy } from "./pieces.ts";

/** The pieces that are of little use without gravity. */
function wantsGravity(scene: Scene): boolean {
  const hung = scene.joints?.some(({ kind, b }) => !b && (kind === "string" || kind === "rod"));
  return Boolean(hung || scene.ramps);
}

/**
 * Makes an edit that adds pieces, and selects the last of this kind. The first ramp or pendulum
 * turns gravity on, unless something moves already and so was aimed without it.
 */
export function build(get: () => Lab, kind: ItemKind, add: (scene: Scene) => Scene): Refusal {
  const lab = get();
  const before = lab.scene;
  const weightless = !upOf(before) && !before.table && !before.track && !wantsGravity(before);
  const still =
    before.gas.length === 0 &&
    listedBodies(before).every(([, { velocity }]) => !velocity.some(Boolean));
  const falls = weightless && still && !whyLocked(lab, "gravity");
  lab.pause();
  const refusal = lab.addItems(kind, (scene) => {
    const added = add(scene);
    return falls && wantsGravity(added) ? { ...added, gravity: [0, -9.81] } : added;
  });
  if (refusal || !weightless || !wantsGravity(get().scene)) return refusal;
  lab.notify(
    falls ? "Gravity is now on." : "This scene has no gravity. Set it under Details, World.",
  );
  return null;
}

/** Copies the item that was selected last. */
export function duplicate(get: () => Lab): Refusal {
  const { scene, selected, concealed } = get();
  const item = selected.at(-1);
  if (concealed) return "The bodies stay as they are while you predict.";
  if (!item || item.kind === "box" || !ITEMS[item.kind].listed(scene)[item.index]) {
    return "Select a ball, a die, a block, a ramp or a joint to copy it.";
  }
  const original = copied(scene, item);
  return build(get, original.kind, (now) => withCopy(now, original));
}
