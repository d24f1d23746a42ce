import type { OwnMaterial } from "../../../physics/index.ts";
import {
  bodyLabel,
  hasContactFriction,
  type ItemPatch,
  type ItemRef,
  ITEMS,
  writtenOf,
} from "../../../src/scene/kinds/index.ts";
import { MATERIAL_FIELDS, materialOf, withFriction } from "../../../src/scene/kinds/material.ts";
import { useLab } from "../../../src/store/store.ts";
import { inputsFor } from "./field-inputs.tsx";

/** A body's, ramp's or box's own material. An empty field shows the scene's value, which it takes. */
export function SurfaceFields({ item }: { item: ItemRef }) {
  const scene = useLab((lab) => lab.scene);
  const values: ItemPatch = writtenOf(scene, item) ?? {};
  const edit = (patch: OwnMaterial) =>
    useLab
      .getState()
      .editBody(item, "friction" in patch ? withFriction(values, patch.friction) : patch);
  const input = inputsFor<OwnMaterial>(
    { ...MATERIAL_FIELDS, ...ITEMS[item.kind].fields },
    values,
    edit,
    { owner: bodyLabel(item, scene), body: item },
  );
  const { restitution, friction = 0, staticFriction = 0, grip = 0 } = materialOf(scene);
  // Nothing rubs on a track, and the last two matter only where something does.
  const canRub = !scene.track && !scene.bumper;
  const rubs = canRub && hasContactFriction(scene);
  const isBox = item.kind === "box";
  return (
    <>
      {input("restitution", {
        placeholder: String(restitution),
        ...(isBox && { owner: undefined }),
      })}
      {canRub && input("friction", { placeholder: String(friction) })}
      {rubs && input("staticFriction", { placeholder: String(values.friction ?? staticFriction) })}
      {rubs &&
        (item.kind === "ball" || values.grip !== undefined) &&
        input("grip", { placeholder: String(grip) })}
    </>
  );
}
