import { fieldsIn, SPACE } from "../../../../src/scene/fields/field.ts";
import { LOAD_FIELDS, type SceneLoad } from "../../../../src/scene/kinds/block.ts";
import { bodyLabel, type BodyRef } from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { inputsFor } from "../field-inputs.tsx";

/** A point mass inside a block in space. Clearing its mass takes it out. */
export function LoadFields({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const load = scene.blocks?.[body.index]?.load;
  function edit(patch: Partial<SceneLoad>) {
    const { mass, position = [0, 0, 0] } = { ...load, ...patch };
    return useLab
      .getState()
      .editBody(body, { load: mass === undefined ? undefined : { mass, position } });
  }
  const owner = bodyLabel(body, scene);
  const input = inputsFor<Partial<SceneLoad>>(fieldsIn(SPACE, LOAD_FIELDS), load ?? {}, edit, {
    owner,
    body,
  });
  return (
    <>
      {input("mass", { placeholder: "none" })}
      {load && input("position")}
    </>
  );
}
