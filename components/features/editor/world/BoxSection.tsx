import { SurfaceFields } from "../SurfaceFields.tsx";
import { fieldsIn } from "../../../../src/scene/fields/field.ts";
import { BOX_FIELDS, type SceneBox } from "../../../../src/scene/kinds/box.ts";
import { BOX } from "../../../../src/scene/kinds/index.ts";
import { originOf } from "../../../../src/scene/edits/continuation.ts";
import { boxKind, type BoxKind } from "../../../../src/scene/edits/scene-edits.ts";
import { readEarlierBoxes, withBoxKind } from "../../../../src/scene/edits/world-edits.ts";
import { formatNumber } from "../../../../src/text/numbers.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Segmented } from "../../../controls/Segmented.tsx";
import { announce, Field } from "../../../controls/Fields.tsx";
import { inputsFor } from "../field-inputs.tsx";
import { MotionFields } from "../MotionFields.tsx";

const KINDS = [
  { value: "none", label: "None", title: "Open space" },
  { value: "fixed", label: "Fixed", title: "Infinitely heavy and still" },
  { value: "driven", label: "Driven", title: "Infinitely heavy, at a steady velocity and spin" },
  { value: "free", label: "Free", title: "A rigid body with a mass, moved by forces and impacts" },
] as const;

const edit = (patch: Partial<SceneBox>) => useLab.getState().editBody(BOX, patch);

function setKind(kind: BoxKind) {
  const { editScene, scene: before, drafts, setDraft } = useLab.getState();
  const earlier = readEarlierBoxes(drafts.boxes);
  const refusal = editScene((scene, setup) => withBoxKind(scene, setup, kind, earlier));
  if (refusal) return announce(refusal);
  const { box } = originOf(before)?.built ?? before;
  if (box) setDraft("boxes", { ...earlier, [boxKind(box)]: box, last: box });
}

export function BoxSection() {
  const scene = useLab((lab) => lab.scene);
  const { box } = scene;
  const fields = fieldsIn(scene, BOX_FIELDS);
  const inertia = useLab((lab) => lab.setup.box?.inertia ?? 0);
  const kind = boxKind(box);
  const input = box && inputsFor(fields, box, edit, { owner: "Box" });
  return (
    <>
      <Field name="Box">
        <Segmented label="Kind of box" options={KINDS} value={kind} onChange={setKind} />
      </Field>
      {input && (
        <>
          {input("size")}
          <SurfaceFields item={BOX} />
          {kind === "free" && input("mass")}
          {kind === "free" &&
            "inertia" in fields &&
            input("inertia", { placeholder: formatNumber(inertia) })}
          <MotionFields body={BOX} still={kind === "fixed"} />
        </>
      )}
    </>
  );
}
