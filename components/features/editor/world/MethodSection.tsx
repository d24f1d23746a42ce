import { SCENE_FIELDS } from "../../../../src/scene/schema.ts";
import { useLab } from "../../../../src/store/store.ts";
import { editScene } from "../../../controls/Fields.tsx";
import { inputsFor } from "../field-inputs.tsx";

const NOTES = {
  exact: "Each impact happens at its exact time. The integrator moves dice and forced bodies.",
  "fixed-step": "Bodies move a whole step, and those that then overlap are pushed apart.",
};

export function MethodSection() {
  const scene = useLab((lab) => lab.scene);
  const input = inputsFor(SCENE_FIELDS, scene, editScene);
  return (
    <>
      {input("method", { heading: "Impacts" })}
      {input("integrator")}
      {input("step", { placeholder: "auto" })}
      <p className="form-note form-line">{NOTES[scene.method]}</p>
      {input("broadPhase", { heading: "Broad phase: how neighbours are found" })}
      {scene.broadPhase === "quadtree" && input("leafSize")}
    </>
  );
}
